"""What the business confirmed of an order, item by item."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from muster.engine.errands import Kind
from muster.engine.listening.agent_moves import Move
from muster.engine.listening.choices import took_for_a_no
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.speech import Clause, Stance
from muster.engine.scripts import Point


@dataclass(frozen=True, slots=True)
class HeardItem:
    choice: int = 0
    """Which of the item's choices was last spoken of."""
    count: int | None = None
    """None where the transcript does not say, and 0 for an item that is not to be had."""
    said: Said | None = None


class HeardOrder:
    def __init__(self, dialogue: Dialogue, point: Point) -> None:
        self._dialogue, self._point = dialogue, point
        self.items = [HeardItem() for _ in point.items]
        stems = {
            (item, choice): dialogue.read(name).stems
            for item, each in enumerate(point.items)
            for choice, name in enumerate(each.choices)
        }
        # "Pizza" names no item where there are two kinds of it.
        self._words = {
            key: own.difference(*(other for at, other in stems.items() if at != key)) or own
            for key, own in stems.items()
        }
        asked: dict[int, int] = {}
        for said in dialogue.turns:
            if not said.by_business:
                goes_on = point.name in said.points or said.does(Move.OTHER) or said.is_small_talk
                stated = (each for each in said.speech.clauses if not each.negated)
                asked = self._named(stated) or (asked if goes_on else {})
            elif not said.is_empty:
                self._hear(said, asked)

    def _hear(self, said: Said, asked: dict[int, int]) -> None:
        if said.prompt and said.answers(Move.READ_BACK) and said.affirms:
            for item, wanted in enumerate(self._point.items):
                if asked and item not in asked and wanted.if_missing == "skip":
                    self.items[item] = HeardItem(self.items[item].choice, 0, said)
            self._take_counts(said.prompt.speech.clauses, said, asked)
        elif not said.answers(Move.READ_BACK):
            for item, choice in asked.items():
                self._hear_reply(said, item, choice, is_last=item == list(asked)[-1])
        self._take_counts(said.speech.statements, said, {})

    def _hear_reply(self, said: Said, item: int, choice: int, *, is_last: bool) -> None:
        wanted, speech = self._point.items[item].quantity, said.speech
        stance = speech.stance(self._words[item, choice])
        limited = [each for each in speech.statements if speech.cues.only.within(each.text)]
        few = [
            n for each in limited for f in each.figures for n in f.values(Kind.NUMBER) if n < wanted
        ]
        earlier = self.items[item].count if self.items[item].choice == choice else None
        count: int | None
        if is_last and few:
            count = few[-1]
        elif is_last and said.refuses:
            count = 0
        elif is_last and took_for_a_no(self._dialogue, said, self._point):
            count = None if stance is Stance.YES else 0
        elif stance is Stance.YES:
            count = wanted
        else:
            count = earlier
        self.items[item] = HeardItem(choice, count, said)

    def _take_counts(self, clauses: Iterable[Clause], said: Said, listed: dict[int, int]) -> None:
        """From clauses that name an item. One that is `listed` without a count is as wanted."""
        for clause in clauses:
            for item, choice in self._named([clause]).items():
                count = self._point.items[item].quantity if item in listed else None
                name = self._dialogue.read(self._point.items[item].choices[choice]).stems
                for figure in (each for each in clause.figures if each.values(Kind.NUMBER)):
                    words = [word[:5] for word in clause.text[figure.end :].split()[: len(name)]]
                    if name.issuperset(words[:1]) and not self._words[item, choice].isdisjoint(
                        words
                    ):
                        count = figure.values(Kind.NUMBER)[0]
                # "No buffalo mozzarella on the Margherita" does not take the pizza away.
                if clause.negated:
                    count = 0 if len(clause.subject - name) <= 1 else None
                heard = self.items[item]
                is_current = choice == listed.get(item, heard.choice)
                if (
                    count is not None
                    and is_current
                    and (choice, count) != (heard.choice, heard.count)
                ):
                    self.items[item] = HeardItem(choice, count, said)

    def _named(self, clauses: Iterable[Clause]) -> dict[int, int]:
        """The items that these clauses name, each with its choice."""
        stems = {stem for clause in clauses for stem in clause.subject}
        return {item: choice for (item, choice), own in self._words.items() if own & stems}


@dataclass(frozen=True, slots=True)
class UnitPrice:
    amount: Decimal
    said: Said


def unit_price(dialogue: Dialogue, replies: Iterable[Said]) -> UnitPrice | None:
    """What one of an item costs, by the last of these turns with a price. None if it is vague."""
    point = next((each for each in dialogue.spec.points if each.kind is Kind.MONEY), None)
    named = LastWord(dialogue, Kind.MONEY, point).named
    for said in reversed([*replies]):
        if found := [
            each
            for each in named
            if each.said is said and each.values and not each.counts_something
        ]:
            prices = [each for each in found if each.has(each.cues.each)] or found
            price = max(prices, key=lambda each: min(each.values))
            return UnitPrice(min(price.values), said) if price.as_price(found).firm else None
    return None
