"""The one sentence that says where a story stands."""

from datetime import datetime

from muster.engine.runs.outcome import Outcome, Status
from muster.engine.runs.run import Call, CallState, Run, RunState
from muster.engine.runs.story import Story
from muster.engine.scripts import Purpose
from muster.locales import Message, message


def headline(story: Story, now: datetime) -> Message:
    """What may stand comes first, then what is going on, then how it ended."""
    if doubtful := [each for each in story.outcomes if each.status is Status.MAY_STAND]:
        return message("outcome.may_stand", name=doubtful[-1].name)
    # A call that is days away must not hide what stands until then.
    going = [run for run in story.open_runs if not (story.what_stands and run.scheduled(now))]
    if not going or (going[0].halt and going[0].halt.cause == "cancelled"):
        return _ending(story)
    return activity(story, going[0], now)


def activity(story: Story, run: Run, now: datetime) -> Message:
    """What one of the story's open runs is doing."""
    if run.halted_at_question:
        return message("outcome.has_a_question", name=run.calls[-1].name)
    if run.state is RunState.NEEDS_YOU:
        return message("outcome.your_call" if run.your_call else "outcome.needs_you")
    if lost := [call for call in run.under_way if is_out_of_sight(call, now)]:
        return message("outcome.lost_track", name=lost[0].name)
    if run.stop_requested:
        return message("outcome.stopping")
    if run.plan.not_before and run.scheduled(now):
        return message("outcome.scheduled", at=story.local(run.plan.not_before))
    if run.state is RunState.WAITING or not run.under_way:
        return message("outcome.waiting")
    return message("outcome.calling", count=len(run.under_way), name=run.under_way[0].name)


def is_out_of_sight(call: Call, now: datetime) -> bool:
    """Whether it may be ringing or over, and Muster has no news of it."""
    sent = call.state in (CallState.UNCERTAIN, CallState.ACCEPTED)
    return sent and (call.trouble is not None or call.unattended(now))


def _ending(story: Story) -> Message:
    purpose, outcomes = story.assignment.purpose, story.outcomes
    if purpose is Purpose.TRIAL and outcomes:
        return message("outcome.trial_over")
    if story.winner and story.winner.stands:
        return _agreement(story, story.winner)
    if undone := [each for each in outcomes if each.status is Status.CANCELLED]:
        return message("outcome.cancelled_with", name=undone[-1].name)
    if purpose is Purpose.CANCEL:
        return message("outcome.not_cancelled")
    if story.asking:
        return message("outcome.has_a_question", name=story.asking.name)
    if story.state is RunState.STOPPED and story.not_called and outcomes:
        total = len(outcomes) + len(story.not_called)
        return message("outcome.stopped_after", done=len(outcomes), total=total)
    if story.winner:
        return _answer(story, story.winner)
    if story.state is RunState.STOPPED:
        return message("outcome.stopped")
    if not any(attempt.was_made for each in outcomes for attempt in each.attempts):
        return message("outcome.nobody_rung")
    return message(
        "outcome.no_answers" if story.assignment.only_listens else "outcome.nothing_fits"
    )


def _agreement(story: Story, winner: Outcome) -> Message:
    if winner.cancellation and winner.next_run is None:
        return message("outcome.still_stands", name=winner.name)
    if winner.label != winner.status.label:
        names = [each.name for each in story.what_stands]
        return message("outcome.own_label_with", label=winner.label, names=names)
    return message(f"outcome.{winner.status}_with", name=winner.name)


def _answer(story: Story, best: Outcome) -> Message:
    if best.status is Status.ANSWERED:
        count = sum(each.status is Status.ANSWERED for each in story.outcomes)
        return message("outcome.answered_by", count=count, name=best.name)
    if story.assignment.collects_offers:
        return message("outcome.choose")
    return message("outcome.best" if story.is_survey else "outcome.found", name=best.name)
