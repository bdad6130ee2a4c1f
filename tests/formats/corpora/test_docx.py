import io
import zipfile

import pytest

from npe.formats.files import archive


def docx(body, member="word/document.xml"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(member, f"<w:document xmlns:w='w'><w:body>{body}</w:body></w:document>")
    return content.getvalue()


def run(text, tag="t"):
    return f"<w:r><w:{tag}>{text}</w:{tag}></w:r>"


def test_paragraphs_and_cells_with_changes_accepted(read):
    changes = f"<w:del>{run('no', 'delText')}</w:del><w:moveFrom>{run('no')}</w:moveFrom>"
    first = (
        f"<w:pPr><w:tab/></w:pPr>{run('T')}{changes}<w:ins>{run('wo')}</w:ins><w:tab/>{run('hats')}"
    )
    word = read("a.docx", docx(f"<w:p>{first}</w:p><w:p/><w:tc><w:p>{run('Six')}</w:p></w:tc>"))
    assert (word.text, word.labels("Six")) == ("Two hats\n\nSix", {"unit": "2"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (docx("")[:-30], "damaged"),
        (docx("<w:p>"), "damaged"),
        (docx("", "xl/workbook.xml"), "not a Word document"),
        (docx(" " * 20_000), "unpacks to more than"),
    ],
    ids=["cut", "broken", "other", "large"],
)
def test_a_fault_is_named(read, monkeypatch, content, cause):
    monkeypatch.setattr(archive, "MAX_BYTES", 10_000)
    assert cause in read("a.docx", content).faults[0]
