"""What a rehearsal can do: it calls anywhere, and for nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from muster.discovery import Business
from muster.engine.providers.contract import Abilities, ProviderInfo, Steerable
from muster.engine.scripts import Assignment

REHEARSAL = ProviderInfo(
    "rehearsal",
    "Muster",
    Abilities(
        replay_window=timedelta(minutes=10),
        can_cancel=True,
        can_hang_up=True,
        steerable=Steerable.FULLY,
    ),
    lambda _, phone: {"phone": phone},
)


@dataclass(frozen=True, slots=True)
class Scene:
    """One call as the ledger has it. A rehearsal keeps nothing itself, and plays on from this."""

    assignment: Assignment
    business: Business
    sent_at: datetime | None = None
