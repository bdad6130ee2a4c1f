import json
import math
import os
import sys

import pytest

from eval.benchmark import probes, processes
from eval.benchmark.__main__ import main

pytestmark = pytest.mark.skipif(os.name != "posix", reason="measures with wait4")


def test_it_prints_the_chosen_rows(capsys):
    assert main(["--rows", "start"]) == 0
    labels = [line.split("|")[1].strip() for line in capsys.readouterr().out.splitlines()]
    assert labels == ["", "---", "`npe --help`", "`import npe`"]


def test_a_failed_process_is_an_error_and_not_a_figure():
    with pytest.raises(processes.ProcessError, match=r"^no corpus$"):
        processes.run(sys.executable, "-c", "raise SystemExit('no corpus')")


@pytest.mark.parametrize(("source", "is_timed"), [("movies", True), ("ewt", False)])
def test_latency_is_of_film_turns(tmp_path, source, is_timed):
    scene = "Hello.\n\nWe have tickets.\n\nI'll take two.\n\nThank you."
    path = tmp_path / "text.jsonl"
    path.write_text(json.dumps({"text": scene, "source": source}))
    assert [not math.isnan(ms) for ms in probes.latency(path).values()] == [is_timed] * 3
