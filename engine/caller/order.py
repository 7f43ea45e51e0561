"""An order, item by item: is it there, what does one cost, and then how many."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from muster.engine.briefs import Item
from muster.engine.caller.talk import Round, Talk
from muster.engine.errands import Kind
from muster.engine.listening import HeardOrder, Stance, added_items, hear_queries, unit_price
from muster.engine.scripts import Point
from muster.locales import Message, Money, message

_MOST_TELLINGS = 4
"""Of a quantity, once no read-back is to come that would put it right."""


@dataclass(frozen=True, slots=True)
class OrderLine:
    item: Item
    ask: str | None = None
    """What to say next about it. None once it is settled, one way or the other."""
    name: str | None = None
    """The choice that is taken."""
    price: Money | None = None
    """For one of it, where the brief limits that."""
    too_dear: bool = False
    settled_at: int = -1
    """The last turn that bears on it. A total from before that is for another order."""

    @property
    def in_words(self) -> Message:
        name = f"{self.name} ({self.item.request})" if self.item.request else self.name or ""
        wanted = message("script.say.item", quantity=self.item.quantity, name=name)
        return message("caller.terms.each", item=wanted, price=self.price) if self.price else wanted

    @property
    def is_missing(self) -> bool:
        return self.ask is None and self.name is None

    @property
    def ends_the_order(self) -> bool:
        return self.is_missing and self.item.if_missing == "end"


def order_lines(talk: Talk, point: Point) -> Iterator[OrderLine]:
    heard = HeardOrder(talk.dialogue, point).items if point.items else []
    for item, lines, found in zip(point.items, point.item_lines, heard, strict=True):
        line = OrderLine(item)
        asked = [max((e.index for e in talk.said(have)), default=-1) for have in lines.have]
        for choice in range(asked.index(max(asked)), len(item.choices)):
            count = found.count if found.choice == choice else None
            line = _choice(talk, point, item, choice, count)
            if not line.is_missing:
                break
        if found.count == 0 and found.said and not found.said.affirms:
            line = replace(line, settled_at=max(line.settled_at, found.said.index - 1))
        again = _there_after_all(talk, line, lines.have)
        yield OrderLine(item, ask=again) if again else line


def _there_after_all(talk: Talk, line: OrderLine, haves: Sequence[str]) -> str | None:
    """The question about a choice that was given up, if the business speaks of it as there."""
    last, item = talk.last, line.item
    went_on = any(each in last.text for each in (talk.spec.lines.read_back, *haves[1:]) if each)
    if not (last.reply and went_on) or item.max_price:
        return None
    added = added_items(talk.dialogue, last.reply, talk.dialogue.read(last.text))
    given_up = takewhile(lambda each: each[0] != line.name, zip(item.choices, haves, strict=True))
    named = (have for name, have in given_up if name in added and have not in last.text)
    return next((each for each in named if talk.said(each) and talk.may_ask(each, 2)), None)


def _choice(talk: Talk, point: Point, item: Item, choice: int, count: int | None) -> OrderLine:
    """`count` is how many of this choice the business has confirmed, as far as it has said."""
    lines = point.item_lines[point.items.index(item)]
    have = lines.have[choice]
    if not (part := _about(talk, point, have)):
        return OrderLine(item, ask=have)
    missing = OrderLine(item, settled_at=part[0].index)
    wanted = [each for each in part if lines.want in each.text]
    # Once the quantity is told, a price may be for all of them.
    replies = [said for each in takewhile(lambda e: e not in wanted, part) for said in each.replies]
    how_many = any(Kind.NUMBER in each.kinds for said in replies for each in hear_queries(said))
    # Nobody names the price of what they do not have. The read-back settles it.
    priced = any(unit_price(talk.dialogue, [e]) and not e.speech.stance() for e in replies)
    if count is None and not (how_many or priced):
        return replace(missing, ask=talk.ask_closed(have))
    if count is not None and count < item.quantity:
        in_doubt = not count and _may_mend_a_figure(talk, part, item.choices[choice])
        return replace(missing, ask=have if in_doubt and talk.may_ask(have, 2) else None)
    line = OrderLine(item, name=item.choices[choice])
    if item.max_price:
        ask = talk.spec.lines.item_price
        if not (price := unit_price(talk.dialogue, replies)):
            return replace(missing, ask=ask if talk.may_ask(ask, 2, part[0].index) else None)
        if price.amount > item.max_price:
            return replace(missing, settled_at=price.said.index, too_dear=True)
        line = replace(line, price=Money(price.amount, talk.spec.currency or ""))
    most = _MOST_TELLINGS if talk.has_committed else 2
    if not wanted or (len(wanted) < most and _misheard(item, count, wanted[-1])):
        return OrderLine(item, ask=lines.want)
    return replace(line, settled_at=wanted[-1].index)


def _may_mend_a_figure(talk: Talk, part: list[Round], name: str) -> bool:
    """After a yes to the item, "ten minutes, no, make it 25" is no reason for a replacement."""
    if len(part) < 2 or part[0].stance is not Stance.YES or not (reply := part[-1].reply):
        return False
    speech = reply.speech
    return bool(speech.figures) and speech.stems.isdisjoint(talk.dialogue.read(name).stems)


def _misheard(item: Item, count: int | None, wanted: Round) -> bool:
    """They have noted too many, or ask "Three?"."""
    asked = (each for said in wanted.replies for each in said.speech.clauses if each.asked)
    counts = {n for each in asked for figure in each.figures for n in figure.values(Kind.NUMBER)}
    return (count or 0) > item.quantity or bool(counts and item.quantity not in counts)


def _about(talk: Talk, point: Point, have: str) -> list[Round]:
    """From the question whether they have it up to the next item, without other questions."""
    haves = [each for lines in point.item_lines for each in lines.have]
    own = (*haves, talk.spec.lines.item_price, *(lines.want for lines in point.item_lines))
    others = [each.line for each in talk.spec.points if each.line]
    part: list[Round] = []
    asked, is_about = None, False
    for each in talk.rounds:
        asked = next((line for line in haves if line in each.text), asked)
        is_about &= not any(line in each.text for line in others)
        is_about = asked == have and (is_about or any(line in each.text for line in own if line))
        part += [each] if is_about else []
    return part
