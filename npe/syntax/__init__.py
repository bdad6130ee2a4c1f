"""Questions about a word's place in its clause."""

from typing import NamedTuple

from npe.english import inflect, lexicon, words
from npe.text.passage import NOTHING, Word

SUBJECTS = ("nsubj", "nsubjpass", "csubj")
COMPLEMENTS = ("attr", "acomp", "oprd")
AUXILIARY_ARCS = ("aux", "auxpass")
ROLES = {
    **dict.fromkeys(SUBJECTS, "subject"),
    **dict.fromkeys(COMPLEMENTS, "predicate"),
    **{"dobj": "object", "dative": "object", "pobj": "oblique", "ROOT": "fragment"},
}


class Frame(NamedTuple):
    """A noun phrase's role, and the words that govern it."""

    role: str
    governor: Word
    """The verb, or the noun that a preposition hangs from."""
    predicate: str
    """The governor's lemma."""
    preposition: str


def frame(head: Word) -> Frame:
    while head.dep in ("conj", "appos") and not is_verb(head.head) and head.head is not NOTHING:
        head = head.head
    role, governor, preposition = ROLES.get(head.dep, "other"), head.head, ""
    if role == "oblique":
        preposition, governor = governor.lower, governor.head
    elif role == "predicate" and governor.child("expl") is not NOTHING:
        role = "existential"
    return Frame(role, governor, lemma(governor), preposition)


def is_noun(word: Word) -> bool:
    return word.tag.startswith("NN")


def is_plural(word: Word) -> bool:
    return word.tag in ("NNS", "NNPS")


def is_verb(word: Word) -> bool:
    return word.tag.startswith("VB") or word.tag == "MD"


def is_punctuation(word: Word) -> bool:
    """True beyond the sentence's edge too."""
    return not word.text[:1].isalnum() and word.lower not in words.AUXILIARIES


def lemma(word: Word) -> str:
    if is_verb(word):
        return "be" if word.lower in words.BE else inflect.lemma(word.lower, "VERB")
    return inflect.lemma(word.lower) if is_plural(word) else word.lower


def subject_of(verb: Word) -> Word:
    """The subject, shared with an earlier verb if need be: *she* baked ten and sold six."""
    while (subject := verb.child(*SUBJECTS)) is NOTHING and verb.dep in ("conj", "xcomp"):
        verb = verb.head
    return subject


def referent(word: Word) -> Word:
    """The noun that a relative pronoun stands for: *roads* that are steep. Else the word."""
    if word.tag in ("WDT", "WP") or word.lower == "that":
        clause = next((above for above in word.ancestors() if above.dep == "relcl"), NOTHING)
        return word if clause is NOTHING else clause.head
    return word


def is_headless(word: Word) -> bool:
    """A modifier or *one* that stands as a noun phrase, so it may be an ellipsis itself."""
    may_license = word.tag in ("CD", "JJS") or word.lower in words.STAND_ALONE
    return may_license and word.dep in ROLES and word.after.lower != "of"


def number_of_verb(subject: Word) -> str | None:
    """Either "singular" or "plural", if the word is the subject of a verb that shows which."""
    verb = subject.after
    if subject.dep in SUBJECTS and verb.lower not in words.AUXILIARIES:
        auxiliary = subject.head.child(*AUXILIARY_ARCS)
        verb = subject.head if auxiliary is NOTHING else auxiliary
    elif subject.dep == "pobj" or subject.child("conj") is not NOTHING:
        return None
    if verb.lower in words.SINGULAR_VERBS or verb.tag == "VBZ":
        return "singular"
    return "plural" if verb.lower in words.PLURAL_VERBS or verb.tag == "VBP" else None


def is_hyphen(word: Word) -> bool:
    return word.text == "-" and word.before.end == word.start and word.end == word.after.start


def compound_start(noun: Word) -> Word:
    """The first word of the compound that the noun heads: *train* in "two cheap train tickets"."""
    first = noun
    while is_hyphen(first.before) or _is_compounded(first.before, noun):
        first = first.before.before if is_hyphen(first.before) else first.before
    return first


def compound_end(noun: Word) -> Word:
    """The last word of *sister-in-law* or *passer-by*, whose plural ending comes earlier."""
    last = noun
    if noun.after.after.lower in words.PREPOSITIONS:
        while is_hyphen(last.after):
            last = last.after.after
    return last


def _is_compounded(word: Word, noun: Word) -> bool:
    """The parser also calls *blue* in "blue cups" a compound, and *Third* in "Third Street"."""
    if word.dep != "compound" or not word.i < word.head.i <= noun.i or word.tag == "CD":
        return False
    is_adjective = word.text.islower() and lexicon.likely_tags(word.lower).startswith("JJ")
    return not (is_adjective or word.lower in words.ORDINALS or word.lower == "couple")
