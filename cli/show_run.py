"""Runs, for reading in a terminal: as they happen, and afterwards."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from muster.cli.options import ExitStatus
from muster.cli.session import Session
from muster.cli.show_plan import show_mode
from muster.cli.show_your_call import show_how_to_correct, show_your_call
from muster.cli.terminal import Terminal
from muster.engine.history import usage_of, ways_back
from muster.engine.planning import Offers
from muster.engine.runs import (
    SETTLED,
    Attempt,
    Call,
    Outcome,
    Run,
    RunState,
    Status,
    Story,
    headline,
    in_words,
)
from muster.engine.scripts import Phase, Speaker
from muster.engine.verdicts import Judgement
from muster.locales import Message, message

_COLOURS = {
    **dict.fromkeys((*SETTLED, Status.FIT, Status.ANSWERED), "bold green"),
    Status.MAY_STAND: "bold red",
    Status.UNVERIFIED: "yellow",
}
MOST_NAMES = 12


def status_of(runs: Iterable[Run]) -> ExitStatus:
    halted = any(run.state is RunState.NEEDS_YOU for run in runs)
    return ExitStatus.NEEDS_YOU if halted else ExitStatus.FINISHED


class Narrator:
    """Tells each change once, on standard error."""

    def __init__(self, session: Session) -> None:
        self._err = session.err
        self._told: set[tuple[object, ...]] = set()

    def __call__(self, run: Run) -> None:
        for call in run.calls:
            if call.verdict:
                if self._is_news(run.id, call.id, call.verdict):
                    self._err.say(call.name, ": ", Attempt(run, call).label, style="dim")
                continue
            if not run.plan.by_hand and self._is_news(run.id, call.id, call.activity.key):
                self._err.say(call.name, ": ", call.activity, style="dim")
            # The newest caption may still be a draft. Calls on several lines would interleave.
            captions = call.progress.captions if len(run.under_way) == 1 else ()
            for caption in captions if call.progress.phase is Phase.WRAPPING_UP else captions[:-1]:
                if self._is_news(run.id, call.id, caption.speaker, caption.turn):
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
    """Shows its whole story. Without `transcripts`, only those that decide are printed."""
    session.muster.by_hand.mark_shown(run)
    if session.as_json:
        session.print_json(session.documents.run(run))
        return
    out, story = session.out, session.muster.archive.story(run.id)
    out.say()
    show_mode(session, story.first.plan.mode)
    out.say(story.assignment.errand.title, ": ", story.assignment.title, style="bold")
    _show_table(session, story)
    if names := [each.name for each in story.not_called]:
        shown = [*names[:MOST_NAMES], *(["…"] if len(names) > MOST_NAMES else [])]
        left = "cli.to_be_called" if story.open_runs else "cli.not_called"
        out.heading(message(left, count=len(names), names=shown), style="dim")
    for outcome in story.outcomes:
        decisive = outcome.deciding if outcome is story.winner or outcome.stands else None
        for attempt in outcome.attempts:
            if attempt.call.transcript and (transcripts or attempt is decisive):
                _show_transcript(out, attempt.call)
    if (usage := usage_of(story.outcomes)).calls:
        out.heading(usage.in_words(), style="dim")
    _show_ending(session, story)


def show_line(session: Session, story: Story) -> None:
    """One story in a list."""
    first, assignment = story.first, story.assignment
    session.out.say((story.id, "bold"), "  ", assignment.errand.title, ": ", assignment.title)
    facts = (
        session.t.value(story.local(first.created_at)),
        not first.live and session.t("cli.rehearsal_short"),
        session.t(headline(story, session.muster.clock())),
    )
    session.out.say(" · ".join(fact for fact in facts if fact), style="dim", indent=12)


def show_judgement(out: Terminal, judgement: Judgement) -> None:
    """What a verdict rests on."""
    for fact in judgement.facts:
        quote = message("cli.quote", text=fact.quote) if fact.quote else ""
        out.say(in_words(fact), " ", (quote, "dim"), indent=7)
    if judgement.concession:
        out.say(message("cli.concession", step=judgement.concession), indent=5)
    if judgement.undisclosed:
        out.say(message("cli.undisclosed"), style="yellow", indent=5)
    if judgement.recording_unannounced:
        out.say(message("outcome.recording_unannounced"), style="yellow", indent=5)


def _show_table(session: Session, story: Story) -> None:
    if not (story.is_survey and story.groups):
        session.out.say()
        _show_outcomes(session, story.outcomes, numbered=True)
        return
    session.out.say(story.tally)
    for group in story.groups:
        session.out.heading(group.title)
        _show_outcomes(session, group.outcomes, numbered=group.ranked)
    ringing = (each for each in story.outcomes if each.status is Status.UNDER_WAY)
    _show_outcomes(session, ringing, numbered=False)


def _show_outcomes(session: Session, outcomes: Iterable[Outcome], *, numbered: bool) -> None:
    out = session.out
    for number, outcome in enumerate(outcomes, 1):
        bullet, look = f"{number:>3}. " if numbered else "   - ", _COLOURS.get(outcome.status, "")
        out.say(bullet, (outcome.name, "bold"), ": ", (outcome.label, look))
        if outcome.under_way:
            out.say(outcome.under_way.call.activity, style="dim", indent=5)
        if outcome.deciding and (earlier := outcome.deciding.call.earlier):
            out.say(earlier.describe(session.muster.clock()), indent=5)
        elif outcome.explanation and outcome.status is not Status.ANSWERED:
            out.say(outcome.explanation, indent=5)
        if when := outcome.agreed_for:
            out.say(message("watch.when"), ": ", session.t.value(when), indent=5)
        if outcome.judgement:
            show_judgement(out, outcome.judgement)
        for line in ways_back(outcome, session.documents.show_numbers):
            out.say(line, indent=5)


def _show_transcript(out: Terminal, call: Call) -> None:
    out.heading(message("cli.transcript", name=call.name))
    for turn in call.transcript:
        seconds = turn.offset_seconds
        clock = "     " if seconds is None else f"{seconds // 60:>2}:{seconds % 60:02}"
        out.say((clock, "dim"), " ", (_speaker(turn.speaker), "bold"), ": ", turn.text)


def _speaker(speaker: Speaker) -> Message:
    return message(f"cli.speaker.{speaker}")


def _show_ending(session: Session, story: Story) -> None:
    out, muster = session.out, session.muster
    run = next(iter(story.open_runs), story.runs[-1])
    show_how_to_correct(session, story)
    if turn := muster.by_hand.turn(run.id):
        show_your_call(session, turn)
        return
    style = "bold red" if run.halt else "bold green" if story.winner else "bold"
    out.heading(headline(story, muster.clock()), style=style)
    if run.halt:
        out.say(run.halt.explanation)
    elif not story.first.plan.candidates:
        out.say(message("cli.nobody_to_call"))
    elif story.closest:
        out.say(message("cli.closest", name=story.closest.name))
    if run.note:
        out.say(run.note)
    for what, command in (*_decisions(story, run, muster.clock()), *_follow_ups(session, story)):
        out.say(what, indent=2)
        out.command(f"muster {command}", indent=4)
    out.say(message("cli.run_id", id=story.id), style="dim")


def _decisions(story: Story, run: Run, now: datetime) -> Iterator[tuple[Message, str]]:
    for call in run.lost_calls(now)[:1]:
        at = run.local(call.started_at)
        yield message("cli.next.give_up", name=call.name, at=at), f"decide {run.id} give-up"
    doubt = story.doubt_in(run)
    for choice in run.choices:
        what = message(f"cli.next.{choice}") if doubt else message("cli.next.go_on")
        yield what, f"decide {run.id} {choice.replace('_', '-')}"
    if run.halt:
        yield message("cli.next.stop"), f"stop {run.id}"


def _follow_ups(session: Session, story: Story) -> Iterator[tuple[Message, str]]:
    offers, command = session.muster.follow_ups.offers(story), f"follow-up {story.id}"
    for each in story.ordered:
        if each.status is Status.MAY_STAND and offers.can_cancel(each):
            yield message("cli.next.cancel"), f"{command} cancel {each.id}"
        if each is story.best or story.assignment.collects_offers:
            yield from _bookings(offers, each, f"{command} book {each.id}")
        if offers.telling(each) and not offers.can_book(each):
            yield (
                message("cli.next.tell", name=each.name),
                f"{command} tell {each.id}{_answers(each)}",
            )
        if offers.call_back_at(each):
            yield message("cli.next.call_back", name=each.name), f"{command} call-back {each.id}"
        if offers.can_confirm(each):
            yield message("cli.next.accept", name=each.name), f"accept {story.id} {each.id}"
    if offers.retry:
        yield message("cli.next.retry"), f"{command} retry"
    if offers.rest:
        yield message("cli.next.rest"), f"{command} rest"


def _bookings(offers: Offers, outcome: Outcome, command: str) -> Iterator[tuple[Message, str]]:
    if not (booking := offers.booking(outcome)) or not booking.errand.follow_up:
        return
    what = message("cli.next.book", what=booking.errand.follow_up.label, name=outcome.name)
    if not (slots := offers.slots(outcome)):
        yield what, command + _answers(outcome)
    for slot in slots:
        when = message("cli.next.book_slot", name=outcome.name, slot=slot.shown)
        yield when, f"{command} --slot {slot.id}{_answers(outcome)}"


def _answers(outcome: Outcome) -> str:
    return " --answer …" * len(outcome.open_questions)
