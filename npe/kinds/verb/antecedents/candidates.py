"""The options for a verb site: each predicate within reach, or something outside the text."""

from collections.abc import Sequence

from npe.kinds.verb.antecedents import cues
from npe.kinds.verb.antecedents.extent import phrase_of
from npe.kinds.verb.antecedents.predicates import predicates
from npe.kinds.verb.licensors import Stranded
from npe.scoring.linear import Evidence, Option
from npe.scoring.rules import Rules
from npe.text.passage import Sentence

REACH = 350
EXOPHORA = Rules[Stranded]()


def options(site: Stranded, scope: Sequence[Sentence]) -> list[Option]:
    groups = ("any", site.category)
    in_text = [
        Option(
            phrase_of(predicate.clause, site),
            predicate.lemma,
            Evidence(groups, cues.CUES.fire(predicate)),
        )
        for predicate in predicates(site, scope)
    ]
    return [*in_text, Option(None, "other", Evidence(("exophoric",), EXOPHORA.fire(site)))]


@EXOPHORA
def formula(site: Stranded) -> list[str]:
    """*Don't*! *Shall* we? These point at what is going on."""
    order = "inverted" if site.is_inverted else "plain"
    return ["any", site.category, f"{site.subject.lower} {site.form}, {order}"]
