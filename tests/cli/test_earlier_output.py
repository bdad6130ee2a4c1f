"""A run that fails costs neither an earlier output nor its own results."""

import gzip
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("stub_scorer")

LINE = '{"text": "Hello."}\n'
CUT = gzip.compress(LINE.encode() * 9)[:-4]


@pytest.mark.parametrize("command", ["tag", "resolve"])
@pytest.mark.parametrize(
    "files",
    [{"in/a.jsonl": "oops\n{\n"}, {"in/.hidden": ""}, {"in/a": ""}, {"in/a.jsonl.gz": CUT}],
    ids=["every line broken", "empty folder", "empty file", "cut short"],
)
def test_it_survives_a_run_that_read_nothing_or_stopped_short(npe, command, files):
    assert npe(f"{command} in -o out.jsonl", files | {"out.jsonl": "earlier"}).status == 1
    assert Path("out.jsonl").read_text() == "earlier"


@pytest.mark.parametrize("command", ["tag", "resolve"])
def test_what_was_read_is_kept_beside_it(npe, command):
    files = {"a.jsonl": LINE, "b.jsonl.gz": CUT, "out.jsonl": "earlier", "out-2.jsonl": "taken"}
    outcome = npe(f"{command} a.jsonl b.jsonl.gz -o out.jsonl", files)
    assert outcome.errors[-1].endswith("out-3.jsonl")
    assert [Path(name).read_text() for name in ("out.jsonl", "out-2.jsonl")] == ["earlier", "taken"]
    assert Path("out-3.jsonl").read_text().startswith("{")


def test_a_file_that_is_refused_does_not_hold_back_the_rest(npe):
    assert npe("tag a b -o out.jsonl", {"a": "Hi.", "b": b"\0", "out.jsonl": ""}).status == 1
    assert Path("out.jsonl").read_text().startswith('{"id": "a"')


def test_results_outlive_a_file_that_another_program_holds(npe, monkeypatch):
    def refuse(draft, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    status, _, errors = npe("resolve in -o out", {"in/a.txt": "One.", "in/b.txt": "Two."})
    assert (status, len(errors)) == (1, 2)
    copies = {path.name: path.read_text() for path in Path("out").iterdir()}
    assert copies == {"a-2.txt": "One.", "b-2.txt": "Two."}
