import csv
import io
import json
import math
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

from npe.cli import surprisal as command
from npe.errors import NpeError

GAP = "John baked three pies and sold six."
PETS = "S -> 'cats' V [0.25] | 'dogs' V [0.75]\nV -> 'nap' [0.5] | '=' [0.25] | '\x1b' [0.25]"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("pets.pcfg").write_text(PETS)

    def run(sentences, options=""):
        Path("in.txt").write_text(sentences)
        parser = ArgumentParser()
        command.add_arguments(parser)
        status = command.run(parser.parse_args(["in.txt", *options.split()]))
        return status, *capsys.readouterr()

    return run


def test_a_bad_word_is_reported_and_the_rest_go_on(run):
    status, out, err = run("cats bark\n\nDogs nap.\n", "--grammar pets.pcfg --format jsonl")
    bad, good = map(json.loads, out.splitlines())
    assert status == 1
    assert err == 'npe: in.txt:1: word 2, "bark", is not in the grammar\n'
    assert (bad["tokens"], bad["surprisal"]) == (["cats", "bark"], [2, None])
    assert (good["tokens"], good["id"], good["error"]) == (["Dogs", "nap"], 3, None)
    assert good["surprisal"] == pytest.approx([math.log2(4 / 3), 1])


def test_stimuli_may_be_a_table(run):
    table = "ID;Condition;Stimulus\nq1;short;cats nap\nq2;odd;cats bark\n"
    status, out, err = run(table, "--grammar pets.pcfg --column stimulus --format jsonl")
    first = json.loads(out.splitlines()[0])
    assert (first["id"], first["tokens"]) == ("q1", ["cats", "nap"])
    assert (status, err) == (1, 'npe: in.txt[q2]: word 2, "bark", is not in the grammar\n')


def test_a_tables_other_columns_are_kept(run):
    table = "item,condition,token,stimulus\n7,=short,x,cats nap\n"
    options = "--grammar pets.pcfg --column stimulus --format"
    record = json.loads(run(table, f"{options} jsonl")[1])
    assert record["meta"] == {"item": "7", "condition": "=short", "token": "x"}
    rows = csv.DictReader(io.StringIO(run(table, f"{options} csv")[1]))
    assert [(row["item"], row["condition"], row["input_token"], row["token"]) for row in rows] == [
        ("7", "'=short", "x", token) for token in ("cats", "nap", "</s>")
    ]


def test_each_sentence_of_a_stimulus_starts_afresh(run):
    status, out, err = run("Cats nap. Cats bark! Cats nap.", "--grammar pets.pcfg --format jsonl")
    records = list(map(json.loads, out.splitlines()))
    assert [(record["id"], record["sentence"]) for record in records] == [(1, 1), (1, 2), (1, 3)]
    assert [record["surprisal"] for record in records] == [[2, 1], [2, None], [2, 1]]
    assert (status, err) == (
        1,
        'npe: in.txt:1: sentence 2: word 2, "bark", is not in the grammar\n',
    )


@pytest.mark.usefixtures("stub_scorer")
@pytest.mark.parametrize(("options", "is_marked"), [("", False), ("--kinds noun,verb", True)])
def test_kinds_choose_the_sites_that_are_marked(run, options, is_marked):
    Path("any.pcfg").write_text("S -> '<unk>' S [0.5] | '.' [0.5]")
    _, out, _ = run("Ann can swim. Ben can.", f"--grammar any.pcfg --format jsonl {options}")
    marks = [json.loads(line)["after_ellipsis"] for line in out.splitlines()]
    assert marks == [[False] * 4, [False, False, is_marked]]


def test_trees_and_expected_words(run):
    options = "--grammar pets.pcfg --format jsonl --parse --expected 1 --analyses 2"
    record = json.loads(run("cats nap", options)[1])
    assert record["parse"] == {"tree": "(S cats (V nap))", "probability": 1}
    assert record["expected"] == [{"dogs": 0.75}, {"nap": 0.5}, {"</s>": 1}]
    assert record["analyses"][0] == [{"tree": "(S cats ...)", "probability": 1}]


def test_csv_by_extension_holds_no_formula(run):
    assert run("cats =", "--grammar pets.pcfg --noun-tags V -o out.csv") == (0, "", "")
    rows = list(csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig"))))
    assert [(row["token"], row["surprisal"], row["noun_probability"]) for row in rows] == [
        ("cats", "2.0", "0.0"),
        ("'=", "2.0", "1.0"),
        ("</s>", "0.0", "0.0"),
    ]


def test_table_has_bars_and_no_control_codes(run):
    _, out, _ = run("cats \x1b", "--grammar pets.pcfg")
    assert "2.00  ██\n" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(("name", "mark"), [("a.png", b"PNG"), ("a.svg", b"<!-- sold -->")])
def test_plot(run, name, mark):
    run(f"{GAP}\nJohn sold $\\nonsense$", f"--plot {name}")
    assert mark in Path(name).read_bytes()


def test_a_saved_grammar_gives_the_same_output(run):
    Path("trees.mrg").write_text("(S (NP (NNS cats)) (VP (VBP nap)))\n(S (VP (VBP nap)))")
    estimated = run("hens nap", "--treebank trees.mrg --parents --save-grammar saved.pcfg")
    assert estimated[0] == 0
    assert run("hens nap", "--grammar saved.pcfg") == estimated


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--grammar absent.pcfg", "absent.pcfg: No such file"),
        ("--grammar pets.pcfg -o pets.pcfg", "also an input"),
        ("--save-grammar in.txt", "also an input"),
        ("-o a.svg --plot a.svg", "a file of their own"),
        ("--grammar .", "Is a directory"),
        ("-o a.xlsx", "no format goes with '.xlsx'"),
        ("--plot a.doc", "must end in"),
        ("--kinds nouns", "kinds must be"),
        ("--parents", "need --treebank"),
        ("--noun-tags Noun", "none of the noun tags Noun"),
        ("--format csv --parse", "do not fit in CSV"),
    ],
)
def test_bad_options_lose_nothing(run, options, message):
    with pytest.raises(NpeError, match=message):
        run(GAP, options)
    assert (Path("in.txt").read_text(), Path("pets.pcfg").read_text()) == (GAP, PETS)


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "nltk", None)
    with pytest.raises(NpeError, match=r'pip install "\.\[surprisal\]"'):
        run(GAP)


def test_the_options_load_no_heavy_library():
    script = "import sys, npe.cli.surprisal; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"matplotlib", "nltk", "numpy", "scipy", "spacy"} & set(loaded)
