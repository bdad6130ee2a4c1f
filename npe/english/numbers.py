"""Numerals, in words or digits."""

import re

from npe.english.words import NUMBER_VALUES

DIGITS = re.compile(r"[0-9]{1,12}(?:,[0-9]{3}){0,4}(?:\.[0-9]{1,4})?")


def value(numeral: str) -> float | None:
    """The value of one lower-case word, such as "12,000" or "twenty-five"; None if not a number."""
    if DIGITS.fullmatch(numeral):
        return float(numeral.replace(",", ""))
    total = 0
    for part in numeral.split("-"):
        if part not in NUMBER_VALUES:
            return None
        worth = NUMBER_VALUES[part]
        total = (total or 1) * worth if worth >= 100 else total + worth
    return total


def shape(numeral: str) -> str:
    """The range that tells counts from hours, ages, years and prices."""
    worth = value(numeral)
    if worth is None:
        return ""
    if not numeral[0].isdigit():
        spelling = "words"
    elif "." in numeral or numeral.startswith("0"):
        return "decimal"
    elif len(numeral) == 4 and 1000 < worth < 2100:
        return "year"
    else:
        spelling = "grouped" if "," in numeral else "digits"
    limit = next((limit for limit in (1, 2, 12, 31, 99, 999) if worth <= limit), "more")
    return f"{spelling} to {limit}"
