import pytest


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("<TEI><teiHeader><title>No</title></teiHeader><text><p>Yes</p></text></TEI>", "Yes"),
        (
            "<div><head>One</head><p>T<hi>wo</hi>\n  hats<note>No</note>.</p></div>",
            "One\n\nTwo hats.",
        ),
        ('<p>two pump\n<lb break="no"/>\nkins<lb/>here</p>', "two pumpkins here"),
        ("<p><choice><sic>tow</sic><corr>two</corr></choice> <del>no</del>hats</p>", "two hats"),
        ("<r><a1>One</a1><a1>two <odd>red</odd> hats</a1></r>", "One\n\ntwo red hats"),
        (
            "<t:p xmlns:t='u'><t:s>Hi.</t:s><t:s>Title</t:s><t:s>Bye.</t:s></t:p>",
            "Hi. Title\n\nBye.",
        ),
        ("<s><w>I </w><w>gon</w><w>na </w><mw><w>go</w></mw><c>.</c></s>", "I gonna go."),
        ("<s>\n<w>Ana</w>\n<w>'s</w>\n<pc>(</pc>\n<w>two</w>\n<pc>)</pc>\n</s>", "Ana's (two)"),
        ("<s><w>we</w><w join='right'>can</w><w>not</w><w>R&amp;D</w></s>", "we cannot R&D"),
        ("<s><w>a</w> <w>b</w>, and <w>c</w></s>", "a b, and c"),
        ("\n<?xml version='1.0'?><p>a&mdash;b &#233; <![CDATA[<c> &amp;]]></p>", "a—b é <c> &amp;"),
        ("<!DOCTYPE p [<!ENTITY me 'Ana Lee'>]><p>by &me;.</p>", "by Ana Lee."),
    ],
)
def test_the_running_text(read, file, text):
    assert read("a.xml", file).text == text


def test_speakers_and_units(read):
    play = read(
        "a.xml",
        "<div><u who='#ana'><s xml:id='s1'>Hats?</s></u><stage>Exit.</stage>"
        "<sp><speaker>Ben.</speaker><l n='7'>Two.</l></sp></div>",
    )
    assert [play.labels(word) for word in ("Hats", "Exit", "Two")] == [
        {"speaker": "ana", "unit": "s1"},
        {},
        {"speaker": "Ben", "unit": "7"},
    ]


@pytest.mark.parametrize(
    ("template", "written"),
    [
        ("<p a='six'>é😊\r\n<!-- six --><hi>six%s</hi></p>", " R&amp;D &#26085;"),
        ("<p>日 <![CDATA[six%s]]></p>", " R&D 日"),
        ("<p><![CDATA[six%s]]></p>", "]]> R&amp;D &#26085;<![CDATA["),
        ("<!DOCTYPE p [<!ENTITY e 'six'>]><p>&e; <code>six</code>%s</p>", ""),
    ],
)
def test_a_fill_is_spelled_for_its_place(read, template, written):
    assert read("a.xml", template % "").filled(fill=" R&D 日") == template % written


def test_an_external_entity_is_not_opened(read, tmp_path):
    (other := tmp_path / "other.txt").write_text("hidden")
    doctype = f'<!DOCTYPE p SYSTEM "{other.as_uri()}" [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    assert read("a.xml", f"{doctype}<p><header>&e;</header>Hi</p>").text == "Hi"
    records, [fault] = read("a.xml", f"{doctype}<p>&e;</p>")
    assert (records, "does not open" in fault) == ([], True)


def test_entities_that_multiply_are_refused(read):
    entities = "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(9))
    records, [fault] = read("a.xml", f"<!DOCTYPE p [<!ENTITY e0 'ha'>{entities}]><p>&e9;</p>")
    assert (records, "entities" in fault) == ([], True)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("<p>\nR&D</p>", "line 2: broken XML"),
        ("<?xml version='1.0' encoding='runic'?><p/>", "unknown encoding 'runic'"),
    ],
)
def test_a_fault_is_named(read, file, cause):
    assert cause in read("a.xml", file).faults[0]
