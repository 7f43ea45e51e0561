"""Numbers, phone hours and businesses that the person supplied because the map lacks them."""

import hashlib

from muster.discovery import (
    DEMO_TAG,
    Business,
    Candidate,
    Category,
    Exclusion,
    Place,
    category_tags,
    describe_exclusion,
    parse_hours,
)
from muster.engine.ledger import NoteKind, NoteStore, PhoneHoursList, checked_name, checked_phone
from muster.locales import BadInput, Message

NUMBERS = NoteKind("number", str)
ADDED = NoteKind("business", Business)


class Corrections(NoteStore):
    def numbers(self) -> dict[str, str]:
        """Numbers that the person supplied, by business id."""
        return self._all(NUMBERS)

    def add_number(self, business_id: str, number: str, country: str | None) -> None:
        self._put(NUMBERS, business_id, checked_phone(number, country))

    def phone_hours(self) -> dict[str, str]:
        """When each number is answered, as the person entered it or a voicemail told it."""
        return {phone: each.text for phone, each in self._phone_hours.all().items()}

    def correct(self, candidate: Candidate, number: str, hours: str, country: str | None) -> None:
        """Store whichever of the two has changed. Empty `hours` remove those that are known."""
        if candidate.excluded is Exclusion.DO_NOT_CALL:
            # Another number would be a way around the ban.
            raise BadInput.in_fields({"phone": describe_exclusion(candidate)})
        faults: dict[str, Message] = {}
        try:
            number = checked_phone(number, country)
        except BadInput as refused:
            faults["phone"] = refused.reason
        try:
            hours = parse_hours(hours) if hours.strip() else ""
        except BadInput as refused:
            faults["phone_hours"] = refused.reason
        if faults:
            raise BadInput.in_fields(faults)
        if number != candidate.phone:
            self._put(NUMBERS, candidate.business.id, number)
        if hours and hours != self.phone_hours().get(number):
            self._phone_hours.enter(number, hours)
        elif not hours and number == candidate.phone:
            self._phone_hours.remove(number)

    def added_businesses(self, *, fictional: bool = False) -> list[Business]:
        return [each for each in self._all(ADDED).values() if each.fictional == fictional]

    def add_business(
        self, name: str, number: str, category: Category, place: Place, *, fictional: bool = False
    ) -> Business:
        """Remember a business that the map lacks. It is found by searches around `place`.

        Its id comes from its number and kind, so that adding it twice leaves one.
        """
        name = checked_name(name)
        tags = {**category_tags(category), "phone": checked_phone(number, place.country)}
        if fictional:
            tags[DEMO_TAG] = "yes"
        id = hashlib.sha256(repr(sorted(tags.items())).encode()).hexdigest()[:12]
        business = Business(f"own/{id}", name, place.lat, place.lon, tags)
        self._put(ADDED, business.id, business)
        return business

    def corrected(self) -> frozenset[str]:
        """The ids of the businesses whose number the person supplied."""
        return frozenset((*self._all(NUMBERS), *self._all(ADDED)))

    def forget(self, business_id: str) -> None:
        self._put(NUMBERS, business_id, None)
        self._put(ADDED, business_id, None)

    @property
    def _phone_hours(self) -> PhoneHoursList:
        return PhoneHoursList(self._ledger, self._clock)
