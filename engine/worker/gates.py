"""What must hold before a phone rings, as far as it can be told without the ledger."""

import ipaddress
from dataclasses import replace
from datetime import datetime

from muster.discovery import Candidate, Exclusion, Search, check_dial
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.settings import Settings, web_address
from muster.locales import Message, message


def closed_gates(settings: Settings) -> dict[str, Message]:
    """What keeps this process from placing real calls, by the setting that would open it."""
    closed = {}
    if not settings.live:
        closed["MUSTER_LIVE"] = message("gate.live_off")
    return closed | account_faults(settings)


def account_faults(settings: Settings) -> dict[str, Message]:
    faults = {}
    if not settings.api_key:
        faults["CALLE_API_KEY"] = message("gate.no_key")
    elif not all("!" <= character <= "~" for character in settings.api_key):
        faults["CALLE_API_KEY"] = message("gate.odd_key")
    address = web_address(settings.base_url)
    if address is None or (address[0] != "https" and not is_loopback(address[1])):
        faults["CALLE_BASE_URL"] = message("gate.unsafe_url")
    return faults


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def dial_search(assignment: Assignment) -> Search:
    """The rules for when a business may be rung about this assignment."""
    search = assignment.brief.search(assignment.errand, frozenset())
    # A booking can be cancelled whether or not its time still suits.
    return replace(search, wanted_at=None) if assignment.purpose is Purpose.CANCEL else search


def barred(assignment: Assignment, candidate: Candidate, now: datetime) -> Exclusion | None:
    """Why this business must not be dialled at this moment."""
    if assignment.purpose is Purpose.TRIAL:
        return None  # The person's own phone has no opening hours.
    return check_dial(candidate, assignment.brief.place, dial_search(assignment), now)
