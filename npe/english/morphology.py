"""lemminflect's functions, from a private copy that knows nothing of spaCy.

`import lemminflect` imports spaCy and registers `Token._.lemma` and `Token._.inflect`, which fails
beside pyinflect or a user's own `lemma`. So its modules are loaded under another name, without
its `__init__`, and the user's own `import lemminflect` still does all that it would.
"""

# ruff: noqa: N816

import builtins
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

PUBLIC, PRIVATE = "lemminflect", "_npe_lemminflect"
NAMES_ITS_PACKAGE = f"{PRIVATE}.core.InflectionRules"
"""The one module with an absolute import: `from lemminflect import config`."""


def _import_privately(name: str, *arguments: Any) -> ModuleType:
    return __import__(PRIVATE if name == PUBLIC else name, *arguments)


def _load() -> Any:
    if not (installed := find_spec(PUBLIC)):
        raise ModuleNotFoundError(f"No module named {PUBLIC!r}", name=PUBLIC)
    package = sys.modules[PRIVATE] = ModuleType(PRIVATE)
    package.__path__ = list(installed.submodule_search_locations or ())

    spec = find_spec(NAMES_ITS_PACKAGE)
    assert spec and spec.loader  # noqa: PT018
    module = sys.modules[spec.name] = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_privately}
    spec.loader.exec_module(module)
    return import_module(f"{PRIVATE}.core.Inflections")


_core = _load()
_lemmatizer, _inflections = _core.Lemmatizer(), _core.Inflections()

Forms = tuple[str, ...]
# These keep the names that lemminflect documents.
getLemma: Callable[..., Forms] = _lemmatizer.getLemma
getAllLemmas: Callable[..., dict[str, Forms]] = _lemmatizer.getAllLemmas
getInflection: Callable[..., Forms] = _inflections.getInflection
getAllInflections: Callable[..., dict[str, Forms]] = _inflections.getAllInflections
