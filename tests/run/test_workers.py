import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count, repeat

import psutil
import pytest

from npe import NpeError, request
from npe.options import Options
from npe.request import Request
from npe.run import batches, with_sites
from npe.run import workers as parallel

PIES = "Ann baked ten pies and sold six."
# Only so that a hang fails its test.
PATIENCE = 120

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_PIECES", 2)


def workers():
    return multiprocessing.active_children()


def find_all(requests, jobs, **options):
    return parallel.find_all(requests, Options(**options), jobs)


def test_jobs_change_nothing():
    requests = [
        each
        for noun in ("pies", "stamps", "chairs", "tickets", "lamps")
        for each in (
            Request(f"Ann had ten {noun} and sold six."),
            Request(""),
            Request("I'll take two.", context=[f"We have {noun}."], salience={noun: 0.9}),
            Request("\ud800 Her car is faster than mine."),
        )
    ]
    alone = list(find_all(requests, 1))
    assert alone[0][0].fill == "pies"
    results = find_all(requests, 2)
    first = next(results)
    assert len(workers()) == 2
    assert [first, *results] == alone
    assert not workers()


def test_one_long_text_is_shared_out(monkeypatch):
    monkeypatch.setattr(request, "PIECE_CHARACTERS", 100)
    long = [Request(f"{PIES} It rained all day.\n\n" * 30)]
    results = find_all(long, 2)
    sites = next(results)
    assert len(workers()) == 2
    results.close()
    assert len(sites) == 30
    assert [sites] == list(find_all(long, 1))


@pytest.mark.parametrize(("texts", "jobs"), [(3, None), (3, 8), (100, 1)])
def test_no_pool_for_a_small_input_or_one_job(texts, jobs):
    assert [workers() for _ in find_all([Request("")] * texts, jobs)] == [[]] * texts


def test_all_usable_cores_by_default(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 3)
    results = find_all(repeat(Request("")), None)
    next(results)
    assert len(workers()) == 3
    results.close()
    assert not workers()


def test_reading_stays_on_this_thread_and_a_little_ahead():
    readers = []

    def requests():
        while True:
            readers.append(threading.current_thread())
            yield Request("")

    results = find_all(requests(), 2)
    assert not readers
    ahead = 2 * parallel.BATCHES_AHEAD_PER_WORKER * batches.BATCH_PIECES
    for done in range(100):
        next(results)
        assert len(readers) <= done + ahead
    results.close()
    assert set(readers) == {threading.current_thread()}


def test_results_before_a_failed_read_are_not_lost():
    def requests():
        yield from [Request("")] * 31
        raise OSError("the disk is gone")

    done = []
    with pytest.raises(OSError, match="the disk is gone"):
        done.extend(find_all(requests(), 2))
    assert len(done) == 31
    assert not workers()


@pytest.mark.parametrize("victim_after", [13, 100], ids=["starting", "working"])
def test_a_dead_worker_is_an_error(victim_after):
    def requests():
        for number in count():
            if number == victim_after:
                workers()[0].kill()
            yield Request("")

    with pytest.raises(NpeError, match="worker process died"):
        list(find_all(requests(), 2))
    assert not workers()


def test_a_workers_complaint_reaches_the_caller(tmp_path):
    with pytest.raises(NpeError, match="cannot load the spaCy model"):
        list(find_all([Request("")] * 30, 2, model=tmp_path))
    assert not workers()


def test_jobs_must_be_positive():
    with pytest.raises(NpeError, match="at least 1"):
        next(find_all([], 0))


@pytest.fixture
def command(tmp_path):
    """`npe tag` with two workers and more output than a pipe holds, and its child processes."""
    path = tmp_path / "long.jsonl"
    path.write_text((json.dumps({"text": "It rained."}) + "\n") * 50_000)
    main = "import sys, npe.cli; sys.exit(npe.cli.main())"
    with psutil.Popen(
        [sys.executable, "-c", main, "tag", path, "--format", "jsonl", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (ctrl_c, 130),
        (lambda process: process.stdout.close(), 141),
        (lambda process: process.kill(), -9),
    ],
    ids=["Ctrl-C", "closed pipe", "killed"],
)
def test_stopping_the_command_leaves_no_workers(command, stop, status):
    command.stdout.readline()
    assert len(command.children()) >= 2
    stop(command)
    # Workers share standard error, so it ends only when the last of them has.
    _, errors = command.communicate(timeout=PATIENCE)
    assert (command.returncode, errors) == (status, b"")


@posix_only
def test_ctrl_c_is_quiet_while_workers_start(command):
    while command.poll() is None and len(command.children()) < 3:
        pass
    ctrl_c(command)
    _, errors = command.communicate(timeout=PATIENCE)
    assert (command.returncode, errors) == (130, b"")


@pytest.mark.parametrize("before", [1, 30], ids=["without workers", "with workers"])
def test_all_before_a_pause_is_answered_before_more_is_read(before):
    def items():
        yield from range(before)
        yield batches.Pause()
        pytest.fail("read past the pause")

    with parallel.on_cores(Options(), 2) as runner:
        results = with_sites(items(), lambda _: None, runner)
        assert [next(results)[0] for _ in range(before + 1)][:-1] == list(range(before))
        assert bool(workers()) == (before > 1)
