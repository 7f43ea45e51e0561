"""Good manners towards a shared server: a cache, one request at a time, and backing off."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, Generic, TypeVar

from muster.discovery.private_files import private_folder, try_lock, write_private
from muster.discovery.sources.http import ServiceError, ServiceTrouble, check_url
from muster.locales import Failure, message

# A wait up to this long is sat out. A longer one is reported, so that no page hangs.
_LONGEST_WAIT_S = 4
_QUEUE_PATIENCE_S = 90
_LONGEST_PAUSE_S = 3600
_NEEDS_NO_PAUSE = (ServiceTrouble.UNREACHABLE, ServiceTrouble.UNREADABLE, ServiceTrouble.MOVED)
_KEEP_S = timedelta(days=90).total_seconds()

T = TypeVar("T")


@dataclass(frozen=True)
class UsagePolicy:
    name: str
    public_url: str
    setting: str
    gap_s: float
    """The least time between two requests."""
    fresh_for: timedelta


@dataclass(frozen=True)
class CachedAnswer(Generic[T]):
    value: T
    at: float
    failed_at: float | None = None
    """When a newer answer was last asked for in vain."""


@dataclass
class _Pace:
    """When the server may be asked again, and why not sooner."""

    since: float = 0
    pause_s: float = 0
    failures: int = 0
    trouble: str = ServiceTrouble.OVERLOADED


class SharedServer:
    def __init__(
        self,
        policy: UsagePolicy,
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

    def ask(
        self,
        key: str,
        fetch: Callable[[str], str],
        read: Callable[[str], T],
        *,
        fresh: bool = False,
    ) -> CachedAnswer[T]:
        """A recent answer from the cache, or a new one. Both functions raise `ServiceError`."""
        asked_at = self._clock()
        if not fresh and (answer := self._fresh(key, read)):
            return answer
        with (
            private_folder(self._home, "cache") as folder,
            try_lock(self._file("", "lock"), _QUEUE_PATIENCE_S) as our_turn,
        ):
            # Whoever held the lock may have asked the same question.
            if (answer := self._fresh(key, read)) and (not fresh or answer.at > asked_at):
                return answer
            try:
                if not our_turn:
                    raise self._failure(ServiceTrouble.OVERLOADED, 0)
                body, value = self._request(fetch, read)
            except Failure:
                self._note_failure(key)
                raise
            now = self._clock()
            _save(self._file(key, "answer"), {"at": now, "body": body})
            _forget_old_answers(folder, now)
            return CachedAnswer(value, now)

    def remembered(self, key: str, read: Callable[[str], T]) -> CachedAnswer[T] | None:
        """The cached answer, however old. A damaged one counts as none."""
        with suppress(OSError, ValueError, LookupError, TypeError, ServiceError):
            saved = json.loads(self._file(key, "answer").read_bytes())
            failed_at = float(saved["failed_at"]) if "failed_at" in saved else None
            return CachedAnswer(read(saved["body"]), float(saved["at"]), failed_at)
        return None

    def since_failure(self, key: str, read: Callable[[str], T]) -> CachedAnswer[T] | None:
        """The cached answer, if a newer one could not be had a short while ago."""
        answer = self.remembered(key, read)
        failed = answer and answer.failed_at is not None and self._is_recent(answer.failed_at)
        return answer if failed else None

    def _note_failure(self, key: str) -> None:
        file = self._file(key, "answer")
        with suppress(OSError, ValueError, TypeError):
            written = file.stat().st_mtime
            _save(file, json.loads(file.read_bytes()) | {"failed_at": self._clock()})
            # The file's date decides when the answer is deleted.
            os.utime(file, (written, written))

    def _is_recent(self, moment: float) -> bool:
        return 0 <= self._clock() - moment < self._policy.fresh_for.total_seconds()

    def _fresh(self, key: str, read: Callable[[str], T]) -> CachedAnswer[T] | None:
        answer = self.remembered(key, read)
        return answer if answer and self._is_recent(answer.at) else None

    def _request(self, fetch: Callable[[str], str], read: Callable[[str], T]) -> tuple[str, T]:
        check_url(self._url, self._policy.setting)
        failures = self._wait_for_turn()
        pace = _Pace(pause_s=self._policy.gap_s)
        try:
            body = fetch(self._url)
            return body, read(body)
        except ServiceError as error:
            if error.trouble not in _NEEDS_NO_PAUSE:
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
            trouble, failures = ServiceTrouble(pace.trouble), int(pace.failures)
        except (OSError, ValueError, TypeError):
            return 0
        if wait_s > _LONGEST_WAIT_S:
            raise self._failure(trouble, wait_s)
        if wait_s > 0:
            self._sleep(wait_s)
        return failures

    def _failure(self, trouble: ServiceTrouble, wait_s: float) -> Failure:
        name, setting = self._policy.name, self._policy.setting
        wait = timedelta(seconds=max(wait_s, 10))
        return Failure(message(f"sources.{trouble}", service=name, setting=setting, wait=wait))

    def _file(self, key: str, kind: str) -> Path:
        digest = hashlib.sha256(f"{self._url}\n{key}".encode()).hexdigest()[:32]
        return self._home / "cache" / f"{self._policy.name.lower()}-{digest}.{kind}"


def _save(path: Path, content: dict[str, Any]) -> None:
    write_private(path, json.dumps(content))


def _forget_old_answers(folder: Path, now: float) -> None:
    for path in folder.glob("*.answer"):
        with suppress(OSError):
            if now - path.stat().st_mtime > _KEEP_S:
                path.unlink()
