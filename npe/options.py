"""The analysis options, shared by the command, the library and the spaCy component."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, get_args

from npe.errors import NpeError
from npe.site import CATEGORIES, Kind

RuleSetName = Literal["default", "syntax", "paper"]
JoinedKinds = Literal[
    "noun,one", "noun,verb", "one,noun", "one,verb", "verb,noun", "verb,one",
    "noun,one,verb", "noun,verb,one", "one,noun,verb", "one,verb,noun", "verb,noun,one",
    "verb,one,noun", "all",
]  # fmt: skip

RULES: tuple[str, ...] = get_args(RuleSetName)
KINDS = tuple(CATEGORIES)

T = TypeVar("T")


class Keywords(TypedDict, total=False):
    """The fields of `Options`, so that a type checker knows them as keyword arguments."""

    rules: RuleSetName
    kinds: Kind | JoinedKinds | Sequence[Kind]
    neural: bool | str
    model: str | Path | None
    min_score: float
    min_confidence: float
    reading_model: tuple[float, float] | None


def _option(default: T, help: str, **argument: Any) -> T:
    """A field, with what `argparse` needs to make a flag of it."""
    return field(default=default, metadata={"help": help, **argument})


@dataclass(frozen=True)
class Options:
    """Each field is also a flag of the command and a setting of the spaCy component."""

    rules: str = _option(
        "default",
        "syntax is the default without its encoder, and the fastest; "
        "paper is Khullar, Antony and Shrivastava (2019) as published",
        choices=RULES,
    )
    kinds: str | Sequence[str] = _option(
        "noun", f"any of {','.join(KINDS)}, joined by commas, or all (default: %(default)s)"
    )
    """Also as a sequence. Held as a tuple."""
    neural: bool | str = _option(
        False, "also consult a large encoder (extra: neural)", action="store_true"
    )
    """A string is the folder that holds the model."""
    model: str | Path | None = _option(  # noqa: RUF009 (it makes a field)
        None, "an English spaCy pipeline, not the bundled one", metavar="NAME_OR_DIR"
    )
    min_score: float = _option(
        0.45, "keep a site if it is this probable (default: %(default)s)", type=float, metavar="X"
    )
    min_confidence: float = _option(
        0.75,
        "fill a gap if the rewrite is this likely to be right (default: %(default)s)",
        type=float,
        metavar="X",
    )
    """docs/accuracy.md says how the default was chosen."""
    reading_model: tuple[float, float] | None = _option(
        None, "weigh salience by these parameters, not the published ones", metavar="BETA,EPSILON"
    )
    """Such as a `npe.readings.Model`. Also as a list, or joined by a comma."""

    def __post_init__(self) -> None:
        kinds = self.kinds.split(",") if isinstance(self.kinds, str) else self.kinds
        asked = {str(kind).strip() for kind in kinds} if isinstance(kinds, Iterable) else set()
        if "all" in asked:
            asked = asked - {"all"} | set(KINDS)
        if not asked or not asked <= set(KINDS):
            raise NpeError(f"kinds must be some of {', '.join(KINDS)}, not {self.kinds!r}")
        object.__setattr__(self, "kinds", tuple(kind for kind in KINDS if kind in asked))
        if self.rules not in RULES:
            raise NpeError(f"rules must be one of {', '.join(RULES)}, not {self.rules!r}")
        if self.rules == "paper" and (self.neural or asked != {"noun"}):
            raise NpeError("the paper's rules cover only the kind noun, and have no neural tier")
        if self.rules == "syntax" and self.neural:
            raise NpeError("the rules called syntax use no encoder, so they have no neural tier")
        for name, value in (("min_score", self.min_score), ("min_confidence", self.min_confidence)):
            if not (isinstance(value, Real) and 0 <= float(value) <= 1):
                raise NpeError(f"{name} must be between 0 and 1, not {value!r}")
        if self.reading_model is not None:
            object.__setattr__(self, "reading_model", _parameters(self.reading_model))


def _parameters(model: Any) -> tuple[float, float]:
    try:
        beta, epsilon = map(float, model.split(",") if isinstance(model, str) else model)
    except (TypeError, ValueError):
        beta = epsilon = -1.0
    if not (0 <= beta <= 1 and 0 <= epsilon <= 1):
        raise NpeError(f"reading_model must be beta and epsilon, each from 0 to 1, not {model!r}")
    return beta, epsilon
