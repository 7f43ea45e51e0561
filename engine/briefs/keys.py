"""The keys that every brief has. This table drives reading, the schema, writing out and the form.

A new key is a row here, an attribute of `Brief`, and its wording in `locales/*/briefs.po`.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from muster.discovery import Place, words
from muster.engine.briefs.contacts import (
    MAX_FACT,
    MAX_FACTS,
    MAX_NAME,
    number_to_ring,
    read_facts,
    read_name,
    read_phone,
)
from muster.engine.briefs.values import (
    MAX_TEXT,
    Faults,
    currency_named,
    read_count,
    read_line,
    read_text,
    read_yes_no,
)
from muster.engine.errands import MAX_RADIUS_KM, Errand, Kind
from muster.locales import LANGUAGES, BadInput, Language, message, parse_distance

Schema = dict[str, Any]
FormSection = Literal["whom", "contact", "caller", "options", "hidden"]

MIN_RADIUS_KM = 0.1
ANSWERS_FOR = timedelta(hours=2)
"""How long "answers now" holds: enough to ring around by hand, and then to book."""

_LANGUAGES: dict[str, Language] = {
    "de": "de", "deutsch": "de", "german": "de", "en": "en", "englisch": "en", "english": "en",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Reading:
    """What a key's value is read against."""

    errand: Errand
    place: Place | None
    faults: Faults
    now: datetime


@dataclass(frozen=True, slots=True)
class ValueType:
    name: str
    """The form chooses a control by it."""
    schema: Schema
    read: Callable[[object, Reading], Any]


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    type: ValueType
    description: str = ""
    """For programs, in the JSON Schema."""
    section: FormSection | None = None
    offered: Callable[[Errand], bool] = lambda _: True
    """Whether an errand's form asks for it."""
    german: tuple[str, ...] = ()
    """What a file may call it instead."""
    spoken: bool = False
    """It may be said on a call, so the content check reads it."""


def text_schema(description: str = "", longest: int = MAX_TEXT) -> Schema:
    return {"type": "string", "maxLength": longest, "description": description}


def count_schema(most: int, least: int = 1) -> Schema:
    """A brief that Muster writes has its numbers as text, so both are right."""
    return {"type": ["integer", "string"], "minimum": least, "maximum": most}


def _count(name: str, least: int, most: int) -> ValueType:
    def read(raw: object, _: Reading) -> int:
        return 0 if least == 0 and read_line(raw) == "0" else read_count(raw, most)

    return ValueType(name, count_schema(most, least), read)


def _radius(raw: object, _: Reading) -> float:
    radius = parse_distance(read_line(raw)) or 0
    if not MIN_RADIUS_KM <= radius <= MAX_RADIUS_KM:
        raise BadInput(message("briefs.radius", low=MIN_RADIUS_KM, high=MAX_RADIUS_KM))
    return radius


def named_language(errand: Errand, raw: object) -> Language | None:
    """The one that a brief or its errand names. Otherwise the place decides."""
    return _LANGUAGES.get(next(iter(words(str(raw)[:MAX_TEXT])), "")) or errand.language


def _language(raw: object, reading: Reading) -> Language:
    errand = reading.errand
    language = _LANGUAGES.get(next(iter(words(read_line(raw))), ""))
    if language is None:
        raise BadInput(message("briefs.choose", options=list(LANGUAGES)))
    if errand.language not in (None, language):
        raise BadInput(message(f"briefs.written_in_{errand.language}"))
    return language


def _currency(raw: object, _: Reading) -> str:
    from babel.numbers import is_currency

    code = currency_named(read_line(raw), None)
    if code is None or not is_currency(code):
        raise BadInput(message("briefs.currency"))
    return code


def _answers_until(raw: object, reading: Reading) -> datetime | None:
    """Muster writes a yes as the moment that it ends, so repeating a brief renews nothing."""
    latest = reading.now.astimezone(UTC) + ANSWERS_FOR
    with suppress(ValueError, TypeError):
        until = min(datetime.fromisoformat(str(raw)), latest)
        return until if until > reading.now else None
    return latest if read_yes_no(raw) else None


