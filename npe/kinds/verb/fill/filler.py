"""A verbal fill: the whole phrase, in the form that the auxiliary needs."""

from collections.abc import Sequence

from npe.english import inflect, numbers, words
from npe.kinds.verb.antecedents.predicates import Predicate, predicate_of
from npe.kinds.verb.fill import person, polarity
from npe.kinds.verb.fill.proposal import Proposal
from npe.kinds.verb.fill.refusals import REFUSALS
from npe.kinds.verb.fill.shortening import is_future, repeated
from npe.kinds.verb.licensors import Stranded
from npe.site import Edit
from npe.stages import Filled, OtherSites, Phrase, Refusal, Rewrite, Wordings
from npe.syntax.casing import as_loud_as, cased
from npe.text.passage import NOTHING, Word

TENSES = {"do": "VB", "does": "VBZ", "did": "VBD"}
PLAIN_ADVERBS = words.word_set("never always all both")


class VerbFiller:
    def words(self, site: Stranded, phrase: Phrase) -> str:
        return _spoken(predicate_of(site, phrase), phrase.words)

    def identical(self, site: Stranded, phrase: Phrase) -> list[str]:
        """Whoever can't order six lamps may be unable to order lamps at all."""
        uncounted = [word for word in phrase.words if not _counts_a_plural(word, phrase)]
        if not site.is_negated or len(uncounted) == len(phrase.words):
            return [self.words(site, phrase)]
        return [self.words(site, phrase), _spoken(predicate_of(site, phrase), uncounted)]

    def conform(self, site: Stranded, reading: str, phrase: Phrase | None) -> str:
        """After *be* any form may be meant, so only the antecedent's own verb is inflected."""
        verb, space, rest = reading.partition(" ")
        base = inflect.lemma(verb.lower(), "VERB")
        if phrase:
            model = self.words(site, phrase).split()[0]
            if inflect.lemma(model.lower(), "VERB") == base:
                return model + space + rest
        if site.category == "be":
            return reading
        if site.category == "have":
            return inflect.form(base, "VBN") + space + rest
        return (verb if inflect.is_base_verb(verb.lower()) else base) + space + rest

    def rewrite(
        self, site: Stranded, phrase: Phrase, others: OtherSites, wordings: Wordings, filled: Filled
    ) -> Rewrite | Refusal:
        predicate = predicate_of(site, phrase)
        if refusal := REFUSALS.first(Proposal(site, predicate, phrase, others, filled)):
            return refusal
        kept, pro_form = repeated(predicate, phrase)
        tense = _tense_in_place_of_do(predicate)
        fill = _spoken(predicate, kept, tense, filled)
        if pro_form:
            fill += as_loud_as(site.sentence, f" {pro_form}")
        if tense:
            return Rewrite(site.start, site.last.end, fill)
        return Rewrite(site.last.end, site.last.end, f" {fill}")


def _tense_in_place_of_do(predicate: Predicate) -> str | None:
    """Ana bought a car and Ben *bought a car* too. Before a verb, *do* would be emphatic."""
    site = predicate.site
    is_negated = site.last is not site.auxiliary
    if site.category != "do" or is_negated or site.subject is NOTHING:
        return None
    clause = predicate.clause
    is_new_subject = site.subject.tag != "PRP" and not predicate.shares_subject
    is_contrast = (is_new_subject and not clause.is_negated) or clause.subject.tag == "WP"
    is_plain = site.auxiliary.before.lower in PLAIN_ADVERBS
    return TENSES.get(site.form) if is_contrast or is_plain else None


def _spoken(
    predicate: Predicate,
    kept: Sequence[Word],
    tense: str | None = None,
    filled: Filled | None = None,
) -> str:
    swaps = person.speaker_changes(predicate)
    parts = [_copula(predicate)]
    for word in kept:
        text = cased(word)
        if word is predicate.clause.verb:
            text = inflect.form(_verb(predicate), tense) if tense else _verb(predicate)
        is_spaced = word is kept[0] or word.start > word.before.end
        text = (
            (swaps and person.swapped(word)) or polarity.counterpart(word, predicate.site) or text
        )
        if filled and word in filled:
            text = _with_its_fill(text, filled[word])
        parts.append(" " * is_spaced + text)
    return as_loud_as(predicate.site.sentence, "".join(parts).strip())


def _with_its_fill(licensor: str, edit: Edit) -> str:
    """A gap within the phrase is filled in the copy as it was in the text."""
    if edit.start == edit.end:
        return licensor + edit.text
    if determiner := words.POSSESSIVE_PRONOUNS.get(licensor):  # Its person may have changed.
        return f"{determiner} {edit.text.partition(' ')[2]}"
    return edit.text


def _copula(predicate: Predicate) -> str:
    """Is it safe? It should *be* safe. Have you been running? I have *been* running."""
    category = predicate.site.category
    if category == "be" and is_future(predicate.clause):
        return "going to"
    if category == "be" or not _keeps_be(predicate):
        return ""
    return "been" if category == "have" else "be"


def _keeps_be(predicate: Predicate) -> bool:
    category, clause = predicate.site.category, predicate.clause
    if clause.shape == "progressive":
        return category == "have" and clause.auxiliaries[-1].lower == "been"
    return clause.shape == "copular" or (clause.shape == "passive" and category != "do")


def _verb(predicate: Predicate) -> str:
    site, clause = predicate.site, predicate.clause
    written = clause.verb.lower
    if _keeps_be(predicate) or (site.category == "be" and clause.follows_be):
        return written
    is_untensed = clause.verb.tag in ("VB", "VBP") or (
        clause.auxiliaries and clause.shape == "plain"
    )
    is_base = is_untensed and inflect.is_base_verb(written)
    base = written if is_base else inflect.lemma(written, "VERB")
    if site.category == "have":
        return written if clause.shape == "perfect" else inflect.form(base, "VBN")
    if site.category == "be" and not is_future(clause):
        return inflect.form(base, "VBG" if site.subject.lower in words.PERSONAL_SUBJECTS else "VBN")
    return base


def _counts_a_plural(word: Word, phrase: Phrase) -> bool:
    """*Six* lamps, *twenty-five* lamps; not room *six*, nor at *six*."""
    number = word.head if word.dep in ("compound", "quantmod", "punct") else word
    is_numeral = number.dep == "nummod" and numbers.value(number.lower) is not None
    return is_numeral and number.head.tag == "NNS" and number.i < number.head.i <= phrase.last.i
