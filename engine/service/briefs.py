"""Reading a brief, checking it against its errand, and locating it."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from muster.discovery import Place
from muster.engine.briefs import check_document, make_brief, read_document
from muster.engine.content_policy import Emergency
from muster.engine.model.brief import Brief
from muster.engine.service.errands import Errands
from muster.engine.service.files import read_file
from muster.engine.service.sources import Sources
from muster.locales import BadInput, Problem

__all__ = ["Briefs", "Emergency"]


class Briefs:
    def __init__(self, errands: Errands, sources: Sources) -> None:
        self._errands = errands
        self._sources = sources

    def read(
        self, given: Mapping[str, Any] | Path | str, place: Place | None, now: datetime
    ) -> Brief:
        if not isinstance(given, Mapping):
            given = read_document(read_file(Path(given)), Path(given).name)
        document = dict(given)
        errand = self._errands.get(document.get("errand"))
        if place is None:
            source = str(document["source"]) if document.get("source") else None
            try:
                place = self._sources.locate(
                    document.get("near"), source, str(document.get("language"))
                )
            except Problem as problem:
                # An emergency must be met even when the map service is down.
                others = check_document(errand, document, now)
                if isinstance(problem, BadInput):
                    problem.fields = others | problem.fields
                raise
        return make_brief(errand, document, place, now)
