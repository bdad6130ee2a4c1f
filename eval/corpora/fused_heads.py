"""Numeric Fused-Heads (Elazar and Goldberg 2019): the items that are sites by our definition."""

import re
from pathlib import Path
from typing import Any

from eval.files import located, read_records
from eval.gold import GoldDocument, GoldSite, Span
from eval.words import can_be_adjective, category_of

CLASSES = {"AGE": "age", "CURRENCY": "money", "OTHER": "other", "PEOPLE": "people", "TIME": "time"}
DETERMINERS = {"the", "this", "that", "which", "what", "each", "every", "another", "either"}
BEFORE_ADJECTIVES = DETERMINERS | {"a", "an", "my", "your", "his", "her", "our", "their", "'s"}
FOCUS_ADVERBS = {"only", "just", "even", "like", "about"}
# Partitives, shared nouns, longer runs of licensors, "no one", "one another", $5, '76 and 5%.
NOT_BEFORE = {"no", "any", "some", "$", "'", "#", "number"}
NOT_AFTER = {"of", "more", "another", "other", "by", "%", "'s"}
CLINGS_LEFT = re.compile(r"(?i)[.,?!:;%)\]]+|n't|'(s|m|d|re|ve|ll)|na|ta|nt")
CLINGS_RIGHT = {"$", "(", "[", "#"}


def read(path: Path) -> list[GoldDocument]:
    """Each item marks one number, so its other words are no negatives."""
    documents = []
    for number, (place, item) in enumerate(read_records(path), 1):
        with located(place):
            text, spans = detokenise(item["tokens"], item["line_indices"])
            if site := _site(item, spans):
                id = f"{path.stem}:{number}"
                documents.append(
                    GoldDocument(id, "nfh", text, (site,), (site.kind,), exhaustive=False)
                )
    return documents


def dialogue_texts(path: Path) -> dict[str, str]:
    """The text of every item, whatever its label."""
    return {
        f"{path.stem}:{number}": detokenise(item["tokens"], item["line_indices"])[0]
        for number, (_, item) in enumerate(read_records(path), 1)
    }


def sentence_texts(path: Path) -> dict[str, str]:
    """The single sentences of the identification set, by line number."""
    rows = path.read_text("utf-8").split("\n")[1:]
    sentences = (row.partition("\t")[0].split("_SEP_") for row in rows)
    return {
        f"{path.stem}:{number}": detokenise(tokens, [0] * len(tokens))[0]
        for number, tokens in enumerate(sentences, 2)
    }


def detokenise(tokens: list[str], turns: list[int]) -> tuple[str, list[Span]]:
    """Natural text with a blank line between turns, and where each token lies in it."""
    text, spans = "", []
    in_quote = glued = False
    for i, token in enumerate(tokens):
        if i and turns[i] != turns[i - 1]:
            text, in_quote = text + "\n\n", False
        elif i and not (glued or CLINGS_LEFT.fullmatch(token) or (token == '"' and in_quote)):
            text += " "
        spans.append((len(text), len(text) + len(token)))
        text += token
        in_quote ^= token == '"'
        glued = token in CLINGS_RIGHT or (token == '"' and in_quote)
    return text, spans


def _site(item: dict[str, Any], spans: list[Span]) -> GoldSite | None:
    words = [token.lower() for token in item["tokens"]]
    first, last = item["anchors_indices"][0], item["anchors_indices"][-1]
    before, word, after = words[:first], words[last], "".join(words[last + 1 : last + 2])
    label = item["head"][0]
    if label == "YEAR" or NOT_BEFORE.intersection(before[-1:]) or after in NOT_AFTER:
        return None
    if before[-2:] == ["one", "by"]:
        return None
    if not category_of(word, "noun") or category_of(after, "noun") == "cardinal":
        return None
    is_count_noun = word == "one" and first == last and _has_determiner(before)
    # OTHER is mostly counting, scores and names; a bare "one" for PEOPLE is mostly generic.
    if not is_count_noun and (label == "OTHER" or (word, label) == ("one", "PEOPLE")):
        return None
    kind, category = ("one", "one") if is_count_noun else ("noun", "cardinal")
    start, end = spans[last]
    if isinstance(label, str):
        return GoldSite(kind, start, end, category, exophoric=CLASSES[label])
    return GoldSite(kind, start, end, category, tuple(spans[head] for head in item["head"]))


def _has_determiner(before: list[str]) -> bool:
    """*that one*, *a really good one* and *Good one!*, but not *need one* or *only one*."""
    if not before or before[-1] in DETERMINERS:
        return bool(before)
    if before[-1] in FOCUS_ADVERBS:
        return before[-2:] == ["the", "only"]
    is_modifier = can_be_adjective(before[-1]) or category_of(before[-1], "noun") == "ordinal"
    opens_phrase = len(before) == 1 or not before[-2].isalpha()
    return is_modifier and (opens_phrase or not BEFORE_ADJECTIVES.isdisjoint(before[-4:-1]))
