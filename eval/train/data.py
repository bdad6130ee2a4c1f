"""The training documents, and a parser that reads each sentence only once."""

from collections.abc import Iterable
from pathlib import Path

from eval import corpora
from eval.gold import GoldDocument
from npe.text.parse import unparsed
from npe.text.parse.model import ModelParser
from npe.text.passage import Sentence, Word

DATA = Path(__file__).parents[2] / "data"
# The other sets are made up, or hold only likely sites, and so are less like real use.
REAL_USE = (
    *("train-noun", "train-verb-one", "train-masc", "train-films"),
    *("train-genres", "train-dialogue"),
)


def training_files() -> list[Path]:
    return [*sorted(DATA.glob("labels/train-*.jsonl")), *sorted(DATA.glob("written/*.txt"))]


def training_sets(public: Path) -> dict[str, list[GoldDocument]]:
    return {path.stem: corpora.read(path, public) for path in training_files()}


class RememberingParser:
    def __init__(self) -> None:
        self._parser = ModelParser()
        self.parses: dict[str, tuple[list[tuple[str, int, str, str]], list[int]]] = {}

    def parse(self, sentences: Iterable[Sentence]) -> None:
        waiting = unparsed(sentences)
        new = [sentence for sentence in waiting if sentence.text not in self.parses]
        self._parser.parse(new)
        for sentence in new:
            tokens = [(word.text, word.start, word.tag, word.dep) for word in sentence.words]
            self.parses[sentence.text] = tokens, [word.head.i for word in sentence.words]
        for sentence in unparsed(waiting):
            tokens, heads = self.parses[sentence.text]
            sentence.set_words([Word(*token) for token in tokens], heads)
