"""All that the person should know before confirming a plan, wherever it is shown."""

from dataclasses import dataclass

from muster.engine.model.plan import Mode, Plan
from muster.engine.scripts.authority import Authority
from muster.locales import Message, Money, message


@dataclass(frozen=True, slots=True)
class Estimate:
    """If everyone is rung as often as the plan allows."""

    calls: int
    minutes: int
    provider: str
    cost: tuple[Money, Money] | None
    """From short calls to long ones, where the provider has a known price."""

    def in_words(self) -> Message:
        time = message("plan.time", count=self.calls, minutes=self.minutes)
        if self.cost is None:
            return message("plan.unpriced", time=time, provider=self.provider)
        least, most = self.cost
        return message("plan.priced", time=time, provider=self.provider, least=least, most=most)


@dataclass(frozen=True, slots=True)
class Review:
    plan: Plan
    authority: Authority
    instructions: str
    """The agent's, for the first call."""
    cautions: tuple[Message, ...]
    estimate: Estimate | None
    """Of calls by an agent, also for a rehearsal of them. None when the person dials."""
    other_modes: tuple[Mode, ...]
    """Who else could make these calls now."""
    agent_obstacles: tuple[Message, ...]
    """Why an agent cannot, each with its remedy."""
    can_try: bool
    """Whether a trial call to the person's own phone is possible."""
