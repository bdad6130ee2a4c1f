"""Why a predicate is the antecedent, in plain words. The cues that share a reason say it once."""

from npe import syntax
from npe.kinds.verb.antecedents.candidates import clauses_before
from npe.kinds.verb.antecedents.predicates import Predicate
from npe.kinds.verb.licensors import Stranded
from npe.scoring.statements import quote, quote_phrase
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING


def nearness(predicate: Predicate) -> str | None:
    site, head, phrase = predicate.site, predicate.clause.head, quote_phrase(predicate.phrase)
    if predicate.sentences_back > 1:
        return None
    if predicate.is_later:
        return f"{phrase} comes later in the same sentence."
    nearest = next(clauses_before(site, [site.sentence, head.sentence]))
    if nearest.head is head:
        return f"{phrase} is the nearest predicate before the gap."
    if predicate.sentences_back and head.sentence.is_question:
        return None  # which `was_asked` says better
    where = "the sentence before" if predicate.sentences_back else "the same sentence"
    return f"{phrase} is in {where}."


def auxiliary_matches(predicate: Predicate) -> str | None:
    site, clause, phrase = predicate.site, predicate.clause, quote_phrase(predicate.phrase)
    if not clause.auxiliaries:
        is_same = clause.operator == site.form
        tense = "past" if site.form == "did" else "present"
        return (
            f"{phrase} is in the {tense} tense, like {quote(site.auxiliary)}." if is_same else None
        )
    theirs = clause.auxiliaries[0]
    if predicate.fit == "same auxiliary":
        return f"{phrase} follows the same auxiliary, {quote(theirs)}."
    if predicate.fit != "same family":
        return None
    family = auxiliaries.family(site.chain[0])
    kind = "a modal" if family == "modal" else f'a form of "{family}"'
    return f"{phrase} follows {kind} too, {quote(theirs)}."


def subject_matches(predicate: Predicate) -> str | None:
    relation, phrase = predicate.subjects, quote_phrase(predicate.phrase)
    ours, theirs = predicate.site.subject, predicate.clause.subject
    if relation == "same" or (ours.lower == theirs.lower != "" and not predicate.turns_back):
        return f"{phrase} has the same subject, {quote(theirs)}."
    if relation == "swapped across turns" and predicate.turns_back == 1:
        return (
            f"The subject of {phrase}, {quote(theirs)}, "
            f"becomes {quote(ours)} as the speaker changes."
        )
    if relation == "pronoun for it" and syntax.is_noun(theirs):
        return f"{quote(ours)} can refer to {quote(theirs)}, the subject of {phrase}."
    return None


def was_asked(predicate: Predicate) -> str | None:
    if predicate.site.sentence.is_question:
        return None
    question = (
        "the question just before" if predicate.sentences_back == 1 else "an earlier question"
    )
    return f"{quote_phrase(predicate.phrase)} is a predicate of {question}."


def main_clause(predicate: Predicate) -> str | None:
    clause = predicate.clause
    if clause.verb.dep != "ROOT" or clause.subject is NOTHING or predicate.contains_site:
        return None
    return f"{quote_phrase(predicate.phrase)} is the predicate of a main clause."


def governs_site(predicate: Predicate) -> str | None:
    opener = predicate.site.opener
    if not predicate.contains_site or opener.tag not in ("IN", "WRB"):
        return None
    return f"The gap's {quote(opener)} clause depends on {quote_phrase(predicate.phrase)}."


def bare_command(site: Stranded) -> str | None:
    if site.subject is not NOTHING or site.form != "do":
        return None
    return f"{quote(site.auxiliary)} has no subject, like a command about what is going on."
