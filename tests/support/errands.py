"""Briefs, calls and rehearsals in a line or two."""

from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

from muster.discovery.model import Business, Place
from muster.engine.briefs import make_brief, read_document
from muster.engine.errands.loading import load_errands
from muster.engine.scripts import Assignment, Ending, Purpose, Report, Turn, call_spec
from muster.engine.verdicts import judge
from muster.locales import Translator
from tests.support.conversation import converse

NOW = datetime(2027, 3, 3, 11, 0, tzinfo=UTC)
"""A Wednesday, at noon in Germany."""
PLACE = Place(50.0, 8.0, "Musterstadt", "Europe/Berlin", "DE", "EUR")
ERRANDS = load_errands(Path(__file__).parent / "no-such-folder")[0]
english, german = Translator("en"), Translator("de")
OPENING = "Hello, this is an automated AI call on behalf of a customer."
FINISHED = {"answered_by": "person", "finished": "yes", "declined": "no", "do_not_call": "no"}


def example(errand, language="en", *, details=None, **top):
    """An example brief as a document, with some values changed. None removes one."""
    name = f"{errand}.{language}.toml"
    document = read_document((files("muster.fixtures") / "briefs" / name).read_bytes(), name)
    return document | {"details": document["details"] | (details or {})} | top


def assign(errand, language="en", *, purpose=Purpose.ASK, earlier=None, now=NOW, **changes):
    brief = make_brief(ERRANDS[errand], example(errand, language, **changes), PLACE, now)
    today = now.astimezone(ZoneInfo(PLACE.zone)).date()
    return Assignment(ERRANDS[errand], brief, purpose, today, earlier and earlier.terms)


def talk(*lines):
    """Turns that alternate, beginning with the agent."""
    return tuple(Turn(("agent", "business")[n % 2], line) for n, line in enumerate(lines) if line)


def verdict_on(assignment, turns, ending=Ending.CONNECTED, **result):
    return judge(call_spec(assignment, "Da Mario"), Report(ending, FINISHED | result, turns), NOW)


def role(number):
    return Business(
        f"node/{number}", f"Betrieb {'ABCDEFGHIJ'[number]}", 50, 8, {"muster:role": str(number)}
    )


def rehearse(assignment, business, now=NOW):
    conversation = converse(assignment, business)
    ending = Ending.CONNECTED if conversation.outcome == "completed" else conversation.outcome
    return judge(
        call_spec(assignment, "Da Mario"),
        Report(Ending(ending), conversation.result, conversation.turns),
        now,
    )


NO_SINGLE_MEDICINE = {"medication": None, "strength": None, "quantity": None}


def medicines(*rows, language="en", **details):
    return assign(
        "pharmacy", language, details=NO_SINGLE_MEDICINE | {"medications": list(rows)} | details
    )


def asking(*questions, **changes):
    return assign("ask", details={"questions": list(questions)}, **changes)
