"""Every example in the manual is played."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from muster.engine import Muster
from muster.engine.briefs import make_brief
from muster.engine.errands import parse_errand
from muster.engine.errands.composing import with_variants
from muster.engine.scripts import assign
from tests.support.errands import NOW, PLACE, rehearse, role

ROOT = Path(__file__).parents[2]
VALUES = {"date": "tomorrow", "number": "2", "money": "9000", "text": "yes", "yes_no": "yes"}
CONTACT = {"near": "here", "name": "Alex", "callback": "+49 171 3920012"}


def examples(page, language="toml"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def added_to(first, more):
    laid_on = {"variants": {"more": {"needs": "", **tomllib.loads(more)}}}
    merged = with_variants(tomllib.loads(first) | laid_on, ["more"])
    del merged["variants"]["more"]
    return "\n".join(f"{key} = {as_toml(value)}" for key, value in merged.items())


FIRST, *ADDITIONS = examples("docs/errand-files.md")
BRIEFS = examples("docs/briefs.md") + examples("docs/briefs.md", "json")


@pytest.mark.parametrize(
    "source",
    [
        FIRST,
        *(added_to(FIRST, more) for more in ADDITIONS),
        *(each for each in examples("MUSTER.md") if "strategy =" in each),
    ],
    ids=lambda source: str(len(source)),
)
def test_an_errand_in_the_manual_plays_through_to_a_fit(source):
    errand = parse_errand("worked", source)
    details = {each.name: VALUES.get(each.kind) for each in errand.fields}
    details |= {each.name: "dementia" for each in errand.fields if each.option("dementia")}
    brief = make_brief(errand, CONTACT | {"details": details}, PLACE, NOW)
    assert rehearse(assign(errand, brief, NOW), role(3)).verdict == "fit"


@pytest.mark.parametrize("brief", [each for each in BRIEFS if "errand" in each], ids=len)
def test_a_brief_in_the_manual_has_somebody_to_ring(brief):
    with Muster(clock=lambda: NOW) as muster:
        assert muster.plan(muster.brief(brief.encode())).candidates
