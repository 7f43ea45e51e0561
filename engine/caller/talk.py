"""The call so far, as rounds: what the caller said, and what came back.

The caller remembers nothing. It finds its own lines again in the transcript, word for word.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from muster.engine.caller.moves import Act, LiveQuestion, Person, PersonAct, QuestionKind
from muster.engine.languages import redact
from muster.engine.listening import (
    Dialogue,
    Move,
    Query,
    Said,
    Stance,
    asks_to_repeat,
    hear_queries,
)
from muster.engine.scripts import CallSpec, Point, Turn
from muster.locales import Translator, message

_MOST_ASKINGS = 4
"""However often the business asks back, no line is said more often than this."""
_QUESTION = re.compile(r"(?:[^.!?]|\.(?=\w))+\?")
_SENTENCE_END = re.compile(r"[.?!] ")


@dataclass
class Round:
    index: int
    """That of the caller's turn."""
    text: str
    typed: bool = False
    replies: list[Said] = field(default_factory=list)
    nudged: bool = False
    """The caller has asked whether the reply was a yes."""

    @property
    def reply(self) -> Said | None:
        """The last that is neither a request to wait nor a word to somebody who asked for one."""
        for each in reversed(self.replies):
            to_an_aside = (
                each.prompt and each.prompt.index > self.index and each.answers(Move.ASIDE)
            )
            if not (each.is_empty or to_an_aside):
                return each
        return None

    @property
    def stance(self) -> Stance | None:
        reply = self.reply
        if reply is None or asks_to_repeat(reply):
            return None
        return reply.speech.stance(reply.prompt.speech.stems if reply.prompt else frozenset())

    @property
    def queries(self) -> list[Query]:
        """Of every part of the reply, which a recogniser may have cut into several turns."""
        parts = (each for each in self.replies if self.reply and not each.is_empty)
        run = [each for each in parts if self.reply and each.prompt is self.reply.prompt]
        return [query for each in run for query in hear_queries(each)]

    def breaks_off_in(self, line: str) -> bool:
        """Whether the caller was interrupted after the first words of this line."""
        text = self.text.rstrip("…-— ")
        if self.typed or not line or line in text:
            return False
        starts = (0, *(each.end() for each in _SENTENCE_END.finditer(text)))
        return any(" " in text[at:] and line.startswith(text[at:]) for at in starts)

    @property
    def was_answered(self) -> bool:
        """Well or badly, but not with a question."""
        reply = self.reply
        if reply is None or asks_to_repeat(reply):
            return False
        asks_back = any(each.waits and not each.proposes for each in self.queries)
        # "The 400s?" has a figure, and unlike "At eight?" it offers nothing.
        asks_back |= not (reply.speech.statements or any(e.marked for e in reply.speech.figures))
        return reply.refuses or not asks_back or (self.stance is Stance.NO and not reply.points)


