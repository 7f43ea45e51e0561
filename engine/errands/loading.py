"""Reading errand files, and saying where one is wrong."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from muster.discovery import decode_text, one_line
from muster.engine.errands.checks import mistakes
from muster.engine.errands.composing import (
    has_path,
    languages_of,
    left_out,
    with_option_sets,
    with_variants,
)
from muster.engine.errands.errand import MAX_RADIUS_KM, MAX_ROWS, Errand
from muster.engine.errands.syntax import MAX_WORDING
from muster.engine.errands.toml_text import as_pasted, check_lines, failing_line
from muster.locales import BadInput, Message, message

MAX_FILE_KB = 100
_MOST_MISTAKES = 50
# The number in front of a built-in file's name is its place on the first page.
BUILT_IN = {
    path.stem.partition("-")[2]: path
    for path in sorted(Path(__file__).with_name("builtin").glob("*.toml"))
}
ERRAND_FILES = "[!.]*.[tT][oO][mM][lL]"
RESERVED = tuple(BUILT_IN)[:7]
"""Those of release 1. A later name may be taken by a person's own file, which then wins."""
_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")


def built_in_errand(name: str) -> Errand:
    return parse_errand(name, BUILT_IN[name].read_text("utf-8"))


def load_errands(folder: Path) -> tuple[dict[str, Errand], list[Message]]:
    """The built-in errands and then those in a folder, with the mistakes of any left out."""
    errands = {name: built_in_errand(name) for name in BUILT_IN}
    problems: list[Message] = []
    try:
        paths = sorted(folder.glob(ERRAND_FILES))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        return errands, [message("errands.unreadable_folder", path=str(folder), cause=cause)]
    taken = set(RESERVED)
    for path in paths:
        if path.stem.lower() not in taken:
            # Even if the file has a mistake, its briefs must not go to another errand.
            errands.pop(path.stem.lower(), None)
        try:
            errand = _read(path, taken)
        except BadInput as problem:
            problems += problem.reasons
        else:
            errands[errand.id] = errand
            taken.add(errand.id)
    return errands, problems


def _read(path: Path, taken: Iterable[str]) -> Errand:
    name, file = path.stem.lower(), one_line(path.name)
    if not _ID.fullmatch(name):
        raise BadInput(message("errands.file_name", file=file))
    if name in taken:
        raise BadInput(message("errands.file_taken", file=file))
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_KB * 1000 + 1)
    except OSError as error:
        raise BadInput(message("errands.unreadable", file=file)) from error
    if len(data) > MAX_FILE_KB * 1000:
        raise BadInput(message("errands.too_large", file=file, limit=MAX_FILE_KB))
    return parse_errand(name, decode_text(data))


@lru_cache(maxsize=128)
def parse_errand(id: str, source: str, variants: tuple[str, ...] = ()) -> Errand:
    """Raises `BadInput` with every mistake, each naming the file and the key.

    `variants` are applied in the order given. Without any, each is checked by itself.
    """
    file = f"{id}.toml"
    document = _document(source, file)
    errand, found = _validated(id, source, document, variants)
    for variant in errand.variants if errand and not found and not variants else ():
        _, wrong = _validated(id, source, document, (variant.name,))
        found += [(f"variants.{variant.name}.{key}", problem) for key, problem in wrong]
    if errand is None or found:
        raise BadInput.in_fields(
            {
                key: message("errands.mistake", file=file, field=one_line(key), problem=problem)
                for key, problem in found[:_MOST_MISTAKES]
            }
        )
    return errand


def _document(source: str, file: str) -> dict[str, Any]:
    # Release 1 took lines of any length, so only the file's own size limits them.
    check_lines(pasted := as_pasted(source), file, longest=len(source))
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(source)
        return tomllib.loads(pasted)
    except (ValueError, RecursionError) as error:
        line = failing_line(error, source)
        raise BadInput(message("errands.syntax", file=file, line=line)) from error


def _validated(
    id: str, source: str, written: dict[str, Any], variants: tuple[str, ...]
) -> tuple[Errand | None, list[tuple[str, Message]]]:
    found: list[tuple[str, Message]] = [
        (key, message("errands.unknown_key")) for key in ("id", "source") if key in written
    ]
    for path in (path for name in variants for path in left_out(written["variants"][name])):
        if not has_path(written, path):
            found.append(("without", message("errands.nothing_there", path=one_line(path))))
    document = with_option_sets(with_variants(written, variants))
    languages = languages_of(document)
    if len(languages) == 1:
        document = {"language": languages[0]} | document
    try:
        errand = Errand.model_validate(
            document | {"id": id, "source": source}, context={"languages": languages}
        )
    except ValidationError as error:
        causes = _causes(error)[:_MOST_MISTAKES]
        return None, found + [(_path(each["loc"], document), _explain(each)) for each in causes]
    return errand, found + list(islice(mistakes(errand, varied=bool(variants)), _MOST_MISTAKES))


def _causes(error: ValidationError) -> list[ErrorDetails]:
    return error.errors(include_url=False, include_input=False)


def _path(location: tuple[int | str, ...], document: Any) -> str:
    """Pydantic counts named tables, which a person knows by name."""
    steps = []
    for step in location:
        if isinstance(step, int) and isinstance(document, dict):
            step = list(document)[step]
        steps.append(str(step + 1) if isinstance(step, int) else step)
        try:
            document = document[step]
        except (LookupError, TypeError):
            break
    return ".".join(steps)


def _explain(error: ErrorDetails) -> Message:
    match error["type"]:
        case "missing":
            return message("errands.missing")
        case "extra_forbidden" | "unexpected_keyword_argument":
            return message("errands.unknown_key")
        case "enum" | "literal_error":
            allowed = re.findall(r"'(\w+)'", error["ctx"]["expected"])
            return message("errands.one_of", allowed=allowed)
        case "string_pattern_mismatch":
            tag = "=" in error["ctx"]["pattern"]
            return message("errands.tag_shape") if tag else message("errands.name_shape")
        case "wording" | "dataclass_type":
            return message("errands.wording", limit=MAX_WORDING)
        case "greater_than_equal" | "less_than_equal" if error["loc"][-1] == "most":
            return message("errands.most_rows", limit=MAX_ROWS)
        case "greater_than" | "less_than_equal":
            return message("errands.radius", limit=MAX_RADIUS_KM)
        case "dict_type" | "model_type":
            return message("errands.table")
        case _:
            return message("errands.wrong_type")
