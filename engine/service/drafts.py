"""Errands on their way from the form to the confirmation."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from muster.engine.ledger.notes import NoteKind
from muster.engine.model.brief import Brief
from muster.engine.service.notes import NoteStore

DRAFT_LIFE = timedelta(days=2)


@dataclass(frozen=True)
class Draft:
    """An errand on its way from the form to the confirmation."""

    brief: Brief
    picks: tuple[str, ...] | None = None
    again: tuple[str, ...] = ()
    accept_stale: bool = False
    live: bool = False
    """Whether to offer real calls first, as when a real errand is repeated."""


DRAFTS = NoteKind("draft", Draft, DRAFT_LIFE)


class Drafts(NoteStore):
    def get(self, key: str) -> Draft | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(DRAFTS, key)

    def save(self, draft: Draft, key: str | None = None) -> str:
        return self._put(DRAFTS, key or secrets.token_hex(8), draft)
