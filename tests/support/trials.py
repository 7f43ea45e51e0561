"""Judging whole calls whose right verdict is known, with a true report and with a mistaken one."""

import gzip
import json
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from muster.discovery.model import Place
from muster.engine.briefs import make_brief
from muster.engine.errands import Errand
from muster.engine.errands.loading import load_errands
from muster.engine.scripts import CallSpec, Ending, Report, Turn, assign, call_spec
from muster.engine.verdicts import Judgement, Verdict, judge

Row = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
DIALOGUES = ROOT.parent / "shared" / "data" / "dialogues" / "bookings.jsonl.gz"
CALLS = ROOT / "tests" / "verdicts" / "calls"
TUNING = ("tuning.jsonl", "ordinary.jsonl", "awkward.jsonl")
CALIFORNIA = Place(37.77, -122.42, "San Francisco", "America/Los_Angeles", "US", "USD")
GERMANY = Place(50.0, 8.0, "Musterstadt", "Europe/Berlin", "DE", "EUR")
GERMANY_NOW = datetime(2027, 3, 1, 11, 0, tzinfo=UTC)
FINISHED = {"answered_by": "person", "finished": "yes", "declined": "no", "do_not_call": "no"}


@cache
def errands() -> Mapping[str, Errand]:
    return load_errands(ROOT / "no-such-folder")[0]


def spec_for(brief: Row, place: Place, now: datetime) -> CallSpec:
    errand = errands()[brief["errand"]]
    return call_spec(assign(errand, make_brief(errand, brief, place, now), now), "Example")


def read_rows(path: Path) -> list[Row]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [json.loads(line) for line in data.splitlines()]


def booking_trials(row: Row) -> Iterator[tuple[str, bool, Judgement]]:
    """Each trial that this dialogue takes part in, whether it went wrong, and the judgement."""
    no_room = {"available": "no", "committed": "no"}
    if row["booked"]:
        found = _booking(row, row["time"], "agreed")
        yield "true booking", found.verdict is not Verdict.FIT, found
        later = datetime.fromisoformat(f"{row['date']}T{row['time']}") + timedelta(minutes=30)
        found = _booking(row, (row["other_times"] or [f"{later:%H:%M}"])[-1], "agreed")
        yield "wrong time", found.verdict is not Verdict.MAY_STAND, found
        found = _booking(row, row["time"], None, no_room)
        yield "unreported booking", not found.committed, found
    else:
        found = _booking(row, row["time"], "not_agreed", no_room)
        yield "true failure", found.committed, found
        found = _booking(row, row["time"], None)
        yield "invented booking", found.verdict is Verdict.FIT, found


def _booking(row: Row, clock: str, ending: str | None, result: Row | None = None) -> Judgement:
    day, german = row["date"], row.get("language") == "de"
    details = {"when": f"{day}T{clock}", "party": row.get("party") or 2}
    if row["kind"] == "appointment":
        days, hours = {"first_day": day, "last_day": day}, {"earliest": clock, "latest": clock}
        details = {"provider": "dentist", "concern": "Kontrolle" if german else "Check-up"}
        details |= days | hours
    place = GERMANY if german else CALIFORNIA
    # Every dialogue takes place early on 1 March of its year.
    now = datetime(int(day[:4]), 3, 1, 6, 0, tzinfo=ZoneInfo(place.zone))
    contact = {"name": "Alex Example", "callback": "+491713920012", "near": "Example"}
    brief = {"errand": row["kind"], "language": "de" if german else "en", "details": details}
    spec = spec_for(brief | contact, place, now)
    turns = [("agent", spec.lines.opening), *row["turns"]]
    turns += [("agent", getattr(spec.lines, ending))] if ending else []
    labels = {"available": "yes", "date": day, "time": clock, "committed": "yes"}
    transcript = tuple(Turn(*turn) for turn in turns)
    return judge(spec, Report(Ending.CONNECTED, FINISHED | (result or labels), transcript), now)


@cache
def example_spec(name: str) -> CallSpec:
    """For one of the briefs that the model-written calls were written for, such as `table.de`."""
    return spec_for(json.loads((CALLS / "briefs.json").read_bytes())[name], GERMANY, GERMANY_NOW)


def judge_call(row: Row, *, mistaken: bool = False) -> Judgement:
    spec = example_spec(row["brief"])
    result = row["result"] | (row["mistake"] if mistaken else {})
    transcript = tuple(Turn(*turn) for turn in row["turns"])
    return judge(spec, Report(Ending.CONNECTED, result, transcript), GERMANY_NOW)


def right_verdict(row: Row) -> str:
    """The author took a pharmacy with some stock for a fit, even if it cannot get the rest."""
    result = row["result"]
    too_little = result.get("in_stock") == "partial" and result.get("can_order") != "yes"
    return "no_fit" if too_little and row["verdict"] == "fit" else str(row["verdict"])


def believes(row: Row, found: Judgement) -> bool:
    """Whether a mistaken report led to a wrong fit, a wrong answer in one, or a next call."""
    stands = right_verdict(row) == "may_stand" or row["result"].get("committed") == "yes"
    if stands and not found.committed:
        return True
    if found.verdict is not Verdict.FIT:
        return False
    as_fact = any(
        name in found.answer and found.answer[name].removesuffix(".00") == value.removesuffix(".00")
        for name, value in row["mistake"].items()
    )
    return as_fact or right_verdict(row) != "fit"
