"""What the business confirmed of an order, item by item."""

from collections.abc import Set
from dataclasses import dataclass, replace

from muster.engine.model.errand import Kind
from muster.engine.model.spec import Point
from muster.engine.verdicts.choices import took_for_a_no
from muster.engine.verdicts.dialogue import Dialogue, Said
from muster.engine.verdicts.moves import Move
from muster.engine.verdicts.speech import Clause, Stance

_NEAR = 20
"""So many characters may stand between a count and its item, as in `2 x Pizza Margherita`."""


@dataclass(frozen=True, slots=True)
class HeardItem:
    choice: int = 0
    """Which of the item's choices was last spoken of."""
    count: int | None = None
    """None where the transcript does not say, and 0 for an item that is not to be had."""
    said: Said | None = None


def hear_order(dialogue: Dialogue, point: Point, total: Said | None) -> list[HeardItem]:
    """`total` is the turn that gave the price of it all, which presupposes the items."""
    order = _Order(dialogue, point, total)
    for said in dialogue.turns:
        if not said.by_business:
            order.follow(said)
        elif not said.is_empty:
            order.hear(said)
    return order.heard


class _Order:
    def __init__(self, dialogue: Dialogue, point: Point, total: Said | None) -> None:
        self.dialogue, self.point, self.total = dialogue, point, total
        self.heard = [HeardItem() for _ in point.items]
        self.asked: dict[int, int] = {}
        """The items that the agent is speaking of, each with its choice."""
        stems = {
            (item, choice): dialogue.read(name).stems
            for item, each in enumerate(point.items)
            for choice, name in enumerate(each.choices)
        }
        # "Pizza" names no item where there are two kinds of it.
        self.words = {
            key: own.difference(*(other for at, other in stems.items() if at != key)) or own
            for key, own in stems.items()
        }

    def follow(self, said: Said) -> None:
        named = self._named({s for c in said.speech.clauses if not c.negated for s in c.subject})
        if named or (self.point.name not in said.points and not said.does(Move.OTHER)):
            self.asked = named

    def hear(self, said: Said) -> None:
        prompt = said.prompt
        if prompt and prompt.does(Move.READ_BACK):
            if said.affirms:
                self._settle(prompt, said)
        else:
            for item, choice in self.asked.items():
                self._reply(item, choice, said)
        for clause in said.speech.statements:
            for item, choice in self._named(clause.subject).items():
                count = 0 if clause.negated else self._count(clause, item, choice)
                is_current = choice == self.asked.get(item, self.heard[item].choice)
                # "Margherita without onions is not possible" is a no too, but only when asked.
                plain = not clause.negated or len(clause.subject - self.words[item, choice]) <= 1
                if count is not None and is_current and plain:
                    self.heard[item] = HeardItem(choice, count, said)

    def _reply(self, item: int, choice: int, said: Said) -> None:
        words, wanted = self.words[item, choice], self.point.items[item].quantity
        stance = said.speech.stance(words)
        following = said.next_move
        replaced = following and self._named(following.speech.stems).get(item, choice) != choice
        is_last = item == list(self.asked)[-1]
        cues = said.speech.cues
        limited = [each for each in said.speech.statements if cues.only.within(each.text)]
        counts = [n for each in limited for f in each.figures for n in f.values(Kind.NUMBER)]
        earlier = self.heard[item] if self.heard[item].choice == choice else HeardItem(choice)
        if is_last and counts and counts[-1] < wanted:
            self.heard[item] = HeardItem(choice, counts[-1], said)
        elif replaced or (is_last and stance is Stance.NO):
            self.heard[item] = HeardItem(choice, 0, said)
        elif is_last and took_for_a_no(self.dialogue, said, self.point):
            self.heard[item] = HeardItem(choice, None if stance is Stance.YES else 0, said)
        elif earlier.count is not None and earlier.count < wanted and stance is not Stance.YES:
            return
        elif stance is Stance.YES or (stance is None and not limited and self._is_priced(said)):
            self.heard[item] = HeardItem(choice, wanted, said)
        elif earlier.count is None:
            self.heard[item] = replace(earlier, said=said)

    def _settle(self, read_back: Said, reply: Said) -> None:
        listed = {}
        for clause in read_back.speech.clauses:
            for item, choice in self._named(clause.subject).items():
                count = 0 if clause.negated else self._count(clause, item, choice)
                listed[item] = choice, self.point.items[item].quantity if count is None else count
        for item, earlier in enumerate(self.heard):
            left_out = listed and self.point.items[item].if_missing == "skip"
            choice, count = listed.get(item, (earlier.choice, 0 if left_out else earlier.count))
            if (choice, count) != (earlier.choice, earlier.count):
                self.heard[item] = HeardItem(choice, count, reply)

    def _is_priced(self, said: Said) -> bool:
        return self.total is not None and self.total.index >= said.index

    def _named(self, stems: Set[str]) -> dict[int, int]:
        return {item: choice for (item, choice), own in self.words.items() if own & stems}

    def _count(self, clause: Clause, item: int, choice: int) -> int | None:
        """The count that stands directly before the item's name."""
        name = self.dialogue.read(self.point.items[item].choices[choice])
        for figure in clause.figures:
            following = clause.text[figure.end : figure.end + _NEAR].split()[:1]
            named = any(word.startswith(tuple(name.stems)) for word in following)
            own = name.stems <= clause.subject or len(self._named(clause.subject)) == 1
            after = clause.text[figure.end :].split()[:3]
            near = any(word.startswith(tuple(self.words[item, choice])) for word in after)
            if named and own and near and figure.values(Kind.NUMBER):
                return int(figure.values(Kind.NUMBER)[0])
        return None
