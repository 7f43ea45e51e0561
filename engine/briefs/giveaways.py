"""Typed text is spoken as it stands, so it can give away what the agent is told to keep back."""

import re
from collections.abc import Iterator
from decimal import Decimal

from muster.engine.briefs.brief import Brief, Detail
from muster.engine.briefs.order_lines import is_measure
from muster.engine.errands import PLACEHOLDER, Errand, Kind, expand
from muster.locales import Message, Text, message, parse_amount

_FIGURE = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+)*")
_HOUSE_NUMBER = re.compile(r"(?i)(?<!\d)(?<!\b[a-z])(?<!\b[a-z]{2})\d{1,4}(?=[a-z]?\b)")
"""Not the digits of a postcode such as `52062` or `NP20 1AA`."""


def giveaways(errand: Errand, brief: Brief) -> Iterator[Message]:
    """One for each text that holds a price limit, or the house number before it is due."""
    errand = expand(errand, brief.details)
    limits, houses = list(_price_limits(errand, brief)), _house_numbers(errand, brief)
    asked = _told_to_everyone(errand)
    spoken = [
        (text, field.name in asked)
        for field in errand.fields
        if field.kind in (Kind.TEXT, Kind.ITEMS) and field.name not in errand.find.wishes
        for text in _texts(brief.details.get(field.name, ()))
    ]
    for text, to_everyone in (*spoken, (brief.say_unasked or "", True)):
        figures = [m[0] for m in _FIGURE.finditer(text) if not is_measure(text[m.end() :])]
        for label, amount in limits:
            if amount in map(parse_amount, figures):
                yield message("briefs.tells_limit", text=text, limit=label)
        if to_everyone and houses.intersection(figures):
            yield message("briefs.tells_house_number", text=text)


def _price_limits(errand: Errand, brief: Brief) -> Iterator[tuple[Text | Message, Decimal]]:
    for name, detail in brief.details.items():
        if not isinstance(detail, str):
            for row, item in enumerate(detail, 1):
                if item.max_price:
                    yield message("briefs.item.max_price", number=row), item.max_price
        elif errand.price and name == errand.price.at_most:
            yield errand.field(name).label, Decimal(detail)
    for grant in brief.concessions:
        if grant.value and (step := errand.concession(grant.id)).kind is Kind.MONEY:
            yield step.label, Decimal(grant.value)


def _house_numbers(errand: Errand, brief: Brief) -> set[str]:
    addresses = (brief.details.get(f.name, "") for f in errand.fields if f.kind is Kind.ADDRESS)
    return {number for address in addresses for number in _HOUSE_NUMBER.findall(str(address))}


def _told_to_everyone(errand: Errand) -> set[str | None]:
    """The fields in the questions. A note goes with the order, as the whole address does."""
    lines = [errand.request, *(each.ask for each in errand.questions if each.ask)]
    named = {name for line in lines for name, _ in PLACEHOLDER.findall(line.de + line.en)}
    return named | {each.equals for each in errand.questions}


def _texts(detail: Detail) -> list[str]:
    if isinstance(detail, str):
        return [detail]
    return [text for item in detail for text in (*item.choices, item.request) if text]
