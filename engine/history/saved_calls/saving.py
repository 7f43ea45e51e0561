"""Saving a call whose verdict is wrong, and judging such a file again."""

from dataclasses import dataclass

from muster.engine.history.saved_calls.anonymising import anonymised
from muster.engine.history.saved_calls.file_format import SavedCall, read_call, write_call
from muster.engine.runs import Call, Run
from muster.engine.scripts import Ending, Report, Turn
from muster.engine.verdicts import Judgement, Verdict
from muster.locales import LANGUAGES, BadInput, Translator, message


@dataclass(frozen=True, slots=True)
class CallFile:
    call: Call
    name: str
    text: str
    """With personal details replaced."""
    turns: tuple[Turn, ...]
    """The conversation as the file has it."""
    kept: tuple[str, ...]
    """Words of a personal detail that are still in it, because the verdict hangs on them."""
    reproduces: bool
    """Judged from the file, the call gets the verdict that it got at the time."""


@dataclass(frozen=True, slots=True)
class Replay:
    judgement: Judgement
    was: Verdict
    expected: Verdict | None
    is_right: bool


def save_call(
    run: Run, position: int, expected: Verdict | None = None, *, attempt: int | None = None
) -> CallFile:
    """The call at this place in the run's plan, by default its last attempt."""
    calls = [each for each in run.calls if each.position == position]
    call = next((each for each in reversed(calls) if attempt in (None, each.attempt)), None)
    if call is None or call.judgement is None or call.verdict is Verdict.SKIPPED:
        raise BadInput(message("replay.no_call"))
    saved = SavedCall(
        verdict=call.judgement.verdict,
        expected=expected,
        judged_at=call.ended_at or call.started_at,
        report=_report(call, call.judgement),
        spec=run.plan.spec(call.candidate, call.started_at),
    )
    result = anonymised(saved)
    name = f"muster-call-{run.plan.brief.errand}-{run.id[:6]}-{position + 1}.json"
    reproduces = result.call.judge().verdict is saved.verdict
    return CallFile(
        call, name, write_call(result.call), result.call.report.transcript, result.kept, reproduces
    )


def replay(data: bytes, name: str) -> Replay:
    """Needs no database, settings or network. Raises `BadInput`."""
    call = read_call(data, name)
    try:
        judgement = call.judge()
        shown = [judgement.explanation, *filter(None, [judgement.concession])]
        for language in LANGUAGES:
            list(map(Translator(language), shown))
    except (LookupError, StopIteration, TypeError, ValueError, ArithmeticError) as error:
        # A file edited by hand can have valid parts that do not belong together.
        raise BadInput(message("replay.inconsistent", name=name)) from error
    return Replay(judgement, call.verdict, call.expected, call.is_right(judgement.verdict))


def _report(call: Call, judgement: Judgement) -> Report:
    """Release 1 kept no report, only the answers that passed its checks."""
    if call.report:
        return call.report
    ending = Ending(judgement.reason) if judgement.reason in tuple(Ending) else Ending.CONNECTED
    return Report(ending, dict(judgement.answer), call.transcript)
