"""Build npe/english/lexicon.json from WordNet and from word counts in the public corpora."""

import argparse
import json
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader import WordNetCorpusReader

from npe.english import inflect, lexicon
from npe.english.morphology import getAllInflections

PARTS_OF_SPEECH = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
# WordNet's own broad classes lump these with abstractions.
FINER_CLASSES = {
    "money": ["monetary_unit.n.01", "medium_of_exchange.n.01"],
    "time unit": ["time_unit.n.01"],
    "unit": ["unit_of_measurement.n.01"],
    "person": ["person.n.01", "people.n.01"],
    "vehicle": ["vehicle.n.01"],
    "clothing": ["clothing.n.01", "footwear.n.02"],
    "building": ["structure.n.01"],
    "device": ["device.n.01"],
    "writing": ["writing.n.02", "publication.n.01"],
    "organization": ["organization.n.01"],
}
UNTAGGED = ("gutenberg/*.txt", "state_union/*.txt", "movie_reviews/*/*.txt")
MIN_TAG_SHARE = 0.1
MIN_NOUN_COUNT = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds NLTK's wordnet and the corpora")
    corpora = parser.parse_args().corpora.resolve()
    nltk.data.path.append(str(corpora))
    with warnings.catch_warnings(action="ignore"):  # that other languages are unavailable
        wordnet = EnglishWordNet(str(corpora / "wordnet"), None)
    tags = dict(likely_tags(wordnet))
    tables = {
        "tags": tags,
        "classes": dict(classes(wordnet, "n")),
        "verb_classes": dict(classes(wordnet, "v")),
        "plural": dict(plural_shares(corpora, tags)),
    }
    stored = {name: by_label(table) for name, table in tables.items()}
    lexicon.PATH.write_text(json.dumps(stored, indent=1, sort_keys=True) + "\n", "utf-8")


class EnglishWordNet(WordNetCorpusReader):  # type: ignore[misc]
    def map_wn(self, version: str = "wordnet") -> None:
        """Skip the mapping for other languages, which wants a second copy of WordNet."""


def likely_tags(wordnet: Any) -> Iterator[tuple[str, str]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for synset in wordnet.all_synsets():
        part = PARTS_OF_SPEECH[synset.pos()]
        for sense in synset.lemmas():
            if sense.name().isalpha() and sense.name().islower():
                for tag, forms in getAllInflections(sense.name(), part).items():
                    tag = {"VBP": "", "VBN": "VBD"}.get(tag, tag)
                    if tag:
                        counts[forms[0]][tag] += 2 * sense.count() + 1
    for word, tags in counts.items():
        common = [tag for tag, n in tags.most_common(3) if n >= MIN_TAG_SHARE * tags.total()]
        if word.isalpha():
            yield word, " ".join(common)


def classes(wordnet: Any, part: str) -> Iterator[tuple[str, str]]:
    finer = {wordnet.synset(n): label for label, names in FINER_CLASSES.items() for n in names}
    for lemma in wordnet.all_lemma_names(part):
        if lemma.isalpha() and getAllInflections(lemma, PARTS_OF_SPEECH[part]):
            senses = [s.synset() for s in wordnet.lemmas(lemma, part) if s.name() == lemma]
            if senses:
                kinds = {senses[0], *senses[0].closure(lambda synset: synset.hypernyms())}
                broad = senses[0].lexname().partition(".")[2]
                yield lemma, next((finer[kind] for kind in finer if kind in kinds), broad)


def plural_shares(corpora: Path, tags: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Counted from MASC's tags and, in untagged text, from words that are mostly nouns."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for path in corpora.glob("masc_tagged/*/*.txt"):
        for word, tag in re.findall(r"(?<!\S)([a-z]+)_(NNS?)(?!\S)", path.read_text("utf-8")):
            counts[inflect.lemma(word)][tag] += 1
    untagged: Counter[str] = Counter()
    for path in (path for pattern in UNTAGGED for path in corpora.glob(pattern)):
        untagged.update(re.findall(r"\b[a-z]+\b(?!')", path.read_text("latin-1")))
    for lemma in (word for word, likely in tags.items() if likely.split()[:1] == ["NN"]):
        plural = inflect.form(lemma, "NNS")
        if plural == lemma or not tags.get(plural, "").startswith("VBZ"):
            counts[lemma].update(NN=untagged[lemma], NNS=untagged[plural] * (plural != lemma))
    bands = [(0.02, "never"), (0.15, "seldom"), (0.6, "often"), (1, "mostly")]
    for lemma, seen in counts.items():
        if seen.total() >= MIN_NOUN_COUNT:
            yield lemma, next(name for top, name in bands if seen["NNS"] <= top * seen.total())


def by_label(table: Mapping[str, str]) -> dict[str, str]:
    words = defaultdict(list)
    for word, label in sorted(table.items()):
        words[label].append(word)
    return {label: " ".join(members) for label, members in words.items()}


if __name__ == "__main__":
    main()
