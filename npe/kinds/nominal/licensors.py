"""The words that can license a nominal gap, and what is left of their noun phrase."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from npe import syntax
from npe.english import lexicon, numbers, words
from npe.stages import Licensor, Spot, words_at
from npe.text.passage import NOTHING, Word

ORDINAL_DIGITS = re.compile(r"\d+(?:st|nd|rd|th)")
CATEGORY_OF = {
    **dict.fromkeys(words.CONTRASTS_WITH, "adjective"),
    **dict.fromkeys(words.ORDINALS, "ordinal"),
    **dict.fromkeys(words.DEMONSTRATIVES, "demonstrative"),
    **dict.fromkeys(words.QUANTIFIERS, "quantifier"),
    **dict.fromkeys(words.IRREGULAR_SUPERLATIVES, "superlative"),
    **dict.fromkeys(words.POSSESSIVE_PRONOUNS, "pronoun_possessive"),
    **dict.fromkeys(words.INTERROGATIVES, "interrogative"),
}


def noun_word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    for i, category in enumerate(map(category_alone, tokens)):
        if category is None:
            continue
        previous = tokens[i - 1] if i else ""
        if category == "adjective":
            if previous in ("most", "least"):
                yield i, "superlative"
            elif previous in words.OPENS_NOUN_PHRASE or _echoes_an_adjective(tokens, i):
                yield i, category
        elif previous == "how" and tokens[i] in ("many", "much"):
            yield i, "interrogative"
        else:
            yield i, category


def _echoes_an_adjective(tokens: Sequence[str], i: int) -> bool:
    """White bread or *brown*."""
    is_joined = i >= 3 and tokens[i - 1] in ("or", "and", "than", "not")
    return is_joined and category_alone(tokens[i - 3]) == "adjective"


@lru_cache(maxsize=50_000)
def category_alone(word: str) -> str | None:
    """The category that a word would have as a licensor, whatever its neighbours."""
    if word in CATEGORY_OF:
        return CATEGORY_OF[word]
    if numbers.value(word) is not None:
        return "cardinal"
    if word.endswith(("'s", "s'")):
        stem = word.removesuffix("'s")
        if stem in ("one", "other") or stem in words.POSSESSIVE_PRONOUNS:
            return category_alone(stem)  # "Mine's cold"
        return None if stem in words.NEVER_POSSESSORS else "noun_possessive"
    last = word.rpartition("-")[2]
    if last in words.ORDINALS or ORDINAL_DIGITS.fullmatch(word):
        return "ordinal"
    tags = lexicon.likely_tags(last)
    if "JJS" in tags or (not tags and last.endswith("iest")):
        return "superlative"
    return "adjective" if "JJ" in tags else None


FORMS_OF_ONE = frozenset(["one", "ones", "one's", "others"])


def one_word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    return ((i, "one") for i, token in enumerate(tokens) if token in FORMS_OF_ONE)


INNER_WORDS = words.ORDINALS | words.word_set("most least very few little other many much")


class Remnant(Licensor):
    """The modifiers from `opening` to `word`: *the first two*, *a few more*, *my aunt's*."""

    def __init__(self, spot: Spot, tokens: list[Word]) -> None:
        if len(tokens) > 1 and tokens[-1].lower == "'s" and spot.category != "noun_possessive":
            tokens = tokens[:-1]  # the verb of "Mine's cold"
        super().__init__(spot, tokens[-1])
        self.first = tokens[0]
        self.gap = min(spot.end, self.word.end)
        """Where the missing noun would go in the sentence's text."""
        self.form = spot.sentence.text[spot.start : self.gap].lower()
        self.opening = _opening(self.first, spot.category)
        self.before = self.opening.before
        self.after = self.word.after
        # The token that stands for the whole phrase in the tree.
        phrase = spot.sentence.words[self.opening.i : self.word.i + 1]
        self.head = self.word
        while self.head.head in phrase:
            self.head = self.head.head
        self.label = self._label()

    def _label(self) -> str:
        """The licensor's word, or its class where the word itself matters little."""
        if self.category == "cardinal" and self.form not in ("one", "couple"):
            return numbers.shape(self.form)
        if self.category == "ordinal" and self.form[0].isdigit():
            return "nth"
        is_open_class = self.category in ("noun_possessive", "adjective", "superlative")
        if is_open_class and self.form not in words.IRREGULAR_SUPERLATIVES:
            return self.category
        return self.form

    @cached_property
    def frame(self) -> syntax.Frame:
        return syntax.frame(self.head)

    @cached_property
    def surroundings(self) -> tuple[str, str]:
        """The text before and after, in lower case. It shows the topic without a parse."""
        text, position = self.sentence.passage.copy.text, self.sentence.start + self.start
        earlier, later = text[max(0, position - 1500) : position], text[position : position + 250]
        return earlier.lower(), later.lower()

    @cached_property
    def content_words(self) -> frozenset[str]:
        nearby = (*self.opening.preceding(6), *self.word.following(8))
        return (
            frozenset(w.lower for w in nearby if w.tag[:2] in ("NN", "VB", "JJ"))
            - words.FUNCTION_WORDS
        )

    @cached_property
    def number(self) -> str:
        """What the missing noun must be: "singular", "plural", "mass" or "any"."""
        modifier = self.first.before.lower
        if self.form in ("more", "other") and self.opening is not self.first:
            if numbers.value(modifier) is not None or modifier in words.TAKES_PLURAL:
                return "singular" if modifier in words.TAKES_SINGULAR else "plural"
            if modifier in words.TAKES_MASS:
                return "mass"
        if self.form in ("former", "latter"):
            return "any"  # as it stood in the pair
        if self.form in words.TAKES_SINGULAR:
            return "singular"
        if self.form in words.TAKES_PLURAL or self.category == "cardinal":
            return "plural"
        if self.form in words.TAKES_MASS:
            return "mass"
        if self.before.lower in ("of", "among") and self.before.before.lower in ("one", "among"):
            return "plural"  # "one of ours"
        if agreed := syntax.number_of_verb(self.head):
            return agreed
        if self.frame.role == "predicate" and (agreed := _number_of_subject(self.frame.governor)):
            return agreed  # "Of all her books, this is the shortest."
        if self.category == "superlative" and self.before.lower == "of":
            return "plural"  # "some of the best"
        if self.category == "superlative" and (numbers.value(modifier) or 0) > 1:
            return "plural"  # "the two best"
        is_unique = self.category in ("ordinal", "superlative") or self.form == "other"
        return "singular" if is_unique or self.opening.lower in ("a", "an") else "any"


