import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.pipeline import merge_noun_chunks
from spacy.tokens import Doc, DocBin
from spacy.util import ignore_error
from spacy.vocab import Vocab

import npe
from npe import request
from npe.pipeline import Pipeline
from npe.site import apply_edits
from npe.text.parse.model import BUNDLED

PIES = "Ann baked ten pies and sold six."
TEXTS = [PIES, "It rained.", "", "Her car is faster than mine."]
SENTENCES = [PIES, "It rained.", "Your tea is hot but mine is cold.", "I bought two."]
STORED = Path(__file__).with_name("stored")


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
    script = (
        "import json, multiprocessing, spacy\n"
        "if __name__ == '__main__':\n"
        f"    {program}\n"
        "    print(json.dumps([[s.to_dict() for s in doc._.ellipses] for doc in docs]))\n"
    )
    printed = json.loads(run(folder, script))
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


def test_pipe_analyses_docs_together_with_the_same_results(nlp, expected):
    real = Pipeline.analyse_passages
    with patch.object(Pipeline, "analyse_passages", autospec=True, side_effect=real) as analyse:
        assert [doc._.ellipses for doc in nlp.pipe(TEXTS * 2)] == expected * 2
    assert analyse.call_count == 1


def test_an_error_handler_loses_only_the_doc_at_fault(nlp):
    finder = spacy.blank("en").add_pipe("npe")
    finder.set_error_handler(ignore_error)
    docs = [nlp(PIES), nlp.make_doc("Not parsed."), nlp(PIES)]
    assert list(finder.pipe(docs)) == [docs[0], docs[2]]


def test_merged_tokens_give_the_right_fill(nlp):
    text = f"{PIES} Your tea is hot but mine is cold."
    doc = merge_noun_chunks(nlp(text, disable=["npe"]))
    assert "ten pies" in [token.text for token in doc]
    nlp.get_pipe("npe")(doc)
    assert apply_edits(text, doc._.ellipses) == (
        "Ann baked ten pies and sold six pies. Your tea is hot but my tea is cold."
    )


def split(doc):
    return [sentence.as_doc(copy_user_data=True) for sentence in doc.sents]


def located(doc):
    """Each site by its words, after a check that all its offsets index this Doc."""
    for site in doc._.ellipses:
        for span in filter(None, (site, site.antecedent)):
            assert doc.text[span.start : span.end] == span.text
    return [(site.text, site.fill, site.confidence, site.held_back) for site in doc._.ellipses]


@pytest.fixture(scope="module")
def story(nlp):
    doc = nlp(" ".join(SENTENCES))
    assert [site.text for site in doc._.ellipses] == ["six", "mine", "two"]
    return doc


def test_each_sentence_takes_its_own_sites(story):
    parts = split(story)
    six, mine, two = located(story)
    assert list(map(located, parts)) == [[six], [], [mine], [two]]
    rewritten = "".join(apply_edits(part.text, part._.ellipses) for part in parts)
    assert rewritten == apply_edits(story.text, story._.ellipses)


def test_an_antecedent_in_another_sentence_returns_when_they_are_joined(nlp):
    doc = nlp("Ann baked ten pies. Ben baked six.")
    [site] = split(doc)[1]._.ellipses
    assert (site.antecedent, site.fill) == (None, "pies")
    assert Doc.from_docs(split(doc))._.ellipses == doc._.ellipses


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(0, len(SENTENCES) - 1), min_size=1, max_size=6))
def test_sentences_joined_in_any_order_have_just_their_own_sites(story, order):
    parts = split(story)
    joined = Doc.from_docs([parts[i] for i in order])
    assert located(joined) == [site for i in order for site in located(parts[i])]


def test_a_site_that_was_cut_away_does_not_land_on_the_same_word_elsewhere(nlp):
    rain, _ = split(nlp(f"It rained. {PIES}"))
    assert Doc.from_docs([rain, nlp(f"{PIES[:-1]} cakes.")])._.ellipses == []


