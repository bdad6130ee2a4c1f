"""Readers for labelled text. `read` tells the formats apart."""

from pathlib import Path

from eval.corpora import brat, concordance, fused_heads, gaps, hoosier, inline, jsonl, noel
from eval.corpora.noel import Films
from eval.files import DataError, read_records, read_text
from eval.gold import GoldDocument

DEFAULT_CORPORA = Path("corpora")


def read(
    path: Path | str, corpora: Path | str = DEFAULT_CORPORA, films: Films = "train"
) -> list[GoldDocument]:
    """The documents of a file or folder.

    Labels without text are joined to the public corpora under `corpora`. `films` chooses among
    NoEl's films.
    """
    path = Path(path)
    documents = _read_folder(path, films) if path.is_dir() else _read_file(path, Path(corpora))
    if not documents:
        raise DataError(f"{path}: no labelled text found")
    return documents


def _read_file(path: Path, corpora: Path) -> list[GoldDocument]:
    if path.suffix == ".jsonl":
        keys = {key for _, record in read_records(path) for key in record}
        if "anchors_indices" in keys:
            return fused_heads.read(path)
        return (gaps.read if "gaps" in keys else jsonl.read)(path, corpora)
    if path.suffix == ".ann":
        return brat.read([path], path.parent)
    if concordance.is_table(path):
        return concordance.read(path)
    return hoosier.read(path) if hoosier.is_hoosier(path) else _read_inline(path)


def _read_inline(path: Path) -> list[GoldDocument]:
    """Any text could pass for examples that have no site, on which every system would score 0."""
    documents = inline.read(path)
    is_marked = any(document.sites for document in documents)
    if documents and not is_marked and inline.KINDS_HEADER not in read_text(path):
        raise DataError(
            f"{path}: no site is marked in any format that docs/evaluation.md describes; "
            f"if these examples have none, say so with a line '{inline.KINDS_HEADER} noun'"
        )
    return documents


def _read_folder(folder: Path, films: Films) -> list[GoldDocument]:
    if (folder / noel.ANNOTATIONS).is_dir():
        return noel.read(folder, films)
    if annotations := sorted(folder.rglob("*.ann")):
        return brat.read(annotations, folder)
    return hoosier.read_folder(folder)
