"""*Any* and *some* change places when the polarity of the clause changes."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.licensors import Stranded
from npe.text.passage import Word

POSITIVE = {f"any{rest}": f"some{rest}" for rest in ("thing", "one", "body", "where")}
NEGATIVE = {some: any for any, some in POSITIVE.items()}
NEGATIVE_POLARITY = words.word_set("any ever much longer")
NEGATIVES = words.word_set("no nothing nobody none nowhere never")


def counterpart(word: Word, site: Stranded) -> str | None:
    """Have you seen anyone? I have seen *someone*. None if the word keeps its form."""
    if site.is_negated:
        return NEGATIVE.get(word.lower)
    if word.lower == "any" and syntax.is_plural(word.head):
        return "some"
    return POSITIVE.get(word.lower)


def is_unfit(word: Word, site: Stranded) -> bool:
    """Whether the word suits neither the site's polarity nor a plain exchange."""
    if word.lower in NEGATIVES:
        return True
    if counterpart(word, site):
        is_free_choice = word.before.lower in ("almost", "nearly", "practically", "virtually")
        return is_free_choice or word.after.lower in ("that", "which") or _is_open(site)
    if site.is_negated:
        return word.lower == "some"
    is_degree = word.before.lower in ("so", "too", "that")
    is_at_all = (word.before.lower, word.lower) == ("at", "all")
    return is_at_all or (word.lower in NEGATIVE_POLARITY and not is_degree)


def _is_open(site: Stranded) -> bool:
    """Questions and conditions take either form, with a difference in sense."""
    return site.sentence.is_question or site.opener.lower in ("if", "unless", "whether")