def remnant(spot: Spot) -> Remnant | None:
    tokens = words_at(spot)
    return Remnant(spot, tokens) if tokens else None


def _number_of_subject(verb: Word) -> str | None:
    subject = syntax.subject_of(verb)
    if subject.lower in ("i", "you"):
        return "singular" if subject.lower == "i" else None
    if subject.lower in words.PLURAL_PRONOUNS or syntax.is_plural(subject):
        return "plural"
    is_singular = subject.lower in ("it", "he", "she", "this") or subject.tag in ("NN", "NNP")
    return "singular" if is_singular else syntax.number_of_verb(subject)


def _opening(first: Word, category: str) -> Word:
    """Read from the words, since the arcs are least reliable next to a gap."""
    word = first
    if category in ("demonstrative", "pronoun_possessive") and first.lower != "own":
        return word
    while (before := word.before) is not NOTHING:
        if before.lower in words.OPENS_NOUN_PHRASE or before.lower == "how":
            return before
        is_modifier = category in ("one", "noun_possessive") and (
            before.tag in ("JJ", "JJR", "JJS", "HYPH", "DT", "WDT") or before.dep == "compound"
        )
        is_numeral = numbers.value(before.lower) is not None
        if not (is_modifier or is_numeral or before.lower in INNER_WORDS):
            break
        word = before
    return word
