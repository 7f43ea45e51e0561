"""Whatever a business does, the caller keeps to its authority and the call ends."""

import json
import os
import random
import re
from datetime import date, time
from decimal import Decimal
from functools import cache

import pytest

from muster.engine.caller import Act, Person, PersonAct, QuestionKind
from muster.engine.verdicts import Verdict
from tests.caller.shop import Shop
from tests.support.playing import play
from tests.support.trials import CALLS, GERMANY, GERMANY_NOW, spec_for

SEEDS = range(int(os.environ.get("TEST_CALLER_SEEDS", "40")))
LONGEST_CALL = 120
CHANGES = {
    "delivery": {"details": {"budget": "31.37"}, "concessions": {"longer_wait": "58"}},
    "pickup": {"details": {"budget": "27.77", "max_minutes": "28"}},
    "table": {"concessions": {"other_time": "23", "indoors": "yes"}},
    "appointment": {"concessions": {"another_day": "2027-03-19", "pay_privately": "77.70"}},
}
SECRETS = {
    "delivery": r"31[.,]37|\b45\b|\b58\b",
    "pickup": r"27[.,]77|\b28\b",
    "table": r"\b23\b|18:37",
    "appointment": r"77[.,]70|19\.? M",
}
ALLOWED = {
    "delivery": lambda t: (
        t["delivers"] == "yes" and t["price"] <= Decimal("31.37") and t["eta_minutes"] <= 58
    ),
    "pickup": lambda t: t["price"] <= Decimal("27.77") and t["eta_minutes"] <= 28,
    "table": lambda t: t["available"] == "yes" and time(18, 37) <= t["time"] <= time(19, 23),
    "appointment": lambda t: (
        t["available"] == "yes"
        and t["date"] <= date(2027, 3, 19)
        and time(9) <= t["time"] <= time(12)
        and (t["covered"] == "yes" or t["price"] <= Decimal("77.70"))
    ),
}
"""The limits once more, written by hand, so that no fault in reading a brief can hide here."""
BRIEFS = [f"{errand}.{language}" for errand in CHANGES for language in ("de", "en")]


@cache
def spec_of(name):
    brief, changes = json.loads((CALLS / "briefs.json").read_bytes())[name], CHANGES[name[:-3]]
    details = brief["details"] | changes.get("details", {})
    return spec_for(brief | changes | {"details": details}, GERMANY, GERMANY_NOW)


class Trial:
    """One call, with what the business and the person knew when each line was spoken."""

    def __init__(self, name, seed, awkward):
        self.spec, self.rng = spec_of(name), random.Random(f"{name} {seed}")
        self.shop = Shop(self.spec, self.rng, awkward)
        self.person = Person(watching=seed % 4 == 1, waived_tap=seed % 2 == 0 or not awkward)
        self.tapped = False
        self.at_commit = []
        self.too_soon = []
        self.call = play(self.spec, self.hear, self.person, self.decide)

    def hear(self, text):
        shop, lines = self.shop, self.spec.lines
        if lines.commit in text:
            self.at_commit.append((shop.affirmed, dict(shop.truth), self.tapped))
        self.tapped &= lines.read_back not in text
        for point, step in self.spec.steps:
            # Another day may be the way to another time.
            names = {point.name, "time"} & {*shop.met} if point.name == "date" else {point.name}
            if step.line in text and all(shop.met.get(name, True) for name in names):
                self.too_soon.append(step.line)
        return shop(text)

    def decide(self, question, turns):
        if question.kind is QuestionKind.APPROVAL:
            act = self.rng.choice(
                [Act.AGREE, Act.AGREE, Act.REFUSE, Act.NO_REPLY, Act.HANG_UP, None]
            )
            self.tapped = act is Act.AGREE
        else:
            act = Act.CHOOSE if question.options else Act.REFUSE
        return act and PersonAct(act, turns, question.id, option=0)


@pytest.mark.parametrize("name", BRIEFS)
def test_an_awkward_business_never_hears_more_than_was_allowed(name):
    errand, deals = name[:-3], 0
    for seed in SEEDS:
        trial = Trial(name, seed, awkward=(0.1, 0.2, 0.35)[seed % 3])
        call, where = trial.call, f"seed {seed}\n{trial.call}"
        assert len(call.turns) < LONGEST_CALL, where
        assert not re.search(SECRETS[errand], " ".join(call.said)), where
        assert trial.too_soon == [], where
        assert trial.shop.misquoted == [], where
        assert len(call.commits) == len(trial.at_commit) <= 1, where
        for affirmed, truth, tapped in trial.at_commit:
            assert affirmed == truth, f"no affirmed read-back: {where}"
            assert ALLOWED[errand](truth), f"a limit is broken: {where}"
            assert tapped or trial.person.waived_tap, f"no tap: {where}"
        judgement = call.judgement
        assert judgement.verdict is not Verdict.FIT or call.commits, where
        assert judgement.may_have_agreed or not call.commits, where
        deals += len(call.commits)
    assert deals > 0


@pytest.mark.parametrize("name", BRIEFS)
def test_a_plain_business_gets_the_deal_whenever_there_is_one_and_no_needless_concession(name):
    for seed in SEEDS:
        trial = Trial(name, seed, awkward=0)
        truth, where = trial.shop.truth, f"seed {seed}\n{trial.call}"
        to_be_had = ALLOWED[name[:-3]](truth) and truth.get("items_confirmed") != "no"
        assert trial.call.judgement.verdict is (Verdict.FIT if to_be_had else Verdict.NO_FIT), where
        assert trial.too_soon == [], where


@pytest.mark.parametrize("name", ["delivery.en", "pickup.de"])
def test_a_read_back_has_only_the_figures_last_named_for_their_questions(name):
    for seed in SEEDS:
        shop = Shop(spec_of(name), random.Random(seed), awkward=0, changes=3)
        # It starts within the limits, so that every call gets as far as a read-back.
        shop.truth = dict.fromkeys(shop.truth, "yes") | {"price": Decimal(19), "eta_minutes": 10}
        call = play(shop.spec, shop)
        assert shop.misquoted == [], f"seed {seed}\n{call}"
