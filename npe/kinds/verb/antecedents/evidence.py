"""The cues that the linear ranker weighs for each verbal candidate."""

from collections.abc import Sequence

from npe.kinds.verb.antecedents import reasons
from npe.kinds.verb.antecedents.cues import CUES
from npe.kinds.verb.antecedents.predicates import Predicate, predicates
from npe.kinds.verb.licensors import Stranded
from npe.scoring.features import spelling
from npe.scoring.linear import Evidence
from npe.scoring.rules import Rules
from npe.stages import Candidate

EXOPHORA = Rules[Stranded]()


def evidence(site: Stranded, candidates: Sequence[Candidate]) -> list[Evidence]:
    in_text = iter(predicates(site, [phrase.head for phrase, _ in candidates if phrase]))
    outside = Evidence(("exophoric",), EXOPHORA.fire(site), site, EXOPHORA.reasons)

    def of_predicate(predicate: Predicate) -> Evidence:
        return Evidence(("any", site.category), CUES.fire(predicate), predicate, CUES.reasons)

    return [of_predicate(next(in_text)) if phrase else outside for phrase, _ in candidates]


@EXOPHORA.saying(reasons.bare_command)
def formula(site: Stranded) -> list[str]:
    """Some short clauses point at what is going on.
    *Don't*!
    => "Don't" has no subject, like a command about what is going on.
    """
    order = "inverted" if site.is_inverted else "plain"
    return ["any", site.category, f"{spelling(site.subject)} {site.form}, {order}"]
