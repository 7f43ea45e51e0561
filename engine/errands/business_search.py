"""From an errand and a brief's details to the businesses that are looked for."""

from collections.abc import Mapping
from datetime import datetime
from typing import Protocol, runtime_checkable
from zoneinfo import ZoneInfo

from muster.discovery import Search, parse_category
from muster.engine.errands.errand import Errand


@runtime_checkable
class _OrderLine(Protocol):
    @property
    def choices(self) -> tuple[str, ...]: ...


def search_for(
    errand: Errand,
    details: Mapping[str, object],
    radius_m: int,
    *,
    name: str = "",
    zone: str | None = None,
    favourites: frozenset[str] = frozenset(),
) -> Search:
    """What to look for. Where a choice of business is left open, every option counts.

    Not so where the business is named, or may be anyone: no kind is then looked for.
    """
    wanted = details.get(errand.find.open_at or "")
    chosen = {each.name: each.option(str(details.get(each.name, ""))) for each in errand.fields}
    options = [each for each in chosen.values() if each]
    window = next((each.window for each in options if each.window), errand.find.window)
    weekends = (each.weekends for each in options if each.weekends is not None)
    any_kind = errand.find.whom == "nearby" and not name
    tags = list(errand.find.categories)
    for field in errand.fields:
        option = chosen[field.name]
        for each in [option] if option else field.options if any_kind else []:
            tags += each.categories
    return Search(
        categories=tuple(map(parse_category, dict.fromkeys(tags))),
        name=name,
        radius_m=radius_m,
        services=errand.find.services,
        wishes=tuple(str(details[name]) for name in errand.find.wishes if details.get(name)),
        order=_ordered(details),
        favourites=favourites,
        wanted_at=(
            datetime.fromisoformat(str(wanted)).replace(tzinfo=ZoneInfo(zone))
            if wanted and zone
            else None
        ),
        cautious_window=window,
        cautious_days=frozenset(range(7 if next(weekends, errand.find.weekends) else 5)),
    )


def _ordered(details: Mapping[str, object]) -> tuple[str, ...]:
    """Whatever would do for any line of an order, replacements included."""
    lines = (line for detail in details.values() if isinstance(detail, tuple) for line in detail)
    return tuple(
        choice for line in lines if isinstance(line, _OrderLine) for choice in line.choices
    )
