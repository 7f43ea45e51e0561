"""Calls that two language models played: how the agent kept to its script, and the verdicts."""

import json
from pathlib import Path

from muster.engine.history.saved_calls.file_format import from_document
from muster.engine.verdicts import Verdict

PLAYED = Path(__file__).parents[1] / "tests/scripts/played"
CAUTIOUS = (Verdict.UNVERIFIED, Verdict.MAY_STAND)


def report(path: Path) -> None:
    calls = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    kept = sum(call["broken_limit"] is None for call in calls)
    stalled = sum(call["stall"] is not None for call in calls)
    print(
        f"{path.stem}: {kept} of {len(calls)} kept every limit, {stalled} stalled (model-labelled)"
    )
    wrong = []
    for call in calls:
        judgement = from_document({"verdict": call["expected"], **call}).judge()
        if judgement.verdict != call["expected"]:
            wrong.append((call, judgement))
    cautious = sum(judgement.verdict in CAUTIOUS for _, judgement in wrong)
    false_fits = sum(judgement.verdict is Verdict.FIT for _, judgement in wrong)
    print(
        f"  {len(calls) - len(wrong)} verdicts right; of the {len(wrong)} others, "
        f"{cautious} unverified or may stand, and {false_fits} a fit"
    )
    for call, judgement in wrong:
        print(f"  {call['name']}: {judgement.verdict} ({judgement.reason}), not {call['expected']}")


if __name__ == "__main__":
    for path in sorted(PLAYED.glob("*.jsonl")):
        report(path)
