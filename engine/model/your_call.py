"""A call that the person makes: what to say, and the quick form for what they are told."""

from collections.abc import Mapping
from dataclasses import dataclass

from muster.engine.model.errand import Kind
from muster.engine.model.run import Call, Run
from muster.engine.model.spec import CallSpec
from muster.engine.scripts.checklist import Checklist, Prompt
from muster.locales import Message

__all__ = ["NOT_REACHED", "Blank", "Line", "Prompt", "QuickForm", "YourCall"]

NOT_REACHED = ("no_answer", "busy", "voicemail")


@dataclass(frozen=True, slots=True)
class Blank:
    """Where one answer is noted. Its name is that of the result field."""

    name: str
    label: Message
    kind: Kind
    options: tuple[tuple[str, Message], ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """Something to say, and the blanks that the reply fills."""

    prompt: Prompt
    blanks: tuple[Blank, ...]
    waives: bool = False
    """It is a concession that no figure shows, so the person has to say that it was taken."""


@dataclass(frozen=True, slots=True)
class QuickForm:
    spec: CallSpec
    checklist: Checklist
    lines: tuple[Line, ...]
    unasked: tuple[Blank, ...]
    """For what is only noted if it comes up."""

    def concession(self, name: str | None) -> Prompt | None:
        """The line that plays it."""
        prompts = self.checklist.questions
        return next((each for each in prompts if name and each.concession == name), None)


@dataclass(frozen=True, slots=True)
class YourCall:
    run: Run
    call: Call
    halt_id: str
    """Sent back with the answers, so that a second tap cannot answer for the next business."""
    form: QuickForm
    typed: Mapping[str, str]
    """What has been noted so far."""
    barred: Message | None
    """Why the business must not be dialled any more. A call already made can still be noted."""
