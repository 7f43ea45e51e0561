"""Checking a document against its errand."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from muster.discovery.model import Place
from muster.discovery.text import words
from muster.engine.briefs.details import read_concessions, read_details
from muster.engine.briefs.parties import read_facts, read_name, read_phone
from muster.engine.briefs.tables import Faults, Table
from muster.engine.briefs.values import (
    MAX_TEXT,
    Setting,
    currency_named,
    read_count,
    read_line,
    read_yes_no,
)
from muster.engine.content_policy import check_content
from muster.engine.model.brief import Brief
from muster.engine.model.errand import MAX_RADIUS_KM, Errand, Kind
from muster.locales import BadInput, Language, Message, message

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
_SPOKEN = ("details", "name", "on_behalf_of", "facts", "street")
_MAX_TEXTS = 1000
_MAX_DEPTH = 5


def make_brief(
    errand: Errand,
    document: Mapping[str, Any],
    place: Place,
    now: datetime,
    *,
    booking: bool = False,
) -> Brief:
    """Raises one `BadInput` with every faulty field.

    With `booking` the brief is for a follow-up call, which needs a name and a callback number.
    """
    values, faults = read_values(errand, document, place, now, booking)
    if faults:
        raise BadInput.in_fields(faults)
    return Brief(errand=errand.id, place=place, **values)


def check_document(
    errand: Errand, document: Mapping[str, Any], now: datetime
) -> dict[str, Message]:
    """The faults that can be told without knowing the place. The content guard still raises."""
    return dict(read_values(errand, document, None, now, booking=False)[1])


def read_values(
    errand: Errand, document: Mapping[str, Any], place: Place | None, now: datetime, booking: bool
) -> tuple[dict[str, Any], Faults]:
    """What could be read, by the names in `Brief`, and the faults of what could not."""
    country = place.country if place else None
    faults = Faults()
    _note_misplaced(errand, document, faults)
    top = Table(document, {key: message(f"briefs.key.{key}") for key in TOP_KEYS}, "", faults)
    # An emergency must be met with its number, not with a list of fields to mend.
    texts = (pair for key in _SPOKEN for pair in _texts(key, top.values.get(key)))
    check_content(dict(islice(texts, _MAX_TEXTS)), country)

    currency = top.read("currency", _currency) or (place.currency if place else None)
    setting = Setting(now.astimezone(ZoneInfo(place.zone)) if place else now, currency)
    commits = errand.commits or booking
    values = {
        "near": top.read("near", read_line, required=True),
        "radius_km": top.read("radius_km", _radius) or float(errand.radius_km),
        "details": (details := read_details(errand, top.values.get("details"), setting, faults)),
        "concessions": read_concessions(
            errand, top.values.get("concessions"), details, setting, faults
        ),
        "name": top.read("name", read_name, required=commits),
        "callback": top.read("callback", partial(read_phone, place=place), required=commits),
        "language": top.read("language", _language)
        or ("de" if country in _GERMAN_SPEAKING else "en"),
        "currency": currency,
        "source": top.read("source", read_line),
        "stop_after": top.read("stop_after", partial(read_count, limit=MAX_STOP_AFTER)),
        "include_unknown_hours": top.read("include_unknown_hours", read_yes_no) or False,
        "keep_trying_days": top.read("keep_trying_days", _days) or 0,
        "on_behalf_of": top.read("on_behalf_of", read_name),
        "facts": top.read("facts", partial(read_facts, faults=faults)) or {},
        "street": top.read("street", read_name),
        **_whom(top, place),
    }
    priced = errand.price or any(field.kind in (Kind.MONEY, Kind.ITEMS) for field in errand.fields)
    if place and priced and not currency:
        top.fault("currency", message("briefs.no_currency"))
    return values, faults


def _whom(top: Table, place: Place | None) -> dict[str, Any]:
    phone = top.read("phone", partial(read_phone, place=place))
    vouched = top.read("phone_is_business", read_yes_no)
    if phone and vouched is False:
        top.fault("phone_is_business", message("briefs.businesses_only"))
    return {
        "phone": phone,
        "phone_is_business": bool(phone and vouched),
        "business": top.read("business", read_name),
    }


def _note_misplaced(errand: Errand, document: Mapping[str, Any], faults: Faults) -> None:
    """In TOML a key belongs to the heading above it, which is easy to get wrong."""
    homes = {field.name: "details" for field in errand.fields}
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
    """Everything that could end up being said, by its path."""
    if isinstance(raw, str):
        yield path, raw[: MAX_TEXT * 10]
    elif path.count(".") < _MAX_DEPTH and isinstance(raw, Mapping | list | tuple):
        for key, each in raw.items() if isinstance(raw, Mapping) else enumerate(raw):
            yield from _texts(f"{path}.{'_'.join(words(str(key)[:60]))}", each)


def _radius(raw: object) -> float:
    match = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?(?:km)?", read_line(raw))
    radius = float(match[1].replace(",", ".")) if match else 0
    if not MIN_RADIUS_KM <= radius <= MAX_RADIUS_KM:
        raise BadInput(message("briefs.radius", low=MIN_RADIUS_KM, high=MAX_RADIUS_KM))
    return radius


def _days(raw: object) -> int:
    return 0 if read_line(raw) == "0" else read_count(raw, MAX_KEEP_TRYING_DAYS)


def _language(raw: object) -> Language:
    match words(read_line(raw)):
        case ["de" | "deutsch" | "german", *_]:
            return "de"
        case ["en" | "englisch" | "english", *_]:
            return "en"
    raise BadInput(message("briefs.choose", options=["de", "en"]))


def _currency(raw: object) -> str:
    from babel.numbers import is_currency

    code = currency_named(read_line(raw), None)
    if code is None or not is_currency(code):
        raise BadInput(message("briefs.currency"))
    return code
