"""*I* and *you* change places when the speaker changes."""

from collections.abc import Sequence

from npe import syntax
from npe.english import words
from npe.kinds.verb.antecedents.predicates import Predicate
from npe.text.passage import NOTHING, Word

FIRST = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}
SECOND = {"you": "me", "your": "my", "yours": "mine", "yourself": "myself"}
PLURAL = words.word_set("we us our ours ourselves yourselves")
SWAPPED_SUBJECTS = (("you", "i"), ("you", "we"), ("i", "you"))
AGREEMENT = {
    "i": {"am": "are", "'m": "'re", "was": "were"},
    "you": {"are": "am", "'re": "'m", "were": "was"},
}


def speaker_changes(predicate: Predicate) -> bool:
    """The best guess. In "I lost my key. // I did too" each speaker means their own."""
    is_new_speaker = _is_new_speaker(predicate)
    if is_new_speaker is None:
        if subjects_swap(predicate):
            return True
        is_new_speaker = predicate.turns_back % 2 == 1
    subjects = {predicate.site.subject.lower, predicate.clause.subject.lower}
    return is_new_speaker and subjects not in ({"i"}, {"you"})


def _is_new_speaker(predicate: Predicate) -> bool | None:
    """What the roles of the turns say, if they have any."""
    ours = predicate.site.sentence.passage.speaker
    theirs = predicate.clause.verb.sentence.passage.speaker
    return ours != theirs if ours and theirs else None


def subjects_swap(predicate: Predicate) -> bool:
    """Did *you* call? *I* did. This shows a new speaker, as a line break alone does not."""
    is_answer = predicate.sentences_back == 1 and predicate.clause.verb.sentence.is_question
    return (is_answer or predicate.turns_back == 1) and _subjects(predicate) in SWAPPED_SUBJECTS


def _subjects(predicate: Predicate) -> tuple[str, str]:
    """The antecedent's and the site's. That of a request is *you*."""
    clause = predicate.clause
    is_request = clause.subject is NOTHING and clause.verb.tag == "VB" and clause.verb.dep == "ROOT"
    site = predicate.site
    is_consent = site.subject is NOTHING and site.form == "do"  # Shall I book it? Please do.
    subject = clause.subject.lower
    subject = "i" if subject == "me" else subject  # Do you want *me* to book it?
    return "you" if is_request else subject, "you" if is_consent else site.subject.lower


def swapped(word: Word) -> str | None:
    """The word as the other speaker would say it, if that differs."""
    if word.lower == "you" and word.after.lower in words.AUXILIARIES:
        return "I"
    if word.lower == "you" and word.dep in syntax.SUBJECTS and word.head.tag != "VBG":
        if not syntax.is_verb(word.head):
            return "me"  # "make you a man"
        is_object = word.head.tag == "VB" and word.head.child("aux").lower in ("", "to")
        return "me" if is_object else "I"  # "let you go", but "think you know"
    if word.tag.startswith("PRP"):
        return FIRST.get(word.lower) or SECOND.get(word.lower)
    subject = word.before
    return AGREEMENT.get(subject.lower, {}).get(word.lower)


def is_certain(predicate: Predicate, spoken: Sequence[Word]) -> bool:
    """Whether it is clear who each *I*, *we* and *you* of the phrase would be in the gap."""
    said = {word.lower for word in spoken}
    if said.isdisjoint({*FIRST, *SECOND, *PLURAL}):
        return True
    site, source = predicate.site, predicate.clause.verb.sentence
    is_quoted = '"' in source.text or '"' in site.sentence.text
    is_new_speaker, subjects = _is_new_speaker(predicate), _subjects(predicate)
    # Did the driver call you? He did. But after "I lost my key", Tom may have lost his own.
    is_about_others = is_new_speaker is not None and {*subjects}.isdisjoint({"i", "we", "you"})
    is_reply = source.is_question and predicate.turns_back == 1 and not is_quoted
    if is_new_speaker is None and is_reply and subjects[1] in ("it", "there"):
        return _can_swap(said, site.subject)  # Does that worry you? It does.
    if is_new_speaker and not subjects_swap(predicate):
        is_clear = (is_about_others or subjects in SWAPPED_SUBJECTS) and not is_quoted
        return is_clear and site.sentence.passage.is_between_two and _can_swap(said, site.subject)
    if subjects_swap(predicate):
        return is_new_speaker is not False and _can_swap(said, site.subject)
    is_kept = site.subject.lower == predicate.clause.subject.lower or is_about_others
    runs_on = source is site.sentence or (is_kept and not source.is_question)
    return runs_on and (is_new_speaker is False or not predicate.turns_back) and not is_quoted


def _can_swap(said: set[str], subject: Word) -> bool:
    """*We* may or may not include the hearer."""
    return said.isdisjoint(PLURAL) and (subject.lower != "we" or said.isdisjoint(SECOND))
