"""The words that can license verb phrase ellipsis, by category."""

from collections.abc import Iterator, Sequence

from npe.english import auxiliaries

# Lower than for nouns: sites are fewer, so their neighbours are less well known.
MIN_LOGIT = -5.0

_PLAIN = {
    word: family
    for word, family in auxiliaries.FAMILIES.items()
    if word not in auxiliaries.FULL_FORMS
}
CATEGORY_OF = {
    **_PLAIN,
    **{
        stem + negation: family
        for stem, family in auxiliaries.FAMILIES.items()
        for negation in ("n't", "nt")
        if stem not in auxiliaries.NONFINITE - {"have"}
    },
    **{f"{word}'ve": "have" for word, family in _PLAIN.items() if family == "modal"},
    **{"cannot": "modal", "needn't": "modal"},
}
CLITICS = {"m": "be", "re": "be", "s": "be", "ve": "have", "d": "modal", "ll": "modal"}


def word_list(tokens: Sequence[str]) -> Iterator[tuple[int, str]]:
    for i, token in enumerate(tokens):
        if token in CATEGORY_OF:
            yield i, CATEGORY_OF[token]
        elif token == "not" and i:
            # A contracted auxiliary cannot stand last: "I'm not", but never "Yes, I'm".
            host, _, clitic = tokens[i - 1].partition("'")
            if clitic in CLITICS and host != "let":
                yield i - 1, CLITICS[clitic]
