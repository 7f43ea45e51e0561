"""Specs for the errands that the example briefs leave out, and calls written as one line."""

import json
from dataclasses import replace

from muster.engine.briefs import make_brief
from muster.engine.errands import parse_errand
from muster.engine.scripts import EarlierTerms, Purpose, assign, call_spec
from tests.support.playing import play, reciting
from tests.support.trials import CALLS, GERMANY, GERMANY_NOW, errands

EXAMPLES = json.loads((CALLS / "briefs.json").read_bytes())
CONTACT = {"near": "x", "language": "en", "name": "Alex Example", "callback": "+491713920012"}
ONE = {"phone": "+493023125000"}
HAIRCUT = {"what": "Haircut", "day": "2027-03-03", "at": "15:00", "booked_as": "Sam Sample"}
BRIEFS = EXAMPLES | {
    "facts": EXAMPLES["appointment.en"]
    | {"facts": {"date of birth": "1 May 1980", "insurer": "Example Health"}},
    "choose": EXAMPLES["appointment.en"] | {"ask_first": True},
    "unasked": EXAMPLES["table.en"] | {"say_unasked": "is deaf, please text"},
    "move": CONTACT | ONE | {
        "errand": "change",
        "details": HAIRCUT | {"action": "move", "last_day": "2027-03-12"},
        "concessions": {"pay_fee": "20"},
    },
    "drop": CONTACT | ONE | {"errand": "change", "details": HAIRCUT | {"action": "cancel"}},
    "ask": CONTACT | ONE | {
        "errand": "ask",
        "details": {"questions": [
            {"question": "Is there a step-free entrance?", "answer_type": "yes_no"},
            {"question": "Where can I park?"},
            {"question": "When do you close today?", "answer_type": "time"},
        ]},
    },
    "practice": CONTACT | {
        "errand": "practice",
        "details": {"speciality": "dermatologist", "join_waiting_list": "yes"},
    },
    "medicines": CONTACT | {
        "errand": "pharmacy",
        "details": {"medications": [{"medication": "Ibuprofen"}, {"medication": "Cetirizine"}]},
    },
    "parts": CONTACT | {
        "errand": "part",
        "details": {"budget": "90", "parts": [
            {"part": "Spark plug", "quantity": "4"}, {"part": "Wiper blade", "quantity": "2"},
        ]},
    },
    "hold": CONTACT | {
        "errand": "pharmacy",
        "details": {"medication": "Ibuprofen", "hold_until": "2027-03-02T18:00"},
    },
    "chain": CONTACT | {
        "errand": "pickup",
        "details": {"budget": "40", "max_minutes": "20", "items": [
            {"name": "Calzone", "quantity": "2", "replacements": ["Lasagne"], "max_price": "11"},
            {"name": "Tiramisu", "max_price": "5", "if_missing": "skip"},
        ]},
        "concessions": {"longer_wait": "40"},
    },
}  # fmt: skip


def spec_of(name, purpose=Purpose.ASK, earlier: EarlierTerms | None = None):
    return spec_of_brief(BRIEFS[name], purpose, earlier)


def spec_of_brief(brief, purpose=Purpose.ASK, earlier: EarlierTerms | None = None):
    return _spec(errands()[brief["errand"]], brief, purpose, earlier)


def own_spec(source, **brief):
    return _spec(
        parse_errand("own", source), CONTACT | {"errand": "own"} | brief, Purpose.ASK, None
    )


def _spec(errand, brief, purpose, earlier):
    assignment = assign(errand, make_brief(errand, brief, GERMANY, GERMANY_NOW), GERMANY_NOW)
    return call_spec(replace(assignment, purpose=purpose, earlier=earlier), "Example")


def talk(spec, replies, *person):
    """`replies` are the business's turns, with a bar between them. After the last it hangs up."""
    spec = spec_of(spec) if isinstance(spec, str) else spec
    return play(spec, reciting(each.strip() for each in replies.split("|")), *person)
