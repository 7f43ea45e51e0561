"""All that a confirmation shows: authority, cautions, cost, and who else could call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import ceil

from muster.engine.ledger import LIVE, QUIET_PERIOD, Ledger
from muster.engine.planning.authority import Authority, describe
from muster.engine.planning.brief_reader import Briefs
from muster.engine.planning.live_calls import asks_first, can_ask_for_approval
from muster.engine.planning.planner import beyond_an_agent, other_modes, unserved_numbers
from muster.engine.planning.what_stands import OpenAgreement, open_agreements
from muster.engine.providers import (
    ProviderInfo,
    closed_agent_gates,
    provider_info,
    where_audio_goes,
)
from muster.engine.runs import Mode, Plan
from muster.engine.scripts import Purpose
from muster.engine.settings import CurrentSettings
from muster.locales import Message, Money, message

TYPICAL_CALL = timedelta(seconds=100)
"""About 40 s until it rings, a short talk, and some 25 s until the result is final."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """If everyone is rung as often as the plan allows."""

    calls: int
    minutes: int
    provider: ProviderInfo
    cost: tuple[Money, Money] | None
    """From short calls to long ones, where the provider has a known price."""

    def in_words(self) -> Message:
        time = message("plan.time", count=self.calls, minutes=self.minutes)
        name = self.provider.label
        if self.cost is None:
            return self.provider.worded(message("plan.unpriced", time=time, provider=name))
        least, most = self.cost
        return message("plan.priced", time=time, provider=name, least=least, most=most)


@dataclass(frozen=True, slots=True)
class Review:
    plan: Plan
    authority: Authority
    instructions: str
    """The agent's, for the first call."""
    agreements: tuple[OpenAgreement, ...]
    other_cautions: tuple[Message, ...]
    estimate: Estimate | None
    """Of calls by an agent, also for a rehearsal of them. None when the person dials."""
    other_modes: tuple[Mode, ...]
    """Who else could make these calls now."""
    agent_obstacles: tuple[Message, ...]
    """Why an agent cannot, each with its remedy."""
    can_try: bool
    """Whether a trial call to the person's own phone is possible."""
    can_ask_for_approval: bool
    asks_first: bool
    """It does so unless the person waives that."""
    where_audio_goes: Message | None

    @property
    def cautions(self) -> tuple[Message, ...]:
        return (*(each.words for each in self.agreements), *self.other_cautions)


class Reviews:
    def __init__(
        self,
        ledger: Ledger,
        settings: CurrentSettings,
        briefs: Briefs,
        clock: Callable[[], datetime],
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._briefs = briefs
        self._clock = clock

    def of(self, plan: Plan) -> Review:
        """The plan needs at least one candidate. Contacts no call service."""
        settings = self._settings()
        agent = provider_info(settings.provider)
        records = agent.abilities.records_audio
        gates = tuple(closed_agent_gates(settings).values())
        beyond = beyond_an_agent(plan, settings)
        obstacles = (beyond, *gates) if beyond else gates
        authority = describe(plan.assignment, records_audio=records)
        with self._ledger.reading() as tx:
            agreements = open_agreements(tx, plan, self._clock())
        return Review(
            plan,
            _for_the_person(authority, plan) if plan.by_hand else authority,
            agent.instructions(plan.spec()),
            agreements,
            tuple(self._cautions(plan)),
            None if plan.by_hand else _estimate(plan, agent, settings.lines),
            tuple(mode for mode in other_modes(plan) if not (mode is Mode.AGENT and obstacles)),
            obstacles,
            can_try=plan.assignment.purpose is Purpose.ASK and not (gates or plan.by_hand),
            can_ask_for_approval=can_ask_for_approval(plan, settings),
            asks_first=asks_first(plan, settings),
            where_audio_goes=where_audio_goes(agent, settings) if plan.mode is Mode.AGENT else None,
        )

    def danger(self, plan: Plan) -> Message | None:
        """A warning of an emergency or, on any health errand, the number to ring in one."""
        authority = describe(plan.assignment)
        return authority.warning or authority.emergency

    def _cautions(self, plan: Plan) -> Iterator[Message]:
        if not plan.by_hand:
            yield from self._briefs.cautions(plan.brief, plan.assignment.errand)
        if (until := plan.brief.answers_now) and (count := len(plan.said_to_answer)):
            yield message("plan.answers_now", count=count, until=plan.local(until).time())
        if not plan.live:
            return
        now, settings = self._clock(), self._settings()
        with self._ledger.reading() as tx:
            agreement = tx.limits.agreement(LIVE, plan.identity.subject, now - QUIET_PERIOD)
            asked = tx.limits.answers(LIVE, plan.assignment, plan.candidates, now)
            room = max(settings.max_calls_per_day - tx.limits.last_day(now), 0)
        if plan.brief.phone and not plan.brief.phone_is_business:
            yield message("plan.is_a_business")
        if agreement and plan.assignment.can_commit and not plan.assignment.several:
            yield message("plan.already_agreed", at=plan.local(agreement.at))
        if skipped := len(asked.keys() - plan.again):
            yield message("plan.asked_recently", count=skipped)
        if plan.mode is Mode.AGENT:
            for why, names in unserved_numbers(plan, settings):
                yield message("plan.unserved", names=names, why=why)
            if room < len(plan.candidates) - skipped and not plan.waits_for_hours:
                yield message("plan.little_room", count=room)


def _for_the_person(authority: Authority, plan: Plan) -> Authority:
    """Whoever dials has limits to keep in mind, and decides alone what to tell."""
    spec = plan.spec()
    limits = [
        message(
            "plan.limit",
            label=each.question.label,
            allowed=each.limit.in_words(each.question, spec.currency),
        )
        for each in spec.points
        if each.limit and not (each.items or each.after)
    ]
    steps = [message("plan.if_need_be", step=step.used) for _, step in spec.steps if step.used]
    return replace(authority, may_agree=[*limits, *steps], discloses=[])


def _estimate(plan: Plan, agent: ProviderInfo, lines: int) -> Estimate:
    calls = plan.most_calls
    rounds = (
        ceil(calls / agent.abilities.lines(lines))
        if plan.assignment.strategy == "survey"
        else calls
    )
    cost = None
    if price := agent.abilities.price:
        least, most = (Money(each.amount * calls, each.currency) for each in price)
        cost = least, most
    return Estimate(calls, ceil(rounds * TYPICAL_CALL / timedelta(minutes=1)), agent, cost)
