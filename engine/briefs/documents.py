"""A brief's file, TOML or JSON, however it was saved."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from functools import partial
from typing import Any

from muster.discovery import decode_text, one_line
from muster.engine.briefs.keys import TOP_KEYS
from muster.engine.briefs.tables import known_key
from muster.engine.errands import as_pasted, check_lines, failing_line
from muster.locales import BadInput, message

MAX_FILE_KB = 64
MAX_LINE = 4000

_CURLY_QUOTES = re.compile("[“”„«»]")
_DECIMAL_COMMA = re.compile(r"(= *+)(\d[\d.]*+,\d++)(?= *+(?:$|#|,|\}))")
_BARE_KEY = re.compile(r"^( *+\[*+ *+)([^\W\d][\w -]{0,80}?)( *+[=\]])")
_JSON = re.compile(r"\s*+(?:(?:```|//|#)[^\n]*+\s*+)*+(?:\[\s*+)?\{")
# Comments and trailing commas. The first branch steps over a string, so that it stays whole.
_NOT_JSON = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|(?://|#)[^\n]*+|,(?=\s*+[}\]])')


def read_document(data: bytes, name: str) -> dict[str, Any]:
    """Raises `BadInput` naming the file and the line. `name` is only for that."""
    file = one_line(name)
    if len(data) > MAX_FILE_KB * 1000:
        raise BadInput(message("briefs.file_too_large", file=file, limit=MAX_FILE_KB))
    text = decode_text(data)
    try:
        document = _parse_json(text, file) if _JSON.match(text) else _parse_toml(text, file)
    except (ValueError, RecursionError) as error:
        line = failing_line(error, text)
        key = "briefs.json_syntax" if _JSON.match(text) else "briefs.file_syntax"
        raise BadInput(message(key, file=file, line=line)) from error
    if not document:
        raise BadInput(message("briefs.file_empty", file=file))
    # The errand and the place are looked up before the rest is read, so they need their names.
    named = {known_key(key, TOP_KEYS) or key: value for key, value in document.items()}
    if isinstance(errand := named.get("errand"), str):
        named["errand"] = unicodedata.normalize("NFKC", errand).lower().strip(" .")
    return named if len(named) == len(document) else document


def _parse_json(text: str, file: str) -> dict[str, Any]:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key for key, _ in pairs).most_common(1):
            if count > 1:
                raise BadInput(message("briefs.key_twice", file=file, key=one_line(key, 60)))
        return dict(pairs)

    parse = partial(json.loads, object_pairs_hook=table, parse_float=_decimal, parse_constant=str)
    try:
        document = parse(text)
    except json.JSONDecodeError:
        document = parse(_NOT_JSON.sub(r"\1", as_pasted(text)))
    if not isinstance(document, dict):
        raise BadInput(message("briefs.json_list", file=file))
    return document


def _decimal(text: str) -> str:
    """As written, unless a program wrote it with an exponent."""
    return f"{float(text):.10g}" if "e" in text.lower() else text


def _parse_toml(text: str, file: str) -> dict[str, Any]:
    check_lines(text, file, MAX_LINE)
    # Decimals stay text: as a float, the German thousand `1.200` would quietly become 1.2.
    try:
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError:
        check_lines(mended := _mended(text), file, MAX_LINE * 2)
        return tomllib.loads(mended, parse_float=str)


def _mended(text: str) -> str:
    """Undo what word processors, chats and habit do to TOML. Lines keep their numbers."""
    lines = as_pasted(text).split("\n")
    for index, line in enumerate(lines):
        if re.search(r"[=\[]|^\s*+[a-z_]++:", line):
            break
        lines[index] = ""  # A title above the first key.
    return "\n".join(map(_mended_line, lines))


def _mended_line(line: str) -> str:
    if '"' not in line:
        line = _CURLY_QUOTES.sub('"', line)
    line = _BARE_KEY.sub(r'\1"\2"\3', line)
    parts = line.split('"')
    parts[::2] = [_DECIMAL_COMMA.sub(r'\1"\2"', outside) for outside in parts[::2]]
    return '"'.join(parts)
