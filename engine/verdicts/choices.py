"""What the business answered to a question with a yes, a no, or one of several options."""

from collections.abc import Mapping
from dataclasses import dataclass

from muster.engine.model.errand import FIGURES, MOMENTS, Kind
from muster.engine.model.spec import Point
from muster.engine.verdicts.dialogue import Dialogue, Move, Said
from muster.engine.verdicts.last_word import LastWord
from muster.engine.verdicts.speech import Clause, Stance

_LARGE_PACK = 4
"""A bare count of under a quarter of what is wanted more likely counts packs than tablets."""


@dataclass(frozen=True, slots=True)
class Reply:
    answers: tuple[str, ...] = ()
    """Those that the transcript bears out. Empty where it does not say."""
    said: Said | None = None
    guessed: bool = False
    gave_up: bool = False
    """The agent took the reply for a no."""


def hear_choice(dialogue: Dialogue, point: Point, figures: Mapping[str, LastWord]) -> Reply:
    """`figures` has the last word on each point that asks for a figure."""
    if worded := _in_the_options_words(dialogue, point):
        return worded
    if not point.line:
        return Reply()
    best, *others = point.question.answers
    stance, said = _last_stance(dialogue, point)
    gave_up = any(took_for_a_no(dialogue, each, point) for each in dialogue.business)
    if point.wanted and (counted := _by_count(dialogue, point, stance, gave_up)):
        return counted
    if conflict := _other_occasion(dialogue, point):
        return Reply(tuple(others), conflict)
    if stance is not Stance.YES and not gave_up:
        if shown_by := _presupposing(dialogue, point, figures, stance, said):
            return Reply((best,), said if said and stance is None else shown_by)
    if stance is Stance.NO or (gave_up and stance is None):
        return Reply(tuple(others), said, gave_up=gave_up)
    if stance is Stance.YES and not gave_up:
        return Reply((best,), said)
    return Reply((), said, guessed=stance is Stance.GUESS, gave_up=gave_up)


def took_for_a_no(dialogue: Dialogue, reply: Said, point: Point) -> bool:
    """The agent gave up, played a concession or asked for a stand-in, and had no other cause."""
    following = dialogue.next_move(reply)
    if following is None or point.name not in reply.points:
        return False
    if following.does(Move.CONCEDE):
        return point.name in following.points
    asked = [dialogue.spec.point(name) for name in following.points]
    if any(each and point.name in each.question.instead_of for each in asked):
        return True
    # A reply that answers several things at once may have failed on any of them.
    out_of_bounds = any(
        figure.marked and values and not any(map(other.limit.holds, values))
        for other in dialogue.spec.points
        for figure in reply.speech.figures
        if other is not point and (values := figure.values(other.kind))
    )
    alone = set(reply.points) == {point.name} and not out_of_bounds
    return alone and bool(point.limit) and following.does(Move.GIVE_UP)


def _last_stance(dialogue: Dialogue, point: Point) -> tuple[Stance | None, Said | None]:
    topic, own = dialogue.topic(point), _own_words(dialogue, point)
    stance: Stance | None = None
    source: Said | None = None
    for said in dialogue.business:
        prompt = said.prompt
        if said.is_empty or (prompt and prompt.steps and point.name in prompt.points):
            continue
        if prompt and point.name in prompt.points:
            new = _stance_in_place(dialogue, said, point, topic)
            if new or source is None or source.prompt is not prompt:
                stance, source = new, said
        elif prompt and _is_read_back(dialogue, prompt, point, own) and dialogue.affirms(said):
            if source and stance is not Stance.YES and took_for_a_no(dialogue, source, point):
                continue  # What is read back is then a concession or a stand-in.
            stance, source = Stance.YES, source if source and stance is not Stance.NO else said
        elif point.name in said.points and prompt and _keeps_the_question(prompt, topic):
            if new := _stance_in_place(dialogue, said, point, topic):
                stance, source = new, said
        elif any(
            _takes_back(dialogue, said, each, point, topic) for each in said.speech.statements
        ):
            stance, source = Stance.NO, said
        elif stance is None and any(
            each.stance is Stance.YES and each.subject & own for each in said.speech.statements
        ):
            stance, source = Stance.YES, said
        elif stance is None and point.name in said.points:
            source = said
    return stance, source


def _keeps_the_question(prompt: Said, topic: frozenset[str]) -> bool:
    """Whether a yes to these words of the agent's own is still a yes to the point."""
    asked = [each for each in prompt.speech.clauses if each.asked]
    return all(each.is_about(topic) and not each.negated for each in asked)


def _stance_in_place(
    dialogue: Dialogue, said: Said, point: Point, topic: frozenset[str]
) -> Stance | None:
    speech = said.speech
    stance = speech.stance(topic)
    if point.name == dialogue.spec.like and any(
        not each.negated
        and (speech.cues.extra.within(each.text) or speech.cues.only.within(each.text))
        for each in speech.statements
    ):
        return Stance.NO
    if any(
        speech.cues.on_order.within(each.text) and not each.negated for each in speech.statements
    ):
        if point.question.instead_of:
            return Stance.YES
        if (point is dialogue.spec.points[0] and not dialogue.spec.can_commit) or point.wanted:
            return None if stance is Stance.YES else Stance.NO
    if stance is Stance.YES and point.wanted and speech.cues.only.within(speech.text):
        return None
    if stance is Stance.NO and len(said.points) > 1:
        # Of two questions in one breath, the no belongs to the one that it names.
        named = any(each.stance is Stance.NO and each.subject & topic for each in speech.clauses)
        return stance if named or said.points[-1] == point.name else None
    return stance


