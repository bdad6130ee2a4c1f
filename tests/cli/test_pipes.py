"""A command that is kept open answers what has come. If it does not, a timer ends the test."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

import pytest

PATIENCE = 120
PIES, FILLED = "Ann baked ten pies and sold six.", "Ann baked ten pies and sold six pies."

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses POSIX pipes")


@contextmanager
def kept_open(arguments, is_blocking=True):
    """A function that sends some text and returns the next line of the answer."""
    theirs, ours = os.pipe()
    os.set_blocking(theirs, is_blocking)
    command = [sys.executable, "-m", "npe", *arguments.split()]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE) as process:
        os.close(theirs)
        timer = Timer(PATIENCE, process.kill)
        timer.start()

        def ask(text):
            os.write(ours, text.encode())
            return process.stdout.readline().decode()

        try:
            yield ask
        finally:
            os.close(ours)
            rest = process.stdout.read()
            timer.cancel()
    assert (process.returncode, rest) == (0, b"")


@pytest.mark.parametrize("is_blocking", [True, False])
def test_lines_are_answered_one_by_one(is_blocking):
    with kept_open("resolve --lines", is_blocking) as ask:
        assert ask("Hello.\n") == "Hello.\n"
        assert ask("A café\n") == "A café\n"
        assert ask("\nHalf a") == "\n"
        assert ask(" line\r\n") == "Half a line\r\n"


def test_jsonl_is_answered_line_by_line():
    with kept_open("tag --input-format jsonl --format jsonl") as ask:
        for id in "ab":
            assert json.loads(ask(json.dumps({"id": id, "text": "Hi."}) + "\n"))["id"] == id


def test_an_array_of_messages_is_answered_with_its_line_end():
    line = json.dumps([{"role": "user", "content": "Hi."}]) + "\n"
    with kept_open("resolve --input-format jsonl") as ask:
        assert [ask(line), ask(line)] == [line, line]


def test_plain_text_is_answered_as_it_comes_and_read_as_one_text():
    with kept_open("resolve") as ask:
        assert ask(f"{PIES}\n") == f"{FILLED}\n"
        assert ask("How many tickets do you want?\n") == "How many tickets do you want?\n"
        assert ask("I want two.\n") == "I want two tickets.\n"
        assert ask("```\n") == "```\n"
        filler = "print(total)." * 300 + "\n"
        assert ask(filler) == filler
        assert ask(f"{PIES}\n") == f"{PIES}\n"
