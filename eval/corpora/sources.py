"""Where the text of each `source` named in a label file comes from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from eval.corpora import conllu, dialogue, films, fused_heads, masc, nltk_texts
from eval.files import located


@dataclass(frozen=True)
class Source:
    """Patterns for the files or folders of a corpus, and how one of them gives texts by id."""

    patterns: tuple[str, ...]
    texts: Callable[[Path], dict[str, str]]


SOURCES = {
    "ewt": Source(("en_ewt*.conllu",), conllu.texts),
    "gum": Source(("en_gum*.conllu", "GUM_*.conllu"), conllu.texts),
    "movies": Source(("m*_movie.txt",), films.texts),
    "masc": Source(("masc_tagged",), masc.texts),
    "gutenberg": Source(("gutenberg",), nltk_texts.plain),
    "state_union": Source(("state_union",), nltk_texts.plain),
    "film_reviews": Source(("movie_reviews",), nltk_texts.film_reviews),
    "product_reviews": Source(("product_reviews_[12]",), nltk_texts.product_reviews),
    "switchboard": Source(("switchboard",), nltk_texts.switchboard),
    "brown": Source(("brown",), nltk_texts.brown),
    "science_news": Source(("abc",), nltk_texts.science_news),
    "sgd": Source(("train/dialogues_*.json", "sgd-train.jsonl"), dialogue.schema_guided),
    "topical": Source(("conversations/*_freq.json", "topical-train.jsonl"), dialogue.topical_chat),
    "nfh_dialogues": Source(("nfh_dev.jsonl",), fused_heads.dialogue_texts),
    "nfh_sentences": Source(("identification_dev.tsv",), fused_heads.sentence_texts),
}
# Spelled out because `**` does not follow a link to a folder.
DEPTHS = ("", "*/", "*/*/")


class PublicTexts:
    """The public corpora under a folder, each read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._texts: dict[str, dict[str, str]] = {}

    def texts(self, source: str) -> dict[str, str]:
        if source not in self._texts:
            self._texts[source] = self._load(source)
        return self._texts[source]

    def text(self, source: str, id: str) -> str:
        if id not in self.texts(source):
            raise ValueError(f"the copy of {source} under {self._folder} has no document {id}")
        return self.texts(source)[id]

    def _load(self, name: str) -> dict[str, str]:
        if name not in SOURCES:
            raise ValueError(f"unknown source {name!r}; the sources are {', '.join(SOURCES)}")
        source = SOURCES[name]
        patterns = [depth + pattern for depth in DEPTHS for pattern in source.patterns]
        paths = sorted(path for pattern in patterns for path in self._folder.glob(pattern))
        if not paths:
            raise ValueError(
                f"these labels need the text of {name}, but {self._folder} has no "
                f"{' or '.join(source.patterns)}; see data/README.md and --corpora"
            )
        texts = {}
        for path in paths:
            with located(path):
                texts.update(source.texts(path))
        return texts
