def rows(*tokens):
    cells = ([*token.split(), "_"] for token in tokens)
    return "".join("\t".join([id, form, *"_______", misc]) + "\n" for id, form, misc, *_ in cells)


def sentence(text, *comments):
    return "".join(f"# {each}\n" for each in [*comments, f"text = {text}"]) + rows("1 x") + "\n"


def test_a_document_for_each_newdoc(read):
    file = "".join(
        [
            sentence("Hats?", "newdoc id = a", "sent_id = a-1", "speaker = Ana"),
            sentence("Two.", "sent_id = a-2", "speaker = Ben", "text_de = Zwei."),
            sentence("Title", "newdoc id = b"),
            sentence("One."),
            sentence("Two."),
            sentence("Three.", "newpar"),
        ]
    )
    first, second = (record.document for record in read("a.conllu", file).records)
    assert (first.id, first.text) == ("a", "Hats?\n\nTwo.")
    assert first.labels_at(7) == {"speaker": "Ben", "unit": "a-2"}
    assert (second.id, second.text) == ("b", "Title\n\nOne. Two.\n\nThree.")
    assert second.origin.start(0) == file.index("Title")
    lines_down, column = second.origin.line_and_column(7)
    assert file.splitlines()[second.first_line - 1 + lines_down][column:] == "One."


def test_without_a_text_comment_the_tokens_are_joined(read):
    file = rows(
        "1 I", "2-3 cannot", "2 can", "3 not", "3.1 go", "4 co SpaceAfter=No", "5 pe", "6 ."
    )
    treebank = read("a.conllu", file)
    assert treebank.text == "I cannot cope."
    assert treebank.site("cannot").start == file.index("cannot")


def test_a_line_that_is_no_token_is_named(read):
    assert "line 4: not CoNLL-U" in read("a.conllu", sentence("Hi.") + "1 Hi hi\n").faults[0]


def test_a_stray_byte_is_reported_and_costs_no_sentence(read):
    file = sentence("Zoë.").encode() + sentence("A £5 hat.").encode("cp1252")
    [record], [fault] = read("a.conllu", file)
    assert (record.document.text, ":4: has bytes" in fault) == ("Zoë. A \ufffd5 hat.", True)
