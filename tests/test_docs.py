"""The examples and links of the README and docs/.

A page's `pycon` and `console` blocks run in order, in one scratch folder with a copy of data/.
A command must exit with 0 and print what is shown on standard output. `...` stands for anything.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from npe.options import Options

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("data/*.md")])
NEEDS = {"neural.md": "torch"}

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^()#\s]*)#?([^()\s]*)\)")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def examples(page):
    """Each runnable block's language, text and line."""
    text = page.read_text("utf-8")
    return [
        (block[1], block[2], text.count("\n", 0, block.start(2)))
        for block in BLOCK.finditer(text)
        if block[1] in ("console", "pycon")
    ]


def run_console(block):
    stray, *parts = COMMAND.split(block)
    assert not stray, "a console block opens with '$ '"
    for command, shown in zip(parts[::2], parts[1::2], strict=True):
        result = subprocess.run(
            ["bash", "-c", command], input="", capture_output=True, encoding="utf-8", timeout=300
        )
        assert result.returncode == 0, f"$ {command}\n{result.stderr}"
        pattern = ".*".join(map(re.escape, shown.rstrip("\n").split("...")))
        is_as_shown = re.fullmatch(pattern, result.stdout.rstrip("\n"), re.DOTALL)
        assert is_as_shown, f"$ {command}\nShown:\n{shown}Printed:\n{result.stdout}"


def run_pycon(block, names, page="", line=0):
    test = doctest.DocTestParser().get_doctest(block, {}, page, page, line)
    assert test.examples, "a pycon block opens with '>>> '"
    test.globs = names  # not a copy, so that later blocks see this one's names
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    failed = runner.run(test, out=report.append, clear_globs=False).failed
    assert not failed, "".join(report)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name_of)
def test_examples(page, tmp_path, monkeypatch):
    if (needed := NEEDS.get(page.name)) and not find_spec(needed):
        pytest.skip(f"{needed} is not installed")
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # `python -m eval` is not installed
    names = {"__name__": "__main__"}
    for language, block, line in examples(page):
        if language == "console":
            run_console(block)
        else:
            run_pycon(block, names, name_of(page), line)


@pytest.mark.parametrize("block", ["$ echo two\none\n", "$ echo two\n", "$ false\n", "true\n"])
def test_a_wrong_command_is_caught(block):
    with pytest.raises(AssertionError):
        run_console(block)


def test_a_wrong_result_is_caught():
    with pytest.raises(AssertionError):
        run_pycon(">>> 1 + 1\n3\n", {})


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_relative_links_lead_somewhere(page):
    broken = []
    for path, anchor in LINK.findall(re.sub(r"`[^`\n]+`", "code", prose_of(page))):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}" if anchor else path)
    assert broken == []


@pytest.mark.parametrize("name", ["min_score", "min_confidence"])
def test_the_documented_thresholds_are_the_defaults(name):
    assert f"| `{name}` | {getattr(Options(), name)} |" in prose_of(ROOT / "docs/library.md")
