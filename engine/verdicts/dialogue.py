"""A transcript laid beside its spec: what each turn of the agent does, and what each reply answers.

The agent's turns are exact and Muster wrote their lines, so they are the key to the business's,
which are a recogniser's guess at free speech.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from muster.engine.languages.rules import Cue, Cues
from muster.engine.model.errand import SPANS, Kind
from muster.engine.model.report import Speaker, Turn
from muster.engine.model.spec import CallSpec, Point
from muster.engine.verdicts.speech import Sentence, Speech, Stance, read_speech

_ALIKE = 0.6
"""The share of a line's telling words that a sentence must have to be that line."""
_WORD_FOR_WORD = 2.0


class Move(Enum):
    """What a sentence of the agent does."""

    OPEN = auto()
    """Says who is calling, and what for."""
    ASK = auto()
    CONCEDE = auto()
    READ_BACK = auto()
    COMMIT = auto()
    AGREED = auto()
    GIVE_UP = auto()
    CALL_OFF = auto()
    """Says that nothing is ordered."""
    FAREWELL = auto()
    SMALL_TALK = auto()
    OTHER = auto()


@dataclass(eq=False)
class Said:
    """One turn in its place."""

    index: int
    speaker: Speaker
    speech: Speech
    moves: list[Move] = field(default_factory=list)
    """Of the agent: one for each sentence."""
    points: list[str] = field(default_factory=list)
    """The points that the agent asks here, or that this reply answers, in order."""
    steps: list[str] = field(default_factory=list)
    """The concessions that the agent plays here."""
    prompt: "Said | None" = None
    """Of the business: the last turn of the agent that was more than small talk."""

    @property
    def by_business(self) -> bool:
        return self.speaker == "business"

    def does(self, *moves: Move) -> bool:
        return any(move in self.moves for move in moves)

    def answers(self, *moves: Move) -> bool:
        return self.prompt is not None and self.prompt.does(*moves)

    @property
    def is_recording(self) -> bool:
        return self.speech.cues.recording.within(self.speech.text)

    @property
    def says_booked(self) -> bool:
        cues = self.speech.cues
        return not self.is_recording and any(
            cues.booked.within(clause.text) and not cues.condition.opens(clause.text)
            for clause in self.speech.statements
            if clause.stance is not Stance.NO
        )

    @property
    def is_empty(self) -> bool:
        """A recording, or a request to wait."""
        return self.is_recording or self.speech.stance() is Stance.WAIT