YES_NO = ValueType("yes_no", {"enum": [True, False, "yes", "no"]}, lambda raw, _: read_yes_no(raw))
_LINE = ValueType("text", text_schema(), lambda raw, _: read_line(raw))
_NAME = ValueType("text", text_schema(longest=MAX_NAME), lambda raw, _: read_name(raw))
_FACT = ValueType("text", text_schema(longest=MAX_FACT), lambda raw, _: read_text(raw, MAX_FACT))
_PHONE = ValueType("phone", _NAME.schema, lambda raw, at: read_phone(raw, at.place))
_NUMBER_TO_RING = ValueType("phone", _NAME.schema, lambda raw, at: number_to_ring(raw, at.place))
_RADIUS = ValueType(
    "radius",
    {"type": ["number", "string"], "minimum": MIN_RADIUS_KM, "maximum": MAX_RADIUS_KM},
    _radius,
)
_FACTS = ValueType(
    "lines",
    {
        "type": "object",
        "maxProperties": MAX_FACTS,
        "additionalProperties": {"type": ["string", "number", "boolean"], "maxLength": MAX_FACT},
    },
    lambda raw, at: read_facts(raw, at.faults),
)

KEYS = (
    Key("near", ValueType("text", text_schema(longest=200), _LINE.read),
        "An address or LAT,LON. Not needed with phone.", german=("ort",)),
    Key("business", _NAME, "The name of the one business to ring.", "whom", german=("betrieb",)),
    Key("phone", _NUMBER_TO_RING, "The one number to ring. It must belong to a business.",
        "whom", german=("telefon",)),
    Key("phone_is_business", YES_NO, section="whom"),
    Key("name", _NAME, "The person's name, given only when something is agreed.",
        "contact", spoken=True),
    Key("callback", _PHONE, "The person's number, given only when something is agreed.",
        "contact", german=("rueckruf", "rueckrufnummer")),
    Key("on_behalf_of", _NAME, "The organisation that is calling, if not a private person.",
        "caller", spoken=True),
    Key("facts", _FACTS, "By label. Each is given only if the business asks for it.",
        "caller", german=("fakten",)),
    Key("say_unasked", _FACT, "Told to every business after the opening, such as 'is deaf'.",
        "caller", german=("ungefragt sagen",), spoken=True),
    Key("street", _NAME, "What is told of the address before anything is agreed.",
        "caller", lambda errand: any(each.kind is Kind.ADDRESS for each in errand.fields),
        german=("strasse",), spoken=True),
    Key("ask_first", YES_NO, "Only collect offers. A follow-up then books the one that is chosen.",
        "options", lambda errand: errand.commits or bool(errand.commits_with),
        german=("erst fragen",)),
    Key("keep_trying_days", _count("days", 0, 30),
        "Ring each business in its own hours, and again if nobody answers.", "options"),
    Key("radius_km", _RADIUS, "Kilometres, or text with a unit, such as '3 mi'.",
        "options", german=("umkreis", "umkreis km", "radius")),
    Key("language", ValueType("language", {"enum": list(LANGUAGES)}, _language),
        "", "options", lambda errand: not errand.language, german=("sprache",)),
    Key("stop_after", _count("count", 1, 100), "Good answers that end a survey.",
        "options", lambda errand: errand.strategy == "survey"),
    Key("currency", ValueType("currency", text_schema(longest=10), _currency),
        "An ISO 4217 code. By default that of the place.", "options", german=("waehrung",)),
    Key("answers_now", ValueType("until", {"type": ["boolean", "string"]}, _answers_until),
        "True only if the person says that the numbers which they supplied answer at this hour."),
    Key("source", _LINE, "'demo' for the fictional town.", "hidden"),
    Key("include_unknown_hours", YES_NO, section="hidden"),
)  # fmt: skip

TOP_KEYS = ("errand", *(key.name for key in KEYS), "details", "concessions")
"""With those whose content the errand defines."""
