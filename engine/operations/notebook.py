"""What Muster remembers for the person between errands."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from muster.discovery import Business, Category, Place, parse_phone
from muster.engine.briefs import Brief
from muster.engine.ledger import Ledger
from muster.engine.ledger.notes import Shelf
from muster.engine.ledger.refusals import DoNotCall
from muster.engine.speech import redact
from muster.locales import BadInput, message

T = TypeVar("T")

MOST_NAME_CHARACTERS = 120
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


@dataclass(frozen=True)
class SavedBrief:
    name: str
    brief: Brief


@dataclass(frozen=True)
class UploadedList:
    name: str
    businesses: tuple[Business, ...]


_PROFILE = Shelf("profile", str)
_FAVOURITES = Shelf("favourite", bool)
_NUMBERS = Shelf("number", str)
_ADDED = Shelf("business", Business)
_BRIEFS = Shelf("brief", SavedBrief)
_LISTS = Shelf("list", UploadedList)
_DRAFTS = Shelf("draft", Draft, DRAFT_LIFE)
_SECRETS = Shelf("secret", str)
PERSONAL: tuple[Shelf[Any], ...] = (
    _PROFILE, _FAVOURITES, _NUMBERS, _ADDED, _BRIEFS, _LISTS, _DRAFTS,
)  # fmt: skip


class Notebook:
    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def profile(self) -> dict[str, str]:
        """The name, place, address and callback number last used, by their names in a form."""
        return self._all(_PROFILE)

    def remember(self, values: Mapping[str, str]) -> None:
        """Pass only values from a checked brief."""
        with self._ledger.writing() as book:
            for name, value in values.items():
                book.notes.put(_PROFILE, name, value, self._clock())

    def favourites(self) -> frozenset[str]:
        return frozenset(self._all(_FAVOURITES))

    def set_favourite(self, business_id: str, favourite: bool) -> None:
        self._put(_FAVOURITES, business_id, favourite or None)

    def numbers(self) -> dict[str, str]:
        """Numbers that the person supplied, by business id."""
        return self._all(_NUMBERS)

    def add_number(self, business_id: str, number: str, country: str | None) -> None:
        self._put(_NUMBERS, business_id, _phone(number, country))

    def added_businesses(self, *, fictional: bool = False) -> list[Business]:
        return [each for each in self._all(_ADDED).values() if each.fictional == fictional]

    def add_business(
        self, name: str, number: str, category: Category, place: Place, *, fictional: bool = False
    ) -> Business:
        """Remember a business that the map lacks. It is found by searches around `place`."""
        tags = {category[0]: category[1], "phone": _phone(number, place.country)}
        if fictional:
            tags["muster:demo"] = "yes"
        business = Business(f"own/{secrets.token_hex(4)}", _name(name), place.lat, place.lon, tags)
        self._put(_ADDED, business.id, business)
        return business

    def corrected(self) -> frozenset[str]:
        """The ids of the businesses whose number the person supplied."""
        return frozenset((*self._all(_NUMBERS), *self._all(_ADDED)))

    def forget_correction(self, business_id: str) -> None:
        self._put(_NUMBERS, business_id, None)
        self._put(_ADDED, business_id, None)

    def saved_briefs(self) -> dict[str, SavedBrief]:
        return self._all(_BRIEFS)

    def save_brief(self, name: str, brief: Brief) -> str:
        """Saving under a name that is in use replaces that brief."""
        saved = SavedBrief(_name(name), brief)
        same = (key for key, each in self.saved_briefs().items() if each.name == saved.name)
        return self._put(_BRIEFS, next(same, secrets.token_hex(6)), saved)

    def forget_brief(self, key: str) -> None:
        self._put(_BRIEFS, key, None)

    def upload(self, name: str, businesses: Sequence[Business]) -> str:
        listed = UploadedList(name[:MOST_NAME_CHARACTERS], tuple(businesses))
        return self._put(_LISTS, secrets.token_hex(6), listed)

    def uploaded(self, key: str) -> list[Business]:
        with self._ledger.reading() as book:
            listed = book.notes.get(_LISTS, key)
        return list(listed.businesses) if listed else []

    def draft(self, key: str) -> Draft | None:
        with self._ledger.reading() as book:
            return book.notes.get(_DRAFTS, key)

    def save_draft(self, draft: Draft, key: str | None = None) -> str:
        return self._put(_DRAFTS, key or secrets.token_hex(8), draft)

    def secret(self) -> str:
        """A random value that all processes on this database share, for signing cookies."""
        with self._ledger.writing() as book:
            if (secret := book.notes.get(_SECRETS, "web")) is None:
                book.notes.put(_SECRETS, "web", secret := secrets.token_hex(32), self._clock())
            return secret

    def do_not_call(self) -> list[DoNotCall]:
        with self._ledger.reading() as book:
            return book.refusals.all()

    def block(self, number: str, name: str = "", country: str | None = None) -> None:
        entry = DoNotCall(
            _phone(number, country), _name(name) if name.strip() else "", False, self._clock()
        )
        with self._ledger.writing() as book:
            book.refusals.add(entry)

    def unblock(self, number: str, country: str | None = None) -> bool:
        phone = _phone(number, country)
        with self._ledger.writing() as book:
            return book.refusals.remove(phone)

    def _all(self, shelf: Shelf[T]) -> dict[str, T]:
        with self._ledger.reading() as book:
            return book.notes.all(shelf)

    def _put(self, shelf: Shelf[T], key: str, value: T | None) -> str:
        with self._ledger.writing() as book:
            book.notes.put(shelf, key, value, self._clock())
        return key


def _phone(text: str, country: str | None) -> str:
    try:
        return parse_phone(text, country)
    except BadInput as refused:
        raise BadInput.in_fields({"phone": refused.reason}) from None


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not (0 < len(name) <= MOST_NAME_CHARACTERS and name.isprintable()):
        raise BadInput.in_fields({"name": message("find.bad_name", most=MOST_NAME_CHARACTERS)})
    return redact(name)
