"""Briefs on their way from the form to the confirmation."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime

from muster.engine.briefs import Brief
from muster.engine.ledger import UNFINISHED_LIFE, NoteKind, NoteStore
from muster.engine.runs import Mode


@dataclass(frozen=True)
class Draft:
    brief: Brief
    picks: tuple[str, ...] | None = None
    """Ids in calling order. None until the person has seen Muster's suggestion and gone on."""
    again: tuple[str, ...] = ()
    accept_stale: bool = False
    live: bool = False
    """Whether to offer real calls first, as when a real errand is repeated."""
    by_hand: bool = False
    chosen_at: datetime | None = None
    """When the person last changed the picks. None while they are Muster's suggestion."""
    token: str | None = None
    """The plan that was last offered for it."""

    @property
    def mode(self) -> Mode:
        return Mode.of(live=self.live, by_hand=self.by_hand)


DRAFTS = NoteKind("draft", Draft, UNFINISHED_LIFE)


class Drafts(NoteStore):
    def get(self, key: str) -> Draft | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(DRAFTS, key)

    def all(self) -> dict[str, Draft]:
        """The one that was saved last comes last."""
        return self._all(DRAFTS)

    def save(self, draft: Draft, key: str | None = None) -> str:
        """A change withdraws the draft's plan, so that a confirmation left open starts nothing."""
        key = key or secrets.token_hex(8)
        with self._ledger.writing() as tx:
            before = tx.notes.get(DRAFTS, key)
            token = before.token if before else None
            if before and token and _what_is_planned(before) != _what_is_planned(draft):
                tx.plans.withdraw(token)
                token = None
            tx.notes.put(DRAFTS, key, replace(draft, token=token))
        return key

    def offer(self, key: str, token: str) -> None:
        """Make this the draft's one plan, and its mode the draft's mode."""
        with self._ledger.writing() as tx:
            if (draft := tx.notes.get(DRAFTS, key)) is None:
                return
            plan = tx.plans.get(token)
            if draft.token and draft.token != token:
                tx.plans.withdraw(draft.token)
            offered = replace(draft, token=token, live=plan.live, by_hand=plan.by_hand)
            tx.notes.put(DRAFTS, key, offered)

    def withdraw_plan(self, key: str) -> None:
        with self._ledger.writing() as tx:
            if (draft := tx.notes.get(DRAFTS, key)) and draft.token:
                tx.plans.withdraw(draft.token)


def _what_is_planned(draft: Draft) -> tuple[object, ...]:
    return draft.brief, draft.picks, draft.again
