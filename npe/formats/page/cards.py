"""A site as HTML: its context, with a line from the antecedent to the gap."""

from collections.abc import Iterator
from html import escape

from npe.formats.escape import neutralise
from npe.formats.excerpts import (
    SPACE,
    Tagged,
    explanation,
    one_line,
    probabilities,
    sentence_around,
    words_after,
    words_before,
)
from npe.formats.page.gaps import shown_edit
from npe.options import Options
from npe.site import Edit, Site

MAX_LINK_CHARACTERS = 320
KEPT_BESIDE_CUT = 100
BACK_A_SENTENCE = 8
# page.js knows these, and each <ins>, for npe's own words, and leaves them out of a search.
CUT = ' <span class="aside" title="text left out">[…]</span> '
BREAK = ' <span class="aside">¶</span> '


def cards(tagged: Tagged) -> Iterator[str]:
    """A line for each site, in the shape that `CARD` in page.js expects."""
    document = text(_document_name(tagged))
    for site, line, column in tagged.places():
        figures = "".join(f"<span>{figure}</span> " for figure in probabilities(site))
        yield (
            f'<li data-kind="{text(site.kind)}" data-category="{text(site.category)}" '
            f'data-score="{site.score:.2f}" data-confidence="{site.confidence or 0:.2f}">'
            f'<p class="excerpt">{_excerpt(tagged, site)}</p>'
            f'<details><summary><span class="category">{category_name(site.category)}</span> '
            f'{figures}<span class="place"><cite>{document}</cite>{":" if document else ""}'
            f"{line}:{column}</span></summary>{_reasons(site)}</details></li>\n"
        )


def text(users: str) -> str:
    """All that comes from the input passes through here."""
    return escape(neutralise(one_line(users)))


def category_name(category: str) -> str:
    return text(category.replace("_", " "))


def _document_name(tagged: Tagged) -> str:
    document = tagged.document
    has_own_id = document.id not in (None, document.source, document.first_line)
    record = f"[{document.id}]" if has_own_id or document.first_line is None else ""
    return f"{document.source or ''}{record}"


def _prose(users: str) -> str:
    marked = SPACE.sub(lambda space: "\n" if space[0].count("\n") > 1 else " ", users)
    return BREAK.join(map(text, marked.split("\n")))


def _excerpt(tagged: Tagged, site: Site) -> str:
    body, phrase = tagged.document.text, site.antecedent
    edit = shown_edit(body, site)
    first, last = min(site.start, edit.start), max(site.end, edit.end)
    start, end = sentence_around(body, first, last)
    gap = _gap(body, site, edit)
    if not phrase or (phrase.turn is None and phrase.start < last and first < phrase.end):
        # The sentence before lets a reader check that the text has no antecedent.
        start, _ = sentence_around(body, max(0, start - BACK_A_SENTENCE), start)
        return _prose(body[start:first]) + gap + _prose(body[last:end])

    home = body if phrase.turn is None else tagged.document.turn(phrase.turn)
    opens, closes = sentence_around(home, phrase.start, phrase.end)
    antecedent = f"<mark>{text(phrase.text)}</mark>"
    before, after = home[opens : phrase.start], body[last:end]
    if phrase.turn is not None:
        later = (t.text for t in tagged.document.request.turns if t.position > phrase.turn)
        is_cut = any(left_out.strip() for left_out in (home[closes:], *later, body[:start]))
        seam = CUT if is_cut else BREAK
        between = _prose(home[phrase.end : closes]) + seam + _prose(body[start:first])
        linked = antecedent + between + gap
    elif phrase.end <= first:
        linked = antecedent + _shortened(body[phrase.end : first]) + gap
    else:
        before, after = body[start:first], body[phrase.end : closes]
        linked = gap + _shortened(body[last : phrase.start]) + antecedent
    return f'{_prose(before)}<span class="link">{linked}</span>{_prose(after)}'


def _gap(body: str, site: Site, edit: Edit) -> str:
    """The licensor and its fill. What the fill replaces is struck out."""

    def written(start: int, end: int) -> str:
        opens, closes = (min(max(edge, start), end) for edge in (site.start, site.end))
        bold = f"<b>{text(body[opens:closes])}</b>" if opens < closes else ""
        return text(body[start:opens]) + bold + text(body[closes:end])

    replaced = f"<del>{written(edit.start, edit.end)}</del>" if edit.start < edit.end else ""
    return (
        written(min(site.start, edit.start), edit.start)
        + f"{replaced} {_fill(site, edit.text.strip())}"
        + written(edit.end, max(site.end, edit.end))
    )


def _fill(site: Site, words: str) -> str:
    is_doubtful = site.confidence is not None and site.confidence < Options.min_confidence
    styles = {"outside": not site.antecedent, "held": site.held_back, "doubtful": is_doubtful}
    names = " ".join(["gap", *(name for name, applies in styles.items() if applies)])
    return f'<ins class="{names}">{"?" if is_doubtful else ""}{text(words)}</ins>'


def _shortened(between: str) -> str:
    if len(between) <= MAX_LINK_CHARACTERS:
        return _prose(between)
    head = between[: words_after(between, 0, KEPT_BESIDE_CUT)]
    tail = between[words_before(between, len(between), KEPT_BESIDE_CUT) :]
    return _prose(head) + CUT + _prose(tail)


def _reasons(site: Site) -> str:
    held_back = [("held back", [site.held_back])] if site.held_back else []
    rows = (
        f"<dt>{heading}</dt>" + "".join(f"<dd>{text(each)}</dd>" for each in statements)
        for heading, statements in (*held_back, *explanation(site))
    )
    return f"<dl>{''.join(rows)}</dl>"
