"""What Muster asks of whoever makes a call: a call spec goes in, and a report comes out.

Whatever a service or the network does comes back as a value (`replies`), never as an exception.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from muster.engine.caller import Person
from muster.engine.providers.replies import (
    Accepted,
    Deferred,
    Refused,
    Restricted,
    Snapshot,
    Uncertain,
    Unreadable,
)
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import CallSpec, Progress, write_instructions
from muster.engine.speech import SpeechSetup
from muster.locales import Message, Money

if TYPE_CHECKING:
    import httpx

Json = dict[str, Any]
NOTHING_SEEN = Progress()


class Steerable(Enum):
    """What say the person has in a call in progress."""

    NO = auto()
    BY_HINTS = auto()
    """Their words reach an agent, which may not obey. The provider is a `TakesHints`."""
    FULLY = auto()
    """Muster's own caller talks, and can ask them. The provider is a `HoldsTheTalk`."""


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a provider can do. The worker acts on these, and never on a provider's name."""

    countries: frozenset[str] | None = None
    """ISO 3166 codes. None means that no limit is known."""
    languages: frozenset[str] | None = None
    most_fields: int | None = None
    most_lines: int | None = None
    """Calls at one time, whatever the settings allow."""
    replay_window: timedelta = timedelta(0)
    """How long after the first send the same key and request cannot ring a second time."""
    can_search: bool = False
    can_cancel: bool = False
    """A call that is still queued can be withdrawn."""
    can_hang_up: bool = False
    steerable: Steerable = Steerable.NO
    holds_line: bool = False
    """Muster itself hears and speaks, so a call is known to the worker that dialled it alone, and
    ends with it. The provider is a `HoldsTheLine`."""
    asks_first: bool = False
    """A commitment needs the person's tap, unless they waive it."""
    records_audio: bool = False
    retention_days: int | None = None
    """After this the provider erases a call. None if Muster has no say."""
    price: tuple[Money, Money] | None = None
    """Of a call of one minute and of two. None if calls are free, or the price is not known."""
    person_dials: bool = False

    def lines(self, wanted: int) -> int:
        return min(wanted, self.most_lines or wanted)


@dataclass(frozen=True, slots=True)
class AccountField:
    """What an account has besides its key. It is typed in at set-up, or given by `variable`."""

    name: str
    variable: str
    label: Message
    hint: Message
    missing: Message
    """Why no call can be placed without it."""
    parse: Callable[[str], str]
    """From what the person typed. Raises `BadInput`."""
    tidy: Callable[[str], str] = str.strip
    """From a variable or the settings file. Empty if that is unusable."""
    input_type: Literal["text", "tel"] = "text"
    receives_key: bool = False
    """It names the server that is sent the key, so a key holds for one value of it only."""
    rarely_needed: bool = False
    """`tidy` gives it a value that suits most people."""


@dataclass(frozen=True, slots=True)
class Guide:
    """One way to get an account."""

    title: Message
    steps: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Account:
    """The person's access to a hosted service."""

    url: str = ""
    key: str = field(default="", repr=False)
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Link:
    """All that a provider is given to connect with."""

    account: Account
    home: Path
    clock: Callable[[], datetime]
    transport: "httpx.BaseTransport | None"
    timeout: float
    speech: SpeechSetup


@dataclass(frozen=True, slots=True)
class Hosting:
    """How to connect to a hosted service, and what an account there consists of."""

    connect: Callable[[Link], "Provider"]
    """It imports the SDK, which takes long and may not be installed."""
    key_variable: str
    fields: tuple[AccountField, ...] = ()
    url: str = ""
    """Of a service that has one address for everybody. Otherwise a field names the server."""
    url_variable: str = ""
    extra: str | None = None
    """The extra that brings its SDK."""
    module: str = ""
    """What that extra installs."""
    key_pattern: str = "[!-~]+"
    key_is_password: bool = False
    """It is taken as typed, and can only be tested together with the fields."""
    caution: Message | None = None
    """What to know before making an account."""
    guides: tuple[Guide, ...] = ()


@dataclass(frozen=True, slots=True)
class ProviderInfo:
    """All that can be known of a provider without a key, a network or its SDK."""

    name: str
    """Stored with each call."""
    label: str
    abilities: Abilities
    request: Callable[[CallSpec, str], Json]
    """The request that rings this number about this spec. It is stored before it is sent."""
    hosting: Hosting | None = None
    instructions: Callable[[CallSpec], str] = write_instructions
    """What its agent is told: the person reads the very text that `request` carries."""
    wording: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The keys of messages that do not suit it, each with the key of one that does."""

    def worded(self, general: Message) -> Message:
        return replace(general, key=self.wording.get(general.key, general.key))

    @property
    def hosted(self) -> Hosting:
        """`hosting`, of a provider that is known to be a hosted service."""
        assert self.hosting, self.name
        return self.hosting


class Provider(Protocol):
    """Safe to share between threads."""

    info: ProviderInfo

    def account(self, key: str) -> str:
        """A fingerprint, with no secret in it, of where `key` protects a replay.

        Sent to another account, the same key would ring again.
        """

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = ...
    ) -> Accepted | Refused | Deferred | Uncertain:
        """Ask for a call. The answer covers this request only, and clears no earlier doubt.

        `may_send` is asked after any preparation, just before the request leaves. If it says no,
        nothing is sent and the answer is `Deferred`.
        """

    def search(self, key: str) -> Snapshot | Unreadable | None:
        """Find the call made under `key`, without any risk of dialling. None proves nothing."""

    def get(self, id: str, seen: Progress = ...) -> Snapshot | Unreadable:
        """The call as it is now. `seen` is what `events` gave last, and goes into the report."""

    def events(self, id: str, progress: Progress) -> Progress:
        """`progress`, advanced by all that can be read now."""

    def cancel(self, id: str) -> bool:
        """Withdraw a queued call. True if answered for certain; the next `get` tells how."""

    def hang_up(self, id: str) -> bool:
        """End a call in progress, which cancels no order. True if the provider took the request."""

    def check_key(self) -> Refused | Restricted | Unreadable | None:
        """What is wrong with the account or limits it, or None. Dials nobody."""

    def close(self) -> None: ...


class TakesHints(Protocol):
    def hint(self, id: str, words: str) -> bool:
        """Ask the agent to say these words. True if the provider took the request."""


class HoldsTheTalk(Protocol):
    def talk_on(
        self, id: str, talk: TalkSoFar, person: Person, *, reads_along: bool = False
    ) -> TalkSoFar:
        """The conversation as it is now. `talk` is what this gave last, as the ledger holds it.

        The commit line is spoken only if `talk.commits`. Otherwise the call stops short of it, and
        the answer has that set. `reads_along` asks a simulation to go no faster than speech.
        """


class HoldsTheLine(Protocol):
    def prepare(self, key: str, spec: CallSpec) -> Refused | Deferred | Message | None:
        """All that takes time before `create`, and rings nobody. The answer is what is in the way.

        A `Message` says why Muster cannot hear or speak.
        """


def always() -> bool:
    return True
