"""Holding one call aloud: the caller's moves are carried out, and what happens is written down.

The transcript has what was really said. A line that was cut short stands there as far as it got, so
the caller does not find it, and does not take it for said.
"""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from dataclasses import replace
from typing import Any

from muster.engine.caller import (
    SILENCE_SECONDS,
    Act,
    AskPerson,
    EndCall,
    Listen,
    NextMove,
    Person,
    PressKey,
    Say,
    next_move,
    report_so_far,
)
from muster.engine.listening import Dialogue, Stance
from muster.engine.providers.line.ends import Desk, EstablishedCall
from muster.engine.providers.line.floor import Floor, SpokenLine
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import CallSpec, Ending, Report, Speaker, Turn
from muster.engine.speech import Detector, EarsAndVoice, Hearing, Playback, silence
from muster.locales import Failure, Problem, Translator, message

log = logging.getLogger("muster.line")

_GREETING_SECONDS = 4
"""Whoever picks up without a word is waiting for the caller."""
_LONGEST_WAIT_FOR_LEDGER = 10
_LONGEST_PREPARATION = 120
_MOST_CUTS = 6
"""So many lines in a row that cannot be finished are no conversation."""
_LIKELY_LINES = (
    "caller.remark.is_that_yes",
    "caller.remark.not_caught",
    "caller.remark.to_be_sure",
    "caller.remark.hello",
    "caller.aside.one_moment",
    "speech.goodbye",
)


class Conversation:
    def __init__(
        self, spec: CallSpec, speech: EarsAndVoice, detector: Detector | None = None
    ) -> None:
        self._spec, self._speech = spec, speech
        self._say = Translator(spec.language)
        self._hearing = Hearing(speech, detector)

    def prepare(self) -> None:
        """Before dialling. Raises `Failure` if the voice or the ears do not work."""
        work: list[Future[Any]] = [self._speech.hear(silence(1))]
        work += (each for line in self._fixed_lines() for each in self._playback(line).sounds)
        done, late = wait(work, _LONGEST_PREPARATION, FIRST_EXCEPTION)
        for each in late:
            each.cancel()
        for each in done:
            each.result()
        if late:
            raise Failure(message("speech.too_slow"))
        # The listener compiles its patterns on first use, which would lengthen the first gap.
        next_move(self._spec, [Turn("business", self._say("caller.remark.hello"))])

    def hold(self, call: EstablishedCall, desk: Desk) -> Report:
        """From the moment they pick up. Hang up when it returns."""
        return _Holding(self._spec, self._speech, call, Floor(call, self._hearing), desk).run()

    def _playback(self, text: str) -> Playback:
        return Playback(text, self._speech, self._spec.country)

    def _fixed_lines(self) -> Iterator[str]:
        lines = self._spec.lines
        yield from (self._say("caller.remark.fault"), lines.opening, lines.unasked, lines.cancel)
        for point in self._spec.points:
            yield from (point.line, point.refusal, *(step.line for step in point.steps))
            yield from (line for item in point.item_lines for line in (*item.have, item.want))
        yield from (lines.read_back, lines.confirm, lines.commit, lines.agreed, lines.not_agreed)
        yield from (*lines.refusals, lines.firm_price, lines.other_slots, lines.sorry)
        yield from map(self._say, _LIKELY_LINES)


