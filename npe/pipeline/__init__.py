"""The one pipeline: normalise, screen, parse, licensors, filters, antecedent, fill."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from npe.forking import delaying_forks
from npe.kinds import default, paper
from npe.options import Options
from npe.pipeline import second_look
from npe.pipeline.fill import Gap, fill
from npe.pipeline.sites import SCORE_DIGITS, site_of
from npe.readings.sites import readings_of
from npe.request import Piece
from npe.scoring.encoders.blend import Encoder
from npe.scoring.encoders.compact import CompactEncoder
from npe.scoring.encoders.hub import model_folder
from npe.scoring.encoders.large import LargeEncoder
from npe.scoring.encoders.tiers import with_encoder
from npe.scoring.probability import ranking
from npe.site import Edit, Site
from npe.stages import L, Resolution, RuleSet, Spot, Stages, Verdict
from npe.text.parse import Parser
from npe.text.parse.model import ModelParser
from npe.text.passage import Passage, Word


@dataclass(frozen=True)
class Pipeline:
    rules: RuleSet
    parser: Parser = field(default_factory=ModelParser)
    options: Options = field(default_factory=Options)

    def analyse(self, pieces: Sequence[Piece]) -> list[list[Site]]:
        """The sites of each piece, in the order of the text. Pieces are parsed as one batch."""
        found = self.analyse_passages(passages_of(pieces))
        second_look.settle(pieces, found, lambda again: self.analyse_passages(passages_of(again)))
        return found

    @delaying_forks()
    def analyse_passages(self, piece_of: Mapping[Passage, Piece]) -> list[list[Site]]:
        resolved: dict[Passage, list[Resolution[Any]]] = {passage: [] for passage in piece_of}
        for stages in self.rules:
            verdicts = self._detect(stages, _screen(stages, piece_of))
            for site in self._resolve(stages, verdicts):
                resolved[site.licensor.sentence.passage].append(site)
        return [
            list(self._fill(_one_per_word(resolved[passage]), piece))
            for passage, piece in piece_of.items()
        ]

    def _detect(self, stages: Stages[L], spots: Sequence[Spot]) -> dict[L, Verdict]:
        self.parser.parse(spot.sentence for spot in spots)
        licensors = [licensor for spot in spots if (licensor := stages.licensor(spot))]
        return {
            licensor: verdict
            for licensor, verdict in zip(licensors, stages.detector.judge(licensors), strict=True)
            if verdict.score > 0 and verdict.score >= self.options.min_score
        }

    def _resolve(self, stages: Stages[L], verdicts: Mapping[L, Verdict]) -> Iterator[Resolution[L]]:
        # Only real sites pay for a parse of their context.
        scopes = {licensor: stages.scope(licensor) for licensor in verdicts}
        self.parser.parse(sentence for scope in scopes.values() for sentence in scope)
        batch = [(site, stages.candidates(site, scope)) for site, scope in scopes.items()]
        for (site, candidates), scores in zip(batch, stages.ranker.score(batch), strict=True):
            yield Resolution(stages.kind, site, verdicts[site], ranking(candidates, scores))

    def _fill(self, sites: Sequence[Resolution[Any]], piece: Piece) -> Iterator[Site]:
        stages_of = {stages.kind: stages for stages in self.rules}
        filled: dict[Word, Edit] = {}
        for _, group in groupby(sites, lambda site: site.licensor.sentence):
            together = list(group)
            for site in together:
                filler, judge = stages_of[site.kind].filler, stages_of[site.kind].judge
                readings = readings_of(filler, site, piece.salience, self.options.reading_model)
                others = [other for other in together if other is not site]
                salient = None if piece.salience is None else readings
                gap = Gap(
                    site,
                    filler,
                    others,
                    self.options.min_confidence,
                    salient,
                    piece.protected,
                    filled,
                    judge,
                )
                outcome = fill(gap)
                if isinstance(outcome, Edit):
                    filled[site.licensor.word] = outcome
                yield site_of(site, filler, readings, outcome)


def passages_of(pieces: Iterable[Piece]) -> dict[Passage, Piece]:
    return {Passage(p.text, p.offset, p.turns, speaker=p.speaker): p for p in pieces}


def _screen(stages: Stages[Any], piece_of: Mapping[Passage, Piece]) -> list[Spot]:
    return [
        spot
        for passage, piece in piece_of.items()
        for sentence in passage.sentences
        for spot in stages.screen(sentence)
        if sentence.locate(spot.start, spot.end)[0] in piece.owns
    ]


def _one_per_word(sites: Iterable[Resolution[Any]]) -> list[Resolution[Any]]:
    """In text order. Where two kinds claim a word, as they may *one*, the likelier has it."""
    by_score = sorted(sites, key=lambda site: round(site.verdict.score, SCORE_DIGITS))
    likeliest = {site.licensor.locate()[1]: site for site in by_score}
    return [likeliest[end] for end in sorted(likeliest)]


@lru_cache(maxsize=32)
@delaying_forks()
def pipeline_for(options: Options) -> Pipeline:
    return Pipeline(rule_set(options), _shared_parser(options.model), options)


_shared_parser = lru_cache(maxsize=2)(ModelParser)
_shared_compact_encoder = lru_cache(maxsize=1)(CompactEncoder)
_shared_large_encoder = lru_cache(maxsize=1)(LargeEncoder)


def rule_set(options: Options) -> RuleSet:
    if options.rules == "paper":
        return paper.rule_set()
    rules: RuleSet = default.rule_set(*options.kinds)
    for encoder in _encoders(options):
        rules = [with_encoder(stages, encoder) for stages in rules]
    return rules


def _encoders(options: Options) -> Iterator[Encoder]:
    if options.rules == "default":
        yield _shared_compact_encoder()
    if options.neural:
        yield _shared_large_encoder(model_folder(options.neural))
