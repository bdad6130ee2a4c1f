"""What a format may need to know of the command that reads or writes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from npe.formats.files.output import IsWhole, always_whole
from npe.formats.files.sources import Source
from npe.options import Options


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


@dataclass(frozen=True)
class WriteOptions:
    analysis: Options = field(default_factory=Options)
    sources: Sequence[Source] = ()
    fields_vary: bool = False
    """Whether a later document may have fields that the first one lacks."""
    explain: bool = False
    is_whole: IsWhole = always_whole
