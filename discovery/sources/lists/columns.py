"""What each column of a list is used for, going by its heading."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from itertools import islice

from muster.discovery.sources.lists.table import PHONE_LIKE, ListTable
from muster.discovery.text import one_line, words
from muster.locales import Message, message

MAX_OWN_COLUMNS = 30
_SAMPLES = 3


class Role(StrEnum):
    """What a column is used for. From `OPENING_HOURS` to `WEBSITE`, the value is an OSM tag."""

    NAME = "name"
    PERSON = "person"
    """Part of a person's name, which stands in where a row has no other."""
    PHONE = "phone"
    OPENING_HOURS = "opening_hours"
    ADDRESS = "addr:full"
    STREET = "addr:street"
    HOUSENUMBER = "addr:housenumber"
    POSTCODE = "addr:postcode"
    CITY = "addr:city"
    CUISINE = "cuisine"
    WEBSITE = "website"
    LAT = "lat"
    LON = "lon"
    OWN = "own"
    """Stays with the business, for questions and the export."""
    UNUSED = "unused"


class PhoneLine(IntEnum):
    """Kinds of phone number, the best one to ring first."""

    BUSINESS = 0
    PLAIN = 1
    MOBILE = 2
    OTHER = 3
    PRIVATE = 4
    FAX = 5


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role
    rank: int = 0
    """Among columns of one role, a row takes its value from the lowest that is filled."""
    line: PhoneLine | None = None
    samples: tuple[str, ...] = ()

    @property
    def is_fax(self) -> bool:
        return self.line is PhoneLine.FAX

    @property
    def why_unused(self) -> Message | None:
        if self.role is not Role.UNUSED or self.line is None or self.line < PhoneLine.OTHER:
            return None
        return message(f"lists.unused_{self.line.name.lower()}")


# Headings as `words` spells them, joined. Of two for one role, the earlier counts first.
_HEADINGS = {
    Role.NAME: "businessname firmenname business firma company companyname betrieb geschaeft"
    " unternehmen organizationname organisationname organization organisation name bezeichnung"
    " anbieter praxis apotheke restaurant lieferant supplier suppliername vendor vendorname"
    " haendler werkstatt hotel laden shop store pharmacy practice displayname anzeigename fullname",
    Role.PERSON: "vorname firstname givenname nachname lastname familyname surname",
    Role.OPENING_HOURS: "telefonzeiten phonehours openinghours openingtimes hours oeffnungszeiten"
    " oeffnungszeit offnungszeiten sprechzeiten sprechzeit sprechstunden sprechstunde"
    " geschaeftszeiten geschaeftszeit buerozeiten praxiszeiten ladenzeiten servicezeiten"
    " erreichbarkeit geoeffnet businesshours officehours storehours tradinghours workinghours"
    " hoursofoperation",
    Role.LAT: "lat latitude breite breitengrad",
    Role.LON: "lon lng long longitude laenge laengengrad",
    Role.ADDRESS: "address adresse anschrift addressformatted",
    Role.STREET: "street strasse streetaddress addressstreet",
    Role.HOUSENUMBER: "housenumber hausnummer hausnr",
    Role.POSTCODE: "postcode postalcode zip zipcode plz postleitzahl addresspostalcode",
    Role.CITY: "city town ort stadt addresscity",
    Role.CUISINE: "cuisine kueche",
    Role.WEBSITE: "website webseite homepage webpage web url internet websitevalue",
}
_KNOWN = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
_BUSINESS = re.compile(
    "gesch(?:aeft(?:liche?|l|s)?)?|business|work|arbeit|dienst(?:liche?|l)?|buero|office|firm(?:a|en)"
    "|company|praxis|zentrale|haupt|main|primary"
)
# Whoever answers there speaks for the business.
_FRONT_DESK = re.compile(
    "anmeldung|empfang|rezeption|reception|frontdesk"
    "|sekretariat|termin(?:e|vergabe)?|appointments?|reservierung(?:en)?|reservations?|bookings?"
    "|bestellung(?:en)?|orders?|theke|counter|laden|shop|store|filiale|werkstatt|switchboard"
)
_PRIVATE = re.compile("privat|home(?!page)|personal|persoenlich|zuhause|daheim")
_MOBILE = re.compile("mobile?|handy|cell(?:ular)?|iphone")
_PHONE = re.compile("tele(?:f|ph)one?|phone|tel|rufnummer|festnetz|landline|fon")
_FILLER = re.compile("nummer|number|contact|kontakt|value|nr|no")
_ANY_LINE = re.compile("fon|phone|tel|ruf|handy|mobil|cell|pager|isdn|callback|rueckmeldung")
_PHONE_AND_FAX = re.compile(r"(?:tel|phone)\w*\.? ?(?:[/&+]|und|and) ?fax", re.IGNORECASE)
_LABEL = re.compile(r"\(.*")


