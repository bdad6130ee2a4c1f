"""A nominal fill: the head noun with its compounds, in the number that the gap needs."""

from npe import syntax
from npe.english import inflect, lexicon, nouns, words
from npe.kinds.nominal.fill import article, extent, number
from npe.kinds.nominal.fill.proposal import Proposal
from npe.kinds.nominal.fill.refusals import ONE_REFUSALS, REFUSALS
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Filled, OtherSites, Phrase, Refusal, Rewrite, Wordings
from npe.syntax.casing import as_loud_as, cased
from npe.text.passage import NOTHING, Word

OF_COMPARISON = words.word_set("""
    than unlike like similar compared compare comparable identical resemble resembles
""")


class NounFiller:
    def words(self, site: Remnant, phrase: Phrase) -> str:
        return _spoken(site, extent.repeated(site, phrase))

    def identical(self, site: Remnant, phrase: Phrase) -> list[str]:
        return list(dict.fromkeys([self.words(site, phrase), _spoken(site, phrase)]))

    def conform(self, site: Remnant, reading: str, phrase: Phrase | None) -> str:
        """After *three*, "blue pen with a cap" is "blue pens with a cap"."""
        spoken = reading.split()
        ends = (i for i in range(1, len(spoken)) if spoken[i] in words.PREPOSITIONS)
        i = next(ends, len(spoken)) - 1
        lower = spoken[i].lower()
        if phrase and inflect.lemma(lower) == inflect.lemma(phrase.head.lower):
            spoken[i] = _spoken(site, Phrase(phrase.head, phrase.head, phrase.head))
        elif lower.isalpha() and lower not in words.ONLY_PLURAL:
            spoken[i] = number.in_number(_loose(spoken[i], site), site.number) or spoken[i]
        return " ".join(spoken)

    def rewrite(
        self, site: Remnant, phrase: Phrase, others: OtherSites, wordings: Wordings, filled: Filled
    ) -> Rewrite | Refusal:
        noun = phrase.head
        if refusal := REFUSALS.first(Proposal(site, noun, others)):
            return refusal
        fill = self.words(site, phrase)
        if site.form == "one" and site.opening is site.first:
            is_article = article.means_article(site, noun, wordings)
            rewrite = _rewrite(site, nouns.article_for(fill) if is_article else "one", fill)
            return rewrite._replace(
                wording="article" if is_article else "insert",
                is_interchangeable=article.takes_either(site, noun),
            )
        if _is_compared(site, noun):
            return _rewrite(site, "the", fill)
        if site.form == "couple":
            fill = f"{as_loud_as(site.sentence, 'of')} {fill}"
        elif noun.lower == "years" and noun.after.lower == "old":
            fill = f"{fill} {as_loud_as(site.sentence, 'old')}"
        return _rewrite(site, words.BEFORE_A_NOUN.get(site.form, site.form), fill)


class OneFiller(NounFiller):
    """The noun takes the place of *one*: "the red one" becomes "the red cup"."""

    def rewrite(
        self, site: Remnant, phrase: Phrase, others: OtherSites, wordings: Wordings, filled: Filled
    ) -> Rewrite | Refusal:
        if refusal := ONE_REFUSALS.first(Proposal(site, phrase.head, others)):
            return refusal
        fill = self.words(site, phrase)
        if site.form == "others":
            return _rewrite(site, "other", fill)
        is_capital = site.first.before is NOTHING and site.first.text[0].isupper()
        return Rewrite(site.start, site.gap, fill[0].upper() + fill[1:] if is_capital else fill)


def _rewrite(site: Remnant, determiner: str, fill: str) -> Rewrite:
    """The fill goes in after the licensor, or both replace it if its form has to change."""
    if determiner == site.form:
        return Rewrite(site.gap, site.gap, f" {fill}")
    if site.sentence.is_shouted or site.first.text.isupper():
        determiner = determiner.upper()
    elif site.first.text[0].isupper():
        determiner = determiner.capitalize()
    return Rewrite(site.start, site.gap, f"{determiner} {fill}")


def _is_compared(site: Remnant, noun: Word) -> bool:
    """In "faster than *those* at the back" the word points at nothing, and stands for *the*."""
    is_modified = site.after.tag in ("IN", "VBN", "VBD", "VBG", "JJ", "WDT", "WP")
    is_standard = any(word.lower in OF_COMPARISON for word in site.first.preceding(2))
    is_standard |= site.before.lower == "as" and site.before.before.tag == "JJ"  # as good as
    is_class = site.after.lower in ("who", "with", "without")
    is_class |= lexicon.noun_class(syntax.lemma(noun)) in ("person", "group")
    return site.form == "those" and is_modified and is_standard and not is_class


def _spoken(site: Remnant, phrase: Phrase) -> str:
    spoken = "".join(
        " " * (word is not phrase.first and word.start > word.before.end)
        + (_head(site, phrase) if word is phrase.head else cased(word))
        for word in phrase.words
    )
    return as_loud_as(site.sentence, spoken)


def _head(site: Remnant, phrase: Phrase) -> str:
    """Out of its name, the last word of *Hyde Park* is a common noun again."""
    noun = phrase.head
    written = number.in_number(noun, number.needed(site, noun)) or cased(noun)
    ends_name = phrase.first is noun and syntax.is_capitalised(noun.before) and noun.text.istitle()
    is_common = lexicon.likely_tags(noun.lower) != "" and not syntax.is_capitalised(site.word)
    return written.lower() if ends_name and is_common else written


def _loose(noun: str, site: Remnant) -> Word:
    """A noun from outside the text. It opens no sentence, so it keeps its capitals."""
    word = Word(noun, 0, "", "")
    word.before, word.sentence = word, site.sentence
    return word
