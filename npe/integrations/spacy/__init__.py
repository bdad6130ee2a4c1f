"""The spaCy component: `nlp.add_pipe("npe")`, then `doc._.ellipses`.

spaCy imports this module whenever it loads any pipeline, so the rules are imported only on use.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from inspect import Parameter, Signature
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import minibatch

from npe.errors import NpeError
from npe.forking import delaying_forks
from npe.integrations.spacy.storage import store_sites, stored_sites
from npe.options import Options
from npe.site import Site

# The parse is the user's own, and a Doc has no salience to weigh.
SETTINGS = {k: v for k, v in asdict(Options()).items() if k not in ("model", "reading_model")}


class EllipsisFinder(Pipe):
    def __init__(self, options: Options, name: str = "npe") -> None:
        self.options = options
        self.name = name

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):  # type: ignore[no-untyped-call]
            try:
                self._annotate(docs)
            except Exception:
                # One at a time, so that the user's error handler gets just the Doc at fault.
                yield from super().pipe(docs)
            else:
                yield from docs

    def _annotate(self, docs: list[Doc]) -> None:
        with delaying_forks():
            from npe.integrations.spacy.finder import sites_of_docs

        if not all(doc.has_annotation("TAG") and doc.has_annotation("DEP") for doc in docs):
            raise NpeError('the "npe" component needs a tagger and a parser before it')
        for doc, sites in zip(docs, sites_of_docs(docs, self.options), strict=True):
            store_sites(doc, sites)


def make_finder(nlp: Language, name: str, **settings: Any) -> EllipsisFinder:
    _add_extensions()
    if Doc.get_extension("ellipses")[2] is not stored_sites:
        warnings.warn(
            "doc._.ellipses is taken; npe's sites are in doc._.ellipses_json", stacklevel=2
        )
    return EllipsisFinder(Options(**settings), name)


# spaCy checks a config against the factory's signature, so that must name each setting.
make_finder.__signature__ = Signature(  # type: ignore[attr-defined]
    [Parameter(key, Parameter.POSITIONAL_OR_KEYWORD) for key in ("nlp", "name", *SETTINGS)]
)
Language.factory(
    "npe",
    default_config=SETTINGS,
    requires=["token.tag", "token.dep", "token.head"],
    assigns=["doc._.ellipses"],
    func=make_finder,
)


def _as_json(doc: Doc) -> list[dict[str, Any]]:
    return [site.to_dict() for site in stored_sites(doc)]


def _from_json(doc: Doc, sites: Iterable[Mapping[str, Any]]) -> None:
    store_sites(doc, map(Site.from_dict, sites))


def _add_extensions() -> None:
    """An extension that the user has already stays theirs."""
    if not Doc.has_extension("ellipses"):
        Doc.set_extension("ellipses", getter=stored_sites, setter=store_sites)
    if not Doc.has_extension("ellipses_json"):
        Doc.set_extension("ellipses_json", getter=_as_json, setter=_from_json)


_add_extensions()
