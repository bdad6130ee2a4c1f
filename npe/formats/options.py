"""What a format may need to know of the command that reads or writes it."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Self

from npe.formats.files.output import IsWhole, always_whole
from npe.formats.files.sources import Source
from npe.options import Options

FLAGS = {
    "format": "--input-format",
    "encoding": "--encoding",
    "column": "--column",
    "context_lines": "--context-lines",
}


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None
    """By default, each source's extension decides."""
    column: str | None = None
    lines: bool = False
    context_lines: int = 0
    encoding: str | None = None
    falls_silent: Callable[[float], bool] | None = None
    """Given if plain text is to be answered as it comes: whether none comes in so many seconds."""
    to_rewrite: bool = False
    """If so, a file that a fill would damage is refused."""

    @property
    def text_field(self) -> str:
        """The column or key that holds the text."""
        return self.column or "text"

    def command(self) -> str:
        """As in `npe tag --column review`, or nothing if no option was given."""
        values = {flag: getattr(self, name) for name, flag in FLAGS.items()}
        words = [str(word) for pair in values.items() if pair[1] for word in pair]
        words += ["--lines"] if self.lines and not self.context_lines else []
        return shlex.join(["npe", "tag", *words]) if words else ""

    @classmethod
    def from_command(cls, command: str) -> Self:
        words = shlex.split(command)
        after = dict(pairwise(words))
        values: dict[str, Any] = {name: after.get(flag) for name, flag in FLAGS.items()}
        count = values["context_lines"] = int(values["context_lines"] or 0)
        return cls(lines="--lines" in words or count > 0, **values)


@dataclass(frozen=True)
class WriteOptions:
    analysis: Options = field(default_factory=Options)
    sources: Sequence[Source] = ()
    fields_vary: bool = False
    """Whether a later document may have fields that the first one lacks."""
    explain: bool = False
    is_whole: IsWhole = always_whole
    reading: ReadOptions = field(default_factory=ReadOptions)
    format: str | None = None
    group_by: str | None = None
