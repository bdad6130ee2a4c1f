"""Refuse rules that are not a probability distribution over finite sentences."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import spsolve

from npe.errors import NpeError
from npe.surprisal.matrices import matrix
from npe.surprisal.rule import Rule

# NLTK's allowance for rounded probabilities, such as three times 0.333.
SUM_TOLERANCE = 0.01
# A growth rate of exactly 1, as in S -> S S [0.5] | 'a' [0.5], still ends with probability 1.
_MAX_GROWTH = 1 + 1e-9
_RULES_NAMED = 4


def checked(start: str, rules: Mapping[Rule, float]) -> dict[Rule, float]:
    """The rules of positive probability, rescaled to sum to exactly 1 for each category."""
    totals: dict[str, float] = defaultdict(float)
    for rule, probability in rules.items():
        if not rule.rhs:
            raise NpeError(f"the rule {_name([rule], rules)} has an empty right-hand side")
        if not probability >= 0:
            raise NpeError(f"the rule {_name([rule], rules)} needs a probability from 0 to 1")
        totals[rule.lhs] += probability
    for lhs, total in totals.items():
        if abs(total - 1) >= SUM_TOLERANCE:
            named = _name((rule for rule in rules if rule.lhs == lhs), rules)
            raise NpeError(f"the rules for {lhs} sum to {total:g}, not 1: {named}")
    if start not in totals:
        raise NpeError(f"the start symbol {start} has no rules")
    rules = {rule: p / totals[rule.lhs] for rule, p in rules.items() if p > 0}
    for rule in rules:
        for category in rule.categories:
            if category not in totals:
                raise NpeError(
                    f"{category} has no rules, but {_name([rule], rules)} uses it; "
                    "if it is a word, put it in quotes"
                )
    _refuse_endless_recursion(rules)
    return rules


def _refuse_endless_recursion(rules: Mapping[Rule, float]) -> None:
    """Each group of mutually recursive categories needs a way out, and must not tend to grow."""
    index = {lhs: i for i, lhs in enumerate(dict.fromkeys(rule.lhs for rule in rules))}
    children = [(index[r.lhs], index[c], p) for r, p in rules.items() for c in r.categories]
    expected_children = matrix(children, len(index), len(index))
    _, group_of = connected_components(expected_children, connection="strong")

    recursive: dict[int, dict[Rule, float]] = defaultdict(dict)
    has_way_out = set()
    for rule, probability in rules.items():
        group = group_of[index[rule.lhs]]
        if recursions := sum(group_of[index[c]] == group for c in rule.categories):
            recursive[group][rule] = recursions * probability
        else:
            has_way_out.add(group)

    for group, growth in recursive.items():
        members = np.flatnonzero(group_of == group)
        if group not in has_way_out:
            reason = "never ends, as no rule leads out of it"
        elif _tends_to_grow(expected_children[members][:, members]):
            reason = "may never end, as it adds phrases faster than it finishes them"
        else:
            continue
        worst_first = sorted(growth, key=growth.__getitem__, reverse=True)
        raise NpeError(f"the recursion through {_name(worst_first, rules)} {reason}")


def _tends_to_grow(expected_children: sparse.csr_array) -> bool:
    """Whether the spectral radius exceeds 1: only then is no expected tree size positive."""
    size = expected_children.shape[0]
    system = _MAX_GROWTH * sparse.eye_array(size) - expected_children
    return not np.all(spsolve(system.tocsc(), np.ones(size)) > 0)


def _name(culprits: Iterable[Rule], rules: Mapping[Rule, float]) -> str:
    names = [f"{rule} [{rules[rule]:g}]" for rule in culprits]
    rest = len(names) - _RULES_NAMED
    return ", ".join(names[:_RULES_NAMED]) + (f" and {rest} more" if rest > 0 else "")
