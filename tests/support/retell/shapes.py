"""Whether JSON fits one of the SDK's request types. Retell publishes no other schema.

Pydantic would let unknown fields pass, and leave every `Iterable` unchecked.
"""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Required, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict


def fits(value: object, shape: Any) -> bool:
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        fields, required = _fields(shape)
        return (
            isinstance(value, dict)
            and required <= value.keys() <= fields.keys()
            and all(fits(each, fields[name]) for name, each in value.items())
        )
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is Literal:
        return value in arguments
    if origin is dict:
        return isinstance(value, dict) and all(fits(v, arguments[1]) for v in value.values())
    if origin is not None:
        return isinstance(value, list) and all(fits(each, arguments[0]) for each in value)
    if shape is float:
        return type(value) in (int, float)
    return shape is object or (shape in (str, int, bool, NoneType) and type(value) is shape)


@cache
def _fields(shape: Any) -> tuple[dict[str, Any], set[str]]:
    marks: dict[str, object] = {
        name: get_origin(hint) for name, hint in get_type_hints(shape, include_extras=True).items()
    }
    return get_type_hints(shape), {name for name, mark in marks.items() if mark is Required}
