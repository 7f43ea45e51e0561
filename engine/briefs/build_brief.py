"""Checking a document against its errand."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import chain, islice
from typing import Any

from muster.discovery import Place, Search, language_of, one_line, words
from muster.engine.briefs.brief import Brief
from muster.engine.briefs.contacts import fact_pairs
from muster.engine.briefs.content_policy.refusals import check_content
from muster.engine.briefs.details import read_concessions, read_details
from muster.engine.briefs.keys import KEYS, TOP_KEYS, Key, Reading
from muster.engine.briefs.tables import Table
from muster.engine.briefs.times import likely_hours
from muster.engine.briefs.values import MAX_TEXT, Context, Faults
from muster.engine.errands import Errand, Kind, expand, search_for
from muster.locales import BadInput, Message, message

_SPOKEN = ("details", *(key.name for key in KEYS if key.spoken))
_LONGEST = MAX_TEXT * 10
_MAX_TEXTS = 1000
_MAX_DEPTH = 5


def make_brief(
    errand: Errand,
    document: Mapping[str, Any],
    place: Place,
    now: datetime,
    *,
    booking: bool = False,
    listed: bool = False,
) -> Brief:
    """Raises one `BadInput` with every faulty field.

    With `booking` the brief is for a follow-up call, which needs a name and a callback number.
    With `listed` the businesses come from the person's own list.
    """
    values, faults = read_values(errand, document, place, now, booking=booking, listed=listed)
    if faults:
        raise BadInput.in_fields(faults)
    return Brief(errand=errand.id, place=place, **values)


def check_document(
    errand: Errand, document: Mapping[str, Any], now: datetime, *, listed: bool = False
) -> dict[str, Message]:
    """The faults that can be told without knowing the place. The content policy still raises."""
    return dict(read_values(errand, document, None, now, listed=listed)[1])


def partial_search(
    errand: Errand, radius_km: str | None, details: Mapping[str, str], place: Place, now: datetime
) -> Search:
    """What was given must be right. What was left out is no fault."""
    document = {"radius_km": radius_km, "details": details}
    values, faults = read_values(errand, document, place, now)
    given = {"radius_km", *(f"details.{name}" for name in details)}
    if wrong := {path: fault for path, fault in faults.items() if path in given}:
        raise BadInput.in_fields(wrong)
    radius_m = round(values["radius_km"] * 1000)
    return search_for(errand, values["details"], radius_m, zone=place.zone)


def spoken_texts(document: Mapping[str, Any]) -> dict[str, str]:
    """Everything in a document that could end up being said, by its path."""
    # A label can give a value away, as `IBAN` does.
    told = (
        (f"facts.{one_line(label, 80)}", f"{label} {value}"[:_LONGEST])
        for label, value in fact_pairs(document.get("facts")) or ()
    )
    texts = (pair for key in _SPOKEN for pair in _texts(key, document.get(key)))
    return dict(islice(chain(texts, told), _MAX_TEXTS))


def read_values(
    errand: Errand,
    document: Mapping[str, Any],
    place: Place | None,
    now: datetime,
    *,
    booking: bool = False,
    listed: bool = False,
) -> tuple[dict[str, Any], Faults]:
    """What could be read, by the names in `Brief`, and the faults of what could not."""
    faults = Faults()
    _note_misplaced(errand, document, faults)
    top = Table(document, {key: message(f"briefs.key.{key}") for key in TOP_KEYS}, "", faults)
    check_content(spoken_texts(top.values))

    reading = Reading(errand, place, faults, now)
    read = {key.name: top.read(key.name, partial(_read_key, key, reading)) for key in KEYS}
    values = _defaults(errand, place) | {name: each for name, each in read.items() if each}
    context = Context(place.local(now) if place else now, values["currency"], likely_hours(errand))
    named_whom = listed or booking or "phone" in top.values or "business" in top.values
    details = read_details(
        errand, top.values.get("details"), context, faults, named_whom=named_whom
    )
    granted = read_concessions(errand, top.values.get("concessions"), details, context, faults)
    asked = expand(errand, details)
    kinds = {each.kind for each in (*asked.fields, *asked.questions)}
    if place and not values["currency"] and kinds & {Kind.MONEY, Kind.ITEMS}:
        top.fault("currency", message("briefs.no_currency"))
    _note_missing(top, errand, agrees=booking or (asked.commits and not read["ask_first"]))
    if not asked.commits:
        values.pop("ask_first", None)
    if not read["phone"]:
        values.pop("phone_is_business", None)
    elif read["phone_is_business"] is False:
        top.fault("phone_is_business", message("briefs.businesses_only"))
    return values | {"details": details, "concessions": granted}, faults


def _read_key(key: Key, reading: Reading, raw: object) -> Any:
    return key.type.read(raw, reading)


def _defaults(errand: Errand, place: Place | None) -> dict[str, Any]:
    """Those that depend on the errand or the place. `Brief` has the others."""
    return {
        "near": "",
        "radius_km": float(errand.radius_km),
        "language": errand.language or language_of(place.country if place else None),
        "currency": place.currency if place else None,
    }


def _note_missing(top: Table, errand: Errand, *, agrees: bool) -> None:
    """A call that `agrees` to something has to say for whom."""
    needed = {"near": "phone" not in top.values, "name": agrees, "callback": agrees}
    for name in needed:
        if needed[name] and name not in top.values:
            top.fault(name, message("briefs.required"))
    if errand.find.whom == "one" and not top.values.keys() & {"phone", "business"}:
        top.fault("phone", message("briefs.name_the_business"))


def _note_misplaced(errand: Errand, document: Mapping[str, Any], faults: Faults) -> None:
    """In TOML a key belongs to the heading above it, which is easy to get wrong."""
    homes = {each.name: "details" for each in errand.fields}
    homes |= {each.name: "details" for each in errand.lists}
    homes |= {each.id: "concessions" for each in errand.concessions}
    for heading in ("", "details", "concessions"):
        table = document.get(heading) if heading else document
        for key in table if isinstance(table, Mapping) else ():
            path, home = f"{heading}.{key}".lstrip("."), homes.get(key)
            if home == heading or (not heading and key in TOP_KEYS):
                continue
            if home:
                faults.add(path, message("briefs.belongs_under", heading=home))
            elif key in TOP_KEYS:
                faults.add(path, message("briefs.belongs_on_top"))


def _texts(path: str, raw: object) -> Iterator[tuple[str, str]]:
    if isinstance(raw, str):
        yield path, raw[:_LONGEST]
    elif path.count(".") < _MAX_DEPTH and isinstance(raw, Mapping | list | tuple):
        for key, each in raw.items() if isinstance(raw, Mapping) else enumerate(raw):
            yield from _texts(f"{path}.{'_'.join(words(str(key)[:60]))}", each)
