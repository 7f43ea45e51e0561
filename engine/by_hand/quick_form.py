"""The blanks that go with a checklist: one for each answer that the person has to note."""

from collections.abc import Iterator
from dataclasses import dataclass

from muster.engine.by_hand.checklist import Checklist, Prompt, checklist
from muster.engine.errands import Kind, plain, shown
from muster.engine.scripts import CallSpec, Point, choices_of
from muster.locales import Message, message

_YES_NO = tuple((each, plain(shown(Kind.YES_NO, each, None))) for each in ("yes", "no"))


@dataclass(frozen=True, slots=True)
class Blank:
    """Where one answer is noted. Its name is that of the result field."""

    name: str
    label: Message
    kind: Kind
    options: tuple[tuple[str, Message], ...] = ()


@dataclass(frozen=True, slots=True)
class FormLine:
    """Something to say, and the blanks that the reply fills."""

    prompt: Prompt
    blanks: tuple[Blank, ...]
    waives: bool = False
    """It is a concession that no figure shows, so the person has to say that it was taken."""


@dataclass(frozen=True, slots=True)
class QuickForm:
    spec: CallSpec
    checklist: Checklist
    lines: tuple[FormLine, ...]
    unasked: tuple[Blank, ...]
    """For what is only noted if it comes up."""

    @property
    def if_they_come_up(self) -> list[Blank]:
        """Those of `unasked` that every errand has, such as an open question."""
        return [each for each in self.unasked if not self.spec.point(each.name)]

    def concession(self, name: str | None) -> Prompt | None:
        """The line that plays it."""
        prompts = self.checklist.questions
        return next((each for each in prompts if name and each.concession == name), None)


def quick_form(spec: CallSpec) -> QuickForm:
    steps = checklist(spec)
    blanks = {blank.name: blank for blank in _blanks(spec)}
    # An answer that several lines lead to, as that for a whole order, is noted after the last.
    noted_at = {
        name: prompt
        for prompt in steps.questions
        if not prompt.concession
        for name in prompt.fields
    }
    waivers = {step.concession.id for _, step in spec.steps if not step.limit}
    lines = tuple(
        FormLine(
            prompt,
            tuple(
                blanks[name]
                for name in sorted(prompt.fields, key=lambda name: spec.point(name) is not None)
                if name in blanks and noted_at.get(name) is prompt
            ),
            waives=prompt.concession in waivers,
        )
        for prompt in steps.questions
    )
    unasked = tuple(blank for name, blank in blanks.items() if name not in noted_at)
    return QuickForm(spec, steps, lines, unasked)


def _blanks(spec: CallSpec) -> Iterator[Blank]:
    for point in spec.points:
        question = point.question
        if point.items:
            yield from _order(point)
            continue
        options = tuple(
            (answer, plain(shown(point.kind, answer, None, question.options)))
            for answer in question.answers
        )
        yield Blank(point.name, plain(question.label), point.kind, options)
    optional = [field.name for field in spec.fields if field.optional]
    if spec.lines.other_slots and "slots" in optional:
        yield Blank("slots", message("hand.blank.slots"), Kind.TEXT)
    for name in ("open_questions", "business_contact"):
        if name in optional:
            yield Blank(name, message(f"hand.blank.{name}"), Kind.TEXT)
    if "will_ring_back" in optional:
        yield Blank("will_ring_back", message("hand.blank.will_ring_back"), Kind.YES_NO, _YES_NO)
    if any(field.name == "cancelled" for field in spec.fields):
        yield Blank("cancelled", message("hand.cancelled"), Kind.YES_NO, _YES_NO)


def _order(point: Point) -> Iterator[Blank]:
    """An item needs blanks of its own only where the brief leaves something open."""
    for number, item in enumerate(point.items, 1):
        key = f"item_{number}"
        if item.replacements:
            options = tuple(zip(choices_of(item), map(plain, item.choices), strict=True))
            yield Blank(f"{key}_choice", message("hand.which"), Kind.CHOICE, options)
        if item.max_price:
            yield Blank(f"{key}_price", message("hand.each", name=item.name), Kind.MONEY)
        if item.if_missing == "skip":
            options = (
                (str(item.quantity), message("hand.included")),
                ("0", message("hand.left_out")),
            )
            yield Blank(f"{key}_quantity", plain(item.name), Kind.CHOICE, options)
    yield Blank(point.name, message("hand.whole_order"), Kind.YES_NO, _YES_NO)
