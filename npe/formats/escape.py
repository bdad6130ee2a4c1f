"""Users' text stays text, in a terminal or a spreadsheet."""

import os
import re
from typing import IO

# Control codes but for tabs and line ends, and the marks that reorder a line.
CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")
FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
# Where Excel expects semicolons, it sees no quotes around a cell, which may then open further ones.
INNER_FORMULA = re.compile(r'(?<=[;\t\r\n])(?=[" ]*[=+\-@＝＋－＠])')
NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


def neutralise(text: str) -> str:
    """Spell out control codes, as JSON would, so that a terminal does not obey them."""
    return CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def safe_cell(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell, or a part of it, as a formula."""
    is_formula = FORMULA.match(cell) and not NUMBER.fullmatch(cell)
    return ("'" if is_formula else "") + INNER_FORMULA.sub("'", cell)


def wants_colour(stream: IO[str]) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
