"""Real mode from the command line, through the SDK, against a stand-in in another process."""

import pytest

from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import API_KEY, served_stand_in

PHONES = [f"+49302312500{number}" for number in range(1, 6)]
BRIEF = """
errand = "delivery"
near = "50.7753,6.0839"
radius_km = 3
language = "de"
name = "Erika Beispiel"
callback = "+49 171 3920012"

[details]
address = "Beispielweg 1, 52062 Aachen"
items = ["2 x Pizza Margherita"]
budget = "30.00"
max_minutes = 45
"""


def quoting(said, price, kind="exact", committed="no", **more):
    """A call that reports the documented result fields and no others."""
    turns = [
        Turn("agent", "Guten Tag, hier ist ein automatischer KI-Anruf, er wird transkribiert."),
        Turn("agent", "Liefern Sie zwei Pizza Margherita in den Beispielweg?"),
        Turn("business", "Ja, das machen wir."),
        Turn("agent", "Was kostet das insgesamt, und wie lange dauert es?"),
        Turn("business", said),
    ]
    if committed == "yes":
        turns += [Turn("agent", "Dann bestelle ich das."), Turn("business", "Ja, gerne.")]
    else:
        turns += [Turn("agent", "Dann ist nichts bestellt. Auf Wiederhören.")]
    result = {
        **dict.fromkeys(("finished", "delivers", "items_confirmed"), "yes"),
        **dict.fromkeys(("declined", "do_not_call"), "no"),
        "answered_by": "person",
        "price": price,
        "price_kind": kind,
        "currency": "EUR",
        "committed": committed,
        "concession": "none",
        "eta_minutes": "40",
    }
    return Conversation("completed", tuple(turns), result | more)


DEAR = quoting("Das macht 34,50 Euro, in 40 Minuten.", "34,50")
VAGUE = quoting("So ungefähr 25 Euro, in 40 Minuten.", "25", "estimate")
FITS = quoting("Achtundzwanzig Euro fünfzig, in vierzig Minuten.", "28,50", committed="yes")
ORDERED_DEAR = quoting("Das macht 34,50 Euro, in 40 Minuten.", "34,50", committed="yes")


@pytest.fixture(scope="module")
def served():
    with served_stand_in() as stand_in:
        yield stand_in