class Dialogue:
    def __init__(self, spec: CallSpec, transcript: Sequence[Turn]) -> None:
        self.spec = spec
        self.turns: list[Said] = []
        prompt: Said | None = None
        place: list[str] = []
        for index, turn in enumerate(transcript):
            said = Said(index, turn.speaker, self.read(turn.text))
            if not said.speech.sentences:
                continue
            if said.by_business:
                said.prompt, said.points = prompt, place
            else:
                self._align(said)
                if set(said.moves) - {Move.SMALL_TALK}:
                    # A question in the agent's own words stays on the last point.
                    stays = not said.points and set(said.moves) <= {Move.OTHER, Move.SMALL_TALK}
                    stays = stays and prompt is not None and bool(prompt.points or not said.speech.stems)
                    prompt, place = said, place[-1:] if stays else said.points
            self.turns.append(said)

    def read(self, text: str) -> Speech:
        return read_speech(text, self.spec.language, self.spec.today)

    @cached_property
    def business(self) -> list[Said]:
        return [said for said in self.turns if said.by_business]

    @cached_property
    def agent(self) -> list[Said]:
        """A turn whose speaker is unknown may be the agent's, and is never the business's."""
        return [said for said in self.turns if not said.by_business]

    @cached_property
    def cancels(self) -> bool:
        """Whether to cancel something is what the call is for."""
        request = self.read(self.spec.lines.request)
        return request.cues.cancelled.within(request.text)

    @property
    def breaks_off(self) -> bool:
        """The transcript ends with a question of the agent, which nobody answers."""
        if not self.business or self.turns[-1].by_business:
            return False
        last = self.turns[-1]
        return last.speech.sentences[-1].asked and not last.does(Move.CALL_OFF, Move.AGREED)

    def after(self, said: Said) -> Iterator[Said]:
        return (self.turns[at] for at in range(self._positions[said] + 1, len(self.turns)))

    def next_move(self, reply: Said) -> Said | None:
        """What the agent did about a reply. It heard the audio, which the transcript only guesses."""
        return self._next_moves.get(reply)

    def affirms(self, reply: Said) -> bool:
        """Whether a reply is a yes to the turn before it.

        The agent commits only after a clear yes, so any reply that it took for one will do,
        unless the words say otherwise.
        """
        prompt, following = reply.prompt, self.next_move(reply)
        if prompt is None or reply.is_recording:
            return False
        stance = reply.speech.stance(prompt.speech.stems)
        taken = following is not None and following.does(Move.COMMIT, Move.AGREED)
        sought = prompt.does(Move.READ_BACK, Move.COMMIT)
        return stance is Stance.YES or (stance is None and sought and taken)

    def topic(self, point: Point) -> frozenset[str]:
        """The words that belong to a point."""
        label = getattr(point.question.label, self.spec.language)
        return self.read(f"{point.line} {label}").stems | self._values(point)

    def names(self, stems: Set[str], value: str) -> bool:
        """Whether these words name a value of the brief, if only by a part of it."""
        wanted = self.read(value.partition(",")[0]).stems
        return bool(wanted) and len(wanted & stems) * 2 >= len(wanted)

    @cached_property
    def _positions(self) -> dict[Said, int]:
        return {said: position for position, said in enumerate(self.turns)}

    @cached_property
    def _next_moves(self) -> dict[Said, Said]:
        found: dict[Said, Said] = {}
        following = None
        for said in reversed(self.turns):
            if said.by_business and following:
                found[said] = following
            elif not said.by_business and set(said.moves) - {Move.SMALL_TALK}:
                following = said
        return found

    def _values(self, point: Point) -> frozenset[str]:
        return self.read(". ".join(point.values)).stems

    def _align(self, said: Said) -> None:
        reading_back = False
        for sentence in said.speech.sentences:
            move = self._closing_move(sentence, said.speech)
            if move is None and reading_back:
                move = Move.READ_BACK
            move = move or self._asking_move(sentence, said) or self._other_move(sentence, said)
            reading_back = move is Move.READ_BACK
            trusted = said.speaker == "agent" or move in (Move.COMMIT, Move.AGREED)
            said.moves.append(move if trusted else Move.OTHER)
        # "I am ordering two pizzas. What is the total?" states a request, and places nothing yet.
        if said.does(Move.COMMIT) and said.moves[-1] is Move.ASK and not self._gives_name(said):
            early = not any(each.speech.figures for each in self.turns if each.by_business)
            said.moves = [Move.OPEN if early and m is Move.COMMIT else m for m in said.moves]

    def _gives_name(self, said: Said) -> bool:
        return self.spec.name is not None and self.names(said.speech.stems, self.spec.name)

    def _closing_move(self, sentence: Sentence, speech: Speech) -> Move | None:
        """By the spec's own lines, and then by the words that any such line has."""
        lines, cues = self.spec.lines, speech.cues
        stated = [clause for clause in sentence.clauses if not clause.asked]
        negated = any(clause.negated for clause in sentence.clauses)

        def is_line(*texts: str) -> bool:
            return any(self._is_line(sentence, text, cues) for text in texts)

        if is_line(lines.opening, lines.opening_recorded, lines.request):
            return Move.OPEN
        if is_line(lines.commit):
            return Move.COMMIT
        if is_line(lines.agreed):
            return Move.AGREED
        move = Move.CALL_OFF if is_line(lines.not_agreed) else None
        for clause in stated:
            text = cues.harmless.pattern.sub("", clause.text)
            if cues.calling_off.within(text) and not (self.cancels and cues.cancelled.within(text)):
                move = Move.CALL_OFF
            elif cues.committing.within(text) and not clause.negated:
                move = Move.COMMIT
        if move:
            return move
        if cues.agreed.within(sentence.text) and not negated and not sentence.asked:
            return Move.AGREED
        begins = sentence.text.startswith(self.read(lines.read_back).text or "\n")
        checks = cues.reading_back.within(sentence.text)
        detailed = bool(speech.figures) or any(
            self.names(speech.stems, v) for v in self.spec.values
        )
        if lines.confirm and (
            begins
            or is_line(lines.confirm)
            or (checks and (detailed or not sentence.stems - self.read(lines.confirm).stems))
        ):
            return Move.READ_BACK
        if is_line(*lines.refusals) or any(cues.giving_up.within(each.text) for each in stated):
            return Move.GIVE_UP
        return None

    def _is_line(self, sentence: Sentence, line: str, cues: Cues) -> bool:
        """Whether it is one of a line's sentences, courtesies apart."""
        negated = any(clause.negated for clause in sentence.clauses)
        return any(
            _likeness(sentence.stems, own.stems) >= _ALIKE
            and _likeness(own.stems, sentence.stems) >= _ALIKE
            and negated == any(clause.negated for clause in own.clauses)
            and sentence.asked == own.asked
            and not cues.farewell.within(own.text)
            for own in self.read(line).sentences
        )

    def _asking_move(self, sentence: Sentence, said: Said) -> Move | None:
        cues = said.speech.cues
        for point, step in self.spec.steps:
            if self._share(sentence, step.line) >= _ALIKE and (sentence.asked or step.line):
                said.points.append(point.name)
                said.steps.append(step.concession.id)
                return Move.CONCEDE
        scores = {point.name: self._score(sentence, point, cues) for point in self.spec.points}
        best = max(scores.values(), default=0)
        if best < _ALIKE:
            return None
        enough = _WORD_FOR_WORD if best >= _WORD_FOR_WORD else _ALIKE
        # One sentence can ask two things. Of two points of a kind, it asks the more alike.
        kinds: set[Kind] = set()
        for point in sorted(self.spec.points, key=lambda point: -scores[point.name]):
            if scores[point.name] >= enough and point.kind not in kinds:
                kinds.add(point.kind)
                said.points.append(point.name)
        return Move.ASK

    def _share(self, sentence: Sentence, line: str) -> float:
        """How much of the most alike sentence of a line it has."""
        own = self.read(line).sentences
        if any(sentence.text == each.text for each in own):
            return _WORD_FOR_WORD
        return max((_likeness(sentence.stems, each.stems) for each in own), default=0)

    def _score(self, sentence: Sentence, point: Point, cues: Cues) -> float:
        lines = [point.line, *(line for item in point.item_lines for line in item.have)]
        if point.kind is Kind.MONEY:
            lines.append(self.spec.lines.firm_price)
        share = max(self._share(sentence, line) for line in lines)
        if sentence.asked and point.line and share < _WORD_FOR_WORD:
            label = self.read(getattr(point.question.label, self.spec.language)).stems
            share = max(
                share,
                _likeness(sentence.stems, label),
                _likeness(self.topic(point), sentence.stems),
            )
        named = any(self.names(sentence.stems, value) for value in point.values)
        if point.items and sentence.text in (
            self.read(each.want).text for each in point.item_lines
        ):
            return 1
        if not sentence.asked and not cues.wanting.within(sentence.text) and share < 1:
            return _ALIKE if named and point.items else 0
        word = _question_word(point.kind, cues)
        by_kind = bool(point.line and sentence.asked and word and word.within(sentence.text))
        by_figure = any(
            figure.marked and point.kind in figure.readings and point.kind is not Kind.NUMBER
            for clause in sentence.clauses
            for figure in clause.figures
        )
        on_its_day = (
            self.spec.day is not None
            and point is self.spec.points[0]
            and any(
                self.spec.day in figure.values(Kind.DATE)
                for clause in sentence.clauses
                for figure in clause.figures
            )
        )
        return share + (_ALIKE if named or by_kind or by_figure or on_its_day else 0)

    def _other_move(self, sentence: Sentence, said: Said) -> Move:
        cues = said.speech.cues
        figures = any(clause.figures for clause in sentence.clauses)
        first = not any(each.does(Move.ASK) for each in self.turns)
        if cues.ai.within(sentence.text) or (first and cues.wanting.within(sentence.text)):
            return Move.OPEN
        for cue, move in ((cues.farewell, Move.FAREWELL), (cues.small_talk, Move.SMALL_TALK)):
            rest = self.read(cue.pattern.sub("", sentence.text)).stems
            if cue.within(sentence.text) and not figures and len(rest) <= 1:
                return move
        bare = not figures and not any(clause.subject for clause in sentence.clauses)
        on_hold = bool(self.turns) and self.turns[-1].by_business and self.turns[-1].is_empty
        return Move.SMALL_TALK if bare and on_hold else Move.OTHER


def _likeness(said: Set[str], line: Set[str]) -> float:
    return len(said & line) / len(line) if line else 0


def _question_word(kind: Kind, cues: Cues) -> Cue | None:
    if kind in SPANS:
        return cues.how_long
    by_kind = {
        Kind.MONEY: cues.how_much,
        Kind.NUMBER: cues.how_many,
        Kind.DATE: cues.what_day,
        Kind.TIME: cues.what_time,
    }
    return by_kind.get(kind)
