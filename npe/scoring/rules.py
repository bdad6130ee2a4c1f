"""Named rules: small functions, each of which states a fact of English.

A rule's docstring gives examples, in the notation of docs/design.md.
"""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from npe.scoring.statements import Reason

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
        self.reasons: dict[str, Reason[Subject]] = {
            key: reason for rules in included for key, reason in rules.reasons.items()
        }
        """Under a rule's name or, if it words only some values, under each "name=value"."""

    def __call__(self, rule: Rule) -> Rule:
        self.members.append((rule.__name__, rule))
        return rule

    def saying(self, reason: Reason[Subject], *values: str) -> Callable[[Rule], Rule]:
        """Add a rule with its wording, which may hold for some of its values alone."""

        def add(rule: Rule) -> Rule:
            keys = [f"{rule.__name__}={value}" for value in values] or [rule.__name__]
            self.reasons.update(dict.fromkeys(keys, reason))
            return self(rule)

        return add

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
                fired += [f"{name}={value}" for value in dict.fromkeys(finding)]
        return fired

    def first(self, subject: Subject) -> str | None:
        """The name of the first rule that applies."""
        for name, rule in self.members:
            if rule(subject):
                return name
        return None


def band(value: float, limits: Iterable[int]) -> str:
    """A quantity as a rule's value: the first limit that it does not pass."""
    for limit in limits:
        if value <= limit:
            return str(limit)
    return "more"
