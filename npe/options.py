"""The analysis options, shared by the command, the library and the spaCy component."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import TypedDict

from npe.errors import NpeError
from npe.site import CATEGORIES

RULES = ("default", "paper")
KINDS = tuple(CATEGORIES)


class Keywords(TypedDict, total=False):
    """The fields of `Options`, for functions that take them as keyword arguments."""

    rules: str
    kinds: str | Sequence[str]
    neural: bool | str
    model: str | Path | None
    min_score: float
    min_confidence: float


@dataclass(frozen=True)
class Options:
    rules: str = "default"
    """Either "default", or "paper" for Khullar, Antony and Shrivastava (2019) as published."""
    kinds: str | Sequence[str] = ("noun",)
    """Kinds of ellipsis, as a sequence or joined by commas. Held as a tuple."""
    neural: bool | str = False
    """Consult a masked language model. A string is the folder that holds it."""
    model: str | Path | None = None
    """The name or folder of an English spaCy pipeline, in place of the bundled one."""
    min_score: float = 0.45
    """Report a site when it is at least this probable."""
    min_confidence: float = 0.75
    """Fill a gap when the site and its antecedent together are at least this probable.

    The default is the least at which 9 in 10 fills were right on held-out training text.
    """

    def __post_init__(self) -> None:
        kinds = self.kinds.split(",") if isinstance(self.kinds, str) else self.kinds
        asked = {str(kind).strip() for kind in kinds} if isinstance(kinds, Iterable) else set()
        if not asked or not asked <= set(KINDS):
            raise NpeError(f"kinds must be some of {', '.join(KINDS)}, not {self.kinds!r}")
        object.__setattr__(self, "kinds", tuple(kind for kind in KINDS if kind in asked))
        if self.rules not in RULES:
            raise NpeError(f"rules must be {' or '.join(RULES)}, not {self.rules!r}")
        if self.rules == "paper" and (self.neural or asked != {"noun"}):
            raise NpeError("the paper's rules cover only the kind noun, and have no neural tier")
        for name, value in (("min_score", self.min_score), ("min_confidence", self.min_confidence)):
            if not (isinstance(value, Real) and 0 <= float(value) <= 1):
                raise NpeError(f"{name} must be between 0 and 1, not {value!r}")
