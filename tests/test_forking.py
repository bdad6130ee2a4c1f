"""Forking a process that uses npe, as gunicorn and multiprocessing do."""

import os
import signal
import subprocess
import sys
import threading
from functools import cached_property
from importlib.util import find_spec

import pytest

from npe import NpeError, forking
from npe.options import RULES

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs os.fork"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

TIERS = [
    *(pytest.param({"rules": rules}, id=rules) for rules in RULES),
    pytest.param(
        {"neural": True},
        id="neural",
        marks=[
            pytest.mark.skipif(not find_spec("torch"), reason="needs the extra neural"),
        ],
    ),
]

# Some of these sites are doubtful, so that each tier's encoder is asked.
SERVER = """
import os, signal, sys, threading, time, traceback
import npe

TEXT = "There was wine and bread. I drank some. Ann had ten pies and sold six. Many are called."
OPTIONS = {options!r}
done = threading.Event()

def find():
    return npe.find(TEXT, **OPTIONS)

def serve():
    while not done.is_set():
        find()

def fork(then):
    if not (pid := os.fork()):
        signal.alarm(60)  # a child that hangs is ended, and so fails
        try:
            then()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    if status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]):
        sys.exit(f"the child ended with {{status}}")

def finds_as_before():
    assert find() == expected != []

server = threading.Thread(target=serve, daemon=True)
if {while_loading}:
    server.start()
    while "npe.pipeline" not in sys.modules:
        time.sleep(0.001)
    fork(find)
else:
    npe.load(**OPTIONS)
    expected = find()
    fork(finds_as_before)
    server.start()
    for pause in (0.001, 0.005, 0.02):
        time.sleep(pause)
        fork(finds_as_before)
    finds_as_before()
done.set()
server.join()
"""


def serve(options, while_loading=False):
    program = SERVER.format(options=options, while_loading=while_loading)
    # A limit of one thread would hide the pools that a child inherits without their threads.
    env = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    subprocess.run([sys.executable, "-c", program], check=True, env=env, timeout=500)


@pytest.mark.parametrize("options", TIERS)
def test_a_child_works_after_load_and_while_another_thread_is_at_work(options):
    serve(options)


def test_a_child_works_if_another_thread_was_still_importing():
    serve({}, while_loading=True)


def in_child(function):
    """Whether it returns something true there."""
    if not (pid := os.fork()):
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(20)
            os._exit(0 if function() else 1)
        finally:
            os._exit(2)
    return os.waitpid(pid, 0)[1] == 0


def test_a_fork_waits_for_the_lock_and_for_any_taken_inside_it():
    lock, started, steps = forking.ForkSafeLock(), threading.Event(), []

    class Slow:
        @cached_property  # which in Python 3.11 has one lock for all instances
        def value(self):
            started.set()
            threading.Event().wait(0.1)
            return True

    def work():
        with lock:
            steps.append(Slow().value)
        return steps == [True, True]

    worker = threading.Thread(target=work)
    worker.start()
    started.wait()
    assert in_child(work)
    worker.join()
    assert work()


def test_a_thread_may_fork_from_within_its_own_work():
    def work():
        with forking.delaying_forks():
            return True

    with forking.delaying_forks():
        assert in_child(work)


def test_a_fork_that_cannot_wait_leaves_a_child_that_says_so(monkeypatch):
    monkeypatch.setattr(forking, "PATIENCE_SECONDS", 0.01)
    lock, started, done = forking.ForkSafeLock(), threading.Event(), threading.Event()

    def work():
        with lock:
            started.set()
            done.wait()

    def is_refused():
        with pytest.raises(NpeError, match="forked while another thread"), lock:
            pass
        return True

    worker = threading.Thread(target=work)
    worker.start()
    started.wait()
    was_refused = in_child(is_refused)
    done.set()
    worker.join()
    assert was_refused
