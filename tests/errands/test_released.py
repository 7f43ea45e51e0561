"""What release 1 stored and what was written for it. `released/` holds its files, unchanged."""

import json
from pathlib import Path

import pytest

from muster.engine.briefs import make_brief
from muster.engine.errands import parse_errand
from muster.engine.runs import identity
from muster.engine.runs.identity import Identity
from muster.engine.scripts import assign
from tests.support.errands import ERRANDS, NOW, PLACE, rehearse, role

RELEASED = Path(__file__).with_name("released")
BRIEFS = json.loads((RELEASED / "briefs.json").read_text("utf-8"))
"""Each with the identity that release 1 gave it."""


def released(name):
    return parse_errand(name, (RELEASED / f"{name}.toml").read_text("utf-8"))


@pytest.mark.parametrize("case", BRIEFS, ids=lambda case: case["brief"]["errand"])
def test_a_brief_keeps_its_identity_so_that_an_upgrade_rings_nobody_twice(case):
    name = case["brief"]["errand"]
    for errand in (released(name), ERRANDS[name]):
        brief = make_brief(errand, case["brief"], PLACE, NOW)
        assert identity(assign(errand, brief, NOW)) == Identity(case["request"], case["subject"])


@pytest.mark.parametrize("case", BRIEFS[:7], ids=lambda case: case["brief"]["errand"])
def test_a_stored_errand_file_still_plays_through_to_a_fit(case):
    errand = released(case["brief"]["errand"])
    assignment = assign(errand, make_brief(errand, case["brief"], PLACE, NOW), NOW)
    assert assignment.errand == errand
    assert "fit" in [rehearse(assignment, role(number)).verdict for number in (2, 3)]
