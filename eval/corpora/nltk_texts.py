"""Running text from the freely licensed corpora in NLTK's data collection."""

import re
from pathlib import Path

from eval.corpora.fused_heads import detokenise

ENCODING = "latin-1"


def plain(folder: Path) -> dict[str, str]:
    """Project Gutenberg's books and the State of the Union addresses, as they stand."""
    return {path.stem: path.read_text(ENCODING) for path in sorted(folder.glob("*.txt"))}


def film_reviews(folder: Path) -> dict[str, str]:
    """Lower-case, with a space on either side of each punctuation mark."""
    return {path.stem: _joined(path.read_text(ENCODING)) for path in sorted(folder.glob("*/*.txt"))}


def product_reviews(folder: Path) -> dict[str, str]:
    """One file a product. Each sentence follows `##`, and `[t]` opens a review."""
    return {
        f"{folder.name[-1]}-{name}": "\n\n".join(
            _joined(" ".join(re.findall("##(.*)", review))) for review in text.split("[t]")
        )
        for name, text in plain(folder).items()
    }


def switchboard(folder: Path) -> dict[str, str]:
    """Telephone calls. Each turn is a line that opens like `A.1:`."""
    calls = (folder / "transcript").read_text(ENCODING).strip().split("\n\n")
    return {
        f"call-{number}": "\n\n".join(map(str.strip, re.findall(r"\.\d+:(.*)", call)))
        for number, call in enumerate(calls, 1)
    }


def brown(folder: Path) -> dict[str, str]:
    """A line is a sentence of `word/tag` tokens, and a tab opens a paragraph."""

    def paragraph(tagged: str) -> str:
        spoken = " ".join(token.rpartition("/")[0] for token in tagged.split())
        # The corpus writes these marks twice.
        return _joined(re.sub(r"([;?!]) \1", r"\1", re.sub("``|''", '"', spoken)))

    return {
        path.name: "\n\n".join(filter(None, map(paragraph, path.read_text(ENCODING).split("\t"))))
        for path in sorted(folder.glob("c[a-r][0-9][0-9]"))
    }


def science_news(folder: Path) -> dict[str, str]:
    """A line is a paragraph, and an empty line ends a story."""
    stories = (folder / "science.txt").read_text(ENCODING).strip().split("\n\n")
    return {f"story-{n}": story.replace("\n", "\n\n") for n, story in enumerate(stories, 1)}


def _joined(tokenised: str) -> str:
    tokens = tokenised.split()
    return detokenise(tokens, [0] * len(tokens))[0]
