"""The questions that the neural tier would put about labelled text, with their answers."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from eval.gold import GoldDocument
from eval.train.examples import labelled_places, right_candidates
from npe.neural import questions
from npe.neural.detector import is_unsure
from npe.neural.questions import Cloze, Doubt
from npe.neural.selector import Case
from npe.neural.vocabulary import Vocabulary
from npe.scoring.fitted import LinearStages
from npe.text.parse import Parser
from npe.text.passage import Passage


class Lesson(NamedTuple):
    question: Doubt | Cloze
    right: list[bool]
    """For the doubt, or for each candidate."""
    pieces: list[int]
    """Word pieces, any of which starts a right fill."""


def lessons_in(
    document: GoldDocument,
    rules: Sequence[LinearStages[Any]],
    parser: Parser,
    vocabulary: Vocabulary,
) -> Iterator[Lesson]:
    """`rules` must not have seen the document, or the networks would trust them too much."""
    passage = Passage(document.text)
    for stages in (stages for stages in rules if stages.kind in document.kinds):
        for _, spot, gold in labelled_places(stages, document, passage):
            parser.parse([spot.sentence])
            if not (site := stages.licensor(spot)):
                continue
            [verdict] = stages.detector.judge([site])
            if stages.kind == "noun" and is_unsure(verdict) and not (gold and gold.unsure):
                yield Lesson(questions.doubt(site, verdict.score, vocabulary), [bool(gold)], [])
            if not (gold and (gold.antecedents or gold.exophoric)):
                continue
            parser.parse(scope := stages.scope(site))
            options = stages.candidates(site, scope)
            case = Case.of(site, options, *stages.ranker.score([(site, options)]))
            if not case.is_sure:
                cloze = questions.cloze(*case, vocabulary)
                right = right_candidates(case.options, document, gold)
                nouns = [c for c, good in zip(cloze.candidates, right, strict=True) if good]
                pieces = {piece for c in nouns if c.singular for piece in (c.singular, c.plural)}
                if gold.exophoric and gold.fill:
                    pieces.add(vocabulary.pieces(gold.fill)[0])
                yield Lesson(cloze, right, sorted(pieces))
