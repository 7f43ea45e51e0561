"""Good manners towards a shared server: a cache, one request at a time, and backing off."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

from muster.discovery.sources.files import locked, private_folder, replacing
from muster.locales import BadInput, Failure, message

# A wait up to this long is sat out. A longer one is reported, so that no page hangs.
_LONGEST_WAIT_S = 4
_QUEUE_PATIENCE_S = 90
# Overpass asks for 30 seconds after a 429.
_PAUSE_AFTER_REFUSAL_S = 30
_LONGEST_PAUSE_S = 3600
_KEEP_S = timedelta(days=90).total_seconds()

T = TypeVar("T")


class Trouble(StrEnum):
    BLOCKED = "blocked"
    OVERLOADED = "overloaded"
    CUT_SHORT = "cut_short"
    TIMED_OUT = "timed_out"
    UNREACHABLE = "unreachable"
    UNREADABLE = "unreadable"


class ServiceError(Exception):
    def __init__(self, trouble: Trouble, pause_s: float = 0) -> None:
        self.trouble = trouble
        self.pause_s = pause_s

    @classmethod
    def from_status(cls, status: int, retry_after: str | None) -> "ServiceError":
        asked = int(retry_after) if retry_after and retry_after.isdecimal() else 0
        if status in (401, 403, 406, 418, 451):
            return cls(Trouble.BLOCKED, max(asked, _PAUSE_AFTER_REFUSAL_S))
        if status == 429:
            return cls(Trouble.OVERLOADED, max(asked, _PAUSE_AFTER_REFUSAL_S))
        return cls(Trouble.OVERLOADED if status >= 500 else Trouble.UNREADABLE, asked)


@dataclass(frozen=True)
class Policy:
    name: str
    public_url: str
    setting: str
    gap_s: float
    """The least time between two requests."""
    fresh_for: timedelta


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    at: float


def user_agent() -> str:
    from importlib.metadata import version

    return f"Muster/{version('muster')} (self-hosted; finds local businesses for one person)"


@dataclass
class _Pace:
    """When the server may be asked again, and why not sooner."""

    since: float = 0
    pause_s: float = 0
    failures: int = 0
    trouble: str = Trouble.OVERLOADED


class Service:
    def __init__(
        self,
        policy: Policy,
        url: str | None,
        home: Path,
        clock: Callable[[], float],
        sleep: Callable[[float], None],
    ) -> None:
        self._policy = policy
        self._url = url or policy.public_url
        self._home = home
        self._clock = clock
        self._sleep = sleep

    def ask(self, key: str, fetch: Callable[[str], str], read: Callable[[str], T]) -> Answer[T]:
        """A fresh answer, from the cache if it has one. Both functions raise `ServiceError`."""
        if answer := self._fresh(key, read):
            return answer
        with (
            private_folder(self._home, "cache") as folder,
            locked(self._file("", "lock"), _QUEUE_PATIENCE_S) as our_turn,
        ):
            if not our_turn:
                raise self._failure(Trouble.OVERLOADED, 0)
            # Whoever held the lock may have asked the same question.
            if answer := self._fresh(key, read):
                return answer
            body, value = self._request(fetch, read)
            now = self._clock()
            _save(self._file(key, "answer"), {"at": now, "body": body})
            _forget_old_answers(folder, now)
            return Answer(value, now)

    def remembered(self, key: str, read: Callable[[str], T]) -> Answer[T] | None:
        """The cached answer, however old. A damaged one counts as none."""
        with suppress(OSError, ValueError, LookupError, TypeError, ServiceError):
            saved = json.loads(self._file(key, "answer").read_bytes())
            return Answer(read(saved["body"]), float(saved["at"]))
        return None

    def _fresh(self, key: str, read: Callable[[str], T]) -> Answer[T] | None:
        answer = self.remembered(key, read)
        if answer and 0 <= self._clock() - answer.at < self._policy.fresh_for.total_seconds():
            return answer
        return None

    def _request(self, fetch: Callable[[str], str], read: Callable[[str], T]) -> tuple[str, T]:
        self._check_url()
        failures = self._wait_for_turn()
        pace = _Pace(pause_s=self._policy.gap_s)
        try:
            body = fetch(self._url)
            return body, read(body)
        except ServiceError as error:
            if error.trouble not in (Trouble.UNREACHABLE, Trouble.UNREADABLE):
                pause_s = min(max(error.pause_s, 2 ** min(failures, 8)), _LONGEST_PAUSE_S)
                pace = _Pace(0, pause_s, failures + 1, error.trouble)
            raise self._failure(error.trouble, pace.pause_s) from error
        finally:
            pace.since = self._clock()
            _save(self._file("", "pace"), vars(pace))

    def _wait_for_turn(self) -> int:
        """Returns how many requests in a row have failed."""
        try:
            pace = _Pace(**json.loads(self._file("", "pace").read_bytes()))
            # A clock that was set back must not lengthen the pause.
            wait_s = pace.pause_s - max(self._clock() - pace.since, 0)
            trouble, failures = Trouble(pace.trouble), int(pace.failures)
        except (OSError, ValueError, TypeError):
            return 0
        if wait_s > _LONGEST_WAIT_S:
            raise self._failure(trouble, wait_s)
        if wait_s > 0:
            self._sleep(wait_s)
        return failures

    def _check_url(self) -> None:
        with suppress(ValueError):
            parts = urlsplit(self._url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return
        raise BadInput(message("sources.bad_url", setting=self._policy.setting))

    def _failure(self, trouble: Trouble, wait_s: float) -> Failure:
        name, setting = self._policy.name, self._policy.setting
        wait = timedelta(seconds=max(wait_s, 10))
        return Failure(message(f"sources.{trouble}", service=name, setting=setting, wait=wait))

    def _file(self, key: str, kind: str) -> Path:
        digest = hashlib.sha256(f"{self._url}\n{key}".encode()).hexdigest()[:32]
        return self._home / "cache" / f"{self._policy.name.lower()}-{digest}.{kind}"


def _save(path: Path, content: dict[str, Any]) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(content), "utf-8")


def _forget_old_answers(folder: Path, now: float) -> None:
    for path in folder.glob("*.answer"):
        with suppress(OSError):
            if now - path.stat().st_mtime > _KEEP_S:
                path.unlink()
