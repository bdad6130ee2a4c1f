import json
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

import npe
from npe import request
from npe.text.parse.model import BUNDLED

PIES = "Ann baked ten pies and sold six."
TEXTS = [PIES, "It rained.", "", "Her car is faster than mine."]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load(BUNDLED, exclude=["ner", "lemmatizer", "senter"])
    nlp.add_pipe("npe", config={"kinds": ["noun", "one"]})
    return nlp


@pytest.fixture(scope="module")
def expected(nlp):
    found = [nlp(text)._.ellipses for text in TEXTS]
    assert [[site.fill for site in sites] for sites in found] == [["pies"], [], [], ["car"]]
    return found


def in_new_process(folder, program):
    """The sites that a program prints. It never imports npe, so relies on the entry point."""
    script = folder / "program.py"
    script.write_text(
        "import json, multiprocessing, spacy\n"
        "if __name__ == '__main__':\n"
        f"    {program}\n"
        "    print(json.dumps([[s.to_dict() for s in doc._.ellipses] for doc in docs]))\n"
    )
    printed = json.loads(subprocess.check_output([sys.executable, script], cwd=folder))
    return [[npe.Site.from_dict(site) for site in sites] for sites in printed]


def test_it_agrees_with_find(expected):
    assert expected == [npe.find(text, kinds="noun,one") for text in TEXTS]


@pytest.mark.parametrize(
    "before", ["  ", "It rained.\r\n\r\n", "“Café” 😀\n\n", "It rained. " * 400]
)
def test_offsets_index_the_docs_text(nlp, monkeypatch, before):
    monkeypatch.setattr(request, "PIECE_CHARACTERS", 1000)
    doc = nlp(before + PIES)
    [site] = doc._.ellipses
    assert doc.char_span(site.start, site.end).text == "six"
    assert doc.char_span(site.antecedent.start, site.antecedent.end).text == "pies"


def test_sites_survive_a_docbin_read_in_a_new_process(nlp, expected, tmp_path):
    DocBin(docs=nlp.pipe(TEXTS), store_user_data=True).to_disk(tmp_path / "docs.spacy")
    program = (
        "stored = spacy.tokens.DocBin(store_user_data=True).from_disk('docs.spacy');"
        "docs = stored.get_docs(spacy.blank('en').vocab)"
    )
    assert in_new_process(tmp_path, program) == expected


def test_a_saved_pipeline_runs_in_spawned_processes(nlp, expected, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    program = (
        "multiprocessing.set_start_method('spawn');"
        "nlp = spacy.load('saved');"
        "assert nlp.get_pipe('npe').options.kinds == ('noun', 'one');"
        f"docs = nlp.pipe({TEXTS!r}, n_process=2, batch_size=1)"
    )
    assert in_new_process(tmp_path, program) == expected


def test_it_needs_a_parse():
    blank = spacy.blank("en")
    blank.add_pipe("npe")
    with pytest.raises(npe.NpeError, match="needs a tagger and a parser"):
        blank(PIES)


def test_bad_options_are_refused_when_it_is_added():
    with pytest.raises(npe.NpeError, match="kinds must be"):
        spacy.blank("en").add_pipe("npe", config={"kinds": "adverb"})
