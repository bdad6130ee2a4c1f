"""The `npe` command."""

import os
import signal
import sys
from collections.abc import Sequence

from npe.cli.arguments import make_parser
from npe.cli.messages import complain
from npe.errors import NpeError

INTERRUPTED = 130
PIPE_CLOSED = 141
TERMINATED = 143


def main(argv: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(argv)
    # Unwind, so that no worker or draft file is left.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        return int(args.run(args) or 0)
    except NpeError as error:
        complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        _discard_output()
    return 1


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
