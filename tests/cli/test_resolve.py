import gzip
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("stub_scorer")

PIES = "Ana baked three pies and Ben baked two."
FILLED = "Ana baked three pies and Ben baked two pies."


@pytest.mark.parametrize(
    ("name", "template", "options"),
    [
        ("a.txt", "\ufeffCafé 😊\r\n\r\n%s  \r\n", ""),
        ("a.txt", "Hello.\n\n%s\r\nBye.", "--lines"),
        ("a.jsonl", '\ufeff{"n":1.10,  "text":"Caf\\u00e9. %s", "m": 1e400}\r\n\n', ""),
        ("a.jsonl", '{"text": "", "body": "%s"}', "--column body"),
        ("a.csv", 'Title;\r\n"n";Body\r\n"007";"""Hi.""\n\n%s"\r\n;\r\n', "--column body"),
    ],
)
def test_only_the_gaps_change(npe, name, template, options):
    assert npe(f"resolve {name} {options}", {name: template % PIES}) == (0, template % FILLED, [])


def test_output_is_utf8(npe):
    outcome = npe("resolve a.txt", {"a.txt": f"Café. {PIES}".encode("cp1252")})
    assert outcome.out == f"Café. {FILLED}"


def test_min_confidence_holds_back(npe):
    assert npe("resolve --min-confidence 1", stdin=PIES).out == PIES


def test_a_broken_line_is_reported_and_copied(npe):
    template = b'{"text": "\xff\n{"text": "%s"}\n'
    status, _, [error] = npe("resolve a.jsonl -o b.jsonl", {"a.jsonl": template % PIES.encode()})
    assert (status, error.split()[1]) == (1, "a.jsonl:1:")
    assert Path("b.jsonl").read_bytes() == template % FILLED.encode()


def test_several_files_follow_one_another(npe):
    assert npe("resolve a b", {"a": PIES, "b": f"\ufeff{PIES}"}).out == f"{FILLED}\n{FILLED}"


def test_a_folder_is_copied_file_by_file(npe):
    files = {"in/a.txt": "", "in/b.png": b"\0", "in/x/c.csv.gz": gzip.compress(b"text\nHello.")}
    assert npe("resolve in -o out", files | {"in/x/d.txt": PIES}).status == 1
    copies = {path.name: path.read_bytes() for path in Path("out").rglob("*.*")}
    assert gzip.decompress(copies.pop("c.csv.gz")) == b"text\nHello."
    assert copies == {"a.txt": b"", "d.txt": FILLED.encode()}


@pytest.mark.parametrize(("options", "cause"), [("", "cannot be joined"), ("-o out", "would both")])
def test_files_that_would_be_confused_are_refused(npe, options, cause):
    status, out, [error] = npe(f"resolve x y {options}", {"x/a.csv": "text", "y/a.csv": "text"})
    assert (status, out, cause in error, Path("out").exists()) == (1, "", True, False)
