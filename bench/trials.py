"""How often the verdict is wrong on conversations that were not written with the judge in view.

Two kinds of them: booking dialogues that people typed, which follow no script of ours, and calls
that a model wrote from the agent's instructions. Each has a part that the judge was tuned on and a
part that was held out. `--tuning` leaves the held-out parts unread, and lists each mistake.
"""

import sys
from collections import Counter
from collections.abc import Sequence

from tests.support.trials import (
    CALLS,
    DIALOGUES,
    TUNING,
    Row,
    believes,
    booking_trials,
    judge_call,
    read_rows,
    right_verdict,
)

TRIALS = {
    "true booking": "No receipt for a true booking",
    "unreported booking": "Rings the next after an unreported booking",
    "invented booking": "A receipt for a booking that failed",
    "wrong time": "A receipt with a wrong time",
    "true failure": "A halt though nothing is booked",
}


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
        print(f"No dialogues at {DIALOGUES}: docs/architecture.md names their source.")
    if not tuning:
        print_bookings("German, held out", read_rows(CALLS / "german_held_out.jsonl"), False)
    print_bookings("German, tuned on", read_rows(CALLS / "german_tuning.jsonl"), tuning)
    if not tuning:
        print_calls("Ordinary calls, held out", read_rows(CALLS / "ordinary_held_out.jsonl"), False)
        print_calls("Model-written, held out", read_rows(CALLS / "held_out.jsonl"), verbose=False)
    rows = [row for name in TUNING for row in read_rows(CALLS / name)]
    print_calls("Model-written, tuned on", rows, tuning)


if __name__ == "__main__":
    main()