def _own_words(dialogue: Dialogue, point: Point) -> frozenset[str]:
    """Those that tell this point from the rest of the call."""
    others = (dialogue.topic(each) for each in dialogue.spec.points if each is not point)
    return dialogue.topic(point).difference(
        dialogue.read(dialogue.spec.lines.request).stems, *others
    )


def _is_read_back(dialogue: Dialogue, prompt: Said, point: Point, own: frozenset[str]) -> bool:
    if not prompt.does(Move.READ_BACK, Move.COMMIT):
        return False
    stems = {stem for each in prompt.speech.clauses if not each.negated for stem in each.subject}
    if point.values:
        return any(dialogue.names(stems, value) for value in point.values)
    return not own.isdisjoint(stems)


def _takes_back(
    dialogue: Dialogue, said: Said, clause: Clause, point: Point, topic: frozenset[str]
) -> bool:
    """A no outside its place counts only where it can be about nothing else."""
    if not clause.negated or clause.figures or not clause.subject <= topic:
        return False
    if clause.subject:
        return True
    cues, points = said.speech.cues, dialogue.spec.points
    asked = [each for each in points if each.name in said.points and each is not point]
    if point is not points[0] or any(
        each.question.answers or each.kind in MOMENTS for each in asked
    ):
        return False
    thinks_again = cues.correction.within(said.speech.text) and not said.speech.figures
    lacking = cues.unavailable.within(clause.text)
    return lacking or point.name in said.points or (thinks_again and bool(asked))


def _presupposing(
    dialogue: Dialogue,
    point: Point,
    figures: Mapping[str, LastWord],
    stance: Stance | None,
    reply: Said | None,
) -> Said | None:
    """The turn with a later detail that makes sense only after a yes."""
    points = dialogue.spec.points
    if not point.limit:
        later = [each for each in points if each.question.needs == point.name]
    else:
        later = [each for each in points[points.index(point) + 1 :] if not each.question.needs]
    for other in later:
        holding = figures[other.name].holding if other.kind in FIGURES else []
        if not holding or (reply and holding[-1].said.index < reply.index and stance):
            continue
        if other.kind in MOMENTS and other.needed:
            return holding[-1].said
        # A price shows nothing where the agent would have asked for it after half a yes too.
        telling = other.kind is Kind.NUMBER or point.goes_on == point.limit
        if reply and stance is None and telling and all(holding[-1].values):
            if holding[-1].said.index > reply.index:
                return holding[-1].said
    return None


def _other_occasion(dialogue: Dialogue, point: Point) -> Said | None:
    """The turn that settled on another day, or another number of people, than was asked for."""
    asked = dialogue.read(point.line).figures
    if dialogue.spec.day is None or not any(Kind.DATE in each.readings for each in asked):
        return None
    if other_day := LastWord(dialogue, Kind.DATE, None).holding:
        if not any(dialogue.spec.day in each.values for each in other_day):
            return other_day[-1].said
    party = {int(value) for value in point.values if value.isdecimal()}
    heads = [
        (said, figure.values(Kind.NUMBER))
        for said in dialogue.turns
        for clause in said.speech.clauses
        for figure in clause.figures
        if figure.unit == "PEOPLE" and not clause.negated
    ]
    if party and heads and party.isdisjoint(heads[-1][1]):
        return heads[-1][0] if heads[-1][0].by_business else None
    return None


def _by_count(
    dialogue: Dialogue, point: Point, stance: Stance | None, gave_up: bool
) -> Reply | None:
    """Stock is a yes only if there is enough of it, however the reply begins."""
    wanted = next(iter(dialogue.read(point.wanted).figures), None)
    counts = LastWord(dialogue, Kind.NUMBER, point).holding
    if wanted is None or not wanted.values(Kind.NUMBER) or not counts or not counts[-1].values:
        return None
    count, needed = counts[-1], wanted.values(Kind.NUMBER)[0]
    best, *others = point.question.answers
    if max(count.values) >= needed:
        doubted = gave_up or stance is Stance.GUESS or not count.firm
        overtaken = stance is Stance.NO and count.said.speech.stance() is Stance.NO
        return None if doubted or overtaken else Reply((best,), count.said)
    scarce = count.said.speech.cues.only.within(count.said.speech.text) or stance is not Stance.YES
    in_packs = count.figure.unit == "PACK" or (
        not count.figure.unit and 0 < max(count.values) * _LARGE_PACK < needed
    )
    if in_packs and wanted.unit != "PACK" and wanted.marked:
        return Reply((), count.said, gave_up=gave_up) if scarce and max(count.values) == 1 else None
    return Reply(tuple(others), count.said, gave_up=gave_up)


def _in_the_options_words(dialogue: Dialogue, point: Point) -> Reply | None:
    """An errand can list how a business says an option, such as "labour only"."""
    phrases = [
        (option.name, f" {dialogue.read(phrase).text} ")
        for option in point.question.options
        for phrase in option.also
    ]
    for said in reversed(dialogue.business if phrases else []):
        for clause in reversed(said.speech.statements):
            # "Labour alone is 130" breaks a price down, where a larger one stands beside it.
            if point.line and clause.figures and len(said.speech.figures) > 1:
                continue
            for name, phrase in phrases:
                if phrase in f" {clause.text} ":
                    return Reply((name,), said)
    return None
