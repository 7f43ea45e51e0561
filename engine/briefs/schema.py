"""The JSON Schema of an errand's brief. It gives the plain form; reading forgives more."""

from typing import Any

from muster.engine.briefs.brief import MAX_ITEMS
from muster.engine.briefs.build_brief import MAX_KEEP_TRYING_DAYS, MAX_STOP_AFTER, MIN_RADIUS_KM
from muster.engine.briefs.contacts import MAX_FACT, MAX_FACTS, MAX_NAME
from muster.engine.briefs.items import MAX_QUANTITY, MAX_REPLACEMENTS
from muster.engine.briefs.values import MAX_CODE, MAX_MINUTES, MAX_NUMBER, MAX_TEXT
from muster.engine.errands import MAX_RADIUS_KM, Concession, Errand, Field, Kind, RowList
from muster.locales import LANGUAGES

Schema = dict[str, Any]


def _text(description: str, longest: int = MAX_TEXT) -> Schema:
    return {"type": "string", "maxLength": longest, "description": description}


def _count(most: int, least: int = 1) -> Schema:
    """A brief that Muster writes has its numbers as text, so both are right."""
    return {"type": ["integer", "string"], "minimum": least, "maximum": most}


def _table(properties: Schema, required: list[str] | None = None) -> Schema:
    table = {"type": "object", "properties": properties, "additionalProperties": False}
    return table | ({"required": required} if required else {})


_YES_NO: Schema = {"enum": [True, False, "yes", "no"]}
_AMOUNT: Schema = {"type": ["string", "number"], "description": "An amount such as 30.00."}
_ITEM = _table(
    {
        "name": {"type": "string"},
        "quantity": _count(MAX_QUANTITY),
        "replacements": {
            "type": "array",
            "items": {"type": "string"},
            "maxItems": MAX_REPLACEMENTS,
        },
        "max_price": _AMOUNT,
        "request": {"type": "string"},
        "if_missing": {"enum": ["end", "skip"]},
    },
    ["name"],
)
_KINDS: dict[Kind | None, Schema] = {
    None: _YES_NO,
    Kind.YES_NO: _YES_NO,
    Kind.TEXT: _text(""),
    Kind.ADDRESS: _text(""),
    Kind.CODE: _text("", MAX_CODE),
    Kind.NUMBER: _count(MAX_NUMBER),
    Kind.MINUTES: _count(MAX_MINUTES),
    Kind.MONEY: _AMOUNT,
    Kind.DATE: _text("YYYY-MM-DD, or words such as 'tomorrow'."),
    Kind.TIME: _text("HH:MM."),
    Kind.DATETIME: _text("YYYY-MM-DD HH:MM, on the clock of the place."),
    Kind.ITEMS: {
        "type": "array",
        "minItems": 1,
        "maxItems": MAX_ITEMS,
        "items": {"anyOf": [{"type": "string"}, _ITEM]},
    },
}
_COMMON: Schema = {
    "near": _text("An address or LAT,LON. Not needed with phone.", 200),
    "radius_km": {
        "type": ["number", "string"],
        "minimum": MIN_RADIUS_KM,
        "maximum": MAX_RADIUS_KM,
        "description": "Kilometres, or text with a unit, such as '3 mi'.",
    },
    "currency": _text("An ISO 4217 code. By default that of the place.", 10),
    "name": _text("The person's name, given only when something is agreed.", MAX_NAME),
    "callback": _text("The person's number, given only when something is agreed.", MAX_NAME),
    "on_behalf_of": _text("The organisation that is calling, if not a private person.", MAX_NAME),
    "street": _text("What is told of the address before anything is agreed.", MAX_NAME),
    "phone": _text("The one number to ring. It must belong to a business.", MAX_NAME),
    "phone_is_business": _YES_NO,
    "business": _text("The name of the one business to ring.", MAX_NAME),
    "source": _text("'demo' for the fictional town."),
    "stop_after": _count(MAX_STOP_AFTER) | {"description": "Good answers that end a survey."},
    "include_unknown_hours": _YES_NO,
    "keep_trying_days": _count(MAX_KEEP_TRYING_DAYS, 0)
    | {"description": "Ring each business in its own hours, and again if nobody answers."},
    "facts": {
        "type": "object",
        "description": "By label. Each is given only if the business asks for it.",
        "maxProperties": MAX_FACTS,
        "additionalProperties": {"type": ["string", "number", "boolean"], "maxLength": MAX_FACT},
    },
}


def brief_schema(errand: Errand) -> Schema:
    details = _details(errand)
    properties = {
        "errand": {"const": errand.id},
        "language": {"enum": [errand.language] if errand.language else list(LANGUAGES)},
        **_COMMON,
        "details": details,
        "concessions": _table({each.id: _entry(each) for each in errand.concessions})
        | {"description": "What may be given up, in the order in which it may be."},
    }
    required = ["errand", *(["name", "callback"] if errand.commits else [])]
    required += ["details"] if details.keys() & {"required", "allOf"} else []
    whom = [["phone"], ["business", "near"] if errand.find.whom == "one" else ["near"]]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": errand.title.en,
        "description": errand.summary.en,
        **_table(properties, required),
        "anyOf": [{"required": keys} for keys in whom],
    }


def _details(errand: Errand) -> Schema:
    schema = _table(
        {each.name: _entry(each) for each in errand.fields},
        [each.name for each in errand.fields if _demanded(errand, each) and not each.each],
    )
    rules = [
        {
            "if": {"required": [each.needs], "properties": {each.needs: {"enum": list(each.on)}}},
            "then": {"required": [each.name]},
        }
        for each in errand.fields
        if each.required and each.needs and each.on and not each.each
    ]
    for rows in errand.lists:
        fields = errand.row_fields(rows, 1)
        schema["properties"][rows.name] = _rows(errand, rows)
        # As Muster writes a brief of several rows.
        later: Schema = {f"^{each.name}_[2-{rows.most}]$": {} for each in fields}
        schema["patternProperties"] = schema.get("patternProperties", {}) | later
        if needed := [each.name for each in fields if _demanded(errand, each)]:
            rules.append({"anyOf": [{"required": [rows.name]}, {"required": needed}]})
    return schema | ({"allOf": rules} if rules else {})


def _rows(errand: Errand, rows: RowList) -> Schema:
    fields = errand.row_fields(rows, 1)
    needed = [each.name for each in fields if _demanded(errand, each)]
    row = _table({each.name: _entry(each) for each in fields}, needed)
    return {
        "type": "array",
        "description": f"Several, in place of {fields[0].name} and what goes with it.",
        "minItems": 1,
        "maxItems": rows.most,
        "items": {"anyOf": [{"type": "string"}, row]},
    }


def _demanded(errand: Errand, field: Field) -> bool:
    spared = field.finds_businesses and errand.find.whom != "nearby"
    return field.required and not (field.default or field.needs or spared)


def _entry(entry: Field | Concession) -> Schema:
    schema = dict(_KINDS.get(entry.kind, {}))
    if isinstance(entry, Field) and entry.kind_from:
        schema = {"type": ["string", "number", "boolean"]}
    elif isinstance(entry, Field) and entry.options:
        schema = {"enum": [option.name for option in entry.options]}
    said = (entry.hint.en if entry.hint else "", schema.pop("description", ""))
    description = {"description": " ".join(filter(None, said))} if any(said) else {}
    return {"title": entry.label.en, **description, **schema}
