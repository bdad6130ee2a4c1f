"""`python -m eval`: read the data, run the systems, print what was asked."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from eval import arguments, corpora, predictions, report, studies, systems, tables
from eval.files import DataError, located
from eval.gold import KINDS, GoldDocument
from eval.report import Judged, Task
from npe import NpeError
from npe.options import Options
from npe.pipeline import pipeline_for


def main(argv: Sequence[str] | None = None) -> int:
    args = arguments.parse(argv)
    try:
        _check_system_names(args)
        data = {_name(path): _read(path, args) for path in args.paths}
        for text in _output(data, args):
            print(text)
    except BrokenPipeError:  # As after `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (DataError, NpeError, OSError) as error:
        print(f"eval: {tables.printable(str(error))}", file=sys.stderr)
        return 1
    return 0


def _output(data: dict[str, list[GoldDocument]], args: Namespace) -> Iterator[str]:
    if args.texts:
        _, documents = data.popitem()
        yield from (json.dumps(_unlabelled(document)) for document in documents)
        return
    if args.studies:
        yield _studies(*data.popitem(), args)
        return
    results = (result for item in data.items() for result in _judge(*item, args))
    if args.errors:
        for _, judged in results:
            for name, outcomes in judged.items():
                yield from tables.errors(name, outcomes)
        return
    reports = [report.build(task, judged, args.compare or ()) for task, judged in results]
    if args.json:
        yield json.dumps([asdict(each) for each in reports], indent=2)
    else:
        yield "\n\n\n".join(map(tables.render, reports))


def _unlabelled(document: GoldDocument) -> dict[str, object]:
    context = {"context": document.context} if document.context else {}
    return {"id": document.id, "text": document.text, **context}


def _name(path: Path) -> str:
    return "curated test split" if path == arguments.CURATED_TEST else path.as_posix()


def _read(path: Path, args: Namespace) -> list[GoldDocument]:
    documents = corpora.read(path, args.corpora, args.films)
    documents = [d for d in documents if set(d.kinds) & set(args.kinds or KINDS)]
    if not documents:
        raise DataError(f"{path} is not labelled for {' or '.join(args.kinds or KINDS)}")
    return documents


def _npe_systems(args: Namespace, kinds: Sequence[str]) -> dict[str, Options]:
    def options(rules: str, kinds: Sequence[str], neural: bool | str = False) -> Options:
        return Options(
            rules=rules,
            kinds=kinds,
            neural=neural,
            model=args.model,
            min_score=args.min_score,
            min_confidence=args.min_confidence,
        )

    named = {"neural": options("default", kinds, args.neural)} if args.neural else {}
    named |= {name: options(name, kinds) for name in ("default", "syntax") if name in args.rules}
    if "paper" in args.rules and "noun" in kinds:
        named["paper"] = options("paper", ["noun"])
    return named


def _check_system_names(args: Namespace) -> None:
    names = [*_npe_systems(args, KINDS), *(path.stem for path in args.predictions)]
    if len(set(names)) < len(names):
        raise DataError(f"two systems share a name among {', '.join(names)}; rename the file")
    for name in args.compare or ():
        if name not in names:
            raise DataError(f"cannot compare {name!r}; the systems are {', '.join(names)}")


def _judge(
    data: str, documents: list[GoldDocument], args: Namespace
) -> Iterator[tuple[Task, dict[str, Judged]]]:
    """Each system runs once on all the kinds, as a user would run it, and each kind is scored."""
    labelled = {kind for document in documents for kind in document.kinds}
    kinds = [kind for kind in KINDS if kind in labelled and kind in (args.kinds or KINDS)]
    run = systems.resolve_gold_sites if args.gold_sites else systems.predict
    own = _npe_systems(args, kinds)
    others = {path.stem: predictions.read(path, documents) for path in args.predictions}
    found = {name: run(pipeline_for(options), documents) for name, options in own.items()} | others
    for kind in kinds:
        names = [name for name in found if name in others or kind in own[name].kinds]
        if not names:
            raise DataError(f"no chosen system finds {kind} sites; see --rules and --kinds")
        task = Task(data, kind, documents, args.gold_sites)
        yield task, {name: task.judge(found[name]) for name in names}


def _studies(data: str, documents: list[GoldDocument], args: Namespace) -> str:
    task = Task(data, "noun", documents)
    if not task.documents or not task.exhaustive:
        raise DataError(f"the studies need text with every noun site labelled, unlike {data}")
    results = studies.run(pipeline_for(Options(rules="paper", model=args.model)), task.documents)
    with located(args.studies):
        studies.plot(results, args.studies)
    return json.dumps(asdict(results), indent=2) if args.json else studies.render(results)
