"""Fixtures that give a stage its input directly, so that its tests need no fitted weights."""

import re
import signal
from dataclasses import replace

import pytest

from npe import pipeline, syntax
from npe.kinds import default
from npe.kinds.nominal.licensors import category_alone, remnant
from npe.scoring.encoders.hub import model_folder
from npe.scoring.linear import Weights
from npe.stages import Scores, Spot, Verdict
from npe.text.parse.model import ModelParser
from npe.text.passage import Passage, Word


@pytest.fixture(scope="session", autouse=True)
def children_heed_signals():
    """Under nohup or in the background, a child would inherit an ignored signal. A handled one
    goes back to its default."""
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def tree():
    """A sentence with a parse of our own: "She/PRP/nsubj/1 left/VBD/ROOT/1", or just "left/VBD"."""

    def tree(tokens):
        rows = [[*token.split("/"), "dep", "-1"] for token in tokens.split()]
        [sentence] = Passage(" ".join(row[0] for row in rows)).sentences
        words, heads, start = [], [], 0
        for text, tag, dep, head, *defaults in rows:
            words.append(Word(text, start, tag, dep))
            heads.append(int(head) if defaults else -1)
            start += len(text) + 1
        sentence.set_words(words, heads)
        return sentence

    return tree


@pytest.fixture(scope="session")
def parsed():
    """The sentences of a text, parsed by the bundled model."""
    parser = ModelParser()

    def parsed(text):
        sentences = Passage(text).sentences
        parser.parse(sentences)
        return sentences

    return parsed


@pytest.fixture(scope="session")
def remnant_at(parsed):
    """The remnant that ends in the bracketed word: "sold [six]", or "the red [one:one]"."""

    def remnant_at(marked):
        before, word, category, after = re.split(r"\[([^]:]+):?(\w*)\]", marked)
        sentence = [s for s in parsed(before + word + after) if s.start <= len(before)][-1]
        start = len(before) - sentence.start
        category = category or category_alone(word.lower())
        return remnant(Spot(sentence, start, start + len(word), category))

    return remnant_at


class StubDetector:
    """A site is a licensor that no veto stops, and that nothing follows which could fill it."""

    def __init__(self, vetoes, is_site):
        self.vetoes, self.is_site = vetoes, is_site

    def judge(self, licensors):
        found = (self.is_site(each) and not self.vetoes.first(each) for each in licensors)
        return [Verdict(0.99 * is_site, lambda: ["stub"]) for is_site in found]


def no_noun_follows(site):
    is_modifier = site.after.tag[:2] in ("NN", "JJ", "CD", "HY")
    return not is_modifier and site.category != "adjective"


def is_modified_one(site):
    return site.opening is not site.first or site.before.tag in ("DT", "WDT")


def ends_its_clause(site):
    return syntax.is_punctuation(site.after) or site.after.lower in ("too", "either")


class StubRanker:
    """The nearest earlier phrase wins, a noun that agrees in number before one that does not."""

    def score(self, batch):
        return [self._score(site, candidates) for site, candidates in batch]

    def _score(self, site, candidates):
        best = max(candidates, key=lambda candidate: self._merit(site, candidate))
        return Scores([10.0 * (each is best) for each in candidates], lambda _: ["stub"])

    def _merit(self, site, candidate):
        if not candidate.phrase:
            return 1 if candidate.key == "other" else 0
        head = candidate.phrase.head
        is_later = head.sentence is site.sentence and head.i > site.word.i
        if is_later or head.dep == "compound" or head is site.before:
            return 0
        number = "plural" if syntax.is_plural(head) else "singular"
        return 3 if getattr(site, "number", None) == number else 2


@pytest.fixture(scope="session")
def stub_rules():
    """Each kind's own word list, vetoes, candidates and filler, with no fitted weights."""
    is_site = {"noun": no_noun_follows, "one": is_modified_one, "verb": ends_its_clause}
    return {
        stages.kind: replace(
            stages,
            detector=StubDetector(stages.detector.vetoes, is_site[stages.kind]),
            ranker=StubRanker(),
            judge=None,
        )
        for stages in default.rule_set(*is_site, weights=lambda name: Weights(name, {}))
    }


@pytest.fixture(scope="module")
def stub_scorer(stub_rules):
    """Makes the library and the command use `stub_rules`, in this process, for a whole module.

    Use it as `pytestmark = pytest.mark.usefixtures("stub_scorer")`.
    """
    real = pipeline.rule_set

    def rule_set(options):
        if options.rules == "paper" or options.neural:
            return real(options)
        return [stub_rules[kind] for kind in options.kinds]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "rule_set", rule_set)
        pipeline.pipeline_for.cache_clear()
        yield
    pipeline.pipeline_for.cache_clear()


@pytest.fixture(scope="session")
def large_model():
    """The folder of the neural tier's model, which is downloaded if need be."""
    pytest.importorskip("peft", reason="needs the extra neural")
    return model_folder(True)
