"""Briefs on their way from the form to the confirmation."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from muster.engine.briefs import Brief
from muster.engine.ledger import UNFINISHED_LIFE, NoteKind, NoteStore, Transaction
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

    @property
    def version(self) -> str:
        """Changes with the brief, so that a page can say which one it showed."""
        return hashlib.sha256(repr(self.brief).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class TypedForm:
    """A draft's form from the first keystroke until it is accepted, under the draft's key."""

    errand: str
    values: Mapping[str, str]
    brief: Brief | None = None
    """The draft's brief at the time, to tell what has been changed elsewhere since."""


DRAFTS = NoteKind("draft", Draft, UNFINISHED_LIFE)
_FORMS = NoteKind("typed_form", TypedForm, UNFINISHED_LIFE)


class Drafts(NoteStore):
    def key_for(self, errand_id: str, wanted: str = "") -> str:
        """`wanted` if it is a key and no other errand's, or else a new one. Stores nothing."""
        draft, typed = self.get(wanted), self.typed(wanted)
        owner = draft.brief.errand if draft else typed.errand if typed else errand_id
        usable = owner == errand_id and re.fullmatch("[0-9a-f]{16}", wanted)
        return wanted if usable else secrets.token_hex(8)

    def typed(self, key: str) -> TypedForm | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(_FORMS, key)

    def keep_typed(self, key: str, errand_id: str, values: Mapping[str, str]) -> None:
        with self._ledger.writing() as tx:
            draft = tx.notes.get(DRAFTS, key)
            tx.notes.put(_FORMS, key, TypedForm(errand_id, values, draft.brief if draft else None))

    def forget_typed(self, key: str) -> None:
        self._put(_FORMS, key, None)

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


def forget_typed_forms(tx: Transaction, errand_id: str) -> None:
    """All of one errand, since half-typed text does not tell which request it is about."""
    for key, typed in tx.notes.all(_FORMS).items():
        if typed.errand == errand_id:
            tx.notes.put(_FORMS, key, None)


def forget_unconfirmed(tx: Transaction, is_meant: Callable[[Brief], bool]) -> None:
    """The drafts and unconfirmed plans of some briefs."""
    for key, draft in tx.notes.all(DRAFTS).items():
        if is_meant(draft.brief):
            tx.notes.put(DRAFTS, key, None)
    for plan in tx.plans.unused():
        if is_meant(plan.brief):
            tx.plans.withdraw(plan.token)


def _what_is_planned(draft: Draft) -> tuple[object, ...]:
    return draft.brief, draft.picks, draft.again
