"""Running text rebuilt from NLTK's tagged copy of the Manually Annotated Sub-Corpus (MASC)."""

import re
from pathlib import Path

DETOKENISE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?i)(?<=\w) ?([’']) ?(s|t|m|d|ll|re|ve)\b", r"\1\2"),
        (r"(?i) (n[’']t)\b", r"\1"),
        (r"(?i)\b(gon|wan|got) (na|ta)\b", r"\1\2"),
        (r"(?<=s) ([’'])(?= )", r"\1"),
        (r"(?<=\w) - (?=\w)", "-"),
        (r" ([,.:;?!%)\]”])", r"\1"),
        (r"([(\[“‘$]) ", r"\1"),
        (r'" ([^"\n]*?) "', r'"\1"'),
    ]
]


def texts(folder: Path) -> dict[str, str]:
    """The text of each file, by its stem."""
    return {path.stem: rebuild(path.read_text("utf-8")) for path in sorted(folder.glob("*/*.txt"))}


def rebuild(tagged: str) -> str:
    """A line is a sentence of `word_TAG` tokens, and an empty line ends a paragraph."""
    text = ""
    for line in tagged.splitlines():
        sentence = " ".join(token.rpartition("_")[0] for token in line.split()).strip()
        if not sentence:
            text = text.rstrip() + "\n\n"
        else:
            is_closed = sentence[-1] in '.?!,"”'
            text += sentence + (" " if is_closed else "\n\n")
    text = re.sub(r"\n\n(?=[.?!)\]])", " ", text)
    for pattern, replacement in DETOKENISE:
        text = pattern.sub(replacement, text)
    return text.strip()
