"""The options for a verb site: each predicate within reach, or something outside the text."""

from collections.abc import Sequence

from npe.antecedent import Option, verb_cues
from npe.antecedent.extent import phrase_of
from npe.antecedent.predicates import predicates
from npe.evidence import Evidence, Rules
from npe.licensors.verb import Stranded
from npe.text.passage import Sentence

REACH = 350
EXOPHORA = Rules[Stranded]()


def options(site: Stranded, scope: Sequence[Sentence]) -> list[Option]:
    groups = ("any", site.category)
    in_text = [
        Option(
            phrase_of(predicate.clause, site),
            predicate.lemma,
            Evidence(groups, verb_cues.CUES.fire(predicate)),
        )
        for predicate in predicates(site, scope)
    ]
    return [*in_text, Option(None, "other", Evidence(("exophoric",), EXOPHORA.fire(site)))]


@EXOPHORA
def formula(site: Stranded) -> list[str]:
    """*Don't*! *Shall* we? These point at what is going on."""
    order = "inverted" if site.is_inverted else "plain"
    return ["any", site.category, f"{site.subject.lower} {site.form}, {order}"]
