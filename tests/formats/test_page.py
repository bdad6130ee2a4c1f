"""The page, in a real browser."""

import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from npe import Edit
from npe.formats import page as html
from npe.formats.files.output import open_output
from npe.formats.files.sources import Source
from npe.formats.options import ReadOptions, WriteOptions
from npe.options import Options

MARKUP = "<img src=x onerror=alert(1)></script>{sites}&amp;"


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    page = browser.new_page()
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))

    def visit(results, **options):
        with open_output(tmp_path / "page.html") as stream:
            html.write(results, stream, WriteOptions(**options))
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield visit
    page.close()
    assert trouble == []


def licensors(page):
    return page.locator(".sites > li:visible b").all_inner_texts()


def test_counts_and_filters_by_keyboard(visit, tagged):
    page = visit(
        [
            tagged("Any pies? I had two.", "two", "pies", score=0.97),
            tagged("Spies? I am twenty.", "twenty", score=0.5),
            tagged("Your pies beat mine.", "mine", "pies", category="pronoun_possessive"),
        ]
    )
    assert "3 sites in 13 words" in page.inner_text("header")
    assert page.inner_text("tbody tr:not(.kind)").split() == ["cardinal", "2", "153.85"]
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("PIE")
    assert licensors(page) == ["two", "mine"]
    page.fill("#word", "")
    for key in ("Tab", "Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert licensors(page) == ["two", "twenty"]
    for key in ("Tab", "End", "ArrowLeft"):
        page.keyboard.press(key)
    assert licensors(page) == ["two"]
    assert "a reason" not in page.inner_text("main")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert "a reason" in page.inner_text("main")


@pytest.mark.parametrize(
    ("text", "context", "linked"),
    [
        ("Any pies? I had two.", None, "pies? I had two pies"),
        ("I had two.", "Any pies?", "pies? ¶ I had two pies"),
        ("I had two.", ["Any pies?", "What?"], "pies? […] I had two pies"),
        ("I had two.", "Any pies? Say so.", "pies? […] I had two pies"),
        ("Yes. I had two.", "Any pies?", "pies? […] I had two pies"),
        ("I had two of your pies.", None, "two pies of your pies"),
        (f"Any pies?{' ' * 400}I had two.", None, "pies? […] I had two pies"),
    ],
)
def test_the_link_runs_between_antecedent_and_gap(visit, tagged, text, context, linked):
    page = visit([tagged(text, "two", "pies", context=context)])
    assert page.inner_text(".link") == linked


def test_users_text_stays_text(visit, tagged):
    own = {"id": MARKUP, "reasons": (MARKUP,), "held_back": MARKUP}
    result = tagged(f"{MARKUP} and two {MARKUP}", "two", MARKUP, **own)
    page = visit([result], sources=[Source(Path(MARKUP))], reading=ReadOptions(column=MARKUP))
    assert page.inner_text(".sites mark") == MARKUP
    page.fill("#word", MARKUP)
    assert page.locator(".match").all_inner_texts() == [MARKUP] * 3
    assert page.locator("img").count() == 0


def test_a_long_report_lays_out_a_page_at_a_time(visit, tagged):
    results = [tagged("Any pies? I had two.", "two", "pies")] * 9_999
    page = visit([*results, tagged("She is ninety.", "ninety")])
    assert page.inner_text("#status") == "10,000 of 10,000 sites match; showing 100"
    page.press("#more", "Enter")
    assert len(licensors(page)) == 200
    page.fill("#word", "ninety")
    assert licensors(page) == ["ninety"]


def test_no_sites(visit):
    assert "0 sites in 0 words" in visit([]).inner_text("header")


def style(page, selector, name):
    read = "(all, name) => all.map((each) => getComputedStyle(each)[name])"
    return page.eval_on_selector_all(selector, read, name)


def test_a_doubtful_fill_looks_doubtful_and_says_why(visit, tagged):
    doubtful = {"score": 1.0, "confidence": 0.26, "held_back": "It is too doubtful."}
    fields = [doubtful, {"confidence": 0.9, "held_back": "An idiom."}, {"confidence": 0.9}]
    page = visit([tagged("Any pies? I had two.", "two", "pies", **each) for each in fields])
    assert page.locator(".sites ins").all_inner_texts() == ["?pies", "pies", "pies"]
    assert style(page, ".sites ins", "outlineStyle") == ["dashed", "solid", "none"]
    assert "score 1.00 confidence 0.26" in " ".join(page.inner_text("summary").split())
    page.click("summary")
    assert "It is too doubtful." in page.inner_text("details")


@pytest.mark.parametrize(
    ("text", "licensor", "fields", "struck", "shown"),
    [
        ("Your plums beat mine.", "mine", {"edit": Edit(16, 20, "my plums")}, ["mine"], "my plums"),
        ("Your plums beat mine.", "mine", {}, ["mine"], "my plums"),
        ("Your plums beat his.", "his", {}, [], "plums"),
        ("Any plums? Red ones.", "ones", {"kind": "one", "category": "one"}, ["ones"], "plums"),
        ("Any plums? Others.", "Others", {"kind": "one"}, ["Others"], "other plums"),
        ("Any plums? Two.", "Two", {"edit": Edit(14, 14, " ripe plums")}, [], "ripe plums"),
    ],
)
def test_what_a_fill_replaces_is_struck_out(visit, tagged, text, licensor, fields, struck, shown):
    page = visit([tagged(text, licensor, "plums", **fields)])
    assert page.locator(".sites del").all_inner_texts() == struck
    assert page.inner_text(".excerpt") == f"{text[:-1]} {shown}."


@pytest.mark.parametrize("edit", [None, Edit(16, 16, " swim")])
def test_a_verb_fill_follows_the_negation(visit, tagged, edit):
    page = visit([tagged("I swim. I do not.", "do", "swim", kind="verb", category="do", edit=edit)])
    assert page.inner_text(".excerpt") == "I swim. I do not swim."


@pytest.mark.parametrize("name", ["score", "confidence"])
def test_a_filter_agrees_with_the_figures_shown(visit, tagged, name):
    figures = {"two": 0.9962, "six": 0.9949, "ten": 0.9451, "one": 0.9449}
    page = visit([tagged(word, word, **{name: figure}) for word, figure in figures.items()])
    page.fill(f"#{name}", "1")
    assert licensors(page) == ["two"]
    assert f"{name} 1.00" in page.inner_text("summary")
    page.fill(f"#{name}", "0.95")
    assert licensors(page) == ["two", "six", "ten"]


@pytest.mark.parametrize(
    ("typed", "found", "marked"),
    [
        ("had two and", ["two"], "had two and"),
        ("mine, I", ["mine"], "mine, I"),
        ("PIES? i had", ["two"], "pies? I had"),
        ("café's", ["two"], "cafe\u0301’s"),
        ("review-7", ["mine"], "review-7"),
        *((ours, [], "") for ours in ("age", "my", "cardinal", "score", "reason", "¶", "span")),
        ("ad", [], ""),
    ],
)
def test_the_word_filter_finds_and_marks_only_the_users_words(visit, tagged, typed, found, marked):
    page = visit(
        [
            tagged("Any pies?\n\nI had two and the cafe\u0301’s tea.", "two", "pies"),
            tagged("Your plums beat mine, I fear.", "mine", "plums", id="review-7"),
            tagged("She is ninety.", "ninety"),
        ]
    )
    page.fill("#word", typed)
    assert licensors(page) == found
    assert "".join(page.locator(".match").all_text_contents()).split() == marked.split()


def test_no_phrase_is_found_across_a_cut(visit, tagged):
    page = visit([tagged("I had two.", "two", "pies", context=["Any pies?", "What?"])])
    page.fill("#word", "pies? I")
    assert licensors(page) == []


def test_the_word_filter_can_ask_for_the_licensor(visit, tagged):
    texts = {"six": "Two had six.", "two": "Two or six had two.", "twosome": "A twosome."}
    page = visit([tagged(text, licensor) for licensor, text in texts.items()])
    page.fill("#word", "two")
    assert licensors(page) == list(texts)
    page.check("#licensor")
    assert licensors(page) == page.locator(".match").all_inner_texts() == ["two"]


def is_in_view(page, selector):
    """Whether it is on the screen, with nothing over it."""
    return page.locator(selector).first.evaluate("""(element) => {
        const box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.left + 4, box.top + 4));
    }""")


@pytest.mark.parametrize("width", [1200, 320])
def test_the_count_stays_in_view_and_a_new_filter_starts_at_the_top(visit, tagged, width):
    page = visit([tagged("Any pies? I had two.", "two", "pies")] * 150)
    page.set_viewport_size({"width": width, "height": 900})
    page.evaluate("scrollTo(0, 4000)")
    assert is_in_view(page, "#status")
    assert not is_in_view(page, ".excerpt")
    page.fill("#word", "pies")
    assert is_in_view(page, "#status")
    assert is_in_view(page, ".excerpt")


def test_the_filters_can_be_cleared(visit, tagged):
    page = visit([tagged("I had two.", "two")])
    assert page.is_disabled("#clear")
    page.fill("#word", "six")
    page.check("#licensor")
    page.select_option("#category", "cardinal")
    page.fill("#score", "1")
    page.fill("#confidence", "1")
    page.click("#clear")
    assert licensors(page) == ["two"]
    assert page.locator("output").all_inner_texts() == ["0.00", "0.00"]


@pytest.mark.parametrize("act", [lambda page: page.click("#all"), lambda page: page.pdf()])
def test_all_sites_can_be_shown_and_are_printed(visit, tagged, act):
    page = visit([tagged("I had two.", "two")] * 210)
    act(page)
    assert len(licensors(page)) == 210
    assert page.inner_text("#status") == "210 of 210 sites match"


def test_categories_are_grouped_by_kind(visit, tagged):
    kinds = {"modal": "verb", "cardinal": "noun", "do": "verb", "ordinal": "noun"}
    page = visit([tagged(name, name, kind=kind, category=name) for name, kind in kinds.items()])
    assert page.locator("tbody th").all_inner_texts() == [
        *("noun ellipsis", "cardinal", "ordinal"),
        *("verb phrase ellipsis", "modal", "do"),
    ]
    verbs = page.locator('optgroup[label="verb phrase ellipsis"] option').all_text_contents()
    assert verbs == ["all verb phrase ellipsis", "do", "modal"]
    page.select_option("#category", "verb")
    assert licensors(page) == ["modal", "do"]


def test_the_page_names_its_corpus_options_and_version(visit):
    sources = [Source(Path("talk", name), Path("talk")) for name in "ab"]
    page = visit(
        [],
        sources=sources + [Source(Path(f"{name}.csv")) for name in "cdef"],
        analysis=Options(kinds="noun,verb", min_score=0, neural=True),
        reading=ReadOptions(column="My review"),
    )
    corpus, options, release = page.locator("header dd").all_inner_texts()
    assert corpus == "talk, c.csv, d.csv and 2 more"
    assert page.title() == f"Ellipsis report: {corpus}"
    assert options.startswith(
        "npe tag --column 'My review' --rules default --kinds noun,verb --neural --min-score 0 "
    )
    assert release == f"npe {version('npe')}"


def test_nothing_runs_off_a_narrow_screen_with_every_site_open(visit, tagged):
    long = "pie" * 40
    own = {"id": long, "reasons": (long, f"antecedent: {long}"), "held_back": long}
    results = [
        tagged(f"Any {long}? Mine.", "Mine", long, category="pronoun_possessive", **own),
        tagged("I do.", "do", kind="verb", category="do", confidence=0.3),
    ]
    page = visit(results, sources=[Source(Path(long))], reading=ReadOptions(column=long))
    page.set_viewport_size({"width": 320, "height": 600})
    page.eval_on_selector_all("details", "(all) => all.forEach((each) => (each.open = true))")
    edges = "(all) => all.map((each) => each.getBoundingClientRect().right)"
    assert max(page.eval_on_selector_all("body *", edges)) <= 320
    assert page.evaluate("document.documentElement.scrollWidth") == 320
