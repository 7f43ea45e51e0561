"""Telling the price of the whole from the prices of its parts. Nothing is ever added up."""

import re
from dataclasses import replace

from muster.engine.speech import cues
from muster.engine.speech.hearing.sentences import Sentence, Topic
from muster.engine.speech.shapes.mention import Kind, Mention, Role


def role_asked(question: str) -> Role:
    """What a question about a price is after."""
    if cues.TOTAL.within(question) or cues.FIXED.within(question):
        return Role.TOTAL
    if _names_fee(question):
        return Role.FEE
    named = cues.content_words(cues.FEE.removed_from(cues.WITH.removed_from(question)))
    return Role.ITEM if named else Role.TOTAL


def classify(price: Mention, sentence: Sentence, topic: Topic, follows_price: bool) -> None:
    """Give a price its role, or take it out if it is a discount or a minimum order."""
    before, after = price.before, price.after
    price.added = cues.ADDED.within(sentence.text[max(0, price.start - 60) : price.end] + after)
    inside = cues.INCLUDED.within(sentence.text) or cues.WITH.closes(before)
    price.included = inside and not price.added
    price.subject = cues.content_words(before) or cues.content_words(after)
    threshold = cues.BOUND.closes(before) and cues.FREE.within(sentence.text)
    if threshold or _is_no_price(before, after):
        price.kind = Kind.OTHER
    elif price.role is Role.ASIDE or cues.USUALLY.within(before):
        price.role, price.firm = Role.ASIDE, False
    elif _is_rate(before, sentence.text[price.end :], topic):
        price.role, price.firm = Role.ITEM, False
    elif cues.EACH.within(f"{before}#{after}") or re.match(r" an? \w+\W*$", after):
        price.role, price.each = Role.ITEM, cues.TOTAL.within(topic.question)
    else:
        price.role = _role(price, topic, follows_price)


def _is_rate(before: str, rest: str, topic: Topic) -> bool:
    """A price by the hour or the day is open-ended, unless that is what was asked for."""
    return any(
        (cue.opens(rest) or cue.within(before)) and not cue.within(topic.question)
        for cue in (cues.RATE, cues.PERIOD)
    )


def _role(price: Mention, topic: Topic, follows_price: bool) -> Role | None:
    before, after = price.before, price.after
    own = f"{before}#{after}"
    if cues.WITH.closes(before) or (follows_price and cues.ADDED.closes(before)):
        return Role.FEE
    if cues.TOTAL.within(before) or cues.FIXED.within(topic.question):
        return Role.TOTAL
    if _names_fee(before) or _names_fee(" ".join(after.split()[:3])) or cues.ADDED.closes(own):
        return Role.FEE
    if cues.TOTAL.within(after) or (cues.WITH.within(own) and cues.FEE.within(own)):
        return Role.TOTAL
    if follows_price and cues.REDUCED.within(before):
        return Role.TOTAL
    if price.subject and not (cues.SUMMING.within(before) and topic.role is Role.TOTAL):
        return Role.ITEM
    if cues.SUMMING.within(before) and (follows_price or topic.role is None):
        return Role.TOTAL
    return Role.TOTAL if follows_price and _concludes(before) else topic.role


def _concludes(before: str) -> bool:
    return bool({"so", "also", "dann", "that's", "das"} & set(before.split()))


def _is_no_price(before: str, after: str) -> bool:
    reduced = cues.WITH.within(before) or cues.TOTAL.within(before) or cues.REDUCED.within(before)
    return cues.NO_PRICE.opens(after) or (cues.NO_PRICE.within(before) and not reduced)


def _names_fee(text: str) -> bool:
    """True of `die Lieferung kostet`, and not of `mit Lieferung` or `plus delivery`."""
    fee = cues.FEE.pattern.search(text)
    if fee is None:
        return False
    lead = text[: fee.start()]
    return not (cues.WITH.within(lead) or cues.ADDED.closes(lead) or cues.FREE.closes(lead))


