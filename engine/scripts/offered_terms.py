"""The points of a call that takes an offer: on no worse terms than the earlier call heard."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from muster.engine.briefs import Item, typed
from muster.engine.errands import FIGURES, MOMENTS, Errand, Kind
from muster.engine.scripts.call_spec import Limit, Point, steps_in_order
from muster.engine.scripts.result_fields import choices_of
from muster.locales import Text, Translator

Answer = Mapping[str, str]


def as_offered(errand: Errand, points: list[Point], answer: Answer) -> list[Point]:
    """A concession stays only where the offer needed it, and then cannot go any further."""
    held = [_held(errand, point, answer) for point in points]
    needed = [step.concession.id for _, step in steps_in_order(tuple(held))]
    return [
        replace(
            point,
            steps=tuple(replace(s, number=needed.index(s.concession.id) + 1) for s in point.steps),
            after=point.after if point.after in needed else None,
        )
        for point in held
        # A fee that came with a later day is part of the offer for that day.
        if point.after in (None, *needed) or point.name in answer
    ]


def _held(errand: Errand, point: Point, answer: Answer) -> Point:
    offered = answer.get(point.name)
    if point.items:
        return replace(point, items=tuple(_items(point, answer)))
    if offered is None:
        return point
    if point.kind not in FIGURES:
        return _as_good(point, offered) if point.limit and point.limit.holds(offered) else point
    if point.kind is Kind.MONEY and "-" in offered:
        return point  # A range promises nothing.
    value = typed(point.kind, offered)
    if point.kind in MOMENTS:
        ask = point.question.ask and _still_free(point.kind, value)
        return Point(
            point.question.model_copy(update={"ask": ask}), Limit((), value, value), (), point.after
        )
    return replace(point, limit=_no_worse(errand, point, value), steps=())


def _as_good(point: Point, offered: str) -> Point:
    """A question has its answers best first."""
    answers = point.question.answers
    must = (each for each in answers[: answers.index(offered) + 1] if point.limit.holds(each))
    return replace(point, limit=Limit(must=tuple(must)), steps=())


def _no_worse(errand: Errand, point: Point, value: Any) -> Limit:
    if f"-{point.name}" in errand.ranking.by:
        return replace(point.limit, low=value)
    if point.name in errand.ranking.by or point.kind is Kind.MONEY:
        return replace(point.limit, high=value)
    return Limit(low=value, high=value)


def _still_free(kind: Kind, value: Any) -> Text:
    key = f"script.say.offered_{kind}"
    return Text(*(Translator(each)(key, value=value) for each in ("de", "en")))


def _items(point: Point, answer: Answer) -> Iterator[Item]:
    """The same total for one dish fewer would be a worse offer."""
    for number, item in enumerate(point.items, 1):
        if answer.get(f"item_{number}_quantity") == "0":
            continue
        choice = choices_of(item).index(answer.get(f"item_{number}_choice", "wanted"))
        price = answer.get(f"item_{number}_price")
        yield replace(
            item,
            name=item.choices[choice],
            replacements=(),
            max_price=typed(Kind.MONEY, price) if price else item.max_price,
            if_missing="end",
        )
