"""What Muster has to say, before a language is chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeAlias

from muster.locales.money import Money


@dataclass(frozen=True, slots=True)
class Text:
    """Wording that an errand file brings along in both languages."""

    de: str
    en: str


@dataclass(frozen=True, slots=True)
class Message:
    """A catalogue key and its values as plain JSON. Make one with `message`."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


Value: TypeAlias = (
    "str | float | Decimal | Money | date | time | timedelta | Text | Message | Sequence[Value]"
)


def message(key: str, /, **values: Value) -> Message:
    return Message(key, {name: encode(value) for name, value in values.items()})


def encode(value: Value) -> Any:
    """Tag a value with its kind, so that a stored message is still formatted for its reader."""
    match value:
        case str() | int() | float():
            return value
        case Decimal():
            return {"decimal": str(value)}
        case Money():
            return {"money": str(value.amount), "currency": value.currency}
        case datetime():
            return {"datetime": value.isoformat()}
        case date():
            return {"date": value.isoformat()}
        case time():
            return {"time": value.isoformat()}
        case timedelta():
            return {"seconds": value.total_seconds()}
        case Text():
            return {"text": {"de": value.de, "en": value.en}}
        case Message():
            return {"key": value.key, "values": dict(value.values)}
        case _:
            return [encode(each) for each in value]


class Problem(Exception):
    """Something to tell the person, in their language and without a traceback."""

    code = "failure"
    """What programs are told about its kind."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    @property
    def reasons(self) -> list[Message]:
        return [self.reason]

    def __str__(self) -> str:
        from muster.locales.translator import Translator

        return " ".join(map(Translator("en"), self.reasons))


class Failure(Problem):
    """A service, the disk or the database let us down. Trying later may help."""


class BadInput(Problem):
    """The person has to change something. `fields` says where, by the names in a brief."""

    code = "bad_input"

    def __init__(self, reason: Message, fields: Mapping[str, Message] | None = None) -> None:
        super().__init__(reason)
        self.fields = dict(fields or {})

    @classmethod
    def in_fields(cls, fields: Mapping[str, Message]) -> "BadInput":
        return cls(next(iter(fields.values())), fields)

    @property
    def reasons(self) -> list[Message]:
        return list(self.fields.values()) or [self.reason]
