"""The options for a nominal site: each noun within reach, and each exophoric class."""

from collections.abc import Sequence

from npe import syntax
from npe.kinds.nominal.antecedents import exophora, parallelism
from npe.kinds.nominal.antecedents.mentions import mentions
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.linear import Evidence, Option
from npe.stages import Phrase
from npe.text.passage import Sentence, Word

REACH = 600


def options(site: Remnant, scope: Sequence[Sentence]) -> list[Option]:
    groups = ("any", family(site), f"wants {site.number}", f"as {site.frame.role}")
    in_text = [
        Option(
            _compound(mention.noun),
            mention.lemma,
            Evidence(groups, parallelism.CUES.fire(mention)),
        )
        for mention in mentions(site, scope)
    ]
    fired = exophora.CUES.fire(site)
    outside = [
        Option(None, name, Evidence(("exophoric", f"exophoric: {name}"), fired))
        for name in exophora.CLASSES
    ]
    return in_text + outside


def _compound(noun: Word) -> Phrase:
    return Phrase(noun, syntax.compound_start(noun), syntax.compound_end(noun))


def family(site: Remnant) -> str:
    """Sites that look for their antecedents in the same way."""
    if site.category == "cardinal" and site.form == "one":
        return "bare one"
    return "possessive" if site.category.endswith("possessive") else site.category
