"""What passes through the pipe between Muster and the line's process."""

from dataclasses import dataclass, field

from muster.engine.caller import Person
from muster.engine.providers.replies import Refused, Unreadable
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import CallSpec, Phase
from muster.engine.speech import SpeechSetup
from muster.locales import Message


@dataclass(frozen=True, slots=True)
class Timeouts:
    """In seconds."""

    registering: float = 10
    ringing: float = 45
    """A kitchen takes its time, and most mailboxes have answered by then."""
    no_audio: int = 15
    """Silence travels in packets too. Without any for so long, the line is dead."""
    no_worker: float = 15
    """A call that no worker follows is dropped, before another worker would give it up."""
    idle: float = 120
    """The models hold gigabytes, and take seconds to load again."""
    departure: float = 3
    """From the worker's last look at the gates to the INVITE."""


@dataclass(frozen=True, slots=True)
class SignOn:
    """Register with the server. The answer is what is wrong, if anything."""

    server: str
    user: str
    password: str = field(repr=False)
    timeouts: Timeouts


@dataclass(frozen=True, slots=True)
class GetReady:
    """Load the models and make the fixed lines. The answer says why not, if that fails."""

    spec: CallSpec
    speech: SpeechSetup


@dataclass(frozen=True, slots=True)
class Ring:
    """Dial. The answer is whether the INVITE has left."""

    number: str
    cleared_at: float


@dataclass(frozen=True, slots=True)
class FromWorker:
    """Sent with every poll, so it also shows that the call is still followed."""

    person: Person
    may_read_back: bool = False
    may_commit: bool = False


@dataclass(frozen=True, slots=True)
class Answered:
    value: Refused | Unreadable | Message | bool | None


@dataclass(frozen=True, slots=True)
class LineState:
    """The call as it is now. The last one has a report in its `talk`."""

    phase: Phase = Phase.DIALLING
    talk: TalkSoFar = field(default_factory=TalkSoFar)
    fault: Refused | None = None


Order = SignOn | GetReady | Ring
