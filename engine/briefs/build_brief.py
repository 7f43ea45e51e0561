"""Checking a document against its errand."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import chain, islice
from typing import Any

from muster.discovery import Place, Search
from muster.discovery.text import one_line, words
from muster.engine.briefs.brief import Brief
from muster.engine.briefs.contacts import fact_pairs, read_caller, read_whom
from muster.engine.briefs.content_policy.refusals import check_content
from muster.engine.briefs.details import read_concessions, read_details
from muster.engine.briefs.tables import Faults, Table
from muster.engine.briefs.values import (
    MAX_TEXT,
    Context,
    currency_named,
    read_count,
    read_line,
    read_yes_no,
)
from muster.engine.errands import MAX_RADIUS_KM, Errand, Kind, expand, search_for
from muster.locales import LANGUAGES, BadInput, Language, Message, message, parse_distance

MAX_KEEP_TRYING_DAYS = 30
MAX_STOP_AFTER = 100
MIN_RADIUS_KM = 0.1
TOP_KEYS = (
    "errand", "near", "radius_km", "language", "currency", "name", "callback",
    "source", "stop_after", "include_unknown_hours", "keep_trying_days", "on_behalf_of",
    "phone", "phone_is_business", "business", "street",
    "details", "concessions", "facts",
)  # fmt: skip
_GERMAN_SPEAKING = frozenset({"DE", "AT", "CH", "LI"})
_SPOKEN = ("details", "name", "on_behalf_of", "street")
_LANGUAGES: dict[str, Language] = {
    "de": "de", "deutsch": "de", "german": "de", "en": "en", "englisch": "en", "english": "en",
}  # fmt: skip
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

    currency = top.read("currency", _currency) or (place.currency if place else None)
    context = Context(place.local(now) if place else now, currency)
    named_whom = listed or "phone" in top.values or "business" in top.values
    details = read_details(
        errand, top.values.get("details"), context, faults, named_whom=named_whom
    )
    asked = expand(errand, details)
    kinds = {each.kind for each in (*asked.fields, *asked.questions)}
    if place and not currency and kinds & {Kind.MONEY, Kind.ITEMS}:
        top.fault("currency", message("briefs.no_currency"))
    return {
        "near": top.read("near", read_line, required="phone" not in top.values) or "",
        "radius_km": top.read("radius_km", _radius) or float(errand.radius_km),
        "details": details,
        "concessions": read_concessions(
            errand, top.values.get("concessions"), details, context, faults
        ),
        **read_caller(top, place, named=asked.commits or booking),
        **read_whom(top, place, one=errand.find.whom == "one"),
        "language": top.read("language", partial(_language, errand))
        or errand.language
        or ("de" if place and place.country in _GERMAN_SPEAKING else "en"),
        "currency": currency,
        "source": top.read("source", read_line),
        "stop_after": top.read("stop_after", partial(read_count, limit=MAX_STOP_AFTER)),
        "include_unknown_hours": top.read("include_unknown_hours", read_yes_no) or False,
        "keep_trying_days": top.read("keep_trying_days", _days) or 0,
    }, faults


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


def _radius(raw: object) -> float:
    radius = parse_distance(read_line(raw)) or 0
    if not MIN_RADIUS_KM <= radius <= MAX_RADIUS_KM:
        raise BadInput(message("briefs.radius", low=MIN_RADIUS_KM, high=MAX_RADIUS_KM))
    return radius


def _days(raw: object) -> int:
    return 0 if read_line(raw) == "0" else read_count(raw, MAX_KEEP_TRYING_DAYS)


def _language(errand: Errand, raw: object) -> Language:
    language = _LANGUAGES.get(next(iter(words(read_line(raw))), ""))
    if language is None:
        raise BadInput(message("briefs.choose", options=list(LANGUAGES)))
    if errand.language not in (None, language):
        raise BadInput(message(f"briefs.written_in_{errand.language}"))
    return language


def _currency(raw: object) -> str:
    from babel.numbers import is_currency

    code = currency_named(read_line(raw), None)
    if code is None or not is_currency(code):
        raise BadInput(message("briefs.currency"))
    return code
