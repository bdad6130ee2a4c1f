"""Fitting the rules' weights, on examples small enough to see the right ones."""

from dataclasses import replace

from eval.corpora.inline import parse
from eval.train import linear, rules, screens
from eval.train.data import RememberingParser
from eval.train.held_out import fold_of
from eval.train.linear import Examples
from npe.kinds import default
from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all
from npe.scoring.linear import Evidence, Weights


def fired(*names):
    return Evidence(("any",), names)


def test_a_choice_learns_which_rule_marks_the_answer():
    examples = Examples()
    for origin in range(30):
        examples.add(origin, [fired("near", "noun"), fired("far", "noun")], [True, False])
    weights = examples.fit("verb-ranker").tables["any"]
    assert weights["near"] > 0 > weights["far"]
    assert "noun" not in weights


def test_a_rule_of_one_document_gets_no_weight():
    examples = Examples()
    for origin in range(30):
        examples.add(origin, [fired("common")], [False])
        examples.add(0, [fired("local")], [True])
    assert set(examples.fit("verb-detector").tables["any"]) == {"common"}


def test_only_the_strongest_rules_are_kept(monkeypatch):
    monkeypatch.setitem(linear.MAX_WEIGHTS, "verb-detector", 1)
    examples = Examples()
    for origin in range(30):
        examples.add(origin, [fired("strong")], [True])
        examples.add(origin, [fired("weak")], [origin % 3 == 0])
    assert set(examples.fit("verb-detector").tables["any"]) == {"strong"}


def test_scenes_of_one_film_share_a_fold():
    assert len({fold_of("movies", f"m7-L{line}") for line in range(20)}) == 1


def accepting(line, *rewrites):
    document = parse(line)
    return replace(document, sites=(replace(document.sites[0], accept=rewrites),))


def test_weights_fitted_to_labels_reproduce_them():
    documents = [
        accepting("The cook made ten {pies} and sold [six:cardinal].", "six pies"),
        accepting("We had {tea}. She was kind. She poured [some:quantifier]."),
        parse("The cook sold six pies."),
    ] * 40
    parser = RememberingParser()
    unfitted = default.rule_set("noun", weights=lambda name: Weights(name, {}))
    fitted = [*screens.fit(documents), *rules.fit(documents, unfitted, parser)]
    by_name = {weights.name: weights for weights in fitted}
    pipeline = Pipeline(default.rule_set("noun", weights=by_name.__getitem__), parser)
    found = find_all(pipeline, [Request(document.text) for document in documents[:3]])
    outcomes = [[(site.fill, bool(site.edit)) for site in sites] for sites in found]
    assert outcomes == [[("pies", True)], [("tea", False)], []]
