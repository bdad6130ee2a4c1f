"""The cues that the linear ranker weighs for each nominal candidate."""

from collections.abc import Sequence

from npe.kinds.nominal.antecedents import exophora, parallelism
from npe.kinds.nominal.antecedents.mentions import Mention, mentions
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.linear import Evidence
from npe.stages import Candidate


def evidence(site: Remnant, candidates: Sequence[Candidate]) -> list[Evidence]:
    groups = ("any", family(site), f"wants {site.number}", f"as {site.frame.role}")
    in_text = iter(mentions(site, [phrase.head for phrase, _ in candidates if phrase]))
    outside = exophora.CUES.fire(site)

    def of_noun(mention: Mention) -> Evidence:
        return Evidence(groups, parallelism.CUES.fire(mention), mention, parallelism.CUES.reasons)

    def of_class(name: str) -> Evidence:
        return Evidence(("exophoric", f"exophoric: {name}"), outside, site, exophora.REASONS[name])

    return [of_noun(next(in_text)) if phrase else of_class(key) for phrase, key in candidates]


def family(site: Remnant) -> str:
    """Sites that look for their antecedents in the same way."""
    if site.category == "cardinal" and site.form == "one":
        return "bare one"
    return "possessive" if site.category.endswith("possessive") else site.category
