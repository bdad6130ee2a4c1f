import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("stub_scorer")

TURNS = {"ANA": "I baked ten pies and sold six.", "BEN": "Your oven isn't hot, but mine is."}
FILLED = "I baked ten pies and sold six pies.", "Your oven isn't hot, but my oven is."


def each(template, spell=str):
    turns = enumerate(TURNS.items(), 1)
    return "".join(template.format(n=n, who=who, text=spell(text)) for n, (who, text) in turns)


def tokens(text):
    return re.findall(r"n't|\w+?(?=n't)|\w+|\S", text)


def as_words(text):
    return "".join(f"<w>{token}</w>\n" for token in tokens(text))


def as_rows(text):
    return "".join(f"{n}\t{token}" + "\t_" * 8 + "\n" for n, token in enumerate(tokens(text), 1))


def as_docx():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as package:
        body = each("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>")
        package.writestr("word/document.xml", f"<w:document>{body}</w:document>")
    return content.getvalue()


GUTENBERG = "*** {} OF THE PROJECT GUTENBERG EBOOK PIES ***\n"
REWRITTEN = {
    "a.txt": each("{text}\n\n"),
    "book.txt": GUTENBERG.format("START") + each("{text}\n\n") + GUTENBERG.format("END") + "Terms",
    "a.md": each("{n}. **{text}**\n"),
    "a.html": "<title>Pies</title>" + each("<p id='p {n}'>{text}"),
    "a.xml": "<TEI><teiHeader>Pies</teiHeader>" + each("<u who='{who}'>{text}</u>") + "</TEI>",
    "a.srt": each("{n}\r\n00:00:0{n},000 --> 00:00:0{n},900\r\n{who}: {text}\r\n\r\n"),
    "a.vtt": "WEBVTT\n" + each("\n00:0{n}.000 --> 00:0{n}.900\n<v {who}>{text}\n"),
}
REFUSED = {
    "words.xml": "<text>" + each("<u who='{who}'><s n='{n}'>{text}</s></u>", as_words) + "</text>",
    "a.cha": "@Begin\n"
    + each("*{who}:\t{text}\n%com:\tno\n", lambda it: re.sub("([.,])", r" \1", it)),
    "a.conllu": each("# sent_id = {n}\n# speaker = {who}\n# text = {text}\n1\tx\t_\n\n"),
    "tokens.conllu": each("# speaker = {who}\n{text}\n", as_rows),
    "a.docx": as_docx(),
}
FILES = REWRITTEN | REFUSED


@pytest.mark.parametrize("name", FILES)
def test_the_same_words_give_the_same_sites_and_count(npe, name):
    status, out, errors = npe(f"tag {name} --format jsonl", FILES)
    document = json.loads(out)
    assert (status, errors, document["words"]) == (0, [], 14)
    sites = [(site["text"], site["antecedent"]["head"]) for site in document["sites"]]
    assert sites == [("six", "pies"), ("mine", "oven")]


@pytest.mark.parametrize("name", [name for name in FILES if name != "a.docx"])
def test_offsets_lines_and_columns_index_the_file(npe, name):
    file = FILES[name]
    for site in json.loads(npe(f"tag {name} --format jsonl", FILES).out)["sites"]:
        phrase = site["antecedent"]
        assert file[site["start"] : site["end"]] == site["text"]
        assert file[phrase["start"] : phrase["end"]] == phrase["text"]
        assert file.splitlines()[site["line"] - 1][site["column"] - 1 :].startswith(site["text"])


def test_a_concordance_has_speakers_though_the_first_file_has_none(npe):
    out = npe("tag a.txt a.vtt words.xml --format csv", FILES).out
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [(row["speaker"], row["unit"]) for row in rows[1::2]] == [
        ("", ""),
        ("BEN", "00:02.000 --> 00:02.900"),
        ("BEN", "2"),
    ]
    assert int(rows[3]["start"]) == FILES["a.vtt"].index("mine")


@pytest.mark.parametrize("name", REWRITTEN)
def test_resolve_fills_in_place(npe, name):
    expected = FILES[name].replace(TURNS["ANA"], FILLED[0]).replace(TURNS["BEN"], FILLED[1])
    assert npe(f"resolve {name}", FILES) == (0, expected, [])


@pytest.mark.parametrize("name", [*REFUSED, "a.py", "a.tex", "script", "paper.txt"])
def test_resolve_refuses_what_a_fill_would_damage(npe, name):
    programs = {"a.py": "", "a.tex": "", "script": "#!/bin/sh\n", "paper.txt": "%\n\\documentclass"}
    status, _, [error] = npe(f"resolve {name} -o out.txt", FILES | programs)
    assert (status, Path("out.txt").exists()) == (1, False)
    assert error.startswith(f"npe: {name}: not rewritten: ")


def test_source_code_is_prose_on_request(npe):
    assert npe("resolve a.py --input-format text", {"a.py": TURNS["ANA"]}).out == FILLED[0]


@pytest.mark.parametrize("options", ["", "--lines", "--input-format markdown --lines"])
def test_code_is_left_alone(npe, options):
    template = f"- Run:\n\n  ~~~\n  {TURNS['ANA']}\n  ~~~\n\n%s\n"
    assert npe(f"resolve {options}", stdin=template % TURNS["ANA"]).out == template % FILLED[0]


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("a.vtt", "vtt"),
        ("a.srt", "srt"),
        ("a.cha", "chat"),
        ("tokens.conllu", "conllu"),
        ("a.xml", "xml"),
    ],
)
def test_markup_on_standard_input_is_not_taken_for_prose(npe, name, format):
    status, out, [error] = npe("tag", stdin=FILES[name])
    assert (status, out, error.endswith(f"add --input-format {format}")) == (1, "", True)
    assert "[e] = pies" in npe(f"tag --input-format {format}", stdin=FILES[name]).out


def test_unreadable_files_are_named_and_the_rest_of_the_folder_is_read(npe):
    files = {"in/a.pdf": "1 0 obj", "in/b.txt": "{\\rtf1 six}", "in/c.html": b"%PDF-1.7\0"}
    status, out, errors = npe("tag in", files | {"in/d.txt": TURNS["ANA"]})
    assert [error.split()[3] for error in errors] == ["PDF", "RTF", "PDF"]
    assert (status, "[e] = pies" in out) == (1, True)


@pytest.mark.parametrize(
    ("name", "opening", "encoding"),
    [
        ("a.xml", "<?xml version='1.0' encoding='ISO-8859-2'?>", "iso8859_2"),
        ("a.xml", "\ufeff<?xml version='1.0' encoding='UTF-16'?>", "utf_16_be"),
        ("a.xml", "<?xml version='1.0' encoding='UTF-16'?>", "utf_8"),
        ("a.xml", "\ufeff<?xml version='1.0' encoding='ISO-8859-1'?>", "utf_8"),
        ("a.html", '<meta charset="windows-1250">', "cp1250"),
    ],
)
def test_a_declared_encoding_is_read_and_written(npe, name, opening, encoding):
    template = f"{opening}<p>Michał bought ten jars and sold six%s.</p>"
    files = {name: (template % "").encode(encoding)}
    assert "Michał bought" in npe(f"tag {name}", files).out
    assert npe(f"resolve {name} -o out.txt").status == 0
    assert Path("out.txt").read_bytes() == (template % " jars").encode(encoding)
