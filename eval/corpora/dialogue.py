"""Conversations from Schema-Guided Dialogue and Topical-Chat, one `{"id", "turns"}` a line."""

from pathlib import Path

from eval.files import read_records

TURN_BREAK = "\n\n"


def texts(path: Path) -> dict[str, str]:
    return {record["id"]: TURN_BREAK.join(record["turns"]) for _, record in read_records(path)}
