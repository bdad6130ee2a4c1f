"""Lemmas and inflected forms. lemminflect imports NumPy, so it is loaded on first use."""

from functools import lru_cache

# lemminflect has these wrong, or only in formal or dated forms.
PLURALS = {"person": "people", "leaf": "leaves", "ox": "oxen", "die": "dice", "beef": "beefs"}
PLURALS |= {noun: noun for noun in ("fish", "staff", "salmon", "trout", "aircraft", "spacecraft")}
PLURALS |= {noun: f"{noun}e" for noun in ("larva", "nebula", "alga", "vertebra", "supernova")}
PLURALS |= {"phenomenon": "phenomena", "criterion": "criteria", "bacterium": "bacteria"}
PLURALS |= {"serum": "sera", "german": "germans", "roman": "romans"}
SINGULARS = {plural: singular for singular, plural in PLURALS.items()}
UNCHANGED_IN_THE_PAST = ("quit", "bet", "fit", "wed", "rid")


@lru_cache(maxsize=50_000)
def lemma(word: str, part_of_speech: str = "NOUN") -> str:
    """The dictionary form of a lower-case word; `part_of_speech` is "NOUN" or "VERB"."""
    from npe.english.morphology import getLemma

    if part_of_speech == "NOUN" and word in SINGULARS:
        return SINGULARS[word]
    lemmas = getLemma(word, part_of_speech) if word.isalpha() else ()
    return str(lemmas[0]) if lemmas and lemmas[0] else word


@lru_cache(maxsize=10_000)
def is_known_noun(word: str) -> bool:
    """Whether the dictionary has it. The forms of other words are only guessed."""
    from npe.english.morphology import getAllLemmas

    return bool(getAllLemmas(word, "NOUN"))


@lru_cache(maxsize=10_000)
def is_known_verb(word: str) -> bool:
    from npe.english.morphology import getAllLemmas

    return bool(getAllLemmas(word, "VERB"))


def is_base_verb(word: str) -> bool:
    """True of "found" and "lay", though they are forms of other verbs too."""
    from npe.english.morphology import getAllLemmas

    return word in getAllLemmas(word, "VERB").get("VERB", ())


@lru_cache(maxsize=10_000)
def form(base: str, tag: str) -> str:
    """A lower-case lemma in the form that a Penn tag names: ("child", "NNS") is "children"."""
    from npe.english.morphology import getInflection

    if tag == "NNS" and base in PLURALS:
        return PLURALS[base]
    if tag in ("VBD", "VBN") and base in UNCHANGED_IN_THE_PAST:
        return base
    forms = getInflection(base, tag)
    return str(forms[0]) if forms else base
