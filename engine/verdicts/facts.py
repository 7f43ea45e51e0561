"""The answers as a judgement keeps them: to compute with, to show, and as evidence."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from muster.discovery import one_line
from muster.engine.errands import plain
from muster.engine.listening import Said
from muster.engine.scripts import CallSpec, Point, Turn, redact_turns
from muster.engine.verdicts.answers import LONGEST_QUOTE, Answer, OrderedItem, ordered_items
from muster.engine.verdicts.verdict import Evidence, Fact, Standing
from muster.locales import Message, message

_WORST_FIRST = (Standing.CONTRADICTED, Standing.REPORTED, Standing.ENTERED, Standing.HEARD)


class Record:
    """Takes the unredacted transcript. Only redacted text comes out of it."""

    def __init__(
        self, spec: CallSpec, answers: Mapping[str, Answer], transcript: Sequence[Turn]
    ) -> None:
        self._spec, self._transcript = spec, transcript
        # What a price is for says nothing without the price.
        unpriced = spec.like if "price" not in answers else None
        self._answers = {name: each for name, each in answers.items() if name != unpriced}

    @property
    def evidence(self) -> dict[str, Evidence]:
        return {name: Evidence(text, each.standing) for name, text, each in self._fields()}

    @property
    def checked(self) -> dict[str, str]:
        return {name: text for name, text, each in self._fields() if each.holds or name == "notes"}

    @property
    def facts(self) -> tuple[Fact, ...]:
        others = (
            self._fact(name, message(f"verdicts.{name}"), self._answers[name])
            for name in ("cancelled", "notes")
            if name in self._answers
        )
        return (*(fact for point in self._spec.points for fact in self._facts(point)), *others)

    def _quote(self, said: Said | None) -> str | None:
        if said is None:
            return None
        return one_line(" ".join(self._redacted[at].text for at in said.indices), LONGEST_QUOTE)

    def _fields(self) -> Iterator[tuple[str, str, Answer]]:
        for name, answer in self._answers.items():
            yield name, answer.text, answer
            if name == "price":
                yield "price_kind", answer.price_kind, answer
                yield "currency", answer.value.currency, answer

    def _facts(self, point: Point) -> Iterator[Fact]:
        answer = self._answers.get(point.name)
        if answer and point.items:
            if answer.value == "yes":
                yield from self._order(point)
        elif answer and (
            point.line or answer.holds or answer.value not in point.question.answers[:1]
        ):
            # What the agent only notes, and found as it should be, is not worth a person's check.
            yield self._fact(point.name, plain(point.question.label), answer)

    def _fact(self, name: str, label: Message, answer: Answer) -> Fact:
        return Fact(
            name, label, answer.shown, self._quote(answer.said), answer.standing, answer.doubt
        )

    def _order(self, point: Point) -> Iterator[Fact]:
        """The whole order is one fact, with the standing of its weakest item."""
        items = list(ordered_items(point, self._answers))
        counts = [each.quantity for each in items if each.quantity]
        choices = [
            each.choice for each in items if each.choice and each.quantity and each.quantity.value
        ]
        standings = {each.standing for each in (*counts, *choices)}
        standing = min(standings, key=_WORST_FIRST.index, default=Standing.REPORTED)
        quotes = " … ".join(filter(None, dict.fromkeys(self._quote(each.said) for each in counts)))
        order = message("verdicts.list", parts=[_in_words(each) for each in items])
        yield Fact(point.name, plain(point.question.label), order, quotes or None, standing)
        for each in items:
            if each.price:
                label = message("verdicts.item.price", name=each.name)
                yield self._fact(f"{each.key}_price", label, each.price)

    @cached_property
    def _redacted(self) -> tuple[Turn, ...]:
        """All at once: a number dictated over several turns shows in none of them alone."""
        return redact_turns(self._transcript, self._spec.references)


def _in_words(ordered: OrderedItem) -> Message:
    item, count = (
        ordered.item,
        ordered.quantity.value if ordered.quantity else ordered.item.quantity,
    )
    if count == 0:
        return message("verdicts.item.left_out", name=item.name)
    line = message("verdicts.item.line", n=count, name=ordered.name)
    return (
        line
        if ordered.name == item.name
        else message("verdicts.item.instead", line=line, wanted=item.name)
    )
