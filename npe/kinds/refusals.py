"""Named reasons to leave a gap as it is, each with its wording for the reader."""

from collections.abc import Callable
from typing import Generic, TypeVar

from npe.stages import Refusal

Subject = TypeVar("Subject")
Test = Callable[[Subject], bool]


class Refusals(Generic[Subject]):
    """Add a rule with `@refusals("Why the gap is left.")`. Its docstring gives examples."""

    def __init__(self, *included: "Refusals[Subject]") -> None:
        self.members: list[tuple[Refusal, Test[Subject]]] = [
            member for refusals in included for member in refusals.members
        ]

    def __call__(self, reason: str) -> Callable[[Test[Subject]], Test[Subject]]:
        def add(rule: Test[Subject]) -> Test[Subject]:
            self.members.append((Refusal(rule.__name__, reason), rule))
            return rule

        return add

    def first(self, subject: Subject) -> Refusal | None:
        return next((refusal for refusal, rule in self.members if rule(subject)), None)
