"""Who could be called: places, sources of businesses, opening hours, numbers and screening."""

from muster.discovery.categories import category_tags, is_sought, parse_category
from muster.discovery.corrections import apply_corrections
from muster.discovery.credits import Credit, credits_for
from muster.discovery.descriptions import (
    describe_cuisine,
    describe_exclusion,
    describe_hours,
    describe_origin,
    describe_relevance,
    exclusion_message,
    shown_name,
    warnings,
)
from muster.discovery.geography import (
    distance_m,
    language_of,
    place_of_number,
    place_of_this_computer,
    zone_of_number,
)
from muster.discovery.hours import hours_in_words, hours_to_edit, parse_hours
from muster.discovery.model import (
    DEMO_TAG,
    Business,
    Candidate,
    Category,
    Exclusion,
    Hours,
    Listing,
    OpenState,
    Origin,
    Place,
    Search,
)
from muster.discovery.named_files import MOST_BYTES, open_file, read_file
from muster.discovery.phones import (
    format_phone,
    mask_phone,
    numbers_of,
    parse_phone,
    read_numbers,
    region_of,
)
from muster.discovery.private_files import locked, replacing, write_private
from muster.discovery.screening import (
    LOOK_AHEAD,
    check_dial,
    next_dial_time,
    next_dial_times,
    screen,
    with_phone_hours,
)
from muster.discovery.short_numbers import ShortNumber, short_number
from muster.discovery.sources import Source, StaleAvailable
from muster.discovery.sources.demo_town import demo_town
from muster.discovery.sources.extract import Extract
from muster.discovery.sources.lists import (
    MAX_LIST_BYTES,
    BusinessList,
    Column,
    ListChoices,
    ListReading,
    Role,
    inspect_list,
    own_column,
    own_columns,
    read_list,
    with_own_columns,
    with_zones,
)
from muster.discovery.sources.overture import OverturePlaces
from muster.discovery.sources.public import PublicServices
from muster.discovery.tags import address_of, website_of, with_number
from muster.discovery.text import ENCODINGS, decode_text, one_line, words

__all__ = [
    "DEMO_TAG",
    "ENCODINGS",
    "LOOK_AHEAD",
    "MAX_LIST_BYTES",
    "MOST_BYTES",
    "Business",
    "BusinessList",
    "Candidate",
    "Category",
    "Column",
    "Credit",
    "Exclusion",
    "Extract",
    "Hours",
    "ListChoices",
    "ListReading",
    "Listing",
    "OpenState",
    "Origin",
    "OverturePlaces",
    "Place",
    "PublicServices",
    "Role",
    "Search",
    "ShortNumber",
    "Source",
    "StaleAvailable",
    "address_of",
    "apply_corrections",
    "category_tags",
    "check_dial",
    "credits_for",
    "decode_text",
    "demo_town",
    "describe_cuisine",
    "describe_exclusion",
    "describe_hours",
    "describe_origin",
    "describe_relevance",
    "distance_m",
    "exclusion_message",
    "format_phone",
    "hours_in_words",
    "hours_to_edit",
    "inspect_list",
    "is_sought",
    "language_of",
    "locked",
    "mask_phone",
    "next_dial_time",
    "next_dial_times",
    "numbers_of",
    "one_line",
    "open_file",
    "own_column",
    "own_columns",
    "parse_category",
    "parse_hours",
    "parse_phone",
    "place_of_number",
    "place_of_this_computer",
    "read_file",
    "read_list",
    "read_numbers",
    "region_of",
    "replacing",
    "screen",
    "short_number",
    "shown_name",
    "warnings",
    "website_of",
    "with_number",
    "with_own_columns",
    "with_phone_hours",
    "with_zones",
    "words",
    "write_private",
    "zone_of_number",
]
