import pytest

from npe import Antecedent, Reading, Site
from npe.formats.document import Document
from npe.formats.excerpts import Tagged
from npe.request import Request

DEFAULTS = {"kind": "noun", "category": "cardinal", "score": 0.9, "edit": None}
DEFAULTS["reasons"] = ("a reason",)


@pytest.fixture(scope="session")
def tagged():
    """A document with one site made to order, so that these tests do not depend on the rules."""

    def tagged(text, licensor, phrase=None, *, context=None, id="a", meta=None, **fields):
        antecedent = None
        if phrase:
            home = context[0] if isinstance(context, list) else context or text
            start = home.index(phrase)
            head, turn = phrase.split()[-1], 0 if context else None
            antecedent = Antecedent(start, start + len(phrase), phrase, head, turn)
        start = text.rindex(licensor)
        site = Site(
            **DEFAULTS | fields,
            start=start,
            end=start + len(licensor),
            text=licensor,
            antecedent=antecedent,
            exophoric=None if phrase else "age",
            fill=phrase,
            readings=(Reading(phrase, 0.75), Reading("runner-up", 0.25)),
        )
        return Tagged(Document(Request(text, context), "t.txt", id, meta or {}), [site])

    return tagged
