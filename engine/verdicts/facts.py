"""The answers as a judgement keeps them: to compute with, to show, and as evidence."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from muster.discovery.text import one_line
from muster.engine.model.report import Turn
from muster.engine.model.shown import plain
from muster.engine.model.spec import CallSpec, Point
from muster.engine.model.verdict import Evidence, Fact, Standing
from muster.engine.privacy.redaction import redact_turns
from muster.engine.verdicts.answers import LONGEST_QUOTE, Answer, Price
from muster.engine.verdicts.dialogue import Said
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
        return one_line(self._redacted[said.index].text, LONGEST_QUOTE) if said else None

    def _fields(self) -> Iterator[tuple[str, str, Answer]]:
        for name, answer in self._answers.items():
            yield name, answer.text, answer
            if name == "price" and isinstance(answer, Price):
                yield "price_kind", answer.kind, answer
                yield "currency", answer.currency, answer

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
        lines, prices = [], []
        parts: list[Answer] = []
        for number, item in enumerate(point.items, 1):
            count, choice, price = (
                self._answers.get(f"item_{number}_{part}")
                for part in ("quantity", "choice", "price")
            )
            name = item.choices[choice.value] if choice else item.name
            line = message(
                "verdicts.item.line", n=count.value if count else item.quantity, name=name
            )
            if count and count.value == 0:
                line, choice = message("verdicts.item.left_out", name=item.name), None
            elif name != item.name:
                line = message("verdicts.item.instead", line=line, wanted=item.name)
            lines.append(line)
            parts += filter(None, (count, choice))
            if price:
                label = message("verdicts.item.price", name=name)
                prices.append(self._fact(f"item_{number}_price", label, price))
        standing = min(
            (each.standing for each in parts), key=_WORST_FIRST.index, default=Standing.REPORTED
        )
        quotes = " … ".join(filter(None, dict.fromkeys(self._quote(each.said) for each in parts)))
        order = message("verdicts.list", parts=lines)
        yield Fact(point.name, plain(point.question.label), order, quotes or None, standing)
        yield from prices

    @cached_property
    def _redacted(self) -> tuple[Turn, ...]:
        """All at once: a number dictated over several turns shows in none of them alone."""
        return redact_turns(self._transcript, self._spec.references)
