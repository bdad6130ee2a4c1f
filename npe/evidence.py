"""Named rules, and the fitted weights that combine them."""

import json
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

WEIGHTS = Path(__file__).with_name("weights")

Subject = TypeVar("Subject")
# A rule holds, or names a value, or names several; anything false means that it does not apply.
Finding = bool | str | list[str] | None
Rule = TypeVar("Rule", bound=Callable[..., Finding])


class Rules(Generic[Subject]):
    """Rules about one kind of subject. Use an instance as a decorator to add one."""

    def __init__(self, *included: "Rules[Subject]") -> None:
        self.members: list[tuple[str, Callable[[Subject], Finding]]] = [
            member for rules in included for member in rules.members
        ]

    def __call__(self, rule: Rule) -> Rule:
        self.members.append((rule.__name__, rule))
        return rule

    def fire(self, subject: Subject) -> list[str]:
        """What applies, as "name" or "name=value"."""
        fired = []
        for name, rule in self.members:
            finding = rule(subject)
            if not finding:
                continue
            if finding is True:
                fired.append(name)
            elif isinstance(finding, str):
                fired.append(f"{name}={finding}")
            else:
                fired += [f"{name}={value}" for value in finding]
        return fired

    def first(self, subject: Subject) -> str | None:
        """The name of the first rule that applies."""
        for name, rule in self.members:
            if rule(subject):
                return name
        return None


class Evidence(NamedTuple):
    """Rules that fired, and the groups whose weights count for them.

    A rule weighs the sum of its weights in each group, so that a narrow group such as
    "cardinal" need only say how it differs from a broad one such as "any".
    """

    groups: tuple[str, ...]
    fired: Sequence[str]


class Weights:
    """A linear model as plain data: group, then rule, then weight."""

    def __init__(self, name: str, tables: dict[str, dict[str, float]]) -> None:
        self.name = name
        self.tables = tables

    def total(self, evidence: Evidence) -> float:
        total = 0.0
        for group in evidence.groups:
            if table := self.tables.get(group):
                total += sum(map(table.get, evidence.fired, repeat(0.0)))
        return total

    def strongest(self, evidence: Evidence, count: int) -> list[str]:
        """The rules that weigh most in favour."""
        weight = dict.fromkeys(evidence.fired, 0.0)
        for group in evidence.groups:
            table = self.tables.get(group, {})
            for rule in weight:
                weight[rule] += table.get(rule, 0.0)
        in_favour = [rule for rule in evidence.fired if weight[rule] > 0]
        return sorted(in_favour, key=weight.__getitem__, reverse=True)[:count]


@cache
def shipped(name: str) -> Weights:
    """Weights that `python -m eval.train` fitted."""
    return Weights(name, json.loads((WEIGHTS / f"{name}.json").read_text("utf-8")))


def sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    odds = [math.exp(logit - top) for logit in logits]
    total = sum(odds)
    return [each / total for each in odds]


def band(value: float, limits: Iterable[int]) -> str:
    """A quantity as a rule's value: the first limit that it does not pass."""
    for limit in limits:
        if value <= limit:
            return str(limit)
    return "more"
