"""What the command says on standard error: faults, and the progress of long work."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from stat import S_ISREG

from npe.formats.escape import neutralise
from npe.formats.files.sources import Source

SECONDS_BEFORE_PROGRESS = 3.0


def complain(fault: str) -> None:
    """One line, over any progress bar."""
    erase = "\r\x1b[K" if sys.stderr.isatty() else ""
    with suppress(OSError):  # The work goes on, and the exit status still tells of the fault.
        print(f"{erase}npe: {neutralise(fault)}".replace("\n", "\\n"), file=sys.stderr)


@contextmanager
def progress(sources: Sequence[Source], to_stdout: bool) -> Iterator[Callable[[float], object]]:
    """A function to call with the bytes done so far."""
    # Results that scroll by on the same screen would tear the bar.
    if not sys.stderr.isatty() or (to_stdout and sys.stdout.isatty()):
        yield lambda done: None
        return
    from tqdm import tqdm

    stats = [stat for source in sources if (stat := source.stat())]
    is_known = all(S_ISREG(stat.st_mode) for stat in stats)
    with tqdm(
        total=sum(stat.st_size for stat in stats) if is_known else None,
        unit="B",
        unit_scale=True,
        delay=SECONDS_BEFORE_PROGRESS,
        smoothing=0.05,
        leave=False,
    ) as bar:
        yield lambda done: bar.update(int(done) - bar.n)
