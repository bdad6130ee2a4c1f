"""The one step that decides whether a gap is rewritten: it gives an edit, or a named refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from npe.kinds.refusals import Refusals
from npe.scoring.probability import sigmoid
from npe.site import Edit, Reading
from npe.stages import (
    Draft,
    Filled,
    Filler,
    Judge,
    L,
    Licensor,
    OtherSites,
    Refusal,
    Resolution,
    Rewrite,
)
from npe.text.normalise.markup import ADDRESS
from npe.text.verbatim import overlapping

NO_ANTECEDENT = Refusal("no_antecedent", "The text holds no antecedent.")
DOUBTFUL_WORDING = Refusal("doubtful_wording", "The sentence might not read well with the fill.")
ADDRESS_IN_ANTECEDENT = Refusal("address_in_antecedent", "The fill would repeat a web address.")


@dataclass(frozen=True, slots=True)
class Gap(Generic[L]):
    """A resolved site, with all that bears on whether to fill it."""

    site: Resolution[L]
    filler: Filler[L]
    others: OtherSites = ()
    min_confidence: float = 0.0
    salient: Sequence[Reading] | None = None
    """The site's readings, if the user gave a salience."""
    protected: Sequence[range] = ()
    filled: Filled = field(default_factory=dict)
    judge: Judge[L] | None = None


def fill(gap: Gap[L]) -> Edit | Refusal:
    """The refusals that every kind shares come first, and then the kind's own."""
    licensor, phrase = gap.site.licensor, gap.site.antecedent
    if phrase is None:
        return NO_ANTECEDENT
    if refusal := REFUSALS.first(gap):
        return refusal
    wordings = gap.site.ranking.wordings
    rewrite = gap.filler.rewrite(licensor, phrase, gap.others, wordings, gap.filled)
    if isinstance(rewrite, Refusal):
        return rewrite
    draft = Draft(licensor, phrase, rewrite, wordings)
    if gap.judge and gap.site.confidence * sigmoid(gap.judge.log_odds(draft)) < gap.min_confidence:
        return DOUBTFUL_WORDING
    # The parser's copy holds a stand-in for each URL, which must not reach the user's text.
    _, _, written = phrase.locate()
    if rewrite.text.count(ADDRESS) > written.count(ADDRESS):
        return ADDRESS_IN_ANTECEDENT
    return edit_of(licensor, rewrite)


def edit_of(licensor: Licensor, rewrite: Rewrite) -> Edit:
    # An insertion goes right after the licensor, inside any markup that closes there.
    is_insertion = rewrite.start == rewrite.end
    start, end, _ = licensor.sentence.locate(rewrite.start - is_insertion, rewrite.end)
    return Edit(end if is_insertion else start, end, rewrite.text)


REFUSALS = Refusals[Gap[Any]]()


@REFUSALS("The site or its antecedent is too doubtful.")
def low_confidence(gap: Gap[Any]) -> bool:
    return gap.site.confidence < gap.min_confidence


@REFUSALS("The given salience makes this reading unlikely.")
def not_salient(gap: Gap[Any]) -> bool:
    """The situation can veto a rewrite, though only the text can supply one."""
    if gap.salient is None or (phrase := gap.site.antecedent) is None:
        return False
    words = gap.filler.words(gap.site.licensor, phrase)
    return not any(r.fill == words and r.probability >= gap.min_confidence for r in gap.salient)


@REFUSALS("The gap lies in code, an address or a placeholder.")
def protected_text(gap: Gap[Any]) -> bool:
    start, _, _ = gap.site.licensor.locate()
    return bool(overlapping(gap.protected, range(start, start + 1)))
