"""Why an auxiliary is a site, in plain words. The cues that share a reason say it once."""

from npe import syntax
from npe.english import words
from npe.kinds.verb.filters.clause import sequel
from npe.kinds.verb.licensors import CATEGORY_OF, Stranded
from npe.scoring.screen import TOKEN
from npe.scoring.statements import quote
from npe.syntax import auxiliaries
from npe.text.passage import NOTHING


def remnant(site: Stranded) -> str:
    first = site.chain[0]
    return quote(first.before if first.text[0] == "'" and first.i else first, site.last)


def no_verb_follows(site: Stranded) -> str | None:
    follows, next_word = sequel(site), auxiliaries.after_adverbs(site.last)
    if follows in ("word", "preposition") and (site.category == "be" or syntax.is_verb(next_word)):
        return None
    missing = "predicate" if site.category == "be" else "main verb"
    if follows == "end":
        return f"The clause ends with no {missing} after {remnant(site)}."
    return f"No {missing} follows {remnant(site)}."


def comparison(site: Stranded) -> str | None:
    if site.opener.lower not in ("than", "as", "like", "way"):
        return None
    is_the_way = (site.opener.before.lower, site.opener.lower) == ("the", "way")
    opener = quote(site.opener.before if is_the_way else site.opener, site.opener)
    return f"{opener} opens a comparison, where a repeated predicate is often left out."


def additive_inversion(site: Stranded) -> str | None:
    if not site.is_inverted or site.before.lower in ("as", "than") or site.sentence.is_question:
        return None
    return f"{quote(site.before, site.last)} gives an earlier predicate a new subject."


def takes_infinitive(site: Stranded) -> str | None:
    governor = site.before.before if site.before.tag == "PRP" else site.before
    if syntax.lemma(governor) not in words.TAKES_INFINITIVE:
        return None
    return f"{quote(governor)} can take an infinitive, of which only {quote(site.word)} is left."


def echoes_question(site: Stranded) -> str | None:
    previous = site.sentence.previous
    if not (previous and previous.is_question) or site.category == "to":
        return None
    tokens = TOKEN.findall(previous.text)
    alike = (token for token in tokens if CATEGORY_OF.get(token.lower()) == site.category)
    stem = site.form if site.category == "modal" else ""
    echoed = next((token for token in alike if token.lower().startswith(stem)), None)
    return echoed and f'{quote(site.auxiliary)} echoes "{echoed}" in the question before.'


def short_answer(site: Stranded) -> str | None:
    first = site.sentence.first_word
    is_set_off = first.after.text == "," or first.after.tag == "PRP"
    is_own_clause = first in (site.opener, site.opener.before)
    if first.lower in ("yes", "no", "yeah", "sure") and is_set_off and is_own_clause:
        return f"{quote(first)} opens a short answer."
    return None


def bare_question(site: Stranded) -> str | None:
    is_whole = site.before is NOTHING and site.after.text == "?"
    return f"{remnant(site)} is the whole question." if site.is_inverted and is_whole else None
