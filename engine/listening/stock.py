"""Whether there is enough of something. A reply can begin with a yes and still be a no."""

import re
from enum import Enum, auto

from muster.engine.errands import Kind
from muster.engine.listening.agent_moves import Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.figures import Figure
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.mentions import Mention
from muster.engine.listening.speech import Stance
from muster.engine.scripts import Point

_SMALLEST_PACK = 10
"""Asked for twenty tablets, someone who says "seven" counts packs, and "twelve" tablets."""
_STRENGTH = re.compile(r"\b(\d{3,4})(?: UNIT|ern?\b|s\b)")


class Stock(Enum):
    ENOUGH = auto()
    SHORT = auto()
    UNCLEAR = auto()


def asks_for_stock(dialogue: Dialogue, point: Point) -> bool:
    stand_in = any(point.name in each.question.instead_of for each in dialogue.spec.points)
    return bool(point.wanted) or (bool(point.values) and stand_in)


def is_for_something_else(dialogue: Dialogue, point: Point, reply: Said) -> bool:
    """Whether a yes is to a part of it, to another strength, or to having it later."""
    speech, cues = reply.speech, reply.speech.cues
    wanted = set(_STRENGTH.findall(dialogue.read(point.line).text))
    named = set(_STRENGTH.findall(speech.text))
    other_strength = bool(wanted and named) and wanted.isdisjoint(named)
    return is_for_later(dialogue, reply) or other_strength or cues.only.within(speech.text)


def is_for_later(dialogue: Dialogue, reply: Said) -> bool:
    speech, cues = reply.speech, reply.speech.cues
    return any(
        cues.until.closes(clause.text[: figure.start])
        or any(day > dialogue.spec.today for day in figure.values(Kind.DATE)[:1])
        for clause in speech.statements
        for figure in clause.figures
    )


def counted_stock(dialogue: Dialogue, point: Point) -> tuple[Stock, Said] | None:
    """What the business's last count says about the quantity wanted. None without a count."""
    word = LastWord(dialogue, Kind.NUMBER, point)
    if not (count := word.holding) or count.said.does(Move.OPEN):
        return None
    asked = (each for each in dialogue.read(point.wanted).figures if each.values(Kind.NUMBER))
    wanted = next(asked, Figure(0, 0, {Kind.NUMBER: (1,)}, marked=False))
    number, in_packs = _counted(count, word.named, wanted)
    speech = count.said.speech
    scarce = speech.cues.only.within(speech.text) or speech.stance() is Stance.NO
    if number == 0 or (not in_packs and number < wanted.values(Kind.NUMBER)[0]):
        return Stock.SHORT, count.said
    unclear = count.in_doubt or (in_packs and number == 1 and scarce)
    return Stock.UNCLEAR if unclear else Stock.ENOUGH, count.said


def _counted(count: Mention, named: list[Mention], wanted: Figure) -> tuple[int, bool]:
    """How many there are, and whether those are packs of a size that nobody named."""
    number, unit = max(count.values), count.figure.unit
    if wanted.unit == "PACK":
        return min(count.values), False
    if not wanted.marked:
        return number, False
    # "One little box, ten in it."
    beside = [each for each in named if each.said is count.said]
    packs = [max(each.values) for each in beside if each.figure.unit == "PACK"]
    sizes = [max(each.values) for each in beside if each.figure.unit != "PACK"]
    if packs and sizes and sizes[-1] >= _SMALLEST_PACK:
        return packs[-1] * sizes[-1], False
    asked = [each.text for each in count.said.speech.clauses if each.asked]
    asked += [count.said.prompt.speech.text] if count.said.prompt else []
    if unit != wanted.unit and any("PACK" in each for each in asked):
        return number, True
    only = count.cues.only.within(count.before) and number > 1
    return number, unit == "PACK" or (unit != wanted.unit and number < _SMALLEST_PACK and not only)
