"""Conversations rebuilt from NoEl's copy of the Cornell film dialogues."""

import re
from dataclasses import dataclass
from pathlib import Path

from eval.files import read_text
from eval.gold import Span

LINE = re.compile(r"^L(?P<number>\d+)(?:.*? \+\+\+\$\+\+\+){4} (?P<speech>[^\r\n]*)", re.MULTILINE)
LONGEST_JUMP = 3  # A longer one between line numbers starts another scene.
TURN_BREAK = "\n\n"


@dataclass(frozen=True)
class Turn:
    number: int
    offset: int  # In the published file, which NoEl's annotations index.
    text: str


@dataclass(frozen=True)
class Conversation:
    id: str
    turns: tuple[Turn, ...]

    @property
    def text(self) -> str:
        return TURN_BREAK.join(turn.text for turn in self.turns)

    def locate(self, span: Span) -> Span | None:
        """Where a span of the published file lies in `text`, if it does."""
        position = 0
        for turn in self.turns:
            start, end = span[0] - turn.offset, span[1] - turn.offset
            if start >= 0 and end <= len(turn.text):
                return position + start, position + end
            position += len(turn.text) + len(TURN_BREAK)
        return None


def film_number(path: Path) -> int:
    return int(path.stem.removeprefix("m").removesuffix("_movie"))


def is_test_film(path: Path) -> bool:
    return film_number(path) % 5 == 1


def conversations(path: Path) -> list[Conversation]:
    """The file lists its lines last first; this puts them in speaking order."""
    turns = [
        Turn(int(line["number"]), line.start("speech"), line["speech"])
        for line in LINE.finditer(read_text(path))
        if line["speech"].strip()
    ]
    scenes: list[list[Turn]] = []
    for turn in sorted(turns, key=lambda turn: turn.number):
        if not scenes or turn.number - scenes[-1][-1].number > LONGEST_JUMP:
            scenes.append([])
        scenes[-1].append(turn)
    film = film_number(path)
    return [Conversation(f"m{film}-L{scene[0].number}", tuple(scene)) for scene in scenes]


def texts(path: Path) -> dict[str, str]:
    """Each conversation of a film, by its id."""
    return {conversation.id: conversation.text for conversation in conversations(path)}
