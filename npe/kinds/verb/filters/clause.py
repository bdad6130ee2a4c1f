"""Broad classes of what surrounds an auxiliary, for the cues to combine."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.licensors import Stranded
from npe.scoring.features import spelling
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING, Word

WH_WORDS = words.word_set("what whatever where wherever how who whoever whom which")
CLAUSE_BREAKS = words.word_set(", ; : -- but if because than")
LINKERS = words.word_set("""
    if but and or because when while so though although unless until before then
""")
CLOSING_ADVERBS = {
    *words.word_set("""
        now today yet either anyway though later earlier soon again anymore tonight tomorrow
        yesterday lately forever last
    """),
    *("as well", "at all", "or not", "by now", "at first"),
}
FINITE = auxiliaries.FAMILIES.keys() - auxiliaries.NONFINITE - {"do", "'s"}


def sequel(site: Stranded) -> str:
    """What comes where the verb phrase would, adverbs aside."""
    after = site.after
    while auxiliaries.is_medial_adverb(after) and after.lower not in ("so", "better", "all"):
        after = after.after
    if syntax.is_punctuation(after):
        return _punctuation(after)
    if not CLOSING_ADVERBS.isdisjoint({after.lower, f"{after.lower} {after.after.lower}"}):
        return "adverb"
    if after.lower in LINKERS:
        return "linker"
    if after.lower in words.PERSONAL_SUBJECTS - {"you", "who"}:
        return "subject"
    has_subject = after.tag in ("PRP", "EX", "DT") and auxiliaries.family(after.after)
    if after.lower in FINITE or after.tag == "VBZ" or has_subject:
        return "clause"
    return "preposition" if after.tag == "IN" else "word"


def _punctuation(mark: Word) -> str:
    if mark.text in ("", ".", "?", "!", ")", ";") or (mark.text == '"' and mark.after is NOTHING):
        return "end"
    if mark.text == ",":
        return "comma"
    if mark.text.startswith(("-", "..")):
        return "break" if mark.after is NOTHING else "pause"
    return "mark"


def setting(site: Stranded) -> str:
    """The kind of clause, by what could stand for the auxiliary's complement."""
    opener = site.opener
    if site.is_comparative:
        return "comparison"
    if fronted(site) is not NOTHING:
        return "wh-clause"
    if site.subject is NOTHING:
        return "no subject"
    if opener.lower in ("here", "there"):
        return "presentation"
    relativised = opener.before if opener.lower == "that" else opener
    if syntax.is_noun(relativised) or relativised.lower in ("all", "everything", "anything"):
        return "relative"
    return "noun subject" if syntax.is_noun(site.subject) else "pronoun subject"


def subject_class(site: Stranded) -> str:
    subject = site.subject
    if subject is NOTHING:
        return "none"
    if subject.lower in words.PERSONAL_SUBJECTS - {"who"}:
        return "personal"
    return "noun" if syntax.is_noun(subject) else spelling(subject)


def fronted(site: Stranded) -> Word:
    """A wh-word that may have moved from after the auxiliary, or NOTHING."""
    for word in site.auxiliary.preceding(10):
        if word.lower in CLAUSE_BREAKS:
            break
        if word.lower in WH_WORDS and word is not site.subject:
            # "What makes you think I have?" and "How do you know I am?" have moved nothing.
            is_subject = syntax.is_verb(word.after) and not auxiliaries.family(word.after)
            is_manner = word.lower == "how" and auxiliaries.family(word.after) in ("do", "modal")
            return NOTHING if is_subject or is_manner else word
    return NOTHING
