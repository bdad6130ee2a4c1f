"""Questions about a word's place in its clause."""

from typing import NamedTuple

from npe.english import inflect, lexicon, words
from npe.text.passage import NOTHING, Word

MAX_QUOTATION = 400
SUBJECTS = ("nsubj", "nsubjpass", "csubj")
COMPLEMENTS = ("attr", "acomp", "oprd")
AUXILIARY_ARCS = ("aux", "auxpass")
MEASURES = words.word_set("star bedroom bath bathroom door inch foot mile litre liter pm am")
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


def is_capitalised(word: Word) -> bool:
    """True of a word of a name or title; the capital that opens a sentence does not count."""
    return word.text[:1].isupper() and word.before is not NOTHING and word.text != "I"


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


def numeral_of(noun: Word) -> Word:
    """The numeral that counts a noun, or NOTHING. The parser also hangs later ones from it."""
    numeral = noun.child("nummod")
    return numeral if numeral.i < noun.i else NOTHING


def is_headless(word: Word) -> bool:
    """A modifier or *one* that stands as a noun phrase, so it may be an ellipsis itself."""
    may_license = word.tag in ("CD", "JJS") or word.lower in words.STAND_ALONE
    may_license |= word.lower in ("couple", "dozen") and word.before.lower == "a"
    return may_license and word.dep in ROLES and word.after.lower != "of"


def number_of_verb(subject: Word) -> str | None:
    """Either "singular" or "plural", if the word is the subject of a verb that shows which."""
    verb = subject.after.after if subject.after.tag == "POS" else subject.after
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
    while first.i < noun.i and _is_no_part_of_compound(first, noun):
        first = first.after
    return first


def _is_no_part_of_compound(word: Word, noun: Word) -> bool:
    """Whether the word that seems to open a compound belongs to something else."""
    if is_hyphen(word.after):
        return False
    before = word.before.before if is_hyphen(word.before) else word.before
    if before.tag == "CD":
        # In "a four *star* hotel" and "two *cups* flour", the numeral does not count the head.
        counts_head = is_plural(noun) != (before.lower in ("one", "1"))
        is_measure = before.head is word or before.before.lower in ("a", "an", "another")
        return is_measure or word.lower in MEASURES or is_plural(word) or not counts_head
    if before.dep == "amod" and before.head is word:
        return True  # short *haul* flights
    # The parser takes the imperative of "*Purchase* seeds." for a noun.
    opens_order = before.lower == "please" or (before is NOTHING and noun.dep == "ROOT")
    return opens_order and "VB" in lexicon.likely_tags(word.lower).split()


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


def is_quoted(word: Word) -> bool:
    """Whether the last quotation mark before it in its paragraph is an opening one."""
    text, position = word.sentence.passage.copy.text, word.sentence.start + word.start
    paragraph = text[max(0, position - MAX_QUOTATION) : position].rpartition("\n")[2]
    before, mark, _ = paragraph.rpartition('"')
    return bool(mark) and before[-1:] in ("", " ")
