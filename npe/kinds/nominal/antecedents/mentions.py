"""The candidate nouns as the cues see them: their number, role and distance from the site."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from npe import syntax
from npe.english import numbers, words
from npe.kinds.nominal.antecedents.candidates import PRONOUNS, is_anaphor, noun_lemma
from npe.kinds.nominal.licensors import Remnant
from npe.text.passage import NOTHING, Word, back_to, distances

# Most telling first.
SPECIFIERS = (
    *("interrogative", "one", "cardinal", "ordinal", "superlative", "quantifier", "no"),
    *("possessive", "demonstrative", "a", "the", "adjective"),
)


class Mention:
    """A noun, seen from a site."""

    def __init__(self, site: Remnant, noun: Word, sentences_back: int, turns_back: int) -> None:
        self.site = site
        self.noun = noun
        self.sentences_back = sentences_back
        self.turns_back = turns_back
        self.lemma = noun_lemma(noun)
        self.is_plural = syntax.is_plural(noun) or self.lemma != noun.lower
        self.number = "plural" if self.is_plural else "singular"
        self.is_later = not sentences_back and noun.i > site.word.i
        self.is_modifier = noun.dep in ("compound", "nmod", "amod", "poss")
        self.competes = not self.is_modifier and noun.tag != "NNP"
        self.frame = syntax.frame(noun)
        self.specifier, self.specifier_word = _specifier(noun)
        # Set once all the site's mentions are known.
        self.rank = 0
        self.rank_of_number = 0
        self.rank_of_specifier = 0
        self.others: Sequence[Mention] = ()
        """The site's other mentions of this noun."""
        self.taken_up_by: list[Word] = []
        """Pronouns and headless phrases, between it and the site, that may well stand for it."""


def mentions(site: Remnant, nouns: Sequence[Word]) -> list[Mention]:
    """A view of each noun, in the order given."""
    earlier = list(_earlier(site, set(nouns)))
    later = [
        Mention(site, n, 0, 0) for n in nouns if n.sentence is site.sentence and n.i > site.word.i
    ]
    by_lemma = defaultdict(list)
    for mention in (*earlier, *later):
        by_lemma[mention.lemma].append(mention)
    for side in (earlier, later):
        nearer: defaultdict[object, int] = defaultdict(int)
        for mention in side:
            mention.others = [other for other in by_lemma[mention.lemma] if other is not mention]
            mention.rank = nearer["any"]
            mention.rank_of_number = nearer[mention.is_plural]
            mention.rank_of_specifier = nearer[mention.specifier]
            if mention.competes:
                for key in ("any", mention.is_plural, mention.specifier):
                    nearer[key] += 1
    mention_of = {mention.noun: mention for mention in (*earlier, *later)}
    return [mention_of[noun] for noun in nouns]


def _earlier(site: Remnant, nouns: set[Word]) -> Iterator[Mention]:
    anaphors: list[Word] = []
    for sentence, sentences_back, turns_back in distances(back_to(site.sentence, nouns)):
        for word in reversed(
            sentence.words if sentences_back else sentence.words[: site.opening.i]
        ):
            if word in nouns:
                mention = Mention(site, word, sentences_back, turns_back)
                if anaphors and mention.competes:
                    mention.taken_up_by = [a for a in anaphors if _may_take_up(a, mention)]
                    anaphors = [a for a in anaphors if a not in mention.taken_up_by]
                yield mention
            elif is_anaphor(word):
                anaphors.append(word)


def _may_take_up(anaphor: Word, mention: Mention) -> bool:
    if mention.frame.role in ("other", "oblique") and mention.specifier in ("the", "bare"):
        return mention.is_plural and anaphor.lower != "it"
    return PRONOUNS.get(anaphor.lower, mention.is_plural) == mention.is_plural


def _specifier(noun: Word) -> tuple[str, Word]:
    """The class of the modifier that a licensor could echo, and that modifier."""
    best = (len(SPECIFIERS), NOTHING)
    for child in noun.children:
        if child.i < noun.i and (kind := _specifier_class(child)):
            best = min(best, (SPECIFIERS.index(kind), child), key=lambda entry: entry[0])
    return (*SPECIFIERS, "bare")[best[0]], best[1]


def _specifier_class(word: Word) -> str | None:
    lower = word.lower
    if word.tag in ("WDT", "WP$", "WP") or (word.before.lower == "how" and word.dep == "amod"):
        return "interrogative"
    if lower in ("one", "no", "a", "the"):
        return lower
    if word.dep == "poss":
        return "possessive"
    if word.dep == "nummod" or numbers.value(lower) is not None:
        return "cardinal"
    if lower in words.ORDINALS:
        return "ordinal"
    if lower in words.QUANTIFIERS or lower == "every":
        return "quantifier"
    if word.tag == "JJS" or word.before.lower == "most":
        return "superlative"
    if word.dep == "det":
        return "a" if lower == "an" else "demonstrative"
    return "adjective" if word.dep == "amod" else None
