BOOK = (
    "Header six.\n\n*** START OF THE PROJECT GUTENBERG EBOOK A\nLONG TITLE ***\n\n"
    "Produced by Ana\n\nShe sold six%s.\n\nEnd of Project Gutenberg's A\n\n"
    "*** END OF THE PROJECT GUTENBERG EBOOK A ***\nLicence six.\n"
)


def test_only_the_books_are_read_and_filled(read):
    books = read("a.txt", BOOK % "" * 2)
    assert books.text == "She sold six.\n\n" * 2
    assert books.filled() == BOOK % " pies" * 2


def test_the_lines_of_the_licence_are_empty_documents(read):
    book = read("a.txt", BOOK % "", lines=True)
    texts = [record.document.text for record in book.records]
    assert (len(texts), "".join(texts)) == (BOOK.count("\n"), "She sold six.")
    assert book.filled() == BOOK % " pies"


def test_as_plain_text_it_keeps_its_licence(read):
    assert read("a.txt", BOOK, format="text").text == BOOK
