"""Conversations from Schema-Guided Dialogue and Topical-Chat.

Each is read from its published JSON, or from an extract with one `{"id", "turns"}` a line.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from eval.files import read_records, read_text

TURN_BREAK = "\n\n"


def schema_guided(path: Path) -> dict[str, str]:
    """A file such as train/dialogues_001.json, which lists its dialogues."""
    if path.suffix == ".jsonl":
        return _extract(path)
    file = f"sgd:{path.parent.name}/{path.stem}"
    return {
        f"{file}:{dialogue['dialogue_id']}": _text(turn["utterance"] for turn in dialogue["turns"])
        for dialogue in json.loads(read_text(path))
    }


def topical_chat(path: Path) -> dict[str, str]:
    """A file such as conversations/valid_freq.json, which maps ids to conversations."""
    if path.suffix == ".jsonl":
        return _extract(path)
    return {
        f"topical:{path.stem}:{id}": _text(turn["message"] for turn in conversation["content"])
        for id, conversation in json.loads(read_text(path)).items()
    }


def _extract(path: Path) -> dict[str, str]:
    return {record["id"]: _text(record["turns"]) for _, record in read_records(path)}


def _text(turns: Iterable[str]) -> str:
    return TURN_BREAK.join(turns)
