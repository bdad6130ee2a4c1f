"""The `npe` command."""

import errno
import os
import signal
import sys
from collections.abc import Sequence

from npe.cli.arguments import make_parser
from npe.cli.messages import complain
from npe.errors import NpeError

# A shell's status for a process that a signal ended is 128 plus the signal's number.
SIGNALLED = 128
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    _stand_in_for_closed_streams()
    try:
        args = make_parser().parse_args(argv)
        _unwind_on_signals()
        return int(args.run(args) or 0)
    except NpeError as error:
        complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror}")
    finally:
        _discard_unwritable_output()
    return 1


def _stand_in_for_closed_streams() -> None:
    """Python leaves None for a stream that was closed, as by `>&-`.

    Input and output are opened the wrong way round, so that using them fails as any file may.
    """
    streams = (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_RDWR, "w"),
    )
    for name, access, mode in streams:
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, access)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="replace", closefd=False))


def _unwind_on_signals() -> None:
    """So that no worker or draft file is left. A signal that `nohup` ignores stays ignored."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, _: sys.exit(SIGNALLED + number))


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, as it does a bad file name."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid_write and sys.platform == "win32")


def _discard_unwritable_output() -> None:
    """Python flushes these as it exits, which would fail again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
