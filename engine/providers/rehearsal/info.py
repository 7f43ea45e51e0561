"""What a rehearsal can do: it runs on CALL-E's protocol, anywhere and for nothing."""

from dataclasses import dataclass, replace
from datetime import datetime

from muster.discovery import Business
from muster.engine.providers.calle.info import CALLE
from muster.engine.providers.contract import ProviderInfo
from muster.engine.scripts import Assignment

REHEARSAL = ProviderInfo(
    "rehearsal",
    "Muster",
    replace(CALLE.abilities, countries=None, languages=None, most_fields=None, price=None),
    CALLE.request,
)


@dataclass(frozen=True, slots=True)
class Scene:
    """One call as the ledger has it. A rehearsal keeps nothing itself, and plays on from this."""

    assignment: Assignment
    business: Business
    key: str
    phone: str
    sent_at: datetime | None = None
