"""Typed values as JSON text."""

from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")


class Undecodable(Exception):
    """A stored value is not what was written."""


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(kind: type[T], value: T) -> str:
    return _adapter(cast(Any, kind)).dump_json(value).decode()


def decode(kind: type[T], text: str) -> T:
    try:
        return cast(T, _adapter(cast(Any, kind)).validate_json(text))
    except ValueError:
        # The error would quote what the person stored.
        raise Undecodable(kind) from None


_decode_recent = lru_cache(maxsize=4096)(decode)


def optional(kind: type[T], text: str | None) -> T | None:
    """For small frozen values, which a watched run reads over and over."""
    return None if text is None else cast(T, _decode_recent(cast(Any, kind), text))


def identifier(text: str | None) -> str | None:
    """A stored name. One that a damaged page has zeroed must not pass for a name yet unknown."""
    if text is not None and not text.isidentifier():
        raise Undecodable(str)
    return text


def is_storable(text: str) -> bool:
    """Whether a key from outside can be looked up at all. PostgreSQL raises on a NUL."""
    return text.isprintable() and len(text) <= 200
