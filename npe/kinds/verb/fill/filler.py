"""A verbal fill: the whole phrase, in the form that the auxiliary needs."""

from npe.english import inflect, numbers, words
from npe.kinds.verb.antecedents.predicates import Predicate, predicate_of
from npe.kinds.verb.fill import person
from npe.kinds.verb.fill.refusals import REFUSALS, Proposal
from npe.kinds.verb.licensors import Stranded
from npe.stages import OtherSites, Phrase, Refusal, Rewrite, Wordings
from npe.syntax.casing import cased
from npe.text.passage import Word


class VerbFiller:
    def words(self, site: Stranded, phrase: Phrase) -> str:
        return _spoken(site, phrase, left_out=[])

    def identical(self, site: Stranded, phrase: Phrase) -> list[str]:
        """Whoever can't order six lamps may be unable to order lamps at all."""
        numerals = [word for word in phrase.words if _counts_a_plural(word, phrase)]
        if not (site.is_negated and numerals):
            return [self.words(site, phrase)]
        return [self.words(site, phrase), _spoken(site, phrase, left_out=numerals)]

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
        self, site: Stranded, phrase: Phrase, others: OtherSites, wordings: Wordings
    ) -> Rewrite | Refusal:
        if refusal := REFUSALS.first(Proposal(site, predicate_of(site, phrase), phrase, others)):
            return refusal
        return Rewrite(site.last.end, site.last.end, f" {self.words(site, phrase)}")


def _spoken(site: Stranded, phrase: Phrase, left_out: list[Word]) -> str:
    predicate = predicate_of(site, phrase)
    swaps = person.speaker_changes(predicate)
    parts = [_copula(predicate)]
    for word in phrase.words:
        if word in left_out:
            continue
        text = _verb(predicate) if word is predicate.clause.verb else cased(word)
        is_spaced = word is phrase.first or word.start > word.before.end
        parts.append(" " * is_spaced + ((swaps and person.swapped(word)) or text))
    spoken = "".join(parts).strip()
    return spoken.upper() if site.sentence.is_shouted else spoken


def _copula(predicate: Predicate) -> str:
    """Is it safe? It should *be* safe. Have you been running? I have *been* running."""
    category = predicate.site.category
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
    if site.category == "be":
        return inflect.form(base, "VBG" if site.subject.lower in words.PERSONAL_SUBJECTS else "VBN")
    return base


def _counts_a_plural(word: Word, phrase: Phrase) -> bool:
    """*Six* lamps, *twenty-five* lamps; not room *six*, nor at *six*."""
    number = word.head if word.dep in ("compound", "quantmod", "punct") else word
    is_numeral = number.dep == "nummod" and numbers.value(number.lower) is not None
    return is_numeral and number.head.tag == "NNS" and number.i < number.head.i <= phrase.last.i
