"""A list's own columns in what the person typed: `Is {article} in stock?`"""

import re
from dataclasses import replace

from muster.discovery import Business
from muster.discovery.sources.lists import own_column
from muster.discovery.text import one_line
from muster.engine.model.brief import Brief

COLUMN = re.compile(r"\{([^{}]{1,60})\}")
_LONGEST_CELL = 100


def with_columns(brief: Brief, business: Business) -> Brief:
    """The brief as it is put to one business. Braces that name no column stay as typed."""

    def cell(match: re.Match[str]) -> str:
        value = own_column(business, match[1])
        return match[0] if value is None else one_line(value, _LONGEST_CELL)

    details = {
        name: COLUMN.sub(cell, value) if isinstance(value, str) else value
        for name, value in brief.details.items()
    }
    facts = {label: COLUMN.sub(cell, value) for label, value in brief.facts.items()}
    return replace(brief, details=details, facts=facts)
