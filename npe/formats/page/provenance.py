"""What a page was made from, and how."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import fields
from importlib.metadata import version

from npe.formats.files.sources import Source
from npe.formats.options import WriteOptions
from npe.formats.page.cards import text
from npe.options import Options

MAX_NAMES = 3


def corpus_name(sources: Sequence[Source]) -> str:
    """The files and folders as the user named them."""
    names = list(dict.fromkeys(str(source.folder or source.name) for source in sources))
    more = f" and {len(names) - MAX_NAMES:,} more" if names[MAX_NAMES:] else ""
    return text(", ".join(names[:MAX_NAMES]) + more)


def provenance(options: WriteOptions) -> str:
    """It spells out the defaults too, since a later release may have others."""
    command = f"{options.reading.command() or 'npe tag'} {shlex.join(_flags(options.analysis))}"
    facts = {"Corpus": corpus_name(options.sources), "Options": f"<code>{text(command)}</code>"}
    facts["Version"] = f"npe {version('npe')}"
    return "".join(f"<dt>{name}</dt><dd>{fact}</dd>" for name, fact in facts.items() if fact)


def _flags(options: Options) -> Iterator[str]:
    for option in fields(options):
        flag, value = f"--{option.name.replace('_', '-')}", getattr(options, option.name)
        if value is True:
            yield flag
        elif value is not None and value is not False:
            yield "--neural-model" if option.name == "neural" else flag
            yield ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
