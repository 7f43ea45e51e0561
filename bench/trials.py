"""How often the verdict is wrong on conversations that were not written with the judge in view.

Two kinds of them: booking dialogues that people typed, which follow no script of ours, and calls
that a model wrote from the agent's instructions. Each has a part that the judge was tuned on and a
part that was held out. `--tuning` leaves the held-out parts unread, and lists each mistake.
"""

import gzip
import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from muster.discovery.model import Place
from muster.engine.briefs import make_brief
from muster.engine.errands import load_errands
from muster.engine.model.assignment import assign
from muster.engine.model.errand import Errand
from muster.engine.model.report import Ending, Report, Turn
from muster.engine.model.spec import CallSpec
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.scripts.spec import call_spec
from muster.engine.verdicts.judging import judge

Row = dict[str, Any]

ROOT = Path(__file__).resolve().parents[1]
DIALOGUES = ROOT.parent / "shared" / "data" / "dialogues" / "bookings.jsonl.gz"
CALLS = ROOT / "tests" / "verdicts" / "calls"
CALIFORNIA = Place(37.77, -122.42, "San Francisco", "America/Los_Angeles", "US", "USD")
GERMANY = Place(50.0, 8.0, "Musterstadt", "Europe/Berlin", "DE", "EUR")
GERMANY_NOW = datetime(2027, 3, 1, 11, 0, tzinfo=UTC)
FINISHED = {"answered_by": "person", "finished": "yes", "declined": "no", "do_not_call": "no"}
TRIALS = {
    "true booking": "No receipt for a true booking",
    "unreported booking": "Rings the next after an unreported booking",
    "invented booking": "A receipt for a booking that failed",
    "wrong time": "A receipt with a wrong time",
    "true failure": "A halt though nothing is booked",
}


@cache
def _errands() -> Mapping[str, Errand]:
    return load_errands(ROOT / "no-such-folder")[0]


def spec_for(brief: Row, place: Place, now: datetime) -> CallSpec:
    errand = _errands()[brief["errand"]]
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
    """The author took a pharmacy with some stock for a fit, since the agent hears it out."""
    too_little = row["verdict"] == "fit" and row["result"].get("in_stock") == "partial"
    return "no_fit" if too_little else str(row["verdict"])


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


def print_bookings(title: str, rows: Sequence[Row], verbose: bool) -> None:
    wrong, total = Counter[str](), Counter[str]()
    for row in rows:
        for trial, failed, found in booking_trials(row):
            wrong[trial] += failed
            total[trial] += 1
            if failed and verbose:
                print(f"    {row['id']}: {trial}: {found.verdict}, {found.reason}")
    print(f"{title}: {len(rows)} dialogues")
    for trial, outcome in TRIALS.items():
        share = wrong[trial] / total[trial]
        print(f"  {outcome:<46}{wrong[trial]:>4} of {total[trial]:<4}{share:7.1%}")


def print_calls(title: str, rows: Sequence[Row], verbose: bool) -> None:
    wrong = [
        (row, found) for row in rows if (found := judge_call(row)).verdict != right_verdict(row)
    ]
    mistaken = [row for row in rows if row.get("mistake")]
    believed = [row for row in mistaken if believes(row, judge_call(row, mistaken=True))]
    print(f"{title}: {len(rows)} calls")
    print(f"  {'A wrong verdict on a true report':<46}{len(wrong):>4} of {len(rows)}")
    print(f"  {'A mistake in the report is believed':<46}{len(believed):>4} of {len(mistaken)}")
    if verbose:
        for row, found in wrong:
            print(f"    {row['id']}: {found.verdict}, {found.reason}; right: {right_verdict(row)}")
        for row in believed:
            print(f"    {row['id']}: believed {row['mistake']}")


def main() -> None:
    tuning = "--tuning" in sys.argv
    if DIALOGUES.is_file():
        rows = read_rows(DIALOGUES)
        if not tuning:
            print_bookings("Written by people, held out", rows[2::3], verbose=False)
        seen = [row for index, row in enumerate(rows) if index % 3 != 2]
        print_bookings("Written by people, tuned on", seen, tuning)
    else:
        print(f"No dialogues at {DIALOGUES}: docs/verdicts.md says where they come from.")
    if not tuning:
        print_bookings("German, held out", read_rows(CALLS / "german_held_out.jsonl"), False)
    print_bookings("German, tuned on", read_rows(CALLS / "german_tuning.jsonl"), tuning)
    if not tuning:
        print_calls("Model-written, held out", read_rows(CALLS / "held_out.jsonl"), verbose=False)
    print_calls("Model-written, tuned on", read_rows(CALLS / "tuning.jsonl"), tuning)


if __name__ == "__main__":
    main()
