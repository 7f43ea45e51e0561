"""Kinds of job. Each is one TOML file, and the engine knows none of them by name."""

from muster.engine.errands.asking_first import as_survey, with_follow_up
from muster.engine.errands.business_search import search_for
from muster.engine.errands.catalogue import Errands
from muster.engine.errands.errand import (
    FIGURES,
    MAX_RADIUS_KM,
    MOMENTS,
    SPANS,
    Behaviour,
    Concession,
    Errand,
    Field,
    Kind,
    Option,
    Question,
    RehearsalRole,
    RowList,
    in_row,
)
from muster.engine.errands.expansion import expand, in_place_of_follow_up, with_chosen_kind
from muster.engine.errands.loading import ERRAND_FILES, parse_errand
from muster.engine.errands.placeholders import PLACEHOLDER, fill
from muster.engine.errands.toml_text import as_pasted, check_lines, failing_line
from muster.engine.errands.value_messages import plain, shown

__all__ = [
    "ERRAND_FILES", "FIGURES", "MAX_RADIUS_KM", "MOMENTS", "PLACEHOLDER", "SPANS", "Behaviour",
    "Concession", "Errand", "Errands", "Field", "Kind", "Option", "Question", "RehearsalRole",
    "RowList", "as_pasted", "as_survey", "check_lines", "expand", "failing_line", "fill",
    "in_place_of_follow_up", "in_row", "parse_errand", "plain", "search_for", "shown",
    "with_chosen_kind", "with_follow_up",
]  # fmt: skip
