"""The rows of the table.

Texts and models stay out of this process, since a child's peak memory starts from its parent's.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

from eval.benchmark import probes
from eval.benchmark.processes import NPE, Run, probe, run

STARTS = 5
COMPONENT_WORDS = 200_000


class Row(NamedTuple):
    what: str
    measured: str


class Text(NamedTuple):
    path: Path
    words: int


@dataclass
class Bench:
    """The inputs, and the runs that several rows share."""

    folder: Path
    words: int
    corpora: Path
    labelled: Path
    _texts: dict[int, Text] = field(default_factory=dict)

    def text(self, words: int) -> Text:
        if words not in self._texts:
            path = self.folder / f"{words}.jsonl"
            written = probe(probes.write_text, path, words, self.corpora).figures
            self._texts[words] = Text(path, int(written["words"]))
        return self._texts[words]

    @property
    def main(self) -> Text:
        return self.text(self.words)

    @cached_property
    def stock(self) -> Run:
        return probe(probes.stock, self.main.path)

    @cached_property
    def default(self) -> Run:
        return self.tag(self.main)

    def tag(self, text: Text, *options: str) -> Run:
        return run(NPE, "tag", text.path, "-o", self.folder / "sites.jsonl", *options)

    def speed(self, timed: Run) -> str:
        rate, ratio = self.main.words / timed.seconds, self.stock.seconds / timed.seconds
        return f"{rate:,.0f} words/s, {ratio:.1f}x, {timed.megabytes:,.0f} MB"


def stock(bench: Bench) -> Iterator[Row]:
    yield Row(f"Stock spaCy on {bench.main.words:,} words", bench.speed(bench.stock))


def tag(bench: Bench) -> Iterator[Row]:
    yield Row("`npe tag`", bench.speed(bench.default))


def serial(bench: Bench) -> Iterator[Row]:
    yield Row("`npe tag --jobs 1`", bench.speed(bench.tag(bench.main, "--jobs", "1")))


def library(bench: Bench) -> Iterator[Row]:
    yield Row("`npe.find_all`", bench.speed(probe(probes.find_all, bench.main.path)))


def kinds(bench: Bench) -> Iterator[Row]:
    option = ("--kinds", "all")
    yield Row(f"`npe tag {' '.join(option)}`", bench.speed(bench.tag(bench.main, *option)))


def syntax(bench: Bench) -> Iterator[Row]:
    yield Row("`npe tag --rules syntax`", bench.speed(bench.tag(bench.main, "--rules", "syntax")))


def neural(bench: Bench) -> Iterator[Row]:
    yield Row("`npe tag --neural`", bench.speed(bench.tag(bench.main, "--neural")))


def latency(bench: Bench) -> Iterator[Row]:
    times = probe(probes.latency, bench.main.path).figures
    yield Row("`npe.find`, any turn", f"{times['any']:.2f} ms")
    yield Row("`npe.find`, a turn with a site", f"{times['site']:.2f} ms")
    yield Row("`npe.find`, no possible licensor", f"{times['no licensor']:.2f} ms")


def component(bench: Bench) -> Iterator[Row]:
    times = probe(probes.component, bench.text(min(bench.words, COMPONENT_WORDS)).path).figures
    yield Row("The component, over stock spaCy", f"{times['added'] / times['stock']:.1%}")


def start(bench: Bench) -> Iterator[Row]:
    commands = {"npe --help": (NPE, "--help"), "import npe": (sys.executable, "-c", "import npe")}
    for name, command in commands.items():
        seconds = median(run(*command).seconds for _ in range(STARTS))
        yield Row(f"`{name}`", f"{seconds:.2f} s")


def repetition(bench: Bench) -> Iterator[Row]:
    slowest = max(probe(probes.repetition).figures.values())
    what = f"Normalising {probes.RUN_CHARACTERS:,} repeated characters, at worst"
    yield Row(what, f"{slowest:.2f} s")


def memory(bench: Bench) -> Iterator[Row]:
    longer = bench.text(10 * bench.words)
    for text, timed in ((bench.main, bench.default), (longer, bench.tag(longer))):
        yield Row(f"Memory a process, {text.words:,} words", f"{timed.megabytes:.0f} MB")


def accuracy(bench: Bench) -> Iterator[Row]:
    f1 = probe(probes.accuracy, bench.labelled, bench.corpora).figures
    for name, measure in (("Detection", "detection"), ("End-to-end", "end_to_end")):
        measured = f"{f1[f'{measure} screened']:.2f}, against {f1[f'{measure} full']:.2f}"
        yield Row(f"{name} F1, against no screen", measured)


_ALL = (
    *(stock, tag, serial, library, kinds, syntax, neural, latency, component),
    *(start, repetition, memory, accuracy),
)
ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {rows.__name__: rows for rows in _ALL}
