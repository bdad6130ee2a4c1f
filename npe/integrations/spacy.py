"""The spaCy component: `nlp.add_pipe("npe")`, then `doc._.ellipses`.

spaCy imports this module whenever it loads any pipeline, so the rules are imported only on use.
"""

from dataclasses import asdict, replace
from inspect import Parameter, Signature
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from npe.errors import NpeError
from npe.options import Options
from npe.request import Request
from npe.site import Site

# Sites are stored as primitives, which survive DocBin and the trip between processes.
STORED = "npe.sites"
# The parse is the user's own, so there is no model to choose.
SETTINGS = {key: value for key, value in asdict(Options()).items() if key != "model"}


class EllipsisFinder:
    def __init__(self, options: Options) -> None:
        self.options = options

    def __call__(self, doc: Doc) -> Doc:
        from npe import run
        from npe.pipeline import pipeline_for
        from npe.text.parse.doc import DocParser

        if not (doc.has_annotation("TAG") and doc.has_annotation("DEP")):
            raise NpeError('the "npe" component needs a tagger and a parser before it')
        pipeline = replace(pipeline_for(self.options), parser=DocParser(doc))
        [sites] = run.find_all(pipeline, [Request(doc.text)])
        doc.user_data[STORED] = [site.to_dict() for site in sites]
        return doc


def make_finder(nlp: Language, name: str, **settings: Any) -> EllipsisFinder:
    return EllipsisFinder(Options(**settings))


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


def _ellipses(doc: Doc) -> list[Site]:
    return [Site.from_dict(fields) for fields in doc.user_data.get(STORED, ())]


Doc.set_extension("ellipses", getter=_ellipses, force=True)
