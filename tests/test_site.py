import json
from dataclasses import replace

import pytest

from npe import Antecedent, Edit, Reading, Site
from npe.site import apply_edits

SITE = Site(
    *("noun", "cardinal", 7, 10, "two"),
    antecedent=Antecedent(9, 16, "tickets", "tickets", turn=0),
    exophoric=None,
    fill="tickets",
    score=0.9,
    reasons=("a_rule",),
    readings=(Reading("tickets", 0.75), Reading(None, 0.25)),
    edit=Edit(10, 10, " tickets"),
)
HELD_BACK = replace(SITE, edit=None, confidence=0.4, held_back="It is doubtful.")
EXOPHORIC = replace(SITE, antecedent=None, exophoric="other", fill=None, edit=None)


@pytest.mark.parametrize("site", [SITE, EXOPHORIC, HELD_BACK])
def test_a_site_survives_json(site):
    assert Site.from_dict(json.loads(json.dumps(site.to_dict()))) == site


def test_from_dict_passes_over_the_commands_own_keys():
    assert Site.from_dict({**SITE.to_dict(), "line": 1, "column": 8}) == SITE


def test_a_site_stored_by_the_first_release_still_loads():
    stored = json.loads("""{
        "kind": "noun", "category": "cardinal", "start": 7, "end": 10, "text": "two",
        "antecedent": {"start": 9, "end": 16, "text": "tickets", "head": "tickets", "turn": 0},
        "exophoric": null, "fill": "tickets", "score": 0.9, "reasons": ["a_rule"],
        "readings": [{"fill": "tickets", "probability": 0.75}, {"fill": null, "probability": 0.25}],
        "edit": {"start": 10, "end": 10, "text": " tickets"}
    }""")
    assert Site.from_dict(stored) == SITE
    assert (SITE.confidence, SITE.held_back) == (None, None)


def test_edits_insert_and_replace_at_the_original_offsets():
    edits = [Edit(0, 4, "My tea"), None, Edit(19, 19, " cups")]
    sites = [replace(SITE, edit=edit) for edit in edits]
    assert apply_edits("Mine, one,\r\nand two.", sites) == "My tea, one,\r\nand two cups."
