"""A rewrite rule. Categories are plain strings and words are `Terminal`s, as `.` may be both."""

from typing import NamedTuple


class Terminal(NamedTuple):
    word: str

    def __str__(self) -> str:
        return f'"{self.word}"' if "'" in self.word else f"'{self.word}'"


Symbol = str | Terminal


class Rule(NamedTuple):
    lhs: str
    rhs: tuple[Symbol, ...]

    @property
    def categories(self) -> list[str]:
        """The right-hand side without its words."""
        return [symbol for symbol in self.rhs if isinstance(symbol, str)]

    def __str__(self) -> str:
        return " ".join([self.lhs, "->", *map(str, self.rhs)])