def test_a_site_that_was_cut_away_does_not_displace_another(nlp):
    _, rain = split(nlp("Ann baked ten pies and sold two. It rained."))
    assert located(Doc.from_docs([nlp(PIES), rain])) == located(nlp(PIES))


def test_an_edit_that_a_split_cuts_through_is_held_back(nlp):
    doc = nlp(PIES)
    [site] = doc._.ellipses
    doc._.ellipses = [replace(site, edit=npe.Edit(site.start - 5, site.end, "sold six pies"))]
    [cut] = doc[-2:].as_doc(copy_user_data=True)._.ellipses
    assert (cut.start, cut.edit, bool(cut.held_back)) == (0, None, True)


def test_a_second_run_replaces_the_sites(nlp):
    doc = nlp(PIES)
    verbs = spacy.blank("en").add_pipe("npe", config={"kinds": "verb"})
    assert verbs(doc)._.ellipses == []


def test_sites_go_to_json_and_back(story):
    exported = json.loads(json.dumps(story.to_json(underscore=["ellipses_json"])))
    assert [site["start"] for site in exported["_"]["ellipses_json"]] == [
        site.start for site in story._.ellipses
    ]
    assert Doc(Vocab()).from_json(exported)._.ellipses == story._.ellipses


def test_a_doc_stored_by_the_first_release_opens_whole():
    [doc] = DocBin().from_disk(STORED / "0.1.0.spacy").get_docs(Vocab())
    written, sites = doc.user_data["npe.sites"], doc._.ellipses
    assert [site.text for site in sites] == ["six", "mine", "Those", "have"]
    assert all(
        old.items() <= new.to_dict().items() for old, new in zip(written, sites, strict=True)
    )
    assert [len(located(part)) for part in split(doc)] == [1, 0, 0, 0, 0]
    doc._.ellipses = sites
    assert doc._.ellipses == sites
    assert [len(located(part)) for part in split(doc)] == [1, 1, 1, 0, 1]


def run(folder, program):
    (folder / "program.py").write_text(program)
    return subprocess.check_output([sys.executable, "program.py"], cwd=folder, text=True)


def test_one_import_opens_sites_on_a_bare_vocab_and_in_a_spawned_worker(nlp, tmp_path):
    DocBin(docs=[nlp(PIES)], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    program = """
import multiprocessing, spacy
import npe.integrations.spacy

def fills(doc):
    return [site.fill for site in doc._.ellipses]

if __name__ == "__main__":
    [doc] = spacy.tokens.DocBin().from_disk("docs.spacy").get_docs(spacy.Vocab())
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(fills(doc), pool.apply(fills, [doc]))
"""
    assert run(tmp_path, program) == "['pies'] ['pies']\n"


def test_the_users_own_extension_is_left_alone(tmp_path):
    program = """
import spacy, warnings, npe
assert not spacy.tokens.Doc.has_extension("ellipses")
spacy.tokens.Doc.set_extension("ellipses", default="mine")
nlp = spacy.blank("en")
with warnings.catch_warnings(record=True) as caught:
    nlp.add_pipe("npe")
print(nlp("")._.ellipses, *(warning.message for warning in caught))
"""
    assert run(tmp_path, program).startswith("mine doc._.ellipses is taken")


def test_a_model_may_have_components_without_a_network(tmp_path):
    class Counter:
        model = "not a thinc model"

        def __call__(self, doc):
            return doc

    spacy.Language.factory("test_counter", func=lambda nlp, name: Counter())
    nlp = spacy.load(BUNDLED, exclude=["ner", "lemmatizer", "senter"])
    for name in ("test_counter", "sentencizer"):
        nlp.add_pipe(name)
    nlp.to_disk(tmp_path)
    assert npe.find(PIES, model=tmp_path) == npe.find(PIES)
