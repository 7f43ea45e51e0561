"""Numbers and businesses that the person supplied because the map lacks them."""

import secrets

from muster.discovery import Business, Category, Place
from muster.engine.ledger.notes import NoteKind
from muster.engine.service.notes import NoteStore, checked_name, checked_phone

NUMBERS = NoteKind("number", str)
ADDED = NoteKind("business", Business)


class Corrections(NoteStore):
    def numbers(self) -> dict[str, str]:
        """Numbers that the person supplied, by business id."""
        return self._all(NUMBERS)

    def add_number(self, business_id: str, number: str, country: str | None) -> None:
        self._put(NUMBERS, business_id, checked_phone(number, country))

    def added_businesses(self, *, fictional: bool = False) -> list[Business]:
        return [each for each in self._all(ADDED).values() if each.fictional == fictional]

    def add_business(
        self, name: str, number: str, category: Category, place: Place, *, fictional: bool = False
    ) -> Business:
        """Remember a business that the map lacks. It is found by searches around `place`."""
        tags = {category[0]: category[1], "phone": checked_phone(number, place.country)}
        if fictional:
            tags["muster:demo"] = "yes"
        business = Business(
            f"own/{secrets.token_hex(4)}", checked_name(name), place.lat, place.lon, tags
        )
        self._put(ADDED, business.id, business)
        return business

    def corrected(self) -> frozenset[str]:
        """The ids of the businesses whose number the person supplied."""
        return frozenset((*self._all(NUMBERS), *self._all(ADDED)))

    def forget(self, business_id: str) -> None:
        self._put(NUMBERS, business_id, None)
        self._put(ADDED, business_id, None)
