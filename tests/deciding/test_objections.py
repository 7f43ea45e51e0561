"""What the business said outweighs what the agent reports, but only where it is plain."""

import pytest

from muster.engine.model.report import Ending, Report
from muster.engine.scripts.lines import Lines
from muster.engine.verdicts.judging import judge
from tests.deciding.support import ERRANDS, NOW, OPENING, assign, english, german, talk, verdict_on

PHARMACY = assign("pharmacy", details={"medication": "Amoxicillin", "strength": "500 mg"})
ASKED = f"{OPENING} Do you have Amoxicillin 500 mg in stock?"
ORDER = f"{OPENING} I would like two Pizza Margherita. Do you deliver to Beispielweg?"
ORDERED = {
    "delivers": "yes", "items_confirmed": "yes", "price": "28.50", "eta_minutes": "35",
    "committed": "yes",
}  # fmt: skip
TOTAL = "That comes to 28.50 euros and takes 35 minutes."


def stock(*lines, **result):
    return verdict_on(PHARMACY, talk(ASKED, *lines), in_stock="yes", **result)


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("No.", "denied"),
        ("No, sorry, we're out. It is normally 8.99.", "denied"),
        ("Nein, haben wir leider nicht.", "denied"),
        ("Yes, we have it. Oh, sorry, it's sold out.", "denied"),
        ("Einen Moment. Amoxicillin ist gerade aus.", "denied"),
        ("I think so, yes.", "guessed"),
        ("Probably, I would have to look.", "guessed"),
        ("Yes, it should be in stock.", "guessed"),
        ("Müssten wir haben.", "guessed"),
        ("Vermutlich ja.", "guessed"),
        ("Ich glaube, wir haben das da.", "guessed"),
    ],
)
@pytest.mark.parametrize("checked", ["unknown", "known"])
def test_a_reported_yes_that_was_a_no_or_a_guess_shows_no_stock(said, reason, checked):
    found = stock(said, checked=checked)
    assert (found.verdict, found.reason) == ("unverified", reason)
    assert "in_stock" not in found.answer
    assert german(found.explanation) != english(found.explanation)


@pytest.mark.parametrize(
    "lines",
    [
        ["No problem."],
        ["No, that's easy."],
        ["No prescription needed, it is here."],
        ["Yes, we have it. No, no prescription."],
        ["We're not out."],
        ["The big pack is sold out."],
        ["Nein. Ach doch, hier ist noch eine."],
        ["Ja, haben wir. Ich glaube, das kostet 8,99 Euro."],
        ["I think so, let me check. Yes."],
        ["I think so.", "Could you look?", "We have three packs."],
        ["Yes.", "Can you hold it?", "I think so."],
        ["Yes.", "Is Amoxicillin 500 mg prescription only?", "No, it isn't."],
    ],
)
def test_a_no_or_a_guess_about_something_else_leaves_the_yes_alone(lines):
    assert stock(*lines).verdict == "fit"


def test_a_part_is_held_to_the_same_standard():
    def asked(said):
        return verdict_on(
            assign("part", details={"part": "alternator", "budget": None}),
            talk(f"{OPENING} Do you have an alternator?", said),
            in_stock="yes",
        ).reason

    assert [*map(asked, ("We don't have that.", "Maybe.", "We do."))] == [
        "denied", "guessed", "fits",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ([ORDER, f"No, we don't deliver there. {TOTAL}"], "may_stand"),
        ([ORDER, f"We only have one Margherita left. {TOTAL}"], "may_stand"),
        ([ORDER, f"Wir haben nur noch eine Pizza. {TOTAL}"], "may_stand"),
        ([ORDER, f"I think so. {TOTAL}"], "fit"),
        ([ORDER, f"Just one moment for the Margherita. {TOTAL}"], "fit"),
        ([ORDER, f"Nur zwei Margherita, gut. {TOTAL}"], "fit"),
        ([ORDER, f"Only one Margherita. No, wait, two Margherita are fine. {TOTAL}"], "fit"),
        ([f"{OPENING} Do you need cash on delivery?", f"No, we don't. {TOTAL}"], "fit"),
    ],
)
def test_an_order_that_the_business_spoke_against_is_no_clean_fit(lines, verdict):
    assert verdict_on(assign("delivery"), talk(*lines), **ORDERED).verdict == verdict


@pytest.mark.parametrize(
    ("said", "claim", "covers"),
    [
        ("245 euros, labour only.", "all", "labour"),
        ("245 Euro ohne Einbau.", "unknown", "parts"),
        ("245 Euro, da ist alles drin.", "unknown", "all"),
        ("Labour only is 130 euros. The total is 245 euros.", "all", "all"),
        ("245 euros, that covers everything.", "labour", "labour"),
    ],
)
def test_a_price_that_was_said_to_be_for_a_part_is_not_ranked_as_the_whole(said, claim, covers):
    result = {"does_job": "yes", "price": "245", "price_covers": claim}
    found = verdict_on(assign("quote"), talk(OPENING, said), **result)
    assert found.answer["price_covers"] == covers


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("errand", [name for name, each in ERRANDS.items() if each.commits])
def test_a_call_that_drops_after_the_opening_line_leaves_nothing_standing(errand, language):
    assignment = assign(errand, language, name="Erika Buchholz")
    lines = Lines(assignment)

    def dropped(said):
        return judge(assignment, Report(Ending.FAILED, None, talk(said, "Hallo?")), NOW).verdict

    assert dropped(lines.opening) == dropped(f"{lines.opening} Erika Buchholz.") == "unverified"
    assert dropped(f"{lines.opening} {lines.request}") == "may_stand"


def test_a_bare_count_answers_how_many_months():
    turns = talk(OPENING, "That is 245 euros.", "How many months of warranty do you give?", "24.")
    found = verdict_on(assign("quote"), turns, does_job="yes", price="245", warranty_months="24")
    assert found.answer["warranty_months"] == "24"
