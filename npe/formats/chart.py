"""A figure of each group's rate of ellipsis, with its confidence interval."""

import warnings
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from npe.errors import NpeError
from npe.formats.escape import neutralise
from npe.formats.excerpts import one_line
from npe.formats.files.output import open_binary
from npe.formats.files.sources import suffix_of
from npe.formats.options import WriteOptions
from npe.formats.rates import Tally

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg")
MAX_GROUPS = 60
MAX_LABEL = 32
BLUE, GREY = "#0072b2", "#555555"
# Users' text is never read as TeX, and in SVG it stays text that can be edited.
STYLE = {"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none", "font.size": 9}
SUBJECTS = {"noun": "noun phrase ellipsis", "one": "one-anaphora", "verb": "verb phrase ellipsis"}


def check_installed() -> None:
    if not find_spec("matplotlib"):
        raise NpeError("a figure needs matplotlib; install it with: pip install matplotlib")


def write(groups: Mapping[str, Tally], name: str, output: Path, options: WriteOptions) -> None:
    from matplotlib import style

    with style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = _draw(groups, name, options.analysis.kinds)
        with open_binary(output, options.is_whole) as file:
            figure.savefig(file, format=suffix_of(output).removeprefix("."), dpi=300)


def _draw(groups: Mapping[str, Tally], name: str, kinds: Sequence[str]) -> "Figure":
    from matplotlib.figure import Figure

    names = sorted(groups, key=lambda group: -groups[group].rate)[:MAX_GROUPS]
    tallies, places = [groups[group] for group in names], range(len(names))
    figure = Figure((6.5, 1.1 + 0.28 * len(names)), layout="constrained")
    axes = figure.subplots()
    for place, tally in enumerate(tallies):
        if interval := tally.interval():
            axes.plot(interval, [place, place], color=BLUE, solid_capstyle="butt")
            axes.plot(tally.rate, place, "o", color=BLUE, clip_on=False)
    axes.set_yticks(places, [_label(group) for group in names])
    axes.set_ylim(max(len(names), 1) - 0.4, -0.6)
    axes.set_xlim(left=0)
    axes.set_xlabel("Sites per 1,000 words, with 95% confidence interval")
    axes.grid(axis="x", color="#e5e5e5")
    axes.spines[["top", "right"]].set_visible(False)
    counts = axes.secondary_yaxis("right")
    labels = [f"{tally.sites:,} in {tally.words:,} words" for tally in tallies]
    counts.set_yticks(places, labels, color=GREY)
    counts.tick_params(length=0)
    counts.spines["right"].set_visible(False)
    subject = ", ".join(SUBJECTS.get(kind, kind) for kind in kinds).capitalize()
    shown = f" (the highest {len(names)} of {len(groups):,})" if len(names) < len(groups) else ""
    figure.suptitle(f"{subject} by {_label(name)}{shown}", fontsize=10, wrap=True)
    return figure


def _label(text: str) -> str:
    """A long one loses its middle, since paths tend to differ at the end."""
    text = neutralise(one_line(text)).encode(errors="replace").decode() or "(none)"
    half = MAX_LABEL // 2
    return text if len(text) <= MAX_LABEL else f"{text[:half]}…{text[-half:]}"
