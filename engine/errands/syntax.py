"""How values are written in an errand file: names, tags, wording, and tables that have a name."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationInfo,
)
from pydantic_core import PydanticCustomError

from muster.locales import LANGUAGES, Text

MAX_WORDING = 400


def _named(tables: Any) -> Any:
    """`[fields.budget]` is the field named `budget`. The order in the file is kept."""
    if not isinstance(tables, dict):
        raise PydanticCustomError("dict_type", "a table")
    return [
        {**table, "name": name} if isinstance(table, dict) else table
        for name, table in tables.items()
    ]


def worded(options: Any, info: ValidationInfo) -> Any:
    if not isinstance(options, dict):
        return options
    return {name: _in_both(option, info) for name, option in options.items()}


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _written(value: Any) -> Any:
    """TOML's own numbers, dates and booleans, as a form would send them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, dict | list) else str(value)


def _in_both(value: Any, info: ValidationInfo) -> Any:
    """In a file of one language, its wording stands for the other language too."""
    languages = (info.context or {}).get("languages", LANGUAGES)
    if isinstance(value, str) and len(languages) < len(LANGUAGES):
        return dict.fromkeys(LANGUAGES, value)
    if isinstance(value, dict) and len(languages) == 1 and languages[0] in value:
        return dict.fromkeys(LANGUAGES, value[languages[0]]) | value
    return value


def _tidy(text: Text) -> Text:
    tidy = Text(" ".join(text.de.split()), " ".join(text.en.split()))
    if not all(0 < len(each) <= MAX_WORDING for each in (tidy.de, tidy.en)):
        raise PydanticCustomError("wording", "empty or too long")
    return tidy


_TAG = r"[a-z][a-z0-9_:]*=[A-Za-z0-9_:-]+"

T = TypeVar("T")
Named = Annotated[tuple[T, ...], BeforeValidator(_named)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Tag = Annotated[str, StringConstraints(pattern=rf"^{_TAG}(\+{_TAG})?$")]
Written = Annotated[str, BeforeValidator(_written)]
Wording = Annotated[Text, BeforeValidator(_in_both), AfterValidator(_tidy)]


class FileTable(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