class Bill:
    """The prices that still stand, in the order in which they were said."""

    def __init__(self) -> None:
        self.prices: list[Mention] = []
        self.needs_total = False
        """The agent asked for the total, so a price from before the question is not it."""

    def whole(self) -> list[Mention]:
        """The stated total, or else the one price that was named."""
        if totals := self._in_role(Role.TOTAL):
            return totals
        items = self._in_role(Role.ITEM, None) or self._in_role(Role.ASIDE)
        if self.needs_total or len({item.readings for item in items}) != 1:
            return []
        fee_open = any(not fee.included for fee in self._in_role(Role.FEE))
        return [replace(items[-1], firm=False) if fee_open or items[-1].each else items[-1]]

    def add(self, price: Mention, *, exact: bool = False) -> None:
        """`exact` says that the agent asked for a firm price."""
        self.needs_total = self.needs_total and price.role is Role.FEE
        if self._repeat(price, exact):
            return
        if replaced := self._replaced_by(price):
            self.prices.remove(replaced)
            if not price.subject and price.role not in (Role.TOTAL, Role.ASIDE):
                price.role, price.subject = replaced.role, replaced.subject
            if price.role is not Role.TOTAL:
                self._unsettle()
        for total in self._in_role(Role.TOTAL):
            self._after_total(total, price)
        self.prices.append(price)

    def add_read_back(self, price: Mention) -> None:
        """A yes to another total than the business named leaves neither standing."""
        self.prices = [each for each in self.prices if not each.unclear]
        stated = self.whole()
        if any(map(price.agrees_with, self.prices)):
            if price.role is Role.TOTAL or any(map(price.agrees_with, stated)):
                self._repeat(price, exact=False)
        elif stated and price.top == 100 * stated[0].top:
            # "Two forty-five" was 245, not 2.45.
            self.strike(stated[0])
            self.add(price)
        elif stated and stated[0].role is not Role.ITEM and price.role in (Role.TOTAL, None):
            self.strike(stated[0])
            self.needs_total = True
        else:
            self.add(price)

    def strike(self, price: Mention) -> None:
        self.prices = [each for each in self.prices if not each.agrees_with(price)]

    def _unsettle(self) -> None:
        for total in self._in_role(Role.TOTAL):
            total.firm = False

    def set_firm(self, firm: bool) -> None:
        for price in self._in_role(Role.TOTAL) or self._in_role(Role.ITEM, None)[-1:]:
            price.firm = firm and len(price.readings) == 1

    def _in_role(self, *roles: Role | None) -> list[Mention]:
        return [price for price in self.prices if price.role in roles]

    def _repeat(self, price: Mention, exact: bool) -> bool:
        """Saying an estimate again does not make it firm, unless it is called exact."""
        for known in self.whole():
            if known not in self.prices or not price.readings <= known.readings:
                continue
            if price.role is Role.FEE:
                continue
            exact = exact or cues.EXACT.within(f"{price.before}#{price.after}")
            firmed = exact and price.firm and price.by_business
            if firmed or (price.by_business and price.role is Role.TOTAL is not known.role):
                known.turn, known.readings = price.turn, price.readings
            known.firm = firmed or (known.firm and (price.firm or price.role is Role.ASIDE))
            known.unclear = known.unclear and price.unclear
            known.currency = price.currency or known.currency
            known.role = Role.TOTAL if price.role is Role.TOTAL else known.role
            return True
        return False

    def _replaced_by(self, price: Mention) -> Mention | None:
        if price.role is Role.TOTAL and self._in_role(Role.TOTAL):
            return None
        peers = [
            each for each in self.prices if (each.role is Role.FEE) == (price.role is Role.FEE)
        ]
        for known in reversed(peers):
            same = price.subject and (known.subject, known.role) == (price.subject, price.role)
            if same and (price.corrects or known.turn is price.turn):
                return known
        if not price.corrects or not self.prices:
            return None
        if price.subject and price.role is not Role.TOTAL:
            alike = [each for each in peers if each.subject & price.subject or not each.subject]
            return alike[-1] if alike else None
        recent = [each for each in self.prices if each.turn is self.prices[-1].turn]
        return min(recent[-2:], key=lambda each: abs(each.top - price.top))

    def _after_total(self, total: Mention, price: Mention) -> None:
        if price.role is None:
            price.role = Role.TOTAL
        if price.role is Role.TOTAL and _side_by_side(total, price):
            # "95 by day, 140 at night" has no total. "One 15, both 30" has.
            total.role = Role.ITEM
            concludes = _all_in(price) or _concludes(price.before)
            price.role = Role.TOTAL if concludes or cues.SUMMING.within(price.before) else Role.ITEM
        elif price.role is Role.TOTAL:
            self.prices.remove(total)
        elif price.role is Role.ITEM and price.top > total.top:
            # No part costs more than the whole, so one of the two has been misunderstood.
            self.prices.remove(total)
            self.needs_total = True
        elif price.role is Role.ASIDE:
            total.firm = total.firm and price.top < total.top
        elif price.added or (price.role is Role.FEE and not price.included and not _all_in(total)):
            total.firm = False


def _side_by_side(first: Mention, second: Mention) -> bool:
    together = first.turn is second.turn and not second.corrects
    return together and first.firm and int(first.top) < int(second.top)


def _all_in(total: Mention) -> bool:
    own = f"{total.before}#{total.after}"
    return cues.TOTAL.within(own) or cues.WITH.within(own)
