"""Fitting, on examples small enough to see the right weights."""

from eval.corpora.inline import parse
from eval.gold import GoldDocument
from eval.train.data import RememberingParser
from eval.train.distil import label
from eval.train.examples import collect
from eval.train.folds import cross_fitted, fold_of
from eval.train.linear import Examples
from npe.kinds import default
from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all
from npe.scoring.linear import Evidence
from npe.site import Site


def fired(*rules):
    return Evidence(("any",), rules)


def test_a_choice_learns_which_rule_marks_the_answer():
    examples = Examples()
    for origin in range(30):
        examples.add(origin, [fired("near", "noun"), fired("far", "noun")], [True, False])
    weights = examples.fit("toy-ranker", range(30)).tables["any"]
    assert weights["near"] > 0 > weights["far"]
    assert "noun" not in weights


def test_a_fold_learns_nothing_from_its_own_documents():
    documents = [GoldDocument(str(i), "toy", "", ()) for i in range(30)]
    examples = Examples()
    for origin, document in enumerate(documents):
        for answer in (True, False):
            examples.add(origin, [fired(f"{answer} in {fold_of(document, 3)}")], [answer])
    folds = list(cross_fitted(documents, {"toy-detector": examples}, 3))
    assert sum(len(held_out) for held_out, _ in folds) == len(documents)
    for fold, (_, weights) in enumerate(folds):
        learnt = {rule[-1] for rule in weights("toy-detector").tables["any"]}
        assert learnt == set("012") - {str(fold)}


def test_scenes_of_one_film_share_a_fold():
    scenes = [GoldDocument(f"m7-L{line}", "movies", "", ()) for line in range(20)]
    assert len({fold_of(scene, 5) for scene in scenes}) == 1


def test_weights_fitted_to_labels_reproduce_them():
    lines = ["The cook made ten {pies} and sold [six:cardinal].", "The cook sold six pies."] * 20
    documents, parser = [parse(line) for line in lines], RememberingParser()
    examples = collect(documents, ["noun"], parser)
    weights = {name: each.fit(name, range(len(lines))) for name, each in examples.items()}
    pipeline = Pipeline(default.rule_set("noun", weights=weights.__getitem__), parser)
    found = find_all(pipeline, [Request(document.text) for document in documents[:2]])
    assert [[site.fill for site in sites] for sites in found] == [["pies"], []]


def test_a_distilled_label_marks_the_head_or_is_unsure():
    text = "He bought two train tickets and I bought three."
    [[site]] = find_all(Pipeline(default.rule_set("noun")), [Request(text)])
    [(start, end)] = label(site).antecedents
    assert text[start:end] == "tickets"
    doubtful = label(Site.from_dict({**site.to_dict(), "score": 0.5}))
    assert (doubtful.unsure, doubtful.antecedents) == (True, ())
