"""Amounts of money, and reading them as people type them."""

import re
from dataclasses import dataclass
from decimal import Decimal

_AMOUNT = re.compile(
    r"""(?P<whole> [0-9]{1,9}
                 | [1-9][0-9]{0,2} (?P<group>[.,'\s]) [0-9]{3} (?:(?P=group)[0-9]{3})? )
        (?: (?P<point>[.,]) (?P<cents>[0-9]{1,2}|[-–]) )?""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Money:
    amount: Decimal
    currency: str


def parse_amount(text: str) -> Decimal | None:
    """Read `12,50`, `12.50`, `30,-`, `1.234,50` or `1,234.50`, whatever the person's language.

    Anything else gives None. So does `1.234`, which is a thousand times more in German than in
    English.
    """
    match = _AMOUNT.fullmatch(text.strip())
    if match is None:
        return None
    group, point = match["group"], match["point"]
    if group and (group == point or (not point and text.count(group) == 1 and group in ".,")):
        return None
    whole = re.sub(r"\D", "", match["whole"])
    cents = (match["cents"] or "").strip("-–").ljust(2, "0")
    return Decimal(f"{whole}.{cents}")
