"""Who could be called: places, sources of businesses, opening hours, numbers and screening."""

from muster.discovery.corrections import apply_corrections
from muster.discovery.model import (
    Business,
    Candidate,
    Category,
    Exclusion,
    Hours,
    Listing,
    OpenState,
    Place,
    Search,
)
from muster.discovery.phones import format_phone, mask_phone, parse_phone, region_of
from muster.discovery.screening import check_dial, next_dial_time, screen
from muster.discovery.sources import Source, StaleAvailable
from muster.discovery.sources.business_list import MAX_LIST_BYTES, BusinessList, read_list
from muster.discovery.sources.extract import Extract
from muster.discovery.sources.public import PublicServices
from muster.discovery.sources.town import demo_town
from muster.discovery.tags import address_of
from muster.discovery.text import decode_text
from muster.discovery.wording import describe_exclusion, describe_hours, exclusion_message, warnings

__all__ = [
    "MAX_LIST_BYTES",
    "Business",
    "BusinessList",
    "Candidate",
    "Category",
    "Exclusion",
    "Extract",
    "Hours",
    "Listing",
    "OpenState",
    "Place",
    "PublicServices",
    "Search",
    "Source",
    "StaleAvailable",
    "address_of",
    "apply_corrections",
    "check_dial",
    "decode_text",
    "demo_town",
    "describe_exclusion",
    "describe_hours",
    "exclusion_message",
    "format_phone",
    "mask_phone",
    "next_dial_time",
    "parse_phone",
    "read_list",
    "region_of",
    "screen",
    "warnings",
]
