"""Numbers, phone hours and businesses that the person supplied because the map lacks them."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from muster.discovery import (
    DEMO_TAG,
    Business,
    Candidate,
    Category,
    Exclusion,
    Place,
    category_tags,
    describe_exclusion,
    own_columns,
    parse_hours,
    with_own_columns,
    zone_of_number,
)
from muster.engine.ledger import (
    NoteKind,
    NoteStore,
    PhoneHoursList,
    Transaction,
    checked_name,
    checked_phone,
)
from muster.locales import BadInput, Message, message

NUMBERS = NoteKind("number", str)
ADDED = NoteKind("business", Business)
_LIST_TAG = "muster:list"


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

    def added_businesses(
        self, *, fictional: bool = False, to_list: str | None = None
    ) -> list[Business]:
        """Those that were added to one list, or else to the map."""
        added = self._all(ADDED).values()
        return [e for e in added if (e.fictional, e.tags.get(_LIST_TAG)) == (fictional, to_list)]

    def add_business(
        self, name: str, number: str, category: Category, place: Place, *, fictional: bool = False
    ) -> Business:
        """Remember a business that the map lacks. It is found by searches around `place`."""
        tags = category_tags(category) | ({DEMO_TAG: "yes"} if fictional else {})
        business = replace(
            _own_business(name, number, tags, place, {}), lat=place.lat, lon=place.lon
        )
        self._put(ADDED, business.id, business)
        return business

    def add_to_list(
        self,
        name: str,
        number: str,
        category: Category,
        place: Place,
        list_id: str,
        cells: Mapping[str, str],
    ) -> Business:
        """Remember a further row of one list. `cells` are by heading, and none may be empty."""
        empty = (heading for heading, cell in cells.items() if not cell.strip())
        faults = {f"cell.{each}": message("lists.cell_needed", heading=each) for each in empty}
        tags = category_tags(category) | {_LIST_TAG: list_id}
        business = _own_business(name, number, tags, place, faults)
        before = self._all(ADDED).get(business.id)
        business = with_own_columns(business, {**(own_columns(before) if before else {}), **cells})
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


def forget_added_rows(tx: Transaction, list_id: str) -> None:
    for id, business in tx.notes.all(ADDED).items():
        if business.tags.get(_LIST_TAG) == list_id:
            tx.notes.put(ADDED, id, None)


def _own_business(
    name: str, number: str, tags: Mapping[str, str], place: Place, other_faults: dict[str, Message]
) -> Business:
    """Its id comes from its number and tags, so that adding it twice leaves one."""
    faults: dict[str, Message] = {}
    try:
        name = checked_name(name)
    except BadInput as refused:
        faults["name"] = refused.reason
    try:
        phone = checked_phone(number, place.country)
    except BadInput as refused:
        faults["phone"] = refused.reason
    if faults := faults | other_faults:
        raise BadInput.in_fields(faults)
    tags = {**tags, "phone": phone}
    id = hashlib.sha256(repr(sorted(tags.items())).encode()).hexdigest()[:12]
    return Business(f"own/{id}", name, None, None, tags, zone_of_number(phone, place))
