"""Safety across `os.fork`, which copies every lock but only the thread that calls it.

npe's own locks are not the only ones: an import in progress holds one, and in Python 3.11 so does
each `cached_property`. So a fork waits until no other thread is at work in npe.
"""

# Hooks run in the reverse of the order registered. Logging's takes a lock that the threads we
# wait for may need, so it must be registered first.
import logging  # noqa: F401
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from npe.errors import NpeError

PATIENCE_SECONDS = 30


class _Work:
    """The threads that are at work, and the forks that wait for them."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.threads: list[int] = []
        self.forks = 0
        self.was_cut_short = False

    def is_only_mine(self) -> bool:
        return set(self.threads) <= {threading.get_ident()}

    def before_fork(self) -> None:
        with self.changed:
            self.forks += 1
            self.changed.wait_for(self.is_only_mine, PATIENCE_SECONDS)

    def after_fork_in_parent(self) -> None:
        with self.changed:
            self.forks -= 1
            self.changed.notify_all()

    def after_fork_in_child(self) -> None:
        self.changed, self.forks = threading.Condition(), 0
        self.was_cut_short |= not self.is_only_mine()
        self.threads = [thread for thread in self.threads if thread == threading.get_ident()]


_work = _Work()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_work.before_fork,
        after_in_parent=_work.after_fork_in_parent,
        after_in_child=_work.after_fork_in_child,
    )


@contextmanager
def delaying_forks() -> Iterator[None]:
    """Short work that a fork must not cut in two. Any number of threads may be in it at once."""
    if _work.was_cut_short:
        raise NpeError(
            "this process was forked while another thread was busy in npe; "
            'call npe.load() before starting threads, or start processes with "spawn"'
        )
    thread = threading.get_ident()
    with _work.changed:
        _work.changed.wait_for(lambda: not _work.forks or thread in _work.threads)
        _work.threads.append(thread)
    try:
        yield
    finally:
        with _work.changed:
            _work.threads.remove(thread)
            _work.changed.notify_all()


class ForkSafeLock:
    """A lock for `with` that is free in a forked child, where what it guards is left whole."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with ExitStack() as held:
            held.enter_context(delaying_forks())
            held.enter_context(self._lock)
            self._held = held.pop_all()

    def __exit__(self, *error: object) -> None:
        self._held.pop_all().close()
