"""Typed values as messages, for a reader of either language."""

from typing import Any

from muster.engine.errands.errand import SPANS, Kind, Option
from muster.locales import Message, Money, message
from muster.locales.messages import Value


def plain(value: Value) -> Message:
    """A value that needs no sentence around it."""
    return message("verdicts.value", value=value)


def shown(
    kind: Kind | None, value: Any, currency: str | None, options: tuple[Option, ...] = ()
) -> Value:
    """A typed value, ready for a message."""
    if kind is Kind.MONEY and currency:
        return Money(value, currency)
    if kind in SPANS:
        return message(f"verdicts.span.{kind}", count=value)
    if kind is Kind.TIME:
        return message("verdicts.clock", time=value)
    if kind in (Kind.YES_NO, Kind.ITEMS):
        return message("verdicts.yes") if value == "yes" else message("verdicts.no")
    labels: dict[Any, Value] = {option.name: option.label for option in options}
    return labels.get(value, value)
