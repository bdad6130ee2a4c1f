"""The page, in a real browser."""

import shutil

import pytest

from npe.formats import page as html
from npe.formats.files.output import open_output
from npe.formats.options import WriteOptions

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

    def visit(results):
        with open_output(tmp_path / "page.html") as stream:
            html.write(results, stream, WriteOptions())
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
    assert page.inner_text("tbody tr").split() == ["cardinal", "2", "153.85"]
    page.keyboard.press("Tab")
    page.keyboard.type("PIE")
    assert licensors(page) == ["two", "mine"]
    page.fill("#word", "")
    for key in ("Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert licensors(page) == ["two", "twenty"]
    for key in ("Tab", "End", "ArrowLeft"):
        page.keyboard.press(key)
    assert licensors(page) == ["two"]
    assert "a reason" not in page.inner_text("main")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert "a reason" in page.inner_text("main")


@pytest.mark.parametrize(
    ("text", "context", "linked"),
    [
        ("Any pies? I had two.", None, "pies? I had two pies"),
        ("I had two.", "Any pies?", "pies? ¶ I had two pies"),
        ("I had two of your pies.", None, "two pies of your pies"),
        (f"Any pies?{' ' * 400}I had two.", None, "pies? […] I had two pies"),
    ],
)
def test_the_link_runs_between_antecedent_and_gap(visit, tagged, text, context, linked):
    page = visit([tagged(text, "two", "pies", context=context)])
    assert page.inner_text(".link") == linked


def test_users_text_stays_text(visit, tagged):
    page = visit([tagged(f"{MARKUP} and two {MARKUP}", "two", MARKUP, id=MARKUP)])
    assert page.inner_text(".sites mark") == MARKUP
    assert page.locator("img").count() == 0
    page.fill("#word", "alert(")
    assert licensors(page) == ["two"]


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
