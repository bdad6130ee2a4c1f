import io
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from npe.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    errors: list[str]


@pytest.fixture
def npe(tmp_path, monkeypatch, capsysbinary):
    """Run a command line in an empty folder, after writing `files` there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def npe(command, files=None, stdin=""):
        for name, content in (files or {}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(command.split())
        except SystemExit as exit:
            status = exit.code
        out, errors = capsysbinary.readouterr()
        return Outcome(status, out.decode(), errors.decode().splitlines())

    return npe
