"""Taking part in a call: what the person sees of it, and what they decide. No network is used."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from muster.engine.caller import Act, LiveQuestion, QuestionKind, settled
from muster.engine.ledger import Ledger, Transaction
from muster.engine.providers import Steerable, placed_by, provider_for
from muster.engine.runs import Attention, Call, CallState, Plan, Run, Steering, Story
from muster.engine.scripts import Phase
from muster.engine.settings import Settings
from muster.engine.verdicts import Fact
from muster.locales import BadInput, message

MOST_TYPED_CHARACTERS = 300
"""Twenty seconds of speech."""

_REPLIES = {
    QuestionKind.OPEN: (Act.ANSWER, Act.REFUSE),
    QuestionKind.SLOTS: (Act.CHOOSE, Act.REFUSE),
    QuestionKind.APPROVAL: (Act.AGREE, Act.REFUSE),
}


@dataclass(frozen=True)
class LiveCall:
    """A call under way that can be steered."""

    run: Run
    call: Call
    steering: Steering
    now: datetime

    @property
    def by_hints(self) -> bool:
        return _steerable(self.run, self.call) is Steerable.BY_HINTS

    @property
    def is_over(self) -> bool:
        ended = self.call.progress.phase is Phase.WRAPPING_UP or self.steering.talk.report
        return bool(ended) or self.call.hanging_up

    @property
    def question(self) -> LiveQuestion | None:
        """Its time runs out here too, since the worker that would end it may have died."""
        too_late = self.is_over or self.steering.is_overdue(self.now)
        return None if too_late else self.steering.question

    @cached_property
    def settled(self) -> tuple[Fact, ...]:
        spec = self.run.plan.spec(self.call.candidate, self.call.started_at)
        return settled(spec, self.steering.talk.turns)


class LiveCalls:
    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def of(self, story: Story, attention: Attention = Attention.AWAY) -> list[LiveCall]:
        """Those with a question first. `attention` says that the person can be asked one."""
        now = self._clock()
        with self._ledger.reading() as tx:
            calls = [each for run in story.open_runs for each in _live_calls(tx, run, now)]
            is_news = story.open_runs and tx.steering.attention(story.first) < attention
        if is_news:
            with self._ledger.writing() as tx:
                tx.steering.note_attention(story.first, attention)
        return sorted(calls, key=lambda each: each.question is None)

    def say(self, run_id: str, call_id: int, words: str, question_id: str | None = None) -> None:
        """Have these words spoken: as the answer to an open question, if that is named."""
        words = " ".join("".join(each if each.isprintable() else " " for each in words).split())
        if not words:
            raise BadInput(message("live.type_something"))
        if len(words) > MOST_TYPED_CHARACTERS:
            raise BadInput(message("live.too_long", most=MOST_TYPED_CHARACTERS))
        self._add(run_id, call_id, Act.ANSWER if question_id else Act.SAY, question_id, words)

    def reply(
        self, run_id: str, call_id: int, question_id: str, act: Act, option: int | None = None
    ) -> None:
        """Choose, agree or refuse. It counts for the question that the person saw, or for none."""
        if act not in (Act.CHOOSE, Act.AGREE, Act.REFUSE) or not question_id:
            raise BadInput(message("run.no_such_choice"))
        self._add(run_id, call_id, act, question_id, option=option)

    def _add(
        self,
        run_id: str,
        call_id: int,
        act: Act,
        question_id: str | None,
        text: str = "",
        option: int | None = None,
    ) -> None:
        with self._ledger.writing() as tx:
            run = tx.runs.get(run_id)
            calls = _live_calls(tx, run, self._clock())
            live = next((each for each in calls if each.call.id == call_id), None)
            if live is None or live.is_over:
                raise BadInput(message("live.call_over"))
            if live.call.state is not CallState.ACCEPTED or not live.call.progress.shows_connection:
                raise BadInput(message("live.not_connected"))
            steering = live.steering.adding(act, question_id, text, option)
            if _is_second_tap(steering):
                return
            if question_id:
                _check_reply(live.question, question_id, act, option)
            tx.steering.put(call_id, steering)
            tx.calls.poll_now(run.id, self._clock())


def can_ask_for_approval(plan: Plan, settings: Settings) -> bool:
    provider = provider_for(settings.provider, live=plan.live, by_hand=plan.by_hand)
    return plan.assignment.can_commit and provider.abilities.steerable is Steerable.FULLY


def asks_first(plan: Plan, settings: Settings) -> bool:
    """Whether a commitment needs the person's tap unless they waive it."""
    provider = provider_for(settings.provider, live=plan.live, by_hand=plan.by_hand)
    return plan.assignment.can_commit and provider.abilities.asks_first


def _steerable(run: Run, call: Call) -> Steerable:
    return placed_by(call.provider, live=run.live).abilities.steerable


def _live_calls(tx: Transaction, run: Run, now: datetime) -> list[LiveCall]:
    steerable = (call for call in run.under_way if _steerable(run, call) is not Steerable.NO)
    return [LiveCall(run, call, tx.steering.get(call.id), now) for call in steerable]


def _is_second_tap(steering: Steering) -> bool:
    """A question has one reply. Words may be said again, once they have been passed on."""
    *earlier, new = steering.acts if steering.pending[-1].question_id else steering.pending
    return any(replace(each, after_turns=new.after_turns) == new for each in earlier)


def _check_reply(asked: LiveQuestion | None, id: str, act: Act, option: int | None) -> None:
    if asked is None or asked.id != id:
        raise BadInput(message("live.question_over"))
    offered = option in range(len(asked.options)) if act is Act.CHOOSE else option is None
    if act not in _REPLIES[asked.kind] or not offered:
        raise BadInput(message("run.no_such_choice"))