class Talk:
    def __init__(self, spec: CallSpec, turns: Sequence[Turn], person: Person) -> None:
        self.spec, self.turns, self.person = spec, turns, person
        self.say = Translator(spec.language, "US" if spec.country == "US" else None)
        self.dialogue = Dialogue(spec, turns)
        self.typed: dict[int, PersonAct] = {}
        """The turns that are the person's own words."""
        self.unspoken = [each for each in person.acts if each.act in (Act.ANSWER, Act.SAY)]
        self.unspoken = [each for each in self.unspoken if each.text.strip()]
        self.waiting = (self.say("caller.aside.one_moment"), self.say("caller.aside.still_asking"))
        self.ways_on = (self.say("caller.aside.later"), self.say("caller.aside.usual"))
        """How it asks whether they can go on without an answer."""
        self.rounds = list(self._rounds())

    def _rounds(self) -> Iterator[Round]:
        """The first has the greeting, which follows no words of the caller."""
        nudge, replies = self.say("caller.remark.is_that_yes"), self.dialogue.business
        fillers = (nudge, *self.waiting, self.say("caller.remark.will_wait"))
        by_index = {each.index: each for each in replies}
        yield (current := Round(-1, ""))
        for index, turn in enumerate(self.turns):
            if index in by_index:
                current.replies.append(by_index[index])
            elif turn.speaker != "agent":
                continue
            elif self._is_typed(index) or turn.text not in fillers:
                yield (current := Round(index, turn.text, typed=index in self.typed))
            else:
                current.nudged |= turn.text == nudge

    def _is_typed(self, index: int) -> bool:
        act = self.unspoken[0] if self.unspoken else None
        if act and index >= act.after_turns and self.turns[index].text == act.text:
            self.typed[index] = self.unspoken.pop(0)
        return index in self.typed

    @property
    def last(self) -> Round:
        return self.rounds[-1]

    @property
    def typed_at(self) -> int:
        """The last turn in the person's own words."""
        return max(self.typed, default=-1)

    @property
    def has_committed(self) -> bool:
        """Half of the commit line may have been enough for them."""
        commit = self.spec.lines.commit
        return bool(self.said(commit)) or any(each.breaks_off_in(commit) for each in self.rounds)

    def was_cut_off(self, line: str) -> bool:
        """A reply to half a question may be no answer to the whole."""
        begun = sum(each.breaks_off_in(line) for each in self.rounds)
        return 0 < begun < _MOST_ASKINGS and not self.said(line)

    @property
    def silences(self) -> int:
        """How many have passed since the business last made a sound, unless it was told to wait."""
        heard = [
            turn.text.strip()
            for before, turn in pairwise((Turn("agent", ""), *self.turns))
            if turn.speaker == "business" and (turn.text.strip() or before.text not in self.waiting)
        ]
        return next((n for n, text in enumerate(reversed(heard)) if text), len(heard))

    def said(self, line: str, since: int = -1) -> list[Round]:
        return [each for each in self.rounds if each.index > since and line and line in each.text]

    def row_began(self, point: Point) -> int:
        """Where several points have one line, only what follows this turn is about this one."""
        before = self.spec.point_before(point)
        is_shared = sum(each.line == point.line for each in self.spec.points) > 1
        asked = self.said(before.line) if before and is_shared else []
        return asked[0].index if asked else -1

    def may_ask(self, line: str, most: int = 1, since: int = -1) -> bool:
        """Whether it has been answered fewer than `most` times. The person's words start afresh."""
        asked = self.said(line, max(since, self.typed_at))
        return sum(each.was_answered for each in asked) < most and len(asked) < _MOST_ASKINGS

    def ask_open(self, line: str, most: int, since: int = -1) -> str | None:
        """A question for a figure, with a word on why it comes again."""
        last = self.last
        if not self.may_ask(line, most, since):
            return None
        if not (last.text.endswith(line) and last.was_answered):
            return line
        key = "for_certain" if last.stance in (Stance.GUESS, Stance.NO) else "not_caught"
        return f"{self.say(f'caller.remark.{key}')} {line}"

    def ask_closed(self, line: str, since: int = -1, most: int = 2) -> str | None:
        """A question that takes a yes or a no, or what to say after a reply that was neither."""
        last = self.last
        if not (last.text.endswith(line) and last.was_answered and last.index > since):
            return line if self.may_ask(line, most, since) else None
        if not (last.nudged or last.stance is Stance.GUESS):
            return self.say("caller.remark.is_that_yes")
        key = "for_certain" if last.stance is Stance.GUESS else "not_caught"
        again = f"{self.say(f'caller.remark.{key}')} {line}"
        return again if self.may_ask(line, most, since) else None

    def stance_on(self, line: str, since: int = -1) -> Stance | None:
        return next((each.stance for each in self.said(line, since)[-1:]), None)

    def words_of(self, said: Said) -> str:
        return " ".join(self.turns[index].text for index in said.indices)

    def question(self, key: str, said: Said) -> LiveQuestion | None:
        """None unless the person is watching, and has not yet replied to it."""
        name = f"{key}-{said.index}"
        if not self.person.watching or self.act_on(name):
            return None
        text = message(f"caller.ask.{key}", words=self.quote(said, whole=key != "open"))
        return LiveQuestion(name, QuestionKind.OPEN, text)

    def quote(self, said: Said, *, whole: bool) -> str:
        """For the person. Unless it is `whole`, without what leads up to its questions."""
        words = self.words_of(said)
        asked = "" if whole else " ".join(each.strip() for each in _QUESTION.findall(words))
        return redact(asked or words, self.spec.references)

    def act_on(self, question_id: str) -> PersonAct | None:
        return next((each for each in self.person.acts if each.question_id == question_id), None)
