"""What the caller can do next, and what the person can do about it."""

from dataclasses import dataclass
from enum import StrEnum

from muster.engine.scripts import Report
from muster.locales import Message


class QuestionKind(StrEnum):
    OPEN = "open"
    """The business asked something that only the person knows."""
    SLOTS = "slots"
    APPROVAL = "approval"


@dataclass(frozen=True, slots=True)
class LiveQuestion:
    """What the caller asks the person in mid-call."""

    id: str
    """The same for as long as the question is open, and never used for another in the call."""
    kind: QuestionKind
    text: Message
    options: tuple[Message, ...] = ()
    """The slots to choose from."""


class Act(StrEnum):
    ANSWER = "answer"
    """Typed words in reply to an open question."""
    CHOOSE = "choose"
    AGREE = "agree"
    REFUSE = "refuse"
    """No to an approval, none of the slots, or no answer to give to an open question."""
    NO_REPLY = "no_reply"
    """The time to reply ran out."""
    SAY = "say"
    """Typed words that nobody asked for."""
    HANG_UP = "hang_up"


@dataclass(frozen=True, slots=True)
class PersonAct:
    act: Act
    after_turns: int
    """How long the transcript was."""
    question_id: str | None = None
    text: str = ""
    option: int | None = None
    """The position of the chosen slot among the options."""


@dataclass(frozen=True, slots=True)
class Person:
    """The one for whom the call is made. By default they have left it to Muster."""

    watching: bool = False
    waived_tap: bool = True
    acts: tuple[PersonAct, ...] = ()


@dataclass(frozen=True, slots=True)
class Say:
    """Speak this, add it to the turns, and ask for the next move."""

    text: str
    commits: bool = False
    """It is the commit line. The ledger has to know before it is spoken."""


@dataclass(frozen=True, slots=True)
class Listen:
    """Add the business's next turn, or one with empty text after some ten seconds of silence."""


@dataclass(frozen=True, slots=True)
class PressKey:
    key: str

    @property
    def text(self) -> str:
        """The agent's turn that stands for it in the transcript."""
        return f"[{self.key}]"


@dataclass(frozen=True, slots=True)
class AskPerson:
    """Wait for their reply. Turns of the business, silent ones too, may be added meanwhile."""

    question: LiveQuestion


@dataclass(frozen=True, slots=True)
class EndCall:
    """Speak the last words, if there are any, and hang up. The report's transcript has them."""

    last_words: str
    report: Report


NextMove = Say | Listen | PressKey | AskPerson | EndCall
