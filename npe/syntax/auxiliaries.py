"""Auxiliary verbs, and the words that stand among them."""

from npe.english import words
from npe.text.passage import NOTHING, Word

FULL_FORMS = {
    **{"ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "'d": "would"},
    **{"'m": "am", "'re": "are", "'s": "is", "ai": "is", "'ve": "have"},
}
FAMILIES = {
    **dict.fromkeys(words.MODALS | {"sha"}, "modal"),
    **dict.fromkeys(words.DO, "do"),
    **dict.fromkeys(words.HAVE - {"having"}, "have"),
    **dict.fromkeys(words.BE, "be"),
    "to": "to",
}
NONFINITE = words.word_set("be been being have to")
PAST = words.word_set("did was were had")
NOT = words.word_set("not n't nt")
NEGATORS = NOT | words.word_set("never neither nor nobody none nothing hardly")
MEDIAL_ADVERBS = NOT | words.word_set("""
    never always already also just really still often ever certainly probably surely sure actually
    usually sometimes simply only even once indeed both all rather better definitely so too
""")
SUBJECT_PRONOUNS = words.word_set("i you he she it we they there")


def family(word: Word) -> str:
    """One of "modal", "do", "have", "be" and "to"; empty for a word that is no auxiliary."""
    return "" if word.tag in ("POS", "PRP") else FAMILIES.get(word.lower, "")


def full_form(word: Word) -> str:
    """*Will* for the *wo* of "won't"."""
    return FULL_FORMS.get(word.lower, word.lower)


def is_medial_adverb(word: Word) -> bool:
    """She *never* has; it *clearly* is."""
    return word.lower in MEDIAL_ADVERBS or (word.tag == "RB" and word.lower.endswith("ly"))


def before_adverbs(word: Word) -> Word:
    """The nearest earlier word that is no medial adverb."""
    word = word.before
    while is_medial_adverb(word) and word.lower != "so":
        word = word.before
    return word


def after_adverbs(word: Word) -> Word:
    """The nearest later word that is no medial adverb."""
    word = word.after
    while is_medial_adverb(word):
        word = word.after
    return word


def chain_ending_in(last: Word) -> list[Word]:
    """*Could have been*, from its *been*. Read from the words, since arcs fail next to a gap."""
    chain = [last]
    while chain[0].lower != "to" and full_form(chain[0]) in NONFINITE:
        before = before_adverbs(chain[0])
        if before is NOTHING or not family(before):
            break
        chain.insert(0, before)
    return chain
