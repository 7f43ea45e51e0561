"""The slots that a business offered, as in "Tuesday at nine, or Thursday at two"."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, time
from typing import Any

from muster.engine.errands import Kind
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.mentions import Mention
from muster.engine.listening.speech import Stance
from muster.engine.scripts import slot_points

_DAY_AND_TIME = (Kind.DATE, Kind.TIME)
_WORKING_DAY = (time(7), time(18))
"""Of the two readings of "at eight", this picks the one at which a job is done."""


@dataclass(frozen=True, slots=True)
class HeardSlot:
    readings: Mapping[Kind, frozenset[Any]]
    """Of its day and of its time, as far as the call asks for them."""
    said: Said

    @property
    def is_on_one_day(self) -> bool:
        """Or on one weekday, in whichever week."""
        days = self.readings.get(Kind.DATE, ())
        return all(self.readings.values()) and len({day.weekday() for day in days}) <= 1

    def has(self, values: Mapping[Kind, Any]) -> bool:
        return all(values.get(kind) in each for kind, each in self.readings.items())


def hear_slots(dialogue: Dialogue) -> list[HeardSlot]:
    """Those that are still on offer when the call ends."""
    points = slot_points(dialogue.spec.points)
    named = {p.kind: [*filter(_is_offer, LastWord(dialogue, p.kind, p).named)] for p in points}
    slots: list[HeardSlot] = []
    spoken_of: frozenset[Any] = frozenset()
    for said in dialogue.business:
        days, times = ([e for e in named.get(k, ()) if e.said is said] for k in _DAY_AND_TIME)
        slots = [each for each in slots if not _takes_back(said, each)]
        if days:
            spoken_of = frozenset(day for each in days for day in each.values)
        elif said.prompt:
            chosen = {day for each in said.prompt.speech.figures for day in each.values(Kind.DATE)}
            spoken_of = spoken_of & chosen or spoken_of
        if len(named) == 1:
            slots += (HeardSlot({points[0].kind: each.values}, said) for each in (*days, *times))
        else:
            slots += _paired(days, times, spoken_of)
    return slots


def time_said_with(dialogue: Dialogue, day: date) -> time | None:
    """The time of day that came with a day though nobody asked, as in "Monday at eight".

    It has to stand right beside the day: "Monday, we are open until six" agrees to no time.
    """
    asked = next((each for each in dialogue.spec.points if each.kind is Kind.DATE), None)
    days = [each for each in LastWord(dialogue, Kind.DATE, asked).named if day in each.values]
    word = LastWord(dialogue, Kind.TIME, None)
    beside = (e for e in word.named if _is_offer(e) and any(_adjoin(e, each) for each in days))
    times = {value for each in beside for value in each.values if word.bearing_out(value)}
    by_day = {each for each in times if _WORKING_DAY[0] <= each < _WORKING_DAY[1]} or times
    return by_day.pop() if len(by_day) == 1 else None


def _adjoin(clock: Mention, day: Mention) -> bool:
    if clock.said is not day.said or clock.figure.low:
        return False
    if _place(clock) < _place(day):
        return clock.position == day.position and len(clock.after.split()) <= 1
    return clock.position - day.position <= 1 and not (day.after + clock.before).strip(" ,")


def _is_offer(mention: Mention) -> bool:
    """Unlike "at seven we have a wedding", which only repeats what was asked for."""
    clause = mention.clause
    repeats = mention.echoes and clause.subject and clause.stance is not Stance.YES
    return not (repeats or clause.negated or clause.stance in (Stance.NO, Stance.GUESS))


def _takes_back(said: Said, slot: HeardSlot) -> bool:
    """By a correction that names another day or time, or by a no to this one."""
    for clause in said.speech.clauses:
        named = {
            kind: values
            for kind in slot.readings
            if (values := {value for each in clause.figures for value in each.values(kind)})
        }
        is_this = all(values & slot.readings[kind] for kind, values in named.items())
        if named and (is_this if clause.negated else said.speech.corrects):
            return True
    return False


def _paired(
    days: list[Mention], times: list[Mention], spoken_of: frozenset[Any]
) -> Iterator[HeardSlot]:
    """A time goes with the day in its own clause, or else with the last day before it."""
    for clock in times:
        near = [each for each in days if each.position == clock.position] or days
        before = [each for each in near if _place(each) < _place(clock)]
        on = (before[-1] if before else near[0]).values if near else spoken_of
        yield HeardSlot({Kind.DATE: on, Kind.TIME: clock.values}, clock.said)


def _place(mention: Mention) -> tuple[int, int]:
    return mention.position, mention.figure.start
