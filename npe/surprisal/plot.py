"""A bar chart of surprisal for each sentence."""

from pathlib import Path
from typing import TYPE_CHECKING

from npe.errors import NpeError
from npe.formats.escape import neutralise
from npe.formats.files.output import atomic
from npe.surprisal.parser import Sentence

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_SENTENCES = 24
_SUFFIXES = (".png", ".svg", ".pdf")
# Blue and vermilion stay distinct under colour blindness.
_WORD_COLOUR, _GAP_COLOUR = "#0072b2", "#d55e00"


class Plot:
    """Refuses what it could not draw at once, before any sentence is parsed."""

    def __init__(self, path: Path, sentence_count: int) -> None:
        if path.suffix.lower() not in _SUFFIXES:
            raise NpeError(f"{path}: a plot's name must end in one of {', '.join(_SUFFIXES)}")
        if not 1 <= sentence_count <= MAX_SENTENCES:
            raise NpeError(f"a plot holds 1 to {MAX_SENTENCES} sentences, not {sentence_count}")
        self._path = path
        self._sentences: list[Sentence] = []

    def add(self, sentence: Sentence) -> None:
        self._sentences.append(sentence)

    def save(self) -> None:
        # Importing matplotlib takes longer than parsing a page of sentences.
        from matplotlib.figure import Figure
        from matplotlib.patches import Patch

        count = len(self._sentences)
        longest = max(len(sentence.rows) for sentence in self._sentences)
        figure = Figure((max(5, 1 + 0.4 * longest), 0.4 + 2.4 * count), layout="constrained")
        panels = figure.subplots(count, sharey=True, squeeze=False)[:, 0]
        for panel, sentence in zip(panels, self._sentences, strict=True):
            _draw(panel, sentence)
            # Equal widths line up the words of a minimal pair.
            panel.set_xlim(-0.6, longest - 0.4)
        key = Patch(color=_GAP_COLOUR, label="after an ellipsis site")
        figure.legend(handles=[key], loc="outside upper right", frameon=False)
        with atomic(self._path) as draft:
            figure.savefig(draft)


def _draw(panel: "Axes", sentence: Sentence) -> None:
    rows = sentence.rows
    positions = range(len(rows))
    colours = [_GAP_COLOUR if row.after_ellipsis else _WORD_COLOUR for row in rows]
    bars = panel.bar(positions, [row.surprisal or 0 for row in rows], color=colours)
    panel.bar_label(bars, ["n/a" if row.surprisal is None else "" for row in rows])
    labels = [neutralise(row.token) for row in rows]
    panel.set_xticks(positions, labels, rotation=45, ha="right", parse_math=False)
    panel.set_ylabel("surprisal (bits)")
    panel.spines[["top", "right"]].set_visible(False)
