"""The words that can be the count noun *one*."""

from collections.abc import Iterator, Sequence

FORMS = frozenset(["one", "ones", "one's"])


def word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    return ((i, "one") for i, token in enumerate(tokens) if token in FORMS)
