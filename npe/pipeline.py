"""The one pipeline: normalise, screen, parse, licensors, filters, antecedent, fill."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from npe.kinds import default, paper
from npe.options import Options
from npe.report import site_of
from npe.request import Piece
from npe.site import Site
from npe.stages import L, Ranking, RuleSet, Spot, Stages, Verdict
from npe.text.parse import Parser
from npe.text.parse.model import ModelParser
from npe.text.passage import Passage
from npe.text.verbatim import overlapping


@dataclass(frozen=True)
class Pipeline:
    rules: RuleSet
    parser: Parser = field(default_factory=ModelParser)
    options: Options = field(default_factory=Options)

    def analyse(self, pieces: Sequence[Piece]) -> list[list[Site]]:
        """The sites of each piece, in the order of the text. Pieces are parsed as one batch."""
        passages = [Passage(piece.text, piece.offset, piece.turns) for piece in pieces]
        found: dict[Passage, list[Site]] = {passage: [] for passage in passages}
        piece_of = dict(zip(passages, pieces, strict=True))
        for stages in self.rules:
            spots = [
                spot
                for piece, passage in zip(pieces, passages, strict=True)
                for sentence in passage.sentences
                for spot in stages.screen(sentence)
                if sentence.locate(spot.start, spot.end)[0] in piece.owns
            ]
            for licensor, verdict, ranking in self._decide(stages, spots):
                passage, confidence = licensor.sentence.passage, self.options.min_confidence
                site = site_of(
                    stages, licensor, verdict, ranking, confidence, piece_of[passage].salience
                )
                if overlapping(piece_of[passage].protected, range(site.start, site.start + 1)):
                    site = replace(site, edit=None)
                found[passage].append(site)
        return [_one_per_licensor(sites) for sites in found.values()]

    def _decide(
        self, stages: Stages[L], spots: Sequence[Spot]
    ) -> Iterator[tuple[L, Verdict, Ranking]]:
        self.parser.parse(spot.sentence for spot in spots)
        licensors = [licensor for spot in spots if (licensor := stages.licensor(spot))]
        verdicts = {
            licensor: verdict
            for licensor, verdict in zip(licensors, stages.detector.judge(licensors), strict=True)
            if verdict.score > 0 and verdict.score >= self.options.min_score
        }
        # Only real sites pay for a parse of their context.
        sites = list(verdicts)
        self.parser.parse(sentence for site in sites for sentence in stages.selector.scope(site))
        return zip(sites, verdicts.values(), stages.selector.rank(sites), strict=True)


@lru_cache(maxsize=32)
def pipeline_for(options: Options) -> Pipeline:
    return Pipeline(rule_set(options), _shared_parser(options.model), options)


_shared_parser = lru_cache(maxsize=2)(ModelParser)


def rule_set(options: Options) -> RuleSet:
    rules = paper.rule_set() if options.rules == "paper" else default.rule_set(*options.kinds)
    if options.neural:
        from npe.neural import rules as neural

        return neural.rule_set(rules, neural.shared_model(options.neural))
    return rules


def _one_per_licensor(sites: Iterable[Site]) -> list[Site]:
    """Where two kinds claim a word, as they may *one*, the likelier has it."""
    likeliest = {site.end: site for site in sorted(sites, key=lambda site: site.score)}
    return [likeliest[end] for end in sorted(likeliest)]
