"""Which source of businesses a brief is answered from."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from muster import discovery
from muster.discovery import Place, Source
from muster.engine.model.errors import AmbiguousPlace
from muster.engine.service.files import read_file
from muster.engine.service.lists import Lists
from muster.engine.settings import Settings
from muster.locales import BadInput, message

DEMO = "demo"
UPLOADED = "list:"
MOST_PLACE_CHARACTERS = 200


class Sources:
    def __init__(
        self,
        settings: Settings,
        lists: Lists,
        *,
        extract: Path | str | None,
        csv: Path | str | None,
    ) -> None:
        self.extract = Path(extract) if extract else None
        self.csv = Path(csv) if csv else None
        self.on_indexing: Callable[[float], None] | None = None
        """Told what fraction of an extract has been indexed."""
        self._settings = settings
        self._lists = lists

    def named(self, name: str | None) -> Source:
        """The source that a brief's `source` names, or the one that Muster was started with."""
        if name is None:
            return self.default
        if name == DEMO:
            return self._town
        listed = name.startswith(UPLOADED) and self._lists.businesses(name.removeprefix(UPLOADED))
        if not listed:
            raise BadInput.in_fields({"source": message("find.unknown_source", name=name)})
        return discovery.BusinessList(listed, self._map_data)

    def locate(self, near: object, source: str | None = None, language: str = "en") -> Place:
        if near is not None and not isinstance(near, str):
            raise BadInput.in_fields({"near": message("find.place_as_text")})
        if not near or not near.strip():
            raise BadInput.in_fields({"near": message("find.no_place")})
        if len(near) > MOST_PLACE_CHARACTERS:
            reason = message("find.long_place", most=MOST_PLACE_CHARACTERS)
            raise BadInput.in_fields({"near": reason})
        geocoder = self.named(source)
        try:
            places = geocoder.locate(near.strip(), "de" if language == "de" else "en")
        except BadInput as refused:
            raise BadInput.in_fields({"near": refused.reason}) from None
        if len(places) > 1:
            raise AmbiguousPlace(near, places)
        return places[0]

    def upload(self, file_name: str, data: bytes) -> str:
        """Keep a CSV list, and return the `source` by which a brief refers to it."""
        return UPLOADED + self._lists.upload(file_name, discovery.read_list(data, file_name))

    def prepare(self) -> None:
        """Read the files now, so that a fault in one shows before the first search."""
        _ = self.default
        if self.extract and isinstance(self._map_data, discovery.Extract):
            self._map_data.prepare()

    def forget_searches(self) -> None:
        """Empty the cache of the public services, which holds the addresses looked up."""
        for answer in self._settings.home.glob("cache/*.answer"):
            answer.unlink(missing_ok=True)

    @cached_property
    def default(self) -> Source:
        if self.csv is None:
            return self._map_data
        listed = discovery.read_list(read_file(self.csv), self.csv.name)
        return discovery.BusinessList(listed, self._map_data)

    @cached_property
    def _map_data(self) -> Source:
        if self.extract is None:
            return self._public
        return discovery.Extract(self.extract, self._settings.home, self._report_indexing)

    @cached_property
    def _public(self) -> "discovery.PublicServices":
        settings = self._settings
        return discovery.PublicServices(
            settings.home, settings.overpass_url, settings.nominatim_url
        )

    @cached_property
    def _town(self) -> Source:
        return discovery.demo_town()

    def _report_indexing(self, fraction: float) -> None:
        if self.on_indexing:
            self.on_indexing(fraction)
