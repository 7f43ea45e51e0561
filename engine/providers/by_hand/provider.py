"""A provider that rings nobody: a call stays open until the person says how it went."""

from collections.abc import Callable, Mapping
from typing import Any

from muster.engine.model.progress import Progress
from muster.engine.model.report import Ending, Report
from muster.engine.providers.contract import NOTHING_SEEN, Abilities, ProviderInfo, always
from muster.engine.providers.replies import Accepted, Deferred, Snapshot

BY_HAND = ProviderInfo(
    "by_hand", "Muster", Abilities(person_dials=True), lambda _, phone: {"phone": phone}
)


def report_of(answers: Mapping[str, str], ending: Ending = Ending.CONNECTED) -> Report:
    """What the person entered, by result field. It has no transcript, and needs none."""
    if ending is not Ending.CONNECTED:
        return Report(ending)
    result = {"answered_by": "person", "finished": "yes", **answers}
    return Report(ending, result, connected=True, entered=frozenset(result))


class ByHand:
    info = BY_HAND

    def account(self, key: str) -> str:
        return self.info.name

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = always
    ) -> Accepted | Deferred:
        return Accepted(self.get(key)) if may_send() else Deferred(line_busy=False)

    def search(self, key: str) -> None:
        """Only the person knows whether they dialled."""

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot:
        return Snapshot(id, queued=False, ended=False, report=None)

    def events(self, id: str, progress: Progress) -> Progress:
        return progress

    def cancel(self, id: str) -> bool:
        return False

    def hang_up(self, id: str) -> bool:
        return False

    def check_key(self) -> None:
        """There is no key."""

    def close(self) -> None:
        """Nothing is open."""