@pytest.fixture
def calle(served, monkeypatch):
    served.reset()
    for phone, conversation in zip(PHONES, (DEAR, VAGUE, FITS, FITS, FITS), strict=True):
        served.script(phone, conversation)
    for name, value in (served.environment | {"MUSTER_LIVE": "1"}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("MUSTER_POLL_SECONDS", "0.01")
    return served


class Errand:
    def __init__(self, muster, folder):
        self.muster, self.brief, self.list = muster, folder / "brief.toml", folder / "list.csv"
        self.brief.write_text(BRIEF)
        self.write_list(PHONES)

    def write_list(self, phones):
        rows = (f"Pizzeria {phone[-1]},{phone},24/7" for phone in phones)
        self.list.write_text("\n".join(("name,phone,opening_hours", *rows)))

    def plan(self, *flags):
        return self.muster("plan", self.brief, "--list", self.list, "--json", *flags).json["token"]

    def run(self, token=None):
        confirmed = ("--live", "--confirm", token or self.plan("--live"))
        return self.muster("run", self.brief, "--list", self.list, "--json", *confirmed)


@pytest.fixture
def errand(muster, tmp_path):
    return Errand(muster, tmp_path)


def rung(calle):
    return [ring.phone for ring in calle.rings]


def test_a_confirmed_cascade_makes_exactly_three_calls(errand, calle):
    shown = errand.run()
    assert (shown.status, shown.json["winner"]) == (0, "Pizzeria 3")
    assert [call["verdict"] for call in shown.json["calls"]] == ["no_fit", "no_fit", "fit"]
    assert [each["name"] for each in shown.json["not_called"]] == ["Pizzeria 4", "Pizzeria 5"]
    assert rung(calle) == PHONES[:3]
    assert API_KEY not in shown.out + shown.err


def test_the_instructions_in_the_plan_are_those_that_are_sent(errand, calle, muster):
    plan = muster("plan", errand.brief, "--list", errand.list, "--live", "--json", "--show-numbers")
    assert calle.requests == []
    errand.run(plan.json["token"])
    assert calle.rings[0].body["task"] == plan.json["instructions"]


def test_a_used_token_shows_its_run_and_starts_no_other(errand, calle):
    token = errand.plan("--live")
    assert errand.run(token).json == errand.run(token).json
    assert rung(calle) == PHONES[:3]


def test_the_same_errand_again_rings_nobody_and_asks_before_a_second_order(errand, calle):
    errand.run()
    again = errand.run()
    assert (again.status, again.json["halt"]["cause"]) == (3, "already_agreed")
    assert {call["reason"] for call in again.json["calls"]} == {"asked_recently"}
    assert rung(calle) == PHONES[:3]


@pytest.mark.parametrize("by_token_alone", [False, True])
def test_confirming_names_what_was_ordered_since_the_plan(errand, calle, muster, by_token_alone):
    first = errand.plan("--live")
    errand.brief.write_text(BRIEF.replace("Pizza Margherita", "Margarita"))
    second = errand.plan("--live")
    assert "Already agreed" not in muster("confirm", first, "--live").err
    shown = muster("confirm", second, "--live") if by_token_alone else errand.run(second)
    assert "Already agreed with Pizzeria 3" in shown.err


@pytest.mark.parametrize(("positions", "first"), [(True, "Pizzeria 3"), (False, "Pizzeria 1")])
def test_history_reorders_by_itself_but_never_the_persons_own_order(
    errand, calle, muster, positions, first
):
    if positions:
        rows = (
            f"Pizzeria {p[-1]},{p},24/7,50.77{6 + i // 3}{i},6.0839" for i, p in enumerate(PHONES)
        )
        errand.list.write_text("\n".join(("name,phone,opening_hours,lat,lon", *rows)))
    errand.run()
    errand.brief.write_text(BRIEF.replace("Margherita", "Funghi"))
    planned = muster("plan", errand.brief, "--list", errand.list, "--json").json["candidates"]
    assert planned[0]["name"] == first
    assert planned[0]["note_text"]


def test_without_live_it_is_a_rehearsal_even_with_every_gate_open(errand, calle, muster):
    run = muster("run", errand.brief, "--list", errand.list, "--json").json
    assert run["rehearsal"]
    assert run["calls"]
    assert calle.requests == []


def test_a_token_is_refused_once_the_brief_has_changed(errand, calle):
    token = errand.plan("--live")
    errand.brief.write_text(BRIEF.replace("30.00", "60.00"))
    assert (errand.run(token).status, calle.requests) == (2, [])


def test_a_token_is_refused_once_the_order_of_numbers_has_changed(errand, calle):
    token = errand.plan("--live")
    errand.write_list(PHONES[::-1])
    assert (errand.run(token).status, calle.requests) == (2, [])


def test_real_calls_need_a_live_token_and_the_live_flag(errand, calle, muster):
    unconfirmed = muster("run", errand.brief, "--list", errand.list, "--live")
    without_flag = muster("confirm", errand.plan("--live"))
    refused = (unconfirmed, without_flag, errand.run(errand.plan()), errand.run("0" * 24))
    assert [each.status for each in refused] == [2, 2, 2, 2]
    assert calle.requests == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("MUSTER_LIVE", "0"), ("CALLE_API_KEY", ""), ("CALLE_BASE_URL", "http://calle.invalid")],
)
def test_a_closed_gate_says_how_to_open_it(errand, calle, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    shown = errand.run()
    assert (shown.status, calle.requests) == (2, [])
    assert name in shown.err


def test_an_order_over_budget_halts_until_the_person_keeps_it(errand, calle, muster):
    calle.script(PHONES[0], ORDERED_DEAR)
    halted = errand.run()
    assert (halted.status, halted.json["state"]) == (3, "needs_you")
    assert muster("resume").status == 3
    kept = muster("decide", halted.json["id"], "keep", "--json")
    assert (kept.status, kept.json["winner"]) == (0, "Pizzeria 1")
    assert rung(calle) == PHONES[:1]


def test_without_credit_it_stops_and_later_goes_on_where_it_was(errand, calle, muster):
    calle.inject(Fault("insufficient_balance"))
    halted = errand.run().json
    assert (halted["halt"]["cause"], len(halted["not_called"])) == ("no_credit", 5)
    assert muster("decide", halted["id"], "carry-on", "--json").json["winner"] == "Pizzeria 3"
    assert rung(calle) == PHONES[:3]


def test_the_do_not_call_list_fills_itself_and_can_be_edited(errand, calle, muster):
    calle.script(PHONES[0], quoting("Rufen Sie nie wieder an.", "unknown", do_not_call="yes"))
    muster("do-not-call", "--add", PHONES[1])
    errand.run()
    assert rung(calle) == [PHONES[0], PHONES[2]]
    left = muster("do-not-call", "--remove", PHONES[1], "--json", "--show-numbers").json
    assert left["do_not_call"] == [{"phone": PHONES[0], "name": "Pizzeria 1", "asked": True}]


def test_a_trial_rings_the_persons_own_phone_and_orders_nothing(errand, calle, muster):
    calle.script("+491713920012", FITS)
    run = muster("confirm", errand.plan("--trial", "0171 3920012"), "--live", "--json").json
    assert rung(calle) == ["+491713920012"]
    assert (run["purpose"], run["calls"][0]["stands"]) == ("trial", False)
    assert errand.run().json["winner"] == "Pizzeria 3"


def test_check_asks_about_the_key_and_dials_nobody(calle, muster):
    assert muster("check").status == 0
    calle.inject(Fault("unauthorized", on="goals"))
    refused = muster("check")
    assert refused.status == 2
    assert "does not accept the key" in refused.out
    assert {request.route for request in calle.requests} == {"goals"}


def test_check_passes_on_a_machine_that_only_rehearses(muster):
    checks = muster("check", "--json")
    assert checks.status == 0
    assert {each["name"] for each in checks.json["checks"] if not each["ok"]} == {"live", "key"}
