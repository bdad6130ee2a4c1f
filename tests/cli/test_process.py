"""What only a real process shows: imports, pipes and signals."""

import errno
import io
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from npe.cli import messages, tag

NPE = [sys.executable, "-m", "npe"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_version_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "npe", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout == f"npe {version('npe')}\n"
    assert "npe.cli" in imported
    assert not imported & {"numpy", "pandas", "spacy", "tqdm"}


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*NPE, "resolve"], **PIPES) as process:
        process.stdout.close()
        _, errors = process.communicate(b"Hello.\n", timeout=60)
    assert (process.returncode, errors) == (141, b"")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_quietly_and_leaves_no_file(tmp_path, number):
    with subprocess.Popen([*NPE, "tag", "-o", tmp_path / "out.csv"], **PIPES) as process:
        process.stdin.write(b"a" * 500_000)  # more than a pipe holds, so the command is reading
        process.stdin.flush()
        process.send_signal(number)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, list(tmp_path.iterdir())) == (128 + number, b"", [])


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(npe, monkeypatch, platform, status):
    def fail(args):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(tag, "run", fail)
    assert npe("tag").status == status


def test_closed_input_is_a_fault():
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *NPE, "resolve"], capture_output=True)
    assert (done.returncode, done.stderr.split(b": ")[:2]) == (1, [b"npe", b"<stdin>"])


@pytest.mark.parametrize(
    ("stream", "command", "status", "causes"),
    [
        ("stdout", "resolve a.txt", 1, ["cannot write the output"]),
        ("stdout", "resolve a.txt -o b.txt", 0, []),
        ("stderr", "resolve gone.txt", 1, []),
    ],
)
def test_a_closed_stream_is_no_traceback(npe, stream, command, status, causes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, stream, None)
        outcome = npe(command, {"a.txt": "Hello."})
    assert (outcome.status, outcome.out) == (status, "")
    assert [error.split(": ")[1] for error in outcome.errors] == causes


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(npe, monkeypatch, is_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(messages, "SECONDS_BEFORE_PROGRESS", 0)
    npe("tag a.txt", {"a.txt": "Hello. " * 100})
    assert ("/700" in screen.getvalue()) == is_terminal
