"""Places and businesses, and how they are put into words, for whoever shows them."""

from muster.discovery import (
    Business,
    Candidate,
    Exclusion,
    OpenState,
    Place,
    StaleAvailable,
    address_of,
    describe_exclusion,
    describe_hours,
    format_phone,
    warnings,
)

__all__ = [
    "Business",
    "Candidate",
    "Exclusion",
    "OpenState",
    "Place",
    "StaleAvailable",
    "address_of",
    "describe_exclusion",
    "describe_hours",
    "format_phone",
    "warnings",
]
