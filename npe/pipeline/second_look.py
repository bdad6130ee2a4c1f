"""Looking again at a gap that was left, once the gaps near it are filled.

In "ten pies ... she sold six, and he sold two", the first fill brings the noun nearer to the second
gap. Without this step, running `resolve` on its own output would fill more.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from npe.english import inflect
from npe.request import Piece, line_start_before
from npe.site import Edit, Site, apply_edits
from npe.text.verbatim import overlapping

# In characters: how near a fill must be to bear on a gap, and how much is then read again.
NEAR_BEFORE, NEAR_AFTER = 600, 100
READ_BEFORE, READ_AFTER = 1600, 400
SAME_CLAUSE = 60

Analyse = Callable[[Sequence[Piece]], list[list[Site]]]


def settle(pieces: Sequence[Piece], found: list[list[Site]], analyse: Analyse) -> None:
    """Add edits to the sites of each piece, until there is none to add."""
    new = [[site for site in sites if site.edit] for sites in found]
    while asked := [
        (n, i, *_as_filled(pieces[n], sites, sites[i]))
        for n, sites in enumerate(found)
        for i in _worth_a_look(pieces[n], sites, new[n])
    ]:
        new = [[] for _ in found]
        answers = analyse([window for _, _, window, _ in asked])
        for (n, i, _, shift), seen in zip(asked, answers, strict=True):
            if site := _with_edit(found[n][i], seen, shift):
                found[n][i] = site
                new[n].append(site)


def _worth_a_look(piece: Piece, sites: Sequence[Site], new: Sequence[Site]) -> Iterator[int]:
    for i, site in enumerate(sites if new else ()):
        is_open = site.held_back and not overlapping(piece.protected, range(site.start, site.end))
        if is_open and any(-NEAR_AFTER <= site.start - other.start <= NEAR_BEFORE for other in new):
            yield i


def _as_filled(piece: Piece, sites: Sequence[Site], site: Site) -> tuple[Piece, int]:
    """The text around a site with the edits made, and how far that has moved the site."""
    first = piece.offset + line_start_before(piece.text, site.start - piece.offset - READ_BEFORE)
    last = site.end + READ_AFTER
    made = [
        replace(other, edit=_moved(other.edit, -first))
        for other in sites
        if other.edit and first <= other.edit.start and other.edit.end <= last
    ]
    text = piece.text[first - piece.offset : last - piece.offset]
    before = [other for other in made if other.start < site.start]
    start = len(apply_edits(text[: site.start - first], before))
    window = Piece(
        apply_edits(text, made),
        offset=0,
        owns=range(start - SAME_CLAUSE, start + SAME_CLAUSE),
        turns=() if first else piece.turns,
        salience=piece.salience,
        speaker=piece.speaker,
    )
    return window, start - site.start


def _with_edit(site: Site, seen: Sequence[Site], shift: int) -> Site | None:
    """The second look may settle a doubt, but not name another antecedent."""
    again = next((each for each in seen if each.start == site.start + shift), None)
    if not (again and again.edit and _head_lemma(again) == _head_lemma(site)):
        return None
    edit = _moved(again.edit, -shift)
    return replace(again, start=site.start, end=site.end, antecedent=site.antecedent, edit=edit)


def _head_lemma(site: Site) -> str:
    head = site.antecedent.head.lower() if site.antecedent else ""
    return inflect.lemma(head, "VERB" if site.kind == "verb" else "NOUN")


def _moved(edit: Edit, shift: int) -> Edit:
    return Edit(edit.start + shift, edit.end + shift, edit.text)
