"""A site as HTML: its context, with a line from the antecedent to the gap."""

from collections.abc import Iterator
from html import escape

from npe.formats.escape import neutralise
from npe.formats.excerpts import (
    SPACE,
    Tagged,
    explanation,
    one_line,
    sentence_around,
    words_after,
    words_before,
)
from npe.site import Site

MAX_LINK_CHARACTERS = 320
KEPT_BESIDE_CUT = 100
BACK_A_SENTENCE = 8
CUT = '<span class="aside"> […] </span>'
BREAK = '<span class="aside"> ¶ </span>'


def cards(tagged: Tagged) -> Iterator[str]:
    """A line for each site, in the shape that `CARD` in page.js expects."""
    for site, line, column in tagged.places():
        yield (
            f'<li data-category="{text(site.category)}" data-score="{site.score}">'
            f'<p class="excerpt">{_excerpt(tagged, site)}</p>'
            f'<details><summary><span class="category">{category_name(site.category)}</span> '
            f"<span>score {site.score:.2f}</span> "
            f'<span class="place">{text(tagged.label(line, column))}</span></summary>'
            f"{_reasons(site)}</details></li>\n"
        )


def text(users: str) -> str:
    """All that comes from the input passes through here."""
    return escape(neutralise(one_line(users)))


def category_name(category: str) -> str:
    return text(category.replace("_", " "))


def _prose(users: str) -> str:
    marked = SPACE.sub(lambda space: "\n" if space[0].count("\n") > 1 else " ", users)
    return BREAK.join(map(text, marked.split("\n")))


def _excerpt(tagged: Tagged, site: Site) -> str:
    body, phrase = tagged.document.text, site.antecedent
    start, end = sentence_around(body, site.start, site.end)
    licensor = f"<b>{text(site.text)}</b> {_gap(site)}"
    if not phrase or (phrase.turn is None and phrase.start < site.end and site.start < phrase.end):
        # The sentence before lets a reader check that the text has no antecedent.
        start, _ = sentence_around(body, max(0, start - BACK_A_SENTENCE), start)
        return _prose(body[start : site.start]) + licensor + _prose(body[site.end : end])

    home = body if phrase.turn is None else tagged.document.turn(phrase.turn)
    opens, closes = sentence_around(home, phrase.start, phrase.end)
    antecedent = f"<mark>{text(phrase.text)}</mark>"
    before, after = home[opens : phrase.start], body[site.end : end]
    if phrase.turn is not None:
        between = _prose(home[phrase.end : closes]) + BREAK + _prose(body[start : site.start])
        linked = antecedent + between + licensor
    elif phrase.end <= site.start:
        linked = antecedent + _shortened(body[phrase.end : site.start]) + licensor
    else:
        before, after = body[start : site.start], body[phrase.end : closes]
        linked = licensor + _shortened(body[site.end : phrase.start]) + antecedent
    return f'{_prose(before)}<span class="link">{linked}</span>{_prose(after)}'


def _gap(site: Site) -> str:
    if site.antecedent:
        return f'<ins class="gap">{text(site.fill or site.antecedent.text)}</ins>'
    return f'<ins class="gap outside">{text(site.exophoric or "unknown")}</ins>'


def _shortened(between: str) -> str:
    if len(between) <= MAX_LINK_CHARACTERS:
        return _prose(between)
    head = between[: words_after(between, 0, KEPT_BESIDE_CUT)]
    tail = between[words_before(between, len(between), KEPT_BESIDE_CUT) :]
    return _prose(head) + CUT + _prose(tail)


def _reasons(site: Site) -> str:
    rows = (f"<dt>{name}</dt><dd>{text(' '.join(facts))}</dd>" for name, facts in explanation(site))
    return f"<dl>{''.join(rows)}</dl>"