class _Holding:
    def __init__(
        self, spec: CallSpec, speech: EarsAndVoice, call: EstablishedCall, floor: Floor, desk: Desk
    ) -> None:
        self._spec, self._speech, self._call = spec, speech, call
        self._floor, self._desk = floor, desk
        self._talk = TalkSoFar()
        self._quiet_since = 0.0
        self._cuts = 0
        self._commit_begun = self._typed_begun = False

    def run(self) -> Report:
        try:
            while not (report := self._move()):
                pass
        except Problem as problem:
            log.warning("%s", problem)
            report = self._apologise()
        result = dict(report.result or {})
        # However little of the commit line was heard, it may have been taken for an order.
        if self._commit_begun and result.get("committed") == "no":
            result["committed"] = "yes"
        typed = report.typed_words or self._typed_begun
        report = replace(report, result=result, transcript=self._talk.turns, typed_words=typed)
        self._publish(report=report, question=None)
        return report

    def _move(self) -> Report | None:
        person = self._desk.person()
        if self._call.has_ended():
            return self._ended(person)
        if (asked := self._talk.question) and any(e.question_id == asked.id for e in person.acts):
            self._publish(question=None)
        if self._floor.is_theirs and not hangs_up(person):
            self._listen(person)
            return None
        return self._carry_out(next_move(self._spec, self._talk.turns, person), person)

    def _carry_out(self, move: NextMove, person: Person) -> Report | None:
        match move:
            case Listen():
                self._publish(question=None)
                self._listen(person)
            case AskPerson(question):
                self._publish(question=question)
                self._listen(person)
            case PressKey(key):
                self._call.press(key)
                self._add("agent", move.text)
            case Say(commits=True) if not (self._talk.commits and self._desk.may_commit()):
                self._publish(commits=True, question=None)
                self._wait_for_the_ledger(self._desk.may_commit, person)
            case Say(text) if self._is_read_back(text) and not self._desk.may_read_back():
                self._publish(reads_back=True, question=None)
                self._wait_for_the_ledger(self._desk.may_read_back, person)
            case Say(text, commits):
                self._speak(text, commits=commits)
            case EndCall(words, report) if words and (self._cuts or hangs_up(person)):
                self._note(words, self._floor.speak_regardless(self._playback(words)))
                return report
            case EndCall(words, report):
                is_over = not words or self._speak(words) or self._call.has_ended()
                return report if is_over else None
        return None

    def _ended(self, person: Person) -> Report:
        """They may have said all that was needed before they hung up."""
        self._add("business", self._floor.last_words())
        move = next_move(self._spec, self._talk.turns, person)
        return move.report if isinstance(move, EndCall) else self._so_far()

    def _listen(self, person: Person) -> None:
        """Until there is something new to decide on."""
        floor, patience = self._floor, SILENCE_SECONDS if self._talk.turns else _GREETING_SECONDS
        was_theirs = floor.is_theirs
        while not (words := floor.listen()):
            if self._has_changed(person):
                return
            if not floor.is_theirs and floor.now - self._quiet_since >= patience:
                self._append(Turn("business", ""))
                return
            if was_theirs and not floor.is_theirs:
                return
        self._add("business", words)

    def _is_read_back(self, text: str) -> bool:
        return bool(line := self._spec.lines.read_back) and line in text

    def _wait_for_the_ledger(self, knows: Callable[[], bool], person: Person) -> None:
        """Whatever is said or decided meanwhile may change the move, so it is made afresh."""
        floor, since = self._floor, self._floor.now
        while not (knows() or floor.is_theirs or self._has_changed(person)):
            if floor.now - since > _LONGEST_WAIT_FOR_LEDGER:
                raise Failure(message("speech.no_leave"))
            floor.listen()

    def _has_changed(self, person: Person) -> bool:
        return self._call.has_ended() or self._desk.person() != person

    def _speak(self, text: str, *, commits: bool = False) -> bool:
        """True if the line was said in full and the business did not reply to it meanwhile."""
        floor, line = self._floor, self._playback(text)
        try:
            spoken = floor.speak(line, self._objects, lambda: hangs_up(self._desk.person()))
        except Problem:
            self._note(text, SpokenLine(False, line.said(self._call.unplayed())), commits=commits)
            raise
        self._note(text, spoken, commits=commits)
        if self._cuts >= _MOST_CUTS:
            raise Failure(message("speech.no_quiet"))
        return spoken.is_whole and not spoken.reply

    def _note(self, text: str, spoken: SpokenLine, *, commits: bool = False) -> None:
        if spoken.is_whole or spoken.part:
            self._commit_begun |= commits
            self._typed_begun |= any(each.text == text for each in self._desk.person().acts)
        self._cuts = 0 if spoken.is_whole else self._cuts + 1
        self._add("agent", text if spoken.is_whole else spoken.part, cut_short=not spoken.is_whole)
        self._add("business", spoken.reply)

    def _objects(self, words: str) -> bool:
        """A yes in mid-line only shows that they follow. It answers nothing, so it is left out."""
        speech = Dialogue(self._spec, ()).read(words)
        if speech.is_only(speech.cues.farewell) and speech.stance() is not Stance.NO:
            return False
        has_content = any(each.has_content or each.asked for each in speech.clauses)
        return has_content or bool(speech.figures) or speech.stance() not in (Stance.YES, None)

    def _apologise(self) -> Report:
        self._call.stop_speaking()
        report, say = replace(self._so_far(), ending=Ending.FAILED), Translator(self._spec.language)
        may_stand = self._commit_begun or self._typed_begun
        ending = say("speech.goodbye") if may_stand else self._spec.lines.not_agreed
        apology = f"{say('caller.remark.fault')} {ending}"
        self._note(apology, self._floor.speak_regardless(self._playback(apology)))
        return report

    def _so_far(self) -> Report:
        return report_so_far(self._spec, self._talk.turns, self._desk.person())

    def _playback(self, text: str) -> Playback:
        return Playback(text, self._speech, self._spec.country)

    def _add(self, speaker: Speaker, text: str, *, cut_short: bool = False) -> None:
        if text:
            self._append(Turn(speaker, text, cut_short=cut_short))

    def _append(self, turn: Turn) -> None:
        self._quiet_since = now = self._floor.now
        self._publish(turns=(*self._talk.turns, replace(turn, offset_seconds=round(now))))

    def _publish(self, **changes: object) -> None:
        if (talk := replace(self._talk, **changes)) != self._talk:  # type: ignore[arg-type]
            self._talk = talk
            self._desk.publish(talk)


def hangs_up(person: Person) -> bool:
    return any(each.act is Act.HANG_UP for each in person.acts)
