import json

import pytest

from eval import corpora
from eval.cli import main

EXAMPLES = """\
There are three {chairs} on the terrace and [two:cardinal] in the shed.
Your {tea} is hot but [mine:pronoun_possessive] is cold.
He is [42:cardinal age].
The war ended in 1945.
It rained.
"""
# One site right, one with the wrong antecedent, one missed, and one false.
THEIRS = {
    "set:1": [{"start": 42, "end": 45, "antecedent": {"head": "chair"}, "score": 0.95}],
    "set:2": [{"start": 20, "end": 24, "antecedent": {"head": "hot"}, "score": 0.65}],
    "set:3": [],
    "set:4": [{"start": 17, "end": 21, "category": "cardinal", "score": 0.65}],
    "set:5": [],
}
ONLY_THEIRS = ["set.txt", "--rules", "none", "--predictions", "theirs.jsonl"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "set.txt").write_text(EXAMPLES)
    write_jsonl(tmp_path / "theirs.jsonl", [{"id": id, "sites": s} for id, s in THEIRS.items()])

    def run(*arguments):
        assert main(arguments) == 0
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in arguments else output

    return run


def write_jsonl(path, records):
    path.write_text("\n".join(map(json.dumps, records)))


def counts(figures):
    return figures["right"], figures["proposed"], figures["gold"]


def rows(output):
    return [line.split() for line in output.splitlines()]


def test_another_system_is_scored(run):
    (report,) = run(*ONLY_THEIRS, "--json")
    system = report["systems"]["theirs"]
    assert {name: counts(figures) for name, figures in system["overall"].items()} == {
        "detection": (2, 3, 3),
        "resolution": (1, 2, 2),
        "end_to_end": (1, 2, 2),
    }
    assert counts(system["by_category"]["cardinal"]["detection"]) == (1, 2, 2)
    assert (system["negatives_left_alone"], report["negatives"]) == (1, 2)


def test_the_table_has_the_figures_beside_the_papers(run):
    table = rows(run(*ONLY_THEIRS))
    assert ["detection", "theirs", "66.67"] in [row[:3] for row in table]
    assert ["detection", "published*", "69.15", "85.53", "76.47"] in table
    assert ["theirs", "1", "of", "2", "50.00"] in table
    assert ["0.6-0.7", "2", "0.65", "0.50"] in table


def test_errors_are_listed(run):
    errors = [line.split("\t") for line in run(*ONLY_THEIRS, "--errors").splitlines()]
    assert [error[1:3] + error[4:] for error in errors] == [
        ["antecedent", "set:2", "Your tea is hot but [mine] is cold.", "gold: tea", "got: hot"],
        ["missed", "set:3", "He is [42].", "gold: (age)", "got: -"],
        ["false", "set:4", "The war ended in [1945].", "gold: -", "got: (none)"],
    ]


def test_listed_text_cannot_drive_the_terminal(run, tmp_path):
    (tmp_path / "set.txt").write_text(EXAMPLES.replace("He is", "\x1b\\[2J"))
    assert r"\x1b[2J [42]." in run(*ONLY_THEIRS, "--errors")


def test_without_exhaustive_labels_there_is_no_precision(run, tmp_path):
    site = {"start": 0, "end": 3, "category": "cardinal", "exophoric": "other"}
    gold = {"id": "a", "text": "Two or six.", "exhaustive": False, "sites": [site]}
    write_jsonl(tmp_path / "gold.jsonl", [gold])
    write_jsonl(tmp_path / "theirs.jsonl", [{"id": "a", "sites": [site, {"start": 7, "end": 10}]}])
    (report,) = run("gold.jsonl", *ONLY_THEIRS[1:], "--json")
    detection = report["systems"]["theirs"]["overall"]["detection"]
    assert (detection["precision"], detection["recall"], detection["f1"]) == (None, 100, None)


def test_each_kind_is_scored_apart(run, tmp_path):
    (tmp_path / "set.txt").write_text("I {won} the red [one:one other] and you [did:do].")
    sites = [{"kind": "verb", "start": 26, "end": 29}]
    write_jsonl(tmp_path / "theirs.jsonl", [{"id": "set:1", "sites": sites}])
    recall = {
        report["kind"]: report["systems"]["theirs"]["overall"]["detection"]["recall"]
        for report in run(*ONLY_THEIRS, "--json")
    }
    assert recall == {"one": 0, "verb": 100}
    assert [report["kind"] for report in run(*ONLY_THEIRS, "--json", "--kinds", "verb")] == ["verb"]


def test_texts_are_printed_with_the_ids_that_predictions_need(run):
    records = [json.loads(line) for line in run("set.txt", "--texts").splitlines()]
    assert records == [{"id": d.id, "text": d.text} for d in corpora.read("set.txt")]
    assert [record["id"] for record in records] == list(THEIRS)


def test_both_rule_sets_run_and_can_be_compared(run):
    (report,) = run("set.txt", "--compare", "default", "paper", "--json")
    default, paper = (report["systems"][name]["overall"] for name in ("default", "paper"))
    assert default["detection"]["precision"] > paper["detection"]["precision"]
    difference = report["comparison"]["measures"]["detection"]["difference"]
    assert difference == pytest.approx(default["detection"]["f1"] - paper["detection"]["f1"])


def test_gold_sites_are_resolved_even_where_the_detector_refuses_them(run, tmp_path):
    (tmp_path / "set.txt").write_text(
        "I saw  three **{plays}**. // You saw [two:cardinal] of them."
    )
    (detected,) = run("set.txt", "--rules", "default", "--json")
    (given,) = run("set.txt", "--rules", "default", "--gold-sites", "--json")
    assert counts(detected["systems"]["default"]["overall"]["resolution"]) == (0, 0, 0)
    assert counts(given["systems"]["default"]["overall"]["resolution"]) == (1, 1, 1)
    assert "detection" not in given["systems"]["default"]["overall"]


def test_gold_sites_that_the_rules_cannot_anchor_count_against_recall(run, tmp_path):
    lines = [EXAMPLES.splitlines()[0], "He took the red {cup} and left the [blue:adjective]."]
    (tmp_path / "set.txt").write_text("\n".join(lines))
    (report,) = run("set.txt", "--rules", "paper", "--gold-sites", "--json")
    assert counts(report["systems"]["paper"]["overall"]["resolution"]) == (1, 1, 2)


def test_the_studies_vary_the_papers_rules_and_plot(run, tmp_path):
    studies = run("set.txt", "--studies", "window.png", "--json")
    assert studies["checks"]["before_preposition"] > studies["window_alone"]["3"]
    assert studies["window_alone"]["1"] != studies["window_alone"]["7"]
    assert (tmp_path / "window.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.txt"], "No such file"),
        (["."], "no labelled text"),
        (["set.txt", "--kinds", "verb"], "not labelled for verb"),
        (["set.txt", "--rules", "none"], "no chosen system"),
        (["set.txt", "--compare", "default", "mine"], "the systems are default, paper"),
        (["set.txt", "--predictions", "paper.jsonl"], "share a name"),
        (["set.txt", "--min-score", "2"], "between 0 and 1"),
    ],
)
def test_faults_get_one_line(run, capsys, arguments, message):
    assert main(arguments) == 1
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert message in error
