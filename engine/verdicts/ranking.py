"""Putting the answers of a run in order, comparing only like with like."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal

from muster.engine.briefs import typed
from muster.engine.errands import FIGURES, Errand, Kind, Question, plain
from muster.engine.scripts import Assignment, Limit, Point, terms_of
from muster.engine.verdicts.verdict import Judgement, Verdict
from muster.locales import Message, message

_UNRANKED = (
    "other_currency", "estimate", "no_price", "no_fit",
    "unverified", "call_back", "declined", "not_reached", "skipped",
)  # fmt: skip
_TALLIED = (
    "may_stand", "quoted", "fit", "estimate", "no_price", "no_fit",
    "unverified", "call_back", "declined", "not_reached", "skipped",
)  # fmt: skip
_VAGUE_MISS = 0.25
"""An estimate counts as near as a figure that is a quarter over its limit."""
_PARTLY_MISS = 0.5
_MISS_SCALE = {Kind.DATE: 30, Kind.TIME: 4 * 60}
"""How many days or minutes away count like a price of twice the limit."""


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    title: Message
    ranked: bool
    indexes: tuple[int, ...]


def rank(assignment: Assignment, judgements: Sequence[Judgement]) -> list[Section]:
    errand = assignment.errand
    groups: dict[str, list[int]] = {}
    for index, judgement in enumerate(judgements):
        groups.setdefault(_section_of(assignment, judgement), []).append(index)
    unlike = {
        f"{errand.ranking.like}_{option.name}": message("verdicts.section.unlike", how=option.label)
        for option in (errand.question(errand.ranking.like).options if errand.ranking.like else ())
    }
    sections = []
    good = ("fit", "unclear", *unlike, "later")
    for name in ("may_stand", *good, *_UNRANKED):
        indexes = groups.get(name, [])
        ranked = name in good
        if (ranked or name == "no_fit") and assignment.strategy == "survey":
            indexes.sort(key=lambda index: _sort_key(assignment, judgements[index]))
        if indexes:
            title = unlike.get(name) or _title(errand, name)
            sections.append(Section(name, title, ranked, tuple(indexes)))
    return sections


def _title(errand: Errand, section: str) -> Message:
    if section == "later":
        return plain(next(each.label for each in errand.questions if each.instead_of))
    if section == "fit" and errand.fit_label:
        return plain(errand.fit_label)
    return message(f"verdicts.section.{section}")


def best(assignment: Assignment, judgements: Sequence[Judgement]) -> int | None:
    ranked = (section for section in rank(assignment, judgements) if section.ranked)
    return next((section.indexes[0] for section in ranked), None)


def tally(assignment: Assignment, judgements: Sequence[Judgement]) -> Message:
    """Such as `2 quoted, 1 gave no price, 1 not reached`."""
    fit = "quoted" if _for_quotes(assignment) else "fit"
    counts = Counter(
        fit if each.verdict is Verdict.FIT else _section_of(assignment, each) for each in judgements
    )
    parts = [_counted(assignment.errand, name, counts[name]) for name in _TALLIED if counts[name]]
    return message("verdicts.list", parts=parts) if parts else message("verdicts.tally.nothing")


def _counted(errand: Errand, name: str, count: int) -> Message:
    if name == "fit" and errand.fit_label:
        return message("errands.tally", label=errand.fit_label, number=count)
    return message(f"verdicts.tally.{name}", count=count)


def closest(assignment: Assignment, judgements: Sequence[Judgement]) -> int | None:
    """What came nearest. None if something fits, or if every answer was a plain no."""
    if any(each.verdict is Verdict.FIT for each in judgements):
        return None
    points = terms_of(assignment).points
    misses = [
        (miss, index)
        for index, judgement in enumerate(judgements)
        if judgement.verdict is Verdict.NO_FIT and (miss := _miss(points, judgement)) is not None
    ]
    return min(misses)[1] if misses else None


def _for_quotes(assignment: Assignment) -> bool:
    price = assignment.errand.price
    return assignment.strategy == "survey" and price is not None and price.required


def _section_of(assignment: Assignment, judgement: Judgement) -> str:
    if judgement.puts_off:
        return "call_back"
    if judgement.verdict is Verdict.NO_FIT and _for_quotes(assignment):
        if judgement.reason == "estimate":
            return "estimate"
        return "no_fit" if judgement.price else "no_price"
    if judgement.verdict is not Verdict.FIT or assignment.strategy != "survey":
        return judgement.verdict.value
    if _made_up_for(assignment.errand, judgement):
        return "later"
    if judgement.price and judgement.price.currency != assignment.brief.currency:
        return "other_currency"
    like = assignment.errand.ranking.like
    if judgement.price is None or like is None or _is_standard(assignment.errand, judgement):
        return "fit"
    return f"{like}_{judgement.answer[like]}" if like in judgement.answer else "unclear"


def _made_up_for(errand: Errand, judgement: Judgement) -> bool:
    """Whether it fits only by standing in for something that the ranking goes by."""
    return any(
        judgement.answer.get(name) not in errand.question(name).must
        for question in errand.questions
        for name in question.instead_of
        if name in errand.ranking.names
    )


def _is_standard(errand: Errand, judgement: Judgement) -> bool:
    like = errand.ranking.like
    return like is None or judgement.answer.get(like) == errand.question(like).answers[0]


def _sort_key(assignment: Assignment, judgement: Judgement) -> list[tuple[bool, Decimal]]:
    """Smaller is better, and an answer that is missing comes last."""
    errand, keys = assignment.errand, []
    for name, signed in zip(errand.ranking.names, errand.ranking.by, strict=True):
        question = errand.question(name)
        if judgement.verdict is Verdict.FIT and _is_replaceable(errand, question):
            continue  # Its section says all: half the stock is no nearer to everything than none.
        value = _value(question, judgement)
        if value is None and _means_today(errand, question, judgement):
            value = _magnitude(assignment.today)
        if not _was_due(errand, question, judgement):
            value = None
        if name == "price" and judgement.verdict is not Verdict.FIT:
            # Those that do not fit share one section, whatever their prices are for.
            local = judgement.answer.get("currency") == assignment.brief.currency
            value = value if local and _is_standard(errand, judgement) else None
        keys.append((value is None, (value or Decimal(0)) * (1 if name == signed else -1)))
    return keys


def _is_replaceable(errand: Errand, question: Question) -> bool:
    return any(question.name in each.instead_of for each in errand.questions)


def _was_due(errand: Errand, question: Question, judgement: Judgement) -> bool:
    """When what is missing would come says nothing about a business that lacks nothing."""
    stands_in = any(each.instead_of for each in errand.questions if each.name == question.needs)
    return not stands_in or _made_up_for(errand, judgement)


def _means_today(errand: Errand, question: Question, judgement: Judgement) -> bool:
    """`By three`, with no day named."""
    return question.kind is Kind.DATE and any(
        each.kind is Kind.TIME and each.needs == question.needs and each.name in judgement.answer
        for each in errand.questions
    )


def _value(question: Question, judgement: Judgement) -> Decimal | None:
    if question.name == "price":
        return judgement.price.amount if judgement.price else None
    text = judgement.answer.get(question.name)
    if text is None:
        return None
    if question.kind in FIGURES:
        with suppress(ValueError, ArithmeticError):  # A range of prices is no single figure.
            return _magnitude(typed(question.kind, text))
    return Decimal(question.answers.index(text)) if text in question.answers else None


def _magnitude(value: date | time | Decimal | int) -> Decimal:
    if isinstance(value, date):
        return Decimal(value.toordinal())
    return Decimal(value.hour * 60 + value.minute if isinstance(value, time) else value)


def _miss(points: Sequence[Point], judgement: Judgement) -> float | None:
    """How far off an answer was, in parts of its limits. None for a plain no."""
    if judgement.reason in ("no_price", "other_currency", "items_missing"):
        return None
    miss = _VAGUE_MISS if judgement.reason == "estimate" else 0.0
    for position, point in enumerate(points):
        limit = point.steps[-1].limit if point.steps else point.limit
        if point.kind in FIGURES:
            miss += _beyond(point, limit, _value(point.question, judgement))
        elif (answer := judgement.answer.get(point.name)) and not limit.holds(answer):
            if position == 0 and answer == point.question.answers[-1]:
                return None
            miss += _PARTLY_MISS
    return miss


def _beyond(point: Point, limit: Limit, value: Decimal | None) -> float:
    for bound, direction in ((limit.high, 1), (limit.low, -1)):
        if value is not None and bound is not None:
            over = (value - _magnitude(bound)) * direction
            if over > 0:
                return float(over / (_MISS_SCALE.get(point.kind) or _magnitude(bound)))
    return 0.0
