"""A transcript laid beside its spec: what each turn of the agent does, and what each reply answers.

The agent's turns are exact and Muster wrote their lines, so they are the key to the business's,
which are a recogniser's guess at free speech.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from muster.engine.model.errand import Kind
from muster.engine.model.report import Speaker, Turn
from muster.engine.model.spec import CallSpec
from muster.engine.verdicts.moves import Move, Script
from muster.engine.verdicts.speech import Speech, Stance


@dataclass(eq=False)
class Said:
    """One turn in its place."""

    index: int
    """In the transcript."""
    speaker: Speaker
    speech: Speech
    moves: list[Move] = field(default_factory=list)
    """Of the agent: one for each sentence."""
    points: list[str] = field(default_factory=list)
    """The points that the agent asks here, or that this reply answers."""
    prompt: "Said | None" = None
    """Of the business: the agent's last turn that was more than small talk."""
    next_move: "Said | None" = None
    """Of the business: the agent's next such turn. The agent heard the audio, and acted on it."""

    @property
    def by_business(self) -> bool:
        return self.speaker == "business"

    def does(self, *moves: Move) -> bool:
        return any(move in self.moves for move in moves)

    def answers(self, *moves: Move) -> bool:
        return self.prompt is not None and self.prompt.does(*moves)

    def leads_to(self, *moves: Move) -> bool:
        return self.next_move is not None and self.next_move.does(*moves)

    @property
    def is_recording(self) -> bool:
        return self.speech.cues.recording.within(self.speech.text)

    @property
    def is_empty(self) -> bool:
        """A recording, or a request to wait."""
        return self.is_recording or self.speech.stance() is Stance.WAIT

    @property
    def says_booked(self) -> bool:
        cues = self.speech.cues
        return not self.is_recording and any(
            cues.booked.within(clause.text) and not cues.condition.opens(clause.text)
            for clause in self.speech.statements
            if clause.stance is not Stance.NO
        )

    @property
    def refuses(self) -> bool:
        """Whether a reply is a no to the turn before it, and not to something of its own."""
        topic, cues = self.prompt.speech.stems if self.prompt else frozenset(), self.speech.cues
        return self.speech.stance(topic) is Stance.NO and any(
            each.is_about(topic)
            or cues.unavailable.within(each.text)
            or cues.deal.within(each.text)
            for each in self.speech.statements
            if each.stance is Stance.NO
        )

    @property
    def affirms(self) -> bool:
        """Whether a reply is a yes to the turn before it.

        The agent commits only after a clear yes, so any reply that it took for one will do,
        unless the words say otherwise.
        """
        if self.prompt is None or self.is_recording:
            return False
        stance = self.speech.stance(self.prompt.speech.stems)
        taken = self.answers(Move.READ_BACK, Move.COMMIT) and self.leads_to(
            Move.COMMIT, Move.AGREED
        )
        return stance is Stance.YES or (stance is None and taken)


class Dialogue(Script):
    def __init__(self, spec: CallSpec, transcript: Sequence[Turn]) -> None:
        super().__init__(spec)
        self.turns: list[Said] = []
        self.business: list[Said] = []
        self.agent: list[Said] = []
        """A turn whose speaker is unknown may be the agent's, and is never the business's."""
        self._prompt: Said | None = None
        self._place: list[str] = []
        self._unanswered: list[Said] = []
        self._has_asked = self._has_figures = False
        for index, turn in enumerate(transcript):
            said = Said(index, turn.speaker, self.read(turn.text))
            if said.speech.sentences:
                (self._add_reply if said.by_business else self._add_agent)(said)
                self.turns.append(said)

    @property
    def breaks_off(self) -> bool:
        """The transcript ends with a question of the agent, which nobody answers."""
        if not self.business or self.turns[-1].by_business:
            return False
        last = self.turns[-1]
        return last.speech.sentences[-1].asked and not last.does(Move.CALL_OFF, Move.AGREED)

    def kinds_asked(self, said: Said) -> set[Kind]:
        return {point.kind for point in self.spec.points if point.name in said.points}

    def _add_reply(self, said: Said) -> None:
        said.prompt, said.points = self._prompt, self._place
        self.business.append(said)
        self._unanswered.append(said)
        self._has_figures |= bool(said.prompt and said.speech.figures)

    def _add_agent(self, said: Said) -> None:
        for sentence in said.speech.sentences:
            reading_back = said.moves[-1:] == [Move.READ_BACK]
            match = self.match(sentence, said.speech, reading_back=reading_back)
            said.points += (name for name in match.points if name not in said.points)
            said.moves.append(match.move)
        said.moves = [self._in_context(said, at) for at in range(len(said.moves))]
        self.agent.append(said)
        self._has_asked |= said.does(Move.ASK)
        if set(said.moves) == {Move.SMALL_TALK}:
            return
        for reply in self._unanswered:
            reply.next_move = said
        # One follow-up in the agent's own words stays on the point.
        follows_up = set(said.moves) <= {Move.OTHER, Move.SMALL_TALK} and self._prompt is not None
        stays = follows_up and self._prompt and (self._prompt.points or not said.speech.stems)
        self._prompt, self._place = said, self._place[-1:] if stays else said.points
        self._unanswered = []

    def _in_context(self, said: Said, at: int) -> Move:
        move, sentence, cues = said.moves[at], said.speech.sentences[at], said.speech.cues
        if said.speaker != "agent":
            return move if move in (Move.COMMIT, Move.AGREED) else Move.OTHER
        if move is Move.COMMIT and said.moves[-1] is Move.ASK and not self._has_figures:
            # "I am ordering two pizzas. What is the total?" states a request, and places nothing.
            return move if self.names(said.speech.stems, self.spec.name or "") else Move.OPEN
        if move not in (Move.OTHER, Move.FAREWELL):
            return move
        if not (self._has_asked or self._has_figures) and cues.wanting.within(sentence.text):
            return Move.OPEN
        bare = not any(clause.has_content for clause in sentence.clauses)
        on_hold = bool(self.turns) and self.turns[-1].by_business and self.turns[-1].is_empty
        if on_hold and (bare or move is Move.FAREWELL):
            return Move.SMALL_TALK
        # "Do you do that?" belongs to the sentence before it.
        return Move.ASK if bare and sentence.asked and said.points else move
