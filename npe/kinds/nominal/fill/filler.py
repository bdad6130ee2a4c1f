"""A nominal fill: the head noun with its compounds, in the number that the gap needs."""

from itertools import zip_longest

from npe import syntax
from npe.english import inflect, words
from npe.kinds.nominal.fill.refusals import ONE_REFUSALS, REFUSALS, Proposal
from npe.kinds.nominal.licensors import Remnant
from npe.stages import OtherSites, Phrase, Refusal, Rewrite, Wordings
from npe.syntax.casing import cased
from npe.text.passage import Word

# The forms that these licensors take before a noun.
BEFORE_A_NOUN = {**words.POSSESSIVE_PRONOUNS, "none": "no"}
OF_INDEFINITE_AMOUNT = words.word_set("some any more most all enough none")


class NounFiller:
    def words(self, site: Remnant, phrase: Phrase) -> str:
        head = phrase.head
        spoken = "".join(
            " " * (word is not phrase.first and word.start > word.before.end)
            + (_in_number(head, _number(site, head)) if word is head else cased(word))
            for word in phrase.words
        )
        return spoken.upper() if site.sentence.is_shouted else spoken

    def identical(self, site: Remnant, phrase: Phrase) -> list[str]:
        return [self.words(site, phrase)]

    def conform(self, site: Remnant, reading: str, phrase: Phrase | None) -> str:
        """After *three*, "blue pen with a cap" is "blue pens with a cap"."""
        spoken = reading.split()
        ends = (i for i in range(1, len(spoken)) if spoken[i] in words.PREPOSITIONS)
        i = next(ends, len(spoken)) - 1
        lower = spoken[i].lower()
        lemma, number = inflect.lemma(lower), site.number
        if phrase and lemma == inflect.lemma(phrase.head.lower):
            spoken[i] = self.words(site, Phrase(phrase.head, phrase.head, phrase.head))
        elif lower.isalpha() and lower not in words.ONLY_PLURAL:
            spoken[i] = _in_number(_loose(spoken[i]), number)
        return " ".join(spoken)

    def rewrite(
        self, site: Remnant, phrase: Phrase, others: OtherSites, wordings: Wordings
    ) -> Rewrite | Refusal:
        if refusal := REFUSALS.first(Proposal(site, phrase.head, others)):
            return refusal
        fill, end = self.words(site, phrase), site.gap
        if site.form == "one" and wordings.get("article", 0) > wordings.get("insert", 0):
            article = "an" if fill[0].lower() in "aeiou" else "a"
            return Rewrite(site.start, end, f"{_in_case_of(site, article)} {fill}", "article")
        determiner = BEFORE_A_NOUN.get(site.form, site.form)
        if determiner == site.form:
            return Rewrite(end, end, f" of {fill}" if site.form == "couple" else f" {fill}")
        return Rewrite(site.start, end, f"{_in_case_of(site, determiner)} {fill}")


class OneFiller(NounFiller):
    """The noun takes the place of *one*: "the red one" becomes "the red cup"."""

    def rewrite(
        self, site: Remnant, phrase: Phrase, others: OtherSites, wordings: Wordings
    ) -> Rewrite | Refusal:
        if refusal := ONE_REFUSALS.first(Proposal(site, phrase.head, others)):
            return refusal
        other = f"{_in_case_of(site, 'other')} " if site.form == "others" else ""
        return Rewrite(site.start, site.gap, other + self.words(site, phrase))


def _loose(noun: str) -> Word:
    """A noun from outside the text. It opens no sentence, so it keeps its capitals."""
    word = Word(noun, 0, "", "")
    word.before = word
    return word


def _number(site: Remnant, noun: Word) -> str:
    if site.number != "any":
        return site.number
    is_counted = noun.child("det", "nummod").lower in words.TAKES_SINGULAR
    if site.form in OF_INDEFINITE_AMOUNT and is_counted:
        return "plural"  # "I need a pen. Have you got any?"
    return "any"


def _in_number(noun: Word, number: str) -> str:
    written, lemma = cased(noun), inflect.lemma(noun.lower)
    is_plural = syntax.is_plural(noun) or (noun.tag != "NN" and lemma != noun.lower)
    if number == "plural" and not is_plural:
        if written.isupper():
            return f"{written}s"
        inflected = inflect.form(noun.lower, "NNS")
    elif number == "singular" and is_plural:
        inflected = lemma
    else:
        return written
    # Keep the capitals of "iPhones" and "Germans".
    letters = zip_longest(written, inflected, fillvalue="")
    return "".join(old if old.lower() == new else new for old, new in letters)


def _in_case_of(site: Remnant, word: str) -> str:
    if site.sentence.is_shouted or site.first.text.isupper():
        return word.upper()
    return word.capitalize() if site.first.text[0].isupper() else word
