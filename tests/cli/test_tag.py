import json
import textwrap
import unicodedata
from pathlib import Path

import pytest

from eval import corpora
from npe import Site, find

pytestmark = pytest.mark.usefixtures("stub_scorer")

PIES = "Ana baked three pies and Ben baked two."
STORY = (
    "At the café on the corner of the square, Zoë's aunt ordered three pies and her uncle "
    'ordered two.\n\n"Your plums look better than mine," he said.\n'
)


def records(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


def test_standard_input_as_readable_text(npe):
    status, out, errors = npe("tag", stdin=PIES)
    assert (status, errors) == (0, [])
    assert out.startswith(
        "<stdin>:1:36 Ana baked three pies and Ben baked two [e].\n    [e] = pies"
    )


def test_jsonl_has_a_line_for_each_document(npe):
    lines = [{"id": "a", "text": PIES, "note": "\u2028\x9b\ud83d"}, {"text": ""}]
    outcome = npe(
        "tag --format jsonl --input-format jsonl", stdin="\n".join(map(json.dumps, lines))
    )
    first, second = records(outcome)
    assert [Site.from_dict(site) for site in first.pop("sites")] == find(PIES)
    assert first == {"id": "a", "source": "<stdin>", "words": 8, "meta": {"note": lines[0]["note"]}}
    assert (second["id"], second["sites"]) == (2, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (STORY, "utf-8-sig"),
        (STORY.replace("\n", "\r\n"), "utf-16"),
        (STORY.replace("'", "’").replace('"Y', "“Y").replace('"', "”"), "cp1252"),
        (unicodedata.normalize("NFD", STORY).replace("d t", "d\u00a0t"), "utf-8"),
        ("\n\n".join(textwrap.fill(part, 70) for part in STORY.split("\n\n")), "utf-8"),
    ],
    ids=["BOM", "CRLF", "curly", "decomposed", "wrapped"],
)
def test_the_same_sites_however_the_file_is_saved(npe, text, encoding):
    [record] = records(npe("tag a.txt --format jsonl", {"a.txt": text.encode(encoding)}))
    found = [(text[site["start"] : site["end"]], site["fill"]) for site in record["sites"]]
    assert found == [("two", "pies"), ("mine", "plums")]


def test_a_named_encoding_is_read(npe):
    files = {"a.csv": "name,text\nDvořák,Hello.".encode("latin2")}
    [record] = records(npe("tag a.csv --format jsonl --encoding latin2", files))
    assert record["meta"] == {"name": "Dvořák"}


def test_lines_take_context_and_keep_their_numbers(npe):
    talk = "How many tickets do you want?\nI'll take two.\n"
    _, second = records(npe("tag --context-lines 1 --format jsonl", stdin=talk))
    [site] = second["sites"]
    assert (site["line"], site["fill"], site["antecedent"]["turn"]) == (2, "tickets", 0)


def test_a_batch_goes_on_past_bad_input(npe):
    files = {"in/a.png": b"\x89PNG\0", "in/b.jsonl": f'oops\n{{"text": "{PIES}"}}', "in/c": PIES}
    outcome = npe("tag gone.txt in --format jsonl", files)
    assert outcome.status == 1
    assert [error.split()[1] for error in outcome.errors] == [
        *("gone.txt:", "in/a.png:", "in/b.jsonl:1:")
    ]
    assert [record["source"] for record in records(outcome)] == ["in/b.jsonl", "in/c"]


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        ("out.txt", "a.txt:1:36"),
        ("out.JSONL", '{"id"'),
        ("out.csv", "\ufeffsource,id,line"),
        ("out.csv --format summary", "\ufeffsource,id,words"),
        ("out.TSV", "\ufeffsource\tid\tline"),
        ("out.tsv --format summary", "\ufeffsource\tid\twords"),
        ("out.csv --group-by folder", "\ufefffolder,documents,words"),
        ("out.svg", "<?xml"),
        ("out.html", "<!doctype html>"),
    ],
)
def test_the_extension_picks_the_format(npe, options, opening):
    assert npe(f"tag a.txt -o {options}", {"a.txt": PIES}) == (0, "", [])
    assert Path(options.split()[0]).read_text("utf-8").startswith(opening)


@pytest.mark.parametrize("name", ["out.svg", "out.xlsx"])
def test_a_table_without_rows_has_no_groups(npe, name):
    assert npe(f"tag a.csv --group-by genre -o {name}", {"a.csv": "genre,text"}) == (0, "", [])
    assert Path(name).stat().st_size


def test_brat_mirrors_the_folder(npe):
    assert npe("tag in --format brat -o out", {"in/x/a.txt": PIES}).status == 0
    [document] = corpora.read("out")
    assert (document.id, document.heads(document.sites[0])) == ("x/a", ["pies"])


@pytest.mark.parametrize("command", ["tag", "resolve", "tag --input-format csv"])
def test_empty_input_gives_empty_output(npe, command):
    assert npe(command) == (0, "", [])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required"),
        ("tag a.txt -o a.txt", "also an input"),
        ("resolve . -o ./a.txt", "also an input"),
        ("resolve a.txt -o .", "also an input"),
        ("tag gone.txt -o a.txt", "No such file"),
        ("resolve gone.txt -o a.txt", "No such file"),
        ("tag a.txt -o no/out.csv", "cannot write no/out.csv"),
        ("tag a.txt -o out.ods", "no format"),
        ("tag a.txt --format xlsx", "-o"),
        ("resolve a.txt -o out.xlsx", "never .xlsx"),
        ("tag a.txt --group-by genre -o out.csv", "no 'genre' to group by"),
        ("tag a.txt --group-by source -o out.html", "makes a summary"),
        ("tag a.txt --format brat", "-o"),
        ("tag a.txt --format brat -o .", "not an empty folder"),
        ("tag a.txt --model no_such_model", "no_such_model"),
        ("tag a.txt --kinds pronoun", "kinds must be"),
        ("tag a.txt --min-score 7", "between 0 and 1"),
        ("tag a.txt --encoding klingon", "not the name of an encoding"),
        ("tag a.txt --encoding base64", "not the name of an encoding"),
        ("tag a.txt --jobs 0", "whole number"),
        ("tag a.txt --column body", "no column 'body'"),
    ],
)
def test_a_fault_is_one_line_and_loses_nothing(npe, command, cause):
    status, out, [error] = npe(command, {"a.txt": PIES})
    assert (status > 0, out, cause in error) == (True, "", True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a.txt": PIES}
