"""Briefs: from a file or a form to a request that has been checked."""

from muster.engine.briefs.brief import MAX_ITEMS, Brief, Detail, Grant, Item
from muster.engine.briefs.build_brief import (
    check_document,
    make_brief,
    partial_search,
    spoken_texts,
)
from muster.engine.briefs.contacts import (
    MAX_FACT_LABEL,
    MAX_FACTS,
    fact_pairs,
    place_of_phone,
    place_without_map,
)
from muster.engine.briefs.content_policy.emergencies import (
    EmergencyWarning,
    emergency_line,
    emergency_warning,
    is_about_health,
)
from muster.engine.briefs.documents import read_document
from muster.engine.briefs.giveaways import giveaways
from muster.engine.briefs.keys import KEYS, FormSection, Key, named_language
from muster.engine.briefs.list_columns import column_faults, spoken_columns, with_columns
from muster.engine.briefs.person import checked_facts, checked_text
from muster.engine.briefs.schema import brief_schema
from muster.engine.briefs.values import blank, currency_named, typed

__all__ = [
    "KEYS", "MAX_FACTS", "MAX_FACT_LABEL", "MAX_ITEMS", "Brief", "Detail", "EmergencyWarning",
    "FormSection", "Grant", "Item", "Key", "blank", "brief_schema", "check_document",
    "checked_facts", "checked_text", "column_faults", "currency_named", "emergency_line",
    "emergency_warning", "fact_pairs", "giveaways", "is_about_health", "make_brief",
    "named_language", "partial_search", "place_of_phone", "place_without_map", "read_document",
    "spoken_columns", "spoken_texts", "typed", "with_columns",
]  # fmt: skip
