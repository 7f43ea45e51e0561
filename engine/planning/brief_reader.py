"""Reading a brief, checking it against its errand, and locating it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from muster.discovery import BusinessList, Place, language_of, place_of_number, read_file
from muster.engine.briefs import (
    Brief,
    EmergencyWarning,
    blank,
    check_document,
    column_faults,
    emergency_line,
    emergency_warning,
    giveaways,
    is_about_health,
    make_brief,
    named_language,
    place_of_phone,
    place_without_map,
    read_document,
    spoken_texts,
)
from muster.engine.errands import Errand, Errands
from muster.engine.languages import contact_details
from muster.engine.planning.people import People
from muster.engine.search import DEMO, Sources
from muster.locales import BadInput, Message, Problem, message


class Briefs:
    def __init__(self, errands: Errands, sources: Sources) -> None:
        self._errands = errands
        self._sources = sources

    def read(
        self,
        given: Mapping[str, Any] | Path | str | bytes,
        place: Place | None,
        now: datetime,
        people: People | None = None,
    ) -> Brief:
        """From a mapping, from the file at a path, or from the bytes of such a file.

        It gains the facts kept for its person, unless its own table of facts is empty.
        """
        if isinstance(given, bytes):
            given = read_document(given, "-")
        elif not isinstance(given, Mapping):
            given = read_document(read_file(Path(given)), Path(given).name)
        document = dict(given)
        errand = self._errands.get(document.get("errand"))
        source = str(document["source"]) if document.get("source") else None
        listed = self._sources.is_list(source)
        try:
            place = place or self._locate(errand, document, source)
        except Problem as problem:
            others = check_document(errand, document, now, listed=listed)
            if isinstance(problem, BadInput):
                problem.fields = others | problem.fields
            raise
        brief = make_brief(errand, document, place, now, listed=listed)
        if listed and not brief.phone:
            self._check_columns(brief, place)
        if people and (brief.facts or "facts" not in document):
            brief = people.with_kept_facts(brief)
        named = named_language(errand, document.get("language"))
        return brief if named else _in_the_language_of_its_number(brief)

    def read_offline(self, path: Path, now: datetime) -> Brief:
        """For a call that is only played. Neither a map service nor the database is asked."""
        document = read_document(read_file(path), path.name)
        if document.get("source") == DEMO or blank(document.get("near")):
            return self.read(document, None, now)
        place = place_without_map(document) or self._sources.named(DEMO).centre()
        return self.read(document, place, now)

    def document(self, data: bytes, name: str) -> dict[str, Any]:
        """A file's TOML or JSON, not yet checked. `name` is for the messages."""
        return read_document(data, name)

    def cautions(self, brief: Brief, errand: Errand | None = None) -> list[Message]:
        """What the person typed that looks private or secret, since it is spoken as it stands.

        A plan gives its own `errand`, whose file may have changed since.
        """
        private = [
            message("briefs.looks_private", found=found)
            for text in spoken_texts(brief.document() | {"facts": None}).values()
            if (found := contact_details(text))
        ]
        return [*private, *giveaways(errand or self._errands.get(brief.errand), brief)]

    def alarming(self, document: Mapping[str, Any]) -> list[str]:
        """The texts in a document that show a sign of danger."""
        texts = spoken_texts(document).items()
        return [text for path, text in texts if emergency_warning({path: text}, None)]

    def warning(self, document: Mapping[str, Any], country: str | None) -> EmergencyWarning | None:
        """A sign of danger in a document, however faulty it is otherwise."""
        return emergency_warning(spoken_texts(document), country)

    def emergency_line(
        self, errand: Errand, details: Mapping[str, str], country: str | None
    ) -> Message | None:
        """The local number, for an errand about health."""
        return emergency_line(country) if is_about_health(errand, details) else None

    def _locate(self, errand: Errand, document: Mapping[str, Any], source: str | None) -> Place:
        near = document.get("near")
        if blank(near) and not blank(document.get("phone")):
            return place_of_phone(document)
        return self._sources.locate(near, source, named_language(errand, document.get("language")))

    def _check_columns(self, brief: Brief, place: Place) -> None:
        if any("{" in text for text in spoken_texts(brief.document()).values()):
            source = self._sources.named(brief.source)
            if isinstance(source, BusinessList):
                search = brief.search(self._errands.get(brief.errand))
                if faults := column_faults(brief, source.businesses(place, search).businesses):
                    raise BadInput.in_fields(faults)


def _in_the_language_of_its_number(brief: Brief) -> Brief:
    """`near` may be the person's home, and the number abroad."""
    if brief.short_number or not brief.phone:
        return brief
    try:
        return replace(brief, language=language_of(place_of_number(brief.phone).country))
    except BadInput:
        return brief
