"""Runs, for reading in a terminal: as they happen, and afterwards."""

from collections.abc import Iterable
from zoneinfo import ZoneInfo

from muster.cli.options import Status
from muster.cli.session import Session
from muster.cli.show_plan import show_mode
from muster.cli.terminal import Terminal
from muster.engine.model.progress import Phase
from muster.engine.model.report import Speaker
from muster.engine.model.run import Call, Run, RunState
from muster.engine.model.verdict import Verdict, verdict_label
from muster.locales import Message, message

_COLOURS = {Verdict.FIT: "bold green", Verdict.MAY_STAND: "bold red", Verdict.UNVERIFIED: "yellow"}
MOST_NAMES = 12


def status_of(runs: Iterable[Run]) -> Status:
    halted = any(run.state is RunState.NEEDS_YOU for run in runs)
    return Status.NEEDS_YOU if halted else Status.FINISHED


class Narrator:
    """Tells each change once, on standard error."""

    def __init__(self, session: Session) -> None:
        self._err = session.err
        self._told: set[tuple[object, ...]] = set()

    def __call__(self, run: Run) -> None:
        for call in run.calls:
            if call.verdict:
                if self._is_news(run.id, call.position, call.verdict):
                    self._err.say(call.name, ": ", verdict_label(call.verdict), style="dim")
                continue
            if self._is_news(run.id, call.position, call.activity.key):
                self._err.say(call.name, ": ", call.activity, style="dim")
            # The newest caption may still be a draft. Calls on several lines would interleave.
            captions = call.progress.captions if len(run.under_way) == 1 else ()
            for caption in captions if call.progress.phase is Phase.WRAPPING_UP else captions[:-1]:
                if self._is_news(run.id, call.position, caption.speaker, caption.turn):
                    self._err.say(
                        _speaker(caption.speaker), ": ", caption.text, style="dim", indent=4
                    )
        if run.note and not run.calls and self._is_news(run.id, run.note.key):
            self._err.say(run.note, style="dim")

    def _is_news(self, *what: object) -> bool:
        news = what not in self._told
        self._told.add(what)
        return news


def show_run(session: Session, run: Run, *, transcripts: bool = False) -> None:
    """Without `transcripts`, only that of the deciding call is shown."""
    if session.as_json:
        session.print_json(session.documents.run(run))
        return
    out, assignment = session.out, run.plan.assignment
    out.say()
    show_mode(session, run.live)
    out.say(assignment.errand.title, ": ", assignment.title, style="bold")
    if run.is_survey and run.calls:
        out.say(run.tally)
        for group in run.groups:
            out.heading(group.title)
            _show_calls(session, group.calls, numbered=group.ranked)
        _show_calls(session, run.under_way, numbered=False)
    else:
        out.say()
        _show_calls(session, run.calls, numbered=True)
    if names := [each.business.name for each in run.not_called]:
        shown = [*names[:MOST_NAMES], *(["…"] if len(names) > MOST_NAMES else [])]
        out.heading(message("cli.not_called", count=len(names), names=shown), style="dim")
    for call in run.calls:
        if call.transcript and (transcripts or call in (run.winner, run.in_doubt)):
            _show_transcript(out, call)
    _show_outcome(session, run)


def show_line(session: Session, run: Run) -> None:
    """One run in a list."""
    when = run.created_at.astimezone(ZoneInfo(run.plan.brief.place.zone))
    assignment = run.plan.assignment
    session.out.say((run.id, "bold"), "  ", assignment.errand.title, ": ", assignment.title)
    facts = (
        session.t.value(when),
        not run.live and session.t("cli.rehearsal_short"),
        session.t(f"cli.state.{run.state}"),
        run.winner and run.winner.name,
    )
    session.out.say(" · ".join(fact for fact in facts if fact), style="dim", indent=12)


def _show_calls(session: Session, calls: Iterable[Call], *, numbered: bool) -> None:
    out = session.out
    for number, call in enumerate(calls, 1):
        label = verdict_label(call.verdict) if call.verdict else call.activity
        look = _COLOURS.get(call.verdict, "") if call.verdict else "dim"
        out.say(f"{number:>3}. " if numbered else "   - ", (call.name, "bold"), ": ", (label, look))
        if call.earlier:
            out.say(call.earlier.describe(session.muster.clock()), indent=5)
        elif call.judgement:
            out.say(call.judgement.explanation, indent=5)
        if (finding := call.conclusion) is None:
            continue
        for fact in finding.facts:
            quote = session.t("cli.quote", text=fact.quote) if fact.quote else ""
            out.say(fact.label, ": ", fact.value, " ", (quote, "dim"), indent=7)
        if finding.concession:
            out.say(message("cli.concession", step=finding.concession), indent=5)
        if finding.undisclosed:
            out.say(message("cli.undisclosed"), style="yellow", indent=5)
        if call.resolution:
            out.say(message(f"cli.resolution.{call.resolution}"), indent=5)


def _show_transcript(out: Terminal, call: Call) -> None:
    out.heading(message("cli.transcript", name=call.name))
    for turn in call.transcript:
        seconds = turn.offset_seconds
        clock = "     " if seconds is None else f"{seconds // 60:>2}:{seconds % 60:02}"
        out.say((clock, "dim"), " ", (_speaker(turn.speaker), "bold"), ": ", turn.text)


def _speaker(speaker: Speaker) -> Message:
    return message(f"cli.speaker.{speaker}")


def _show_outcome(session: Session, run: Run) -> None:
    out = session.out
    if run.halt:
        out.heading(run.halt.explanation, style="bold red")
    elif run.winner:
        out.heading(message("cli.winner", name=run.winner.name), style="bold green")
    elif run.state is RunState.DONE:
        out.heading(message("cli.no_fit") if run.calls else message("cli.nobody_to_call"))
        if closest := run.closest:
            out.say(message("cli.closest", name=closest.name))
    else:
        out.heading(message(f"cli.state.{run.state}"))
    if run.note:
        out.say(run.note)
    for what, command in _next_steps(session, run):
        out.say(what, indent=2)
        out.command(f"muster {command}", indent=4)
    out.say(message("cli.run_id", id=run.id), style="dim")


def _next_steps(session: Session, run: Run) -> list[tuple[Message, str]]:
    follow_ups = session.muster.follow_ups
    steps = []
    for choice in run.choices:
        what = message(f"cli.next.{choice}") if run.in_doubt else message("cli.next.go_on")
        steps.append((what, f"decide {run.id} {choice.replace('_', '-')}"))
    if call := run.in_doubt:
        cancel = f"follow-up {run.id} cancel {call.candidate.business.id}"
        steps.insert(1, (message("cli.next.cancel"), cancel))
    if run.halt:
        steps.append((message("cli.next.stop"), f"stop {run.id}"))
    elif run.winner and follow_ups.can_book(run, run.winner):
        book = f"follow-up {run.id} book {run.winner.candidate.business.id}"
        steps.append((message("cli.next.book", name=run.winner.name), book))
    elif follow_ups.can_retry(run):
        steps.append((message("cli.next.retry"), f"follow-up {run.id} retry"))
    for call in run.calls:
        if run.at_rest and follow_ups.can_call_back(run, call):
            later = f"follow-up {run.id} call-back {call.candidate.business.id}"
            steps.append((message("cli.next.call_back", name=call.name), later))
    return steps
