"""A typed line of an order: how many items it holds, and how many of each.

A number before a name may be a quantity, the size of a pack, a number on the menu or part of the
name. It is taken for a quantity only where that is plain. `2 x` always settles it.
"""

import re
from functools import cache

from muster.engine.languages import entries, number_word
from muster.locales import BadInput, message

_ALWAYS_A_QUANTITY = 2
"""Names and packs seldom have a number this small."""
_SMALLEST_PACK = 6
_LARGEST_BARE_QUANTITY = 12
"""Above it, a number is as likely that of the dish on the menu."""

_NUMBER = r"(?P<quantity>-?[\d.,]+|[^\W\d]+?)"
_COUNTED = (
    rf"{_NUMBER} ?(?:[×*]|(?<![^\W\d])x\b|-?<TIMES>) ?(?P<name>.*)",
    r"(?P<quantity>\d+)x(?P<name>(?-i:[A-ZÄÖÜ][a-zäöü]).*)",
    r"(?P<name>.+) [x×] ?(?P<quantity>\d+)",
    rf"(?P<name>.+) {_NUMBER} ?(?:(?<![^\W\d])[x×]|-?<TIMES>)",
    r"(?P<name>.+) \((?P<quantity>\d+) ?[x×]\)",
)
_BARE = r"(?P<quantity>-?\d\d?|[^\W\d]+) (?P<pieces>(?:stück|stk\.?) )?(?P<name>\D.*|\d.* .*)"
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_SEPARATOR = rf"((?:(?<!\d),|,(?!\d)|[;+&]| /(?= )| <AND>) ?){_OUTSIDE_BRACKETS}"
_UNCOUNTED_ITEM = rf"(?:[,;] ?<DISHES>|(?:[,;+&]| <AND>) [\d.,]+ ?<MEASURES> \w){_OUTSIDE_BRACKETS}"
_LOOSE_END = rf"[,;] (?!\d|<WITH>|<WISHES>|<SERVINGS>){_OUTSIDE_BRACKETS}"
_UNSEPARATED_ITEM = rf"\w \d\d? (?:x )?<DISHES>{_OUTSIDE_BRACKETS}"


def split_line(line: str) -> list[str]:
    """One text for each item. A new item begins where a part has a number of its own."""
    first, *rest = _pattern(_SEPARATOR).split(re.sub(r"^(?:[-–•*] )+", "", line))
    items = [first]
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        counted = _marked(part.strip())
        unnamed = not (_marked(items[-1].strip()) or ("", items[-1]))[1].strip()
        if unnamed or not (counted or _bare(part.strip())):
            items[-1] += separator + part
        elif not counted and separator.strip() not in ",;/" and _is_described(items[-1]):
            raise BadInput(message("briefs.one_item"))  # `Toast with ham and 2 eggs`
        else:
            items.append(part)
    return [item.strip() for item in items if item.strip()]


def quantity_and_name(text: str) -> tuple[str, str]:
    """Of one item. Raises `BadInput` with both readings where its number could be either."""
    if counted := _marked(text):
        return counted
    if not (bare := _bare(text)):
        return "1", text
    quantity, name, in_pieces = bare
    if not _is_quantity(int(quantity), name, in_pieces=in_pieces):
        several, one = f"{quantity} x {name}", f"1 x {text}"
        raise BadInput(message("briefs.quantity_or_name", several=several, one=one))
    if int(quantity) > 1 and _pattern(_LOOSE_END).search(name) and not _is_described(name):
        raise BadInput(message("briefs.one_item"))  # `2 naan, rice`
    return quantity, name


def leading_quantity(text: str) -> tuple[str, str] | None:
    """Only one that is written as in `2 x Pizza`."""
    return _marked(text, _COUNTED[:1])


def hides_another_item(name: str) -> bool:
    """As in `2 x Pizza, Cola`, where the quantity would double the cola too."""
    unseparated = _pattern(_UNSEPARATED_ITEM).search(name) and not _is_described(name)
    return bool(unseparated or _pattern(_UNCOUNTED_ITEM).search(name))


def is_measure(text: str) -> bool:
    """Whether the text after a number makes it a size."""
    return bool(_pattern("[ -]?<MEASURES>").match(text))


def _marked(text: str, shapes: tuple[str, ...] = _COUNTED) -> tuple[str, str] | None:
    for shape in shapes:
        if (match := _pattern(shape).fullmatch(text)) and (quantity := _digits(match["quantity"])):
            return quantity, match["name"]
    return None


def _bare(text: str) -> tuple[str, str, bool] | None:
    """`7 Up` and `1 l Cola` are names."""
    match = _pattern(_BARE).fullmatch(text)
    quantity = match and _digits(match["quantity"])
    if not match or not quantity or is_measure(match["name"]):
        return None
    if _pattern("<NUMBERED_NAMES>").match(f"{quantity} {match['name']}"):
        return None
    return quantity, match["name"], bool(match["pieces"])


def _is_quantity(number: int, name: str, *, in_pieces: bool) -> bool:
    if _pattern("<DISHES>|<SERVINGS>").match(name):
        return number <= _LARGEST_BARE_QUANTITY
    if _pattern("<INGREDIENTS>[ -]").match(name) and not in_pieces:
        return False
    # A number that is part of a name has two words after it: what it counts, and the dish.
    alone = in_pieces or not re.search("[ -]", name)
    return number <= _ALWAYS_A_QUANTITY or (alone and number < _SMALLEST_PACK)


def _is_described(text: str) -> bool:
    return bool(_pattern(" <WITH> ").search(text))


def _digits(number: str) -> str | None:
    if _pattern("<ONE>").fullmatch(number):
        return "1"
    return number if re.fullmatch(r"-?[\d.,]+", number) else number_word(number.lower())


@cache
def _pattern(source: str) -> re.Pattern[str]:
    """`<NAME>` stands for any of the words that a language's `orders.py` has under that name."""

    def any_of(name: re.Match[str]) -> str:
        return rf"(?:{'|'.join(entries('orders', name[1]))})\b"

    return re.compile(re.sub("<([A-Z_]+)>", any_of, source), re.IGNORECASE)
