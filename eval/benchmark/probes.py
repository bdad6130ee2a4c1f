"""The programs that are measured: `python -m eval.benchmark.probes NAME ARGUMENT...`.

Each runs in a fresh process, imports only what it uses, and prints its figures as JSON.
"""

import json
import math
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

Figures = dict[str, float]

# It needs a parse and an inflection, so every table gets loaded.
WARM_UP = "Ann baked one pie and Ben baked six."
RUN_CHARACTERS = 100_000
REPEATED_UNITS = (
    *"1!(*_=[<`&>- \n\r😊\u0301",
    *("word ", "1,", "a-\n", "[a](", "<a ", "\x1b[1", "\x1b]", "A: ", "www.", ":) ", "- a\n"),
)
TURNS = 10_000


def write_text(output: str, words: str, public: str) -> Figures:
    """The training documents of running text, shuffled, and repeated if they are too few."""
    from eval import corpora
    from eval.train.data import DATA

    paths = [DATA / "labels" / f"train-{name}.jsonl" for name in ("noun", "masc", "films")]
    documents = list({d.text: d for path in paths for d in corpora.read(path, public)}.values())
    random.Random(0).shuffle(documents)
    written = 0
    with Path(output).open("w", encoding="utf-8") as file:
        for document in cycle(documents):
            print(json.dumps({"text": document.text, "source": document.source}), file=file)
            written += len(document.text.split())
            if written >= int(words):
                break
    return {"words": written}


def stock(path: str) -> Figures:
    import spacy

    from npe.text.parse.model import BUNDLED

    return {"documents": sum(1 for _ in spacy.load(BUNDLED).pipe(_texts(path)))}


def find_all(path: str) -> Figures:
    import npe

    return {"sites": sum(map(len, npe.find_all(_texts(path))))}


def latency(path: str) -> Figures:
    """Median milliseconds for a turn of film dialogue, with the two before it as context."""
    import npe
    from npe.options import Options
    from npe.pipeline import rule_set
    from npe.text.passage import Passage

    (stages,) = rule_set(Options())
    scenes = (text.split("\n\n") for text in _texts(path, source="movies"))
    turns = ((scene[i], scene[i - 2 : i]) for scene in scenes for i in range(2, len(scene)))
    times: dict[str, list[float]] = {"any": [], "site": [], "no licensor": []}
    npe.load()
    for turn, context in islice(turns, TURNS):
        start = perf_counter()
        sites = npe.find(turn, context=context)
        taken = 1000 * (perf_counter() - start)
        times["any"].append(taken)
        if sites:
            times["site"].append(taken)
        elif not any(map(stages.screen, Passage(turn).sentences)):
            times["no licensor"].append(taken)
    return {name: median(taken or [math.nan]) for name, taken in times.items()}


def repetition() -> Figures:
    """CPU seconds to normalise a long run of each unit. A quadratic pattern would take minutes."""
    from npe.text.normalise import normalise

    figures = {}
    for unit in REPEATED_UNITS:
        start = process_time()
        normalise(unit * (RUN_CHARACTERS // len(unit)))
        figures[unit] = process_time() - start
    return figures


def component(path: str) -> Figures:
    """CPU seconds in the stock pipeline, and in the component after it."""
    import spacy

    from npe.text.parse.model import BUNDLED

    nlp = spacy.load(BUNDLED)
    finder = nlp.create_pipe("npe")
    finder(nlp(WARM_UP))
    added, start = 0.0, process_time()
    for doc in nlp.pipe(_texts(path)):
        parsed = process_time()
        finder(doc)
        added += process_time() - parsed
    return {"stock": process_time() - start - added, "added": added}


def accuracy(labelled: str, public: str) -> Figures:
    """F1 with the screen, and with every word of the word list parsed and judged."""
    from eval import corpora, metrics, systems
    from npe.kinds import default
    from npe.options import Options
    from npe.pipeline import pipeline_for

    documents = [
        replace(document, kinds=("noun",))
        for document in corpora.read(labelled, public)
        if "noun" in document.kinds
    ]
    screened = pipeline_for(Options())
    (linear,) = default.rule_set("noun")
    full = replace(screened.rules[0], screen=replace(linear.screen, min_logit=-math.inf))
    figures = {}
    for name, pipeline in (("screened", screened), ("full", replace(screened, rules=[full]))):
        predictions = systems.predict(pipeline, documents)
        for measure, counts in metrics.score(documents, predictions).items():
            figures[f"{measure} {name}"] = math.nan if counts.f1 is None else counts.f1
    return figures


def _texts(path: str, source: str | None = None) -> Iterator[str]:
    with Path(path).open(encoding="utf-8") as file:
        yield from (r["text"] for r in map(json.loads, file) if source in (None, r["source"]))


if __name__ == "__main__":
    probe: Callable[..., Figures] = globals()[sys.argv[1]]
    print(json.dumps(probe(*sys.argv[2:])))
