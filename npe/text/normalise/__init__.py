"""A plain copy of the text, which the parser reads far better than the text as users save it."""

from npe.text.normalise import apostrophes, characters, layout, markup
from npe.text.normalise.offsets import Rewritten


def normalise(text: str) -> Rewritten:
    """In the copy, one space separates words and one line break separates paragraphs or turns."""
    copy = Rewritten(text)
    characters.simplify(copy)
    markup.strip(copy)
    layout.unwrap(copy)
    apostrophes.settle(copy)
    return copy
