"""The JSON Schema of an errand's brief. It gives the plain form; reading forgives more."""

from muster.engine.briefs.brief import MAX_ITEMS
from muster.engine.briefs.items import MAX_QUANTITY, MAX_REPLACEMENTS
from muster.engine.briefs.keys import KEYS, YES_NO, Schema, count_schema, text_schema
from muster.engine.briefs.values import MAX_CODE, MAX_MINUTES, MAX_NUMBER
from muster.engine.errands import Concession, Errand, Field, Kind, RowList


def _table(properties: Schema, required: list[str] | None = None) -> Schema:
    table = {"type": "object", "properties": properties, "additionalProperties": False}
    return table | ({"required": required} if required else {})


_AMOUNT: Schema = {"type": ["string", "number"], "description": "An amount such as 30.00."}
_ITEM = _table(
    {
        "name": {"type": "string"},
        "quantity": count_schema(MAX_QUANTITY),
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
    None: YES_NO.schema,
    Kind.YES_NO: YES_NO.schema,
    Kind.TEXT: text_schema(),
    Kind.ADDRESS: text_schema(),
    Kind.CODE: text_schema("", MAX_CODE),
    Kind.NUMBER: count_schema(MAX_NUMBER),
    Kind.MINUTES: count_schema(MAX_MINUTES),
    Kind.MONEY: _AMOUNT,
    Kind.DATE: text_schema("YYYY-MM-DD, or words such as 'tomorrow'."),
    Kind.TIME: text_schema("HH:MM."),
    Kind.DATETIME: text_schema("YYYY-MM-DD HH:MM, on the clock of the place."),
    Kind.ITEMS: {
        "type": "array",
        "minItems": 1,
        "maxItems": MAX_ITEMS,
        "items": {"anyOf": [{"type": "string"}, _ITEM]},
    },
}
_CONTACT_UNLESS_ASKING_FIRST: Schema = {
    "if": {"required": ["ask_first"], "properties": {"ask_first": {"enum": [True, "yes"]}}},
    "else": {"required": ["name", "callback"]},
}
_UNLESS_NAMED = "Needed to search the map. A list, a phone or a business takes its place."


def brief_schema(errand: Errand) -> Schema:
    details = _details(errand)
    properties = {
        "errand": {"const": errand.id},
        **{key.name: _described(key.type.schema, key.description) for key in KEYS},
        **({"language": {"enum": [errand.language]}} if errand.language else {}),
        "details": details,
        "concessions": _table({each.id: _entry(each) for each in errand.concessions})
        | {"description": "What may be given up, in the order in which it may be."},
    }
    required = ["errand", *(["details"] if details.keys() & {"required", "allOf"} else [])]
    whom = [["phone"], ["business", "near"] if errand.find.whom == "one" else ["near"]]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": errand.title.en,
        "description": errand.summary.en,
        **_table(properties, required),
        "anyOf": [{"required": keys} for keys in whom],
        **(_CONTACT_UNLESS_ASKING_FIRST if errand.commits else {}),
    }


def _described(schema: Schema, description: str) -> Schema:
    return schema | {"description": description} if description else schema


def _details(errand: Errand) -> Schema:
    schema = _table(
        {each.name: _entry(each) for each in errand.fields},
        [each.name for each in errand.fields if _demanded(errand, each) and not each.each],
    )
    for each in errand.fields:
        if each.required and not each.default and errand.only_finds_by(each):
            # A list may be given beside the brief, where no schema can see it.
            schema["properties"][each.name] = _entry(each, _UNLESS_NAMED)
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
    return field.required and not (field.default or field.needs or errand.only_finds_by(field))


def _entry(entry: Field | Concession, note: str = "") -> Schema:
    schema = dict(_KINDS.get(entry.kind, {}))
    if isinstance(entry, Field) and entry.kind_from:
        schema = {"type": ["string", "number", "boolean"]}
    elif isinstance(entry, Field) and entry.options:
        schema = {"enum": [option.name for option in entry.options]}
    said = (entry.hint.en if entry.hint else "", schema.pop("description", ""), note)
    description = {"description": " ".join(filter(None, said))} if any(said) else {}
    return {"title": entry.label.en, **description, **schema}
