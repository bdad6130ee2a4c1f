"""False friends: auxiliaries that never stand before a missing verb phrase."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.licensors import INVERTERS, Stranded
from npe.scoring.rules import Rules
from npe.syntax import auxiliaries

VETOES = Rules[Stranded]()


@VETOES
def verb_is_spoken(site: Stranded) -> bool:
    """She *has* not left. Not: he left, but she *has* not."""
    verb = auxiliaries.after_adverbs(site.last)
    forms = {"be": ("VBG", "VBN"), "have": ("VBN",)}.get(site.category, ("VB",))
    is_additive = site.is_inverted and site.before.lower in INVERTERS
    return verb.tag in forms and verb is site.auxiliary.head and not is_additive


@VETOES
def article_follows(site: Stranded) -> bool:
    """It *is* a pity.
    Go *to* the shop.
    """
    is_clause = site.category in ("modal", "do") or site.is_comparative
    return not is_clause and site.word.after.lower in words.ARTICLES and not site.is_inverted


@VETOES
def do_so(site: Stranded) -> bool:
    """They asked us to leave and we *did* so. Not: I *did* so I could sleep."""
    after = site.auxiliary.after
    opens_clause = after.after.lower in auxiliaries.SUBJECT_PRONOUNS
    return site.category == "do" and after.lower == "so" and not opens_clause


@VETOES
def question_tag(site: Stranded) -> bool:
    """It's cold, *isn't* it? Not: well, *is* it?"""
    if not site.is_inverted or site.subject.lower not in auxiliaries.SUBJECT_PRONOUNS:
        return False
    if site.before.text not in (",", "-", "--") or not syntax.is_punctuation(site.after):
        return False
    earlier = site.sentence.words[: site.before.i]
    return any(map(syntax.is_verb, earlier)) and len(earlier) > 2


@VETOES
def noun_of_the_same_spelling(site: Stranded) -> bool:
    """Open the *can*.
    It was against my *will*.
    """
    return site.auxiliary.before.lower in ("a", "an", "the", "my", "your", "their")