def is_heading_row(cells: Sequence[str]) -> bool:
    """Whether these cells name both a business and a number."""
    found = [_by_heading(0, cell) for cell in cells if cell]
    named = any(each.role in (Role.NAME, Role.PERSON) for each in found)
    return named and any(each.line is not None for each in found)


def is_heading(cell: str) -> bool:
    column = _by_heading(0, cell)
    return column.role is not Role.OWN and column.line is not PhoneLine.OTHER


def read_columns(table: ListTable, chosen: Mapping[int, Role]) -> list[Column]:
    """The columns that hold anything, or are known by their heading, with the person's changes."""
    columns = [_by_content(_by_heading(i, text), table) for i, text in enumerate(table.headings)]
    if not any(each.role is Role.PHONE for each in columns):
        # "Telefon Lager" is passed over beside a plainer heading, and taken where it is alone.
        others = [each for each in columns if each.line is PhoneLine.OTHER and each.samples]
        if len(others) == 1 and _PHONE.search(_joined(others[0].heading)):
            columns[others[0].index] = replace(others[0], role=Role.PHONE)
    for index, role in chosen.items():
        if 0 <= index < len(columns) and not (role is Role.PHONE and columns[index].is_fax):
            columns[index] = replace(columns[index], role=role)
    columns = [each for each in columns if each.samples or each.role not in (Role.OWN, Role.UNUSED)]
    surplus = [each for each in columns if each.role is Role.OWN][MAX_OWN_COLUMNS:]
    return [replace(each, role=Role.UNUSED) if each in surplus else each for each in columns]


def _by_heading(index: int, heading: str) -> Column:
    heading = one_line(heading, 80)
    joined = _joined(heading)
    if _PRIVATE.search(joined) and (line := _line(heading)) is None:
        own = not _KNOWN.get(_PRIVATE.sub("", joined))
        return Column(index, heading, Role.OWN if own else Role.UNUSED)
    for spelling in (joined, _joined(_LABEL.sub("", heading)), _BUSINESS.sub("", joined)):
        if spelling in _KNOWN:
            return Column(index, heading, *_KNOWN[spelling])
    if (line := _line(heading)) is not None:
        role = Role.PHONE if line < PhoneLine.OTHER else Role.UNUSED
        return Column(index, heading, role, line, line)
    return Column(index, heading, Role.OWN, len(_KNOWN))


def _line(heading: str) -> PhoneLine | None:
    joined = _joined(_PHONE_AND_FAX.sub("phone", heading))
    if "fax" in joined:
        return PhoneLine.FAX
    if _PRIVATE.search(joined):
        rest = _PRIVATE.sub("", joined)
        is_line = _ANY_LINE.search(rest) or rest.removeprefix("e") in ("", "nummer", "number", "nr")
        return PhoneLine.PRIVATE if is_line else None
    rest, businesses = _BUSINESS.subn("", joined)
    rest, desks = _FRONT_DESK.subn("", rest)
    rest, mobiles = _MOBILE.subn("", rest)
    rest, phones = _PHONE.subn("", rest)
    if (mobiles or phones) and not _FILLER.sub("", rest):
        landline = PhoneLine.BUSINESS if businesses or desks else PhoneLine.PLAIN
        return PhoneLine.MOBILE if mobiles else landline
    if businesses and joined in ("geschaeftlich", "dienstlich", "work", "office", "buero"):
        return PhoneLine.BUSINESS
    return PhoneLine.OTHER if _ANY_LINE.search(joined) else None


def _by_content(column: Column, table: ListTable) -> Column:
    filled = (cells[column.index] for _, cells in table.rows if cells[column.index])
    values = [one_line(value, 60) for value in islice(filled, 20)]
    column = replace(column, samples=tuple(dict.fromkeys(values))[:_SAMPLES])
    # "Titel", "Beruf" and "Telefonnotiz" only look like the heading of a number.
    vague = column.line is PhoneLine.BUSINESS and not _ANY_LINE.search(_joined(column.heading))
    unsure = vague or column.line is PhoneLine.OTHER
    if unsure and sum(bool(PHONE_LIKE.match(value)) for value in values) * 2 <= len(values):
        return replace(column, role=Role.OWN, line=None)
    return column


def _joined(heading: str) -> str:
    return re.sub(r"\d", "", "".join(words(heading)))
