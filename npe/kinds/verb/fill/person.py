"""*I* and *you* change places when the speaker changes."""

from collections.abc import Sequence

from npe import syntax
from npe.english import words
from npe.kinds.verb.antecedents.predicates import Predicate
from npe.text.passage import NOTHING, Word

FIRST = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}
SECOND = {"you": "me", "your": "my", "yours": "mine", "yourself": "myself"}
PLURAL = words.word_set("we us our ours ourselves yourselves")
AGREEMENT = {
    "i": {"am": "are", "'m": "'re", "was": "were"},
    "you": {"are": "am", "'re": "'m", "were": "was"},
}


def speaker_changes(predicate: Predicate) -> bool:
    """The best guess. In "I lost my key. // I did too" each speaker means their own."""
    if subjects_swap(predicate):
        return True
    subjects = {predicate.site.subject.lower, predicate.clause.subject.lower}
    return predicate.turns_back % 2 == 1 and subjects not in ({"i"}, {"you"})


def subjects_swap(predicate: Predicate) -> bool:
    """Did *you* call? *I* did. This shows a new speaker, as a line break alone does not."""
    clause = predicate.clause
    is_request = clause.subject is NOTHING and clause.verb.tag == "VB" and clause.verb.dep == "ROOT"
    pair = ("you" if is_request else clause.subject.lower, predicate.site.subject.lower)
    is_answer = predicate.sentences_back == 1 and clause.verb.sentence.is_question
    is_reply = is_answer or predicate.turns_back == 1
    return is_reply and pair in (("you", "i"), ("you", "we"), ("i", "you"))


def swapped(word: Word) -> str | None:
    """The word as the other speaker would say it, if that differs."""
    if word.lower == "you" and word.dep in syntax.SUBJECTS and word.head.tag != "VBG":
        is_object = word.head.tag == "VB" and word.head.child("aux").lower in ("", "to")
        return "me" if is_object else "I"  # "let you go", but "think you know"
    if word.tag.startswith("PRP"):
        return FIRST.get(word.lower) or SECOND.get(word.lower)
    subject = word.before
    agrees = subject.head in (word, word.head)
    return AGREEMENT.get(subject.lower, {}).get(word.lower) if agrees else None


def is_certain(predicate: Predicate, spoken: Sequence[Word]) -> bool:
    """Whether it is clear who each *I*, *we* and *you* of the phrase would be in the gap."""
    said = {word.lower for word in spoken}
    if said.isdisjoint({*FIRST, *SECOND, *PLURAL}):
        return True
    site = predicate.site
    if subjects_swap(predicate):
        return said.isdisjoint(PLURAL) and (site.subject.lower != "we" or said.isdisjoint(SECOND))
    source = predicate.clause.verb.sentence
    is_quoted = '"' in source.text or '"' in site.sentence.text
    is_kept = site.subject.lower == predicate.clause.subject.lower
    runs_on = source is site.sentence or (is_kept and not source.is_question)
    return runs_on and not predicate.turns_back and not is_quoted
