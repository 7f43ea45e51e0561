"""Which figure of a kind holds when the call ends. The last word wins, whoever proposed it."""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import Any

from muster.engine.model.errand import MOMENTS, Kind
from muster.engine.model.spec import Point
from muster.engine.verdicts.dialogue import Dialogue, Said
from muster.engine.verdicts.mentions import Mention, TurnReader
from muster.engine.verdicts.moves import Move
from muster.engine.verdicts.speech import Stance


class LastWord:
    def __init__(self, dialogue: Dialogue, kind: Kind, point: Point | None) -> None:
        """`point` is the question that asks for it, if there is one."""
        self._kind = kind
        self._reader = TurnReader(dialogue, kind, point)
        self.holding: list[Mention] = []
        """Several where the business offered a choice of times or days."""
        self.named: list[Mention] = []
        """Whatever the business named and did not deny, the parts of a price included."""
        self._denied: list[Mention] = []
        self._proposed: list[Mention] = []
        """What the agent last put forward, while the business has not taken it up."""
        self._replied: Said | None = None
        for said in dialogue.turns:
            if said.speaker == "agent":
                self._hear_agent(said)
            elif said.by_business and not said.is_recording:
                self._hear_business(said)

    def bearing_out(self, value: Any) -> Mention | None:
        """An estimate bears a price out as an estimate. Any other figure has to be firm."""
        if self._proposed and not _having(self._proposed, {value}):
            return None
        found = _having(self.holding, {value})
        return next((each for each in found if each.firm or self._kind is Kind.MONEY), None)

    def against(self, value: Any) -> Mention | None:
        if _having(self.holding, {value}):
            return None
        return next(iter((*reversed(self.holding), *_having(self._denied, {value}))), None)

    @property
    def _let_stand(self) -> Mention | None:
        """A day or a time that the agent named, to which the business went on without objecting."""
        if self._kind in MOMENTS and self._proposed and self._proposed[-1].firm and self._replied:
            return replace(self._proposed[-1], answered_in=self._replied)
        return None

    def _hear_agent(self, said: Said) -> None:
        if proposed := self._reader.proposed(said):
            self._proposed, self._replied = proposed, None
            # Naming one of several offers chooses it.
            if chosen := _narrowed(self.holding, proposed):
                self._agree(chosen)
        elif self._let_stand and said.does(Move.COMMIT, Move.AGREED):
            self.holding, self._proposed = [self._let_stand], []
        elif said.does(Move.COMMIT, Move.AGREED) or said.speech.stance() is Stance.YES:
            self._agree(
                self.holding
                if len(self.holding) == 1
                else [e for e in self.holding if e.firm] or self.holding[-1:]
            )

    def _agree(self, mentions: list[Mention]) -> None:
        """The agent's agreement settles what was offered. It makes no estimate firm."""
        if mentions:
            firm = self._kind is not Kind.MONEY
            self.holding = [replace(each, firm=firm or each.firm) for each in mentions]

    def _hear_business(self, said: Said) -> None:
        named, denied = self._reader.mentions(said, first=not self.holding)
        self.named += named
        self._deny(denied)
        if offered := self._reader.answers(named):
            # `Thursday` after `the 4th`, or `7` after `7 pm`, is the same thing said again.
            again = _narrowed(offered, self._proposed or self.holding)
            settled = any(each.firm for each in _narrowed(self.holding, offered))
            if again and len(again) == len(offered):
                firm = settled or (self._kind is not Kind.MONEY and said.affirms)
                offered = [replace(each, firm=each.firm or firm) for each in again]
            self.holding, self._proposed = offered, []
            return
        if self._proposed:
            self._hear_reply(said)
        if self._kind is Kind.MONEY and self._reader.unsettles(said, named):
            self.holding = [replace(each, firm=False) for each in self.holding]

    def _hear_reply(self, said: Said) -> None:
        """To what the agent put forward."""
        proposed, prompt = self._proposed[-1], said.prompt
        own_words = _narrowed(self.holding, [proposed])
        if said.affirms or said.says_booked:
            agreed = own_words or [replace(proposed, answered_in=said)]
            self.holding, self._proposed = [replace(e, firm=proposed.firm) for e in agreed], []
        elif not said.refuses or self._is_about_the_time(said):
            sided = said.is_empty or said.speech.stance() is Stance.GUESS
            self._replied = self._replied if sided else self._replied or said
        else:
            # A no to another question, or with another figure beside it, is about that.
            at_issue = proposed.clause.asked or (prompt is not None and prompt.does(Move.READ_BACK))
            if not own_words or (at_issue and not said.speech.figures):
                self._deny([replace(proposed, answered_in=said)])
            self._proposed = []

    def _is_about_the_time(self, said: Said) -> bool:
        """In "No, not at seven", the day still stands."""
        return self._kind is Kind.DATE and any(Kind.TIME in e.readings for e in said.speech.figures)

    def _deny(self, denied: list[Mention]) -> None:
        self._denied += denied
        gone = _values(denied)
        self.holding = [each for each in self.holding if not each.values & gone]
        self._proposed = [each for each in self._proposed if not each.values & gone]


def _values(mentions: Iterable[Mention]) -> frozenset[Any]:
    return frozenset(value for each in mentions for value in each.values)


def _having(mentions: Iterable[Mention], values: Set[Any]) -> list[Mention]:
    return [each for each in mentions if each.values & values]


def _narrowed(mentions: Iterable[Mention], others: Iterable[Mention]) -> list[Mention]:
    values = _values(others)
    return [replace(each, values=each.values & values) for each in _having(mentions, values)]
