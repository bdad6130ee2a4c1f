"""Running text rebuilt from the comments of a Universal Dependencies treebank."""

from collections.abc import Iterator
from pathlib import Path

from eval.files import read_lines


def texts(path: Path) -> dict[str, str]:
    """Each document by its id, with a blank line at a new paragraph or a change of speaker."""
    documents: dict[str, list[str]] = {}
    pieces: list[str] = []
    speaker = None
    for comments in _sentence_comments(path):
        if "newdoc id" in comments:
            pieces = documents[comments["newdoc id"]] = []
            speaker = None
        previous_speaker, speaker = speaker, comments.get("speaker", speaker)
        is_break = "newpar" in comments or "newpar id" in comments or speaker != previous_speaker
        if pieces:
            pieces.append("\n\n" if is_break else " ")
        pieces.append(comments["text"])
    return {id: "".join(pieces) for id, pieces in documents.items()}


def _sentence_comments(path: Path) -> Iterator[dict[str, str]]:
    comments = {}
    for _, line in read_lines(path):
        if line.startswith("# "):
            key, _, value = line[2:].partition(" = ")
            comments[key] = value
        elif comments:
            yield comments
            comments = {}
