"""A list's own columns in what the person typed: `Is {article} in stock?`"""

import re
from collections.abc import Sequence
from dataclasses import replace

from muster.discovery import Business, one_line, own_column, own_columns, words
from muster.engine.briefs.brief import Brief
from muster.locales import Message, message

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


def spoken_columns(brief: Brief, headings: Sequence[str]) -> list[str]:
    """Those of the headings that the brief uses."""
    texts = (e for e in (*brief.details.values(), *brief.facts.values()) if isinstance(e, str))
    used = {"".join(words(heading)) for text in texts for heading in COLUMN.findall(text)}
    return [each for each in headings if "".join(words(each)) in used]


def column_faults(brief: Brief, businesses: Sequence[Business]) -> dict[str, Message]:
    """A column that the list lacks, or a gap in one, would have the agent ask nonsense."""
    texts = {f"details.{name}": each for name, each in brief.details.items()}
    texts |= {f"facts.{label}": each for label, each in brief.facts.items()}
    faults = {}
    for path, text in texts.items():
        for heading in COLUMN.findall(text) if isinstance(text, str) and businesses else ():
            gaps = [each for each in businesses if not own_column(each, heading)]
            if all(own_column(each, heading) is None for each in businesses):
                known = list(own_columns(businesses[0]))
                key = "briefs.no_such_column" if known else "briefs.no_columns"
                faults[path] = message(key, heading=heading, known=known)
            elif gaps:
                name = one_line(gaps[0].name, 80)
                faults[path] = message(
                    "briefs.empty_cell", heading=heading, name=name, count=len(gaps)
                )
    return faults
