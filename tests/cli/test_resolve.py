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


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Zoë"),
        ("latin2", "Dvořák"),
        ("koi8-r", "Чехов"),
        ("mac-roman", "Zoë"),
        ("shift_jis", "山田"),
        ("utf-8-sig", "Zoë"),
        ("utf-16", "Zoë"),
    ],
)
def test_a_table_comes_back_in_its_own_encoding(npe, encoding, name, is_named):
    template = f"name,text\r\n{name},Hello.\r\nAna,%s\r\n"
    option = f"--encoding {encoding}" if is_named else ""
    npe(f"resolve a.csv -o b.csv {option}", {"a.csv": (template % PIES).encode(encoding)})
    assert Path("b.csv").read_bytes() == (template % FILLED).encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "option"), [("utf-16-be", ""), ("utf-32-be", "--encoding utf-32")]
)
def test_the_byte_order_is_kept(npe, encoding, option):
    npe(f"resolve a -o b {option}", {"a": f"\ufeff{PIES}".encode(encoding)})
    assert Path("b").read_bytes() == f"\ufeff{FILLED}".encode(encoding)


def test_an_encoding_that_shows_late_is_kept(npe):
    template = "%s\n" + "\n".join(["a" * 999] * 99) + "\nCafé."
    npe("resolve a -o b --lines", {"a": (template % PIES).encode("cp1252")})
    assert Path("b").read_bytes() == (template % FILLED).encode("cp1252")


def test_a_fill_that_the_encoding_lacks_is_left_out(npe):
    line = '{{"text": "{}"}}'.format(PIES.replace("pies", "caf\\u00e9 pies"))
    assert "two café pies" in npe("resolve a.jsonl", {"a.jsonl": line}).out
    assert npe("resolve a.jsonl --encoding koi8-r") == (0, line, [])


def test_markup_spells_such_a_fill_as_an_entity(npe):
    page = PIES.replace("pies", "caf&eacute; pies")
    assert "two caf&#233; pies" in npe("resolve a.html --encoding koi8-r", {"a.html": page}).out


@pytest.mark.parametrize(("first", "second"), [("é", "cp1252"), ("e", "utf-16")])
def test_unlike_encodings_are_not_joined(npe, first, second):
    status, _, [error] = npe("resolve a b -o c.txt", {"a": first, "b": "é".encode(second)})
    assert (status, "give -o a folder" in error, Path("c.txt").exists()) == (1, True, False)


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
