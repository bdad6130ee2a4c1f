"""The sentences of a stimulus, each of which the grammar starts afresh."""

import re
from itertools import pairwise

from npe.text.passage import Passage

# A passage is also cut at line breaks and within long sentences, where a parse must go on.
_CLOSED = re.compile(r"""[.?!]["')\]]*$""")


def sentence_spans(stimulus: str) -> list[tuple[int, int]]:
    """At least one. Between them they hold every word and mark, as typed."""
    starts = [0]
    for before, sentence in pairwise(Passage(stimulus).sentences):
        start = sentence.locate(0, 1)[0]
        # Normalising drops marks such as an opening asterisk, which belong to the sentence.
        while start > starts[-1] and not stimulus[start - 1].isspace():
            start -= 1
        if start > starts[-1] and _CLOSED.search(before.text):
            starts.append(start)
    return list(pairwise([*starts, len(stimulus)]))
