"""Parsing with a private spaCy pipeline, cut down to the tagger and the parser."""

import gc
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from npe.errors import NpeError
from npe.forking import ForkSafeLock
from npe.text.parse import unparsed
from npe.text.passage import Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BUNDLED = Path(__file__).parents[2] / "en_core_web_sm"
UNUSED_COMPONENTS = ["ner", "lemmatizer", "attribute_ruler", "senter", "npe"]
# Memory grows with the tokens in flight, and speed stops growing at about this many.
BATCH_TOKENS = 600
# spaCy never forgets a word. Reloading now and then keeps memory flat, and is faster than
# `memory_zone`, which turns off the tokenizer's cache.
MAX_NEW_WORDS = 20_000
# BLAS's thread count belongs to the process, so all parsers take turns.
_LOCK = ForkSafeLock()


class ModelParser:
    """Safe to share between threads. It loads the model when a sentence first needs it."""

    def __init__(self, model: str | Path | None = None) -> None:
        self._model = model or BUNDLED
        self._nlp: Language | None = None
        if model is not None:
            self._load()  # so that a wrong name is an error whatever the text

    def parse(self, sentences: Iterable[Sentence]) -> None:
        if not (waiting := unparsed(sentences)):
            return
        with _LOCK:
            if self._nlp and len(self._nlp.vocab) > self._vocabulary_limit:
                self._nlp = None
                gc.collect()  # A pipeline is full of cycles, so it would linger beside the next.
            nlp = self._nlp or self._load()
            # The matrices are small, and more threads only slow them down.
            with self._blas.limit(limits=1, user_api="blas"):
                for doc, sentence in _parse_all(nlp, waiting):
                    _copy_words(doc, sentence)

    def _load(self) -> "Language":
        from threadpoolctl import ThreadpoolController

        self._nlp = _load_lean(self._model)
        self._vocabulary_limit = len(self._nlp.vocab) + MAX_NEW_WORDS
        self._blas = ThreadpoolController()
        return self._nlp


def _load_lean(model: str | Path) -> "Language":
    import spacy
    from thinc.api import Model, NumpyOps

    try:
        nlp = spacy.load(model, exclude=UNUSED_COMPONENTS)
    except (OSError, ValueError, AttributeError, ImportError) as error:
        raise NpeError(
            f"cannot load the spaCy model {str(model)!r}: give an installed pipeline or its folder"
        ) from error
    assigned = {field for name in nlp.pipe_names for field in nlp.get_pipe_meta(name).assigns}
    if nlp.lang != "en" or not {"token.tag", "token.dep"} <= assigned:
        raise NpeError(f"{str(model)!r} is not an English pipeline with a tagger and a parser")
    if hasattr(nlp.tokenizer, "add_special_case"):
        # In "So do I." it would take the pronoun and the full stop for an initial.
        nlp.tokenizer.add_special_case("I.", [{"ORTH": "I"}, {"ORTH": "."}])
    # NumPy's BLAS beats thinc's own. Set on our layers alone, it leaves the user's as they are.
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        network = getattr(component, "model", None)
        for layer in network.walk() if isinstance(network, Model) else ():
            if layer.ops.device_type == "cpu":
                layer.ops = ops
    return nlp


def _parse_all(nlp: "Language", sentences: Iterable[Sentence]) -> Iterator[tuple["Doc", Sentence]]:
    from spacy.training.batchers import minibatch_by_words

    pairs = ((nlp.make_doc(sentence.text), sentence) for sentence in sentences)
    for batch in minibatch_by_words(pairs, BATCH_TOKENS, get_length=lambda pair: len(pair[0])):
        # The parser splits whatever `batch_size` it is given into four.
        yield from nlp.pipe(batch, as_tuples=True, batch_size=4 * len(batch))


def _copy_words(doc: "Doc", sentence: Sentence) -> None:
    words = [Word(token.text, token.idx, token.tag_, token.dep_) for token in doc]
    sentence.set_words(words, [token.head.i for token in doc])
