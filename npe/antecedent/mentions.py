"""The nouns that could be a nominal site's antecedent."""

from collections import Counter
from collections.abc import Iterator, Sequence

from npe.english import inflect, lexicon, numbers, syntax, words
from npe.licensors.nominal import Remnant
from npe.passage import NOTHING, Sentence, Word

MAX_MENTIONS = 40
NOT_ANTECEDENTS = words.QUANTIFIERS | words.word_set("""
    one ones others url mine yours something anything nothing everything someone anyone everyone
    somebody anybody nobody everybody none today tomorrow yesterday tonight lot plenty mr. mrs.
""")
ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


class Mention:
    """A noun, seen from a site."""

    def __init__(self, site: Remnant, noun: Word, sentences_back: int, turns_back: int) -> None:
        self.site = site
        self.noun = noun
        self.sentences_back = sentences_back
        self.turns_back = turns_back
        self.lemma = inflect.lemma(noun.lower) if noun.tag != "NN" else noun.lower
        self.is_plural = syntax.is_plural(noun) or self.lemma != noun.lower
        self.is_later = not sentences_back and noun.i > site.word.i
        self.is_modifier = noun.dep in ("compound", "nmod", "amod", "poss")
        self.frame = syntax.frame(noun)
        self.specifier, self.specifier_word = _specifier(noun)
        # Set once all the site's mentions are known.
        self.rank = 0
        self.repeats = 0
        self.rank_of_number = 0
        self.rank_of_specifier = 0


def mentions(site: Remnant, scope: Sequence[Sentence]) -> list[Mention]:
    """Nouns before the site, nearest first, then those after it in its sentence."""
    earlier = list(_earlier(site, scope))[:MAX_MENTIONS]
    later = [Mention(site, word, 0, 0) for word in site.word.following(20) if _may_be_noun(word)]
    repeats = Counter(mention.lemma for mention in (*earlier, *later))
    for side in (earlier, later):
        nearer: Counter[object] = Counter()
        for mention in side:
            mention.repeats = repeats[mention.lemma]
            mention.rank = nearer["any"]
            mention.rank_of_number = nearer[mention.is_plural]
            mention.rank_of_specifier = nearer[mention.specifier]
            if not mention.is_modifier and mention.noun.tag != "NNP":
                nearer.update(["any", mention.is_plural, mention.specifier])
    return earlier + later


def _earlier(site: Remnant, scope: Sequence[Sentence]) -> Iterator[Mention]:
    turns_back = 0
    for sentences_back, sentence in enumerate(scope):
        candidates = sentence.words if sentences_back else sentence.words[: site.opening.i]
        for word in reversed(candidates):
            if _may_be_noun(word):
                yield Mention(site, word, sentences_back, turns_back)
        turns_back += sentence.opens_turn


def _may_be_noun(word: Word) -> bool:
    if syntax.is_noun(word):
        is_word = word.text[0].isalpha() and len(word.text) > 1
        is_part_of_name = word.tag == "NNP" and word.dep == "compound"
        return is_word and not is_part_of_name and word.lower not in NOT_ANTECEDENTS
    # The tagger often takes a noun for a verb in fragments and chat.
    is_misplaced = word.dep in ARGUMENTS or (
        word.before.lower in words.ARTICLES and not word.children
    )
    return (
        is_misplaced
        and word.tag[:2] in ("VB", "JJ")
        and lexicon.likely_tags(word.lower).startswith("NN")
    )


def _specifier(noun: Word) -> tuple[str, Word]:
    """The modifier that a licensor could echo, and its class."""
    best = (len(SPECIFIERS), NOTHING)
    for child in noun.children:
        if child.i < noun.i and (kind := _specifier_class(child)):
            best = min(best, (SPECIFIERS.index(kind), child), key=lambda entry: entry[0])
    return (*SPECIFIERS, "bare")[best[0]], best[1]


# Most telling first.
SPECIFIERS = (
    *("interrogative", "one", "cardinal", "ordinal", "superlative", "quantifier", "no"),
    *("possessive", "demonstrative", "a", "the", "adjective"),
)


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
