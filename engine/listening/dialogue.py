"""A transcript laid beside its spec: what each turn of the agent does, and what each reply answers.

The agent's turns are exact and Muster wrote their lines, so they are the key to the business's,
which are a recogniser's guess at free speech.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from muster.engine.errands import Kind
from muster.engine.listening.agent_moves import CLOSING, LineMatcher, Move
from muster.engine.listening.speech import Clause, Sentence, Speech, Stance
from muster.engine.listening.utterances import utterances
from muster.engine.scripts import CallSpec, Speaker, Turn, street_of

_MENU_WORDS = 5
"""No choice from a menu is longer."""


@dataclass(eq=False)
class Said:
    """One turn in its place."""

    indices: tuple[int, ...]
    """The turns of the transcript that it is made of."""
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
    def index(self) -> int:
        return self.indices[0]

    @property
    def by_business(self) -> bool:
        return self.speaker == "business"

    def does(self, *moves: Move) -> bool:
        return any(move in self.moves for move in moves)

    def sentences_that(self, move: Move) -> list[Sentence]:
        """Those in which the agent makes this move."""
        pairs = zip(self.speech.sentences, self.moves, strict=True)
        return [sentence for sentence, made in pairs if made is move]

    def answers(self, *moves: Move) -> bool:
        return self.prompt is not None and self.prompt.does(*moves)

    def leads_to(self, *moves: Move) -> bool:
        return self.next_move is not None and self.next_move.does(*moves)

    @property
    def is_small_talk(self) -> bool:
        return set(self.moves) == {Move.SMALL_TALK}

    @property
    def is_recording(self) -> bool:
        return self.speech.is_recording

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
        if self.answers(Move.ASIDE):
            return False
        topic, cues = self.prompt.speech.stems if self.prompt else frozenset(), self.speech.cues
        return self.speech.stance(topic) is Stance.NO and any(
            each.is_about(topic)
            or cues.unavailable.within(each.text)
            or cues.deal.within(each.text)
            for each in self.speech.statements
            if each.stance is Stance.NO and not self._mends_a_slip(each)
        )

    def _mends_a_slip(self, no: Clause) -> bool:
        """As the no does in "ten minutes, no, twenty", unless the agent had said ten."""
        clauses = [e for e in self.speech.clauses if e.sentence <= no.sentence]
        at = clauses.index(no)
        lead_in = (e for e in clauses[:at] if e.sentence == no.sentence or e is clauses[at - 1])
        before = [figure for each in lead_in for figure in each.figures]
        if no.has_content or no.negated or not before:
            return False
        put = self.prompt.speech.figures if self.prompt else []
        after = (figure for each in clauses[at:] for figure in each.figures)
        is_own = all(each.all_values.isdisjoint(before[-1].all_values) for each in put)
        return is_own and any(each.readings.keys() & before[-1].readings.keys() for each in after)

    @property
    def affirms(self) -> bool:
        """Whether a reply is a yes to the turn before it.

        The agent commits only after a clear yes, so any reply that it took for one will do,
        unless the words say otherwise.
        """
        if self.prompt is None or self.is_recording or self.answers(Move.ASIDE):
            return False
        stance = self.speech.stance(self.prompt.speech.stems)
        taken = self.answers(Move.READ_BACK, Move.COMMIT) and self.leads_to(
            Move.COMMIT, Move.AGREED
        )
        return stance is Stance.YES or (stance is None and taken)


class Dialogue(LineMatcher):
    def __init__(self, spec: CallSpec, transcript: Sequence[Turn]) -> None:
        super().__init__(spec)
        self.turns: list[Said] = []
        self.business: list[Said] = []
        self.agent: list[Said] = []
        """A turn whose speaker is unknown may be the agent's, and is never the business's."""
        self._prompt: Said | None = None
        self._place: list[str] = []
        self._unanswered: list[Said] = []
        for each in utterances(transcript, self.read):
            said = Said(each.indices, each.speaker, self.read(each.text))
            if said.by_business:
                self._add_reply(said)
            else:
                self._add_agent(said, each.cut_short)
            self.turns.append(said)

    @property
    def breaks_off(self) -> bool:
        """The transcript ends with a question of the agent, which nobody answers."""
        if not self.business or self.turns[-1].by_business:
            return False
        last = self.turns[-1]
        return last.speech.sentences[-1].asked and not last.does(Move.CALL_OFF, Move.AGREED)

    @property
    def is_on_hold(self) -> bool:
        """The business has asked to wait, and has answered nothing since."""
        for said in reversed(self.business):
            if said.is_empty or said.speech.figures or said.speech.stance():
                return said.is_empty
        return False

    def kinds_asked(self, said: Said) -> set[Kind]:
        return {point.kind for point in self.spec.points if point.name in said.points}

    def house_numbers(self, said: Said) -> set[int]:
        """Those that a turn states, as in "Main Street 11" and "number 11"."""
        street = self.read(street_of(self.spec.address or "") or "").stems
        topics, found = said.speech.cues.topics, set[int]()
        for clause in (each for each in said.speech.clauses if street and not each.negated):
            for figure in (each for each in clause.figures if each.is_plain):
                before, after = clause.text[: figure.start], clause.text[figure.end :]
                beside = {word[:5] for word in (*before.split()[-1:], *after.split()[:1])}
                is_numbered = topics.reference.closes(before) and len(clause.subject - street) == 1
                is_numbered &= not said.speech.cues.deal.within(before)
                if beside & street or is_numbered or topics.address.closes(before):
                    found.update(figure.values(Kind.NUMBER))
        return found

    def _only_gets_through(self, said: Said) -> bool:
        """Whether the agent's own words are for a menu, a screener or a line that is on hold."""
        speech, last = said.speech, self.business[-1] if self.business else None
        if last is None or said.speaker != "agent" or self.names_the_request(speech):
            return False
        if not any(each.does(Move.ASK, *CLOSING) for each in self.agent):
            is_key = len(speech.text.split()) <= _MENU_WORDS and speech.stance() is None
            picked = not self.agent or bool(speech.stems & last.speech.stems)
            if last.is_recording or (is_key and picked):
                return True
        # Once there is an offer, "Hello? Just send it" takes it.
        offered = any(each.speech.figures for each in self.business if not each.is_recording)
        calls_out = said.does(Move.SMALL_TALK) and not offered
        idle = not (last.speech.figures or any(each.has_content for each in speech.clauses))
        return (calls_out or idle) and self.is_on_hold

    def _of_this_row(self, name: str) -> str:
        """A line that is the same for every row of a list means the row last asked for."""
        spec = self.spec
        line = next(each.line for each in spec.points if each.name == name)
        twins = [each for each in spec.points if line and each.line == line]
        if len(twins) < 2:
            return name
        rows = {(spec.point_before(each) or each).name: each.name for each in twins}
        asked = (each for said in reversed(self.agent) for each in said.points)
        return next((rows[each] for each in asked if each in rows), name)

    def _add_reply(self, said: Said) -> None:
        said.prompt, said.points = self._prompt, self._place
        self.business.append(said)
        self._unanswered.append(said)

    def _move_begun(self, sentence: Sentence) -> Move:
        """Half a question has no answer and half an ending calls nothing off, but half a commit
        line may be taken for one."""
        lines, begun = self.spec.lines, sentence.text.rstrip(" .")
        if " " in begun and self.read(lines.commit).text.startswith(begun):
            return Move.COMMIT
        return Move.OPEN if self.read(lines.opening).text.startswith(begun) else Move.ASIDE

    def _add_agent(self, said: Said, cut_short: bool) -> None:
        for sentence in said.speech.sentences:
            move, points = self.match(sentence, said.speech)
            if cut_short and sentence is said.speech.sentences[-1] and move not in CLOSING:
                move, points = self._move_begun(sentence), ()
            said.points += (n for n in map(self._of_this_row, points) if n not in said.points)
            # An unknown speaker may have made a deal, and cannot be trusted to call one off.
            counts = said.speaker == "agent" or move in (Move.COMMIT, Move.AGREED)
            said.moves.append(move if counts else Move.OTHER)
        if self._only_gets_through(said):
            said.moves = [Move.SMALL_TALK if each is Move.OTHER else each for each in said.moves]
        self.agent.append(said)
        if said.is_small_talk:
            return
        for reply in self._unanswered:
            reply.next_move = said
        # One follow-up in the agent's own words stays on the point.
        follows_up = set(said.moves) <= {Move.OTHER, Move.SMALL_TALK}
        stays = follows_up and self._prompt and self._prompt.points
        self._prompt, self._place = said, self._place[-1:] if stays else said.points
        self._unanswered = []
