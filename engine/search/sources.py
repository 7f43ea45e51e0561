"""Which source of businesses a brief is answered from."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from muster import discovery
from muster.discovery import Place, Source, read_file
from muster.engine.search.background_fetch import BackgroundFetch
from muster.engine.search.lists import UPLOADED, Lists, UploadedList
from muster.engine.settings import Settings
from muster.locales import BadInput, Language, Message, message

DEMO = "demo"
MOST_PLACE_CHARACTERS = 200


class AmbiguousPlace(BadInput):
    """Several places match. Pass one of `choices` as the brief's `place`."""

    code = "ambiguous_place"

    def __init__(self, text: str, choices: list[Place]) -> None:
        listed = [f"{each.label} ({each.lat:.5f},{each.lon:.5f})" for each in choices]
        reason = message("find.ambiguous", text=text, choices=listed)
        super().__init__(reason, {"near": reason})
        self.choices = choices


class UnreadList(BadInput):
    """An uploaded list gave no businesses. Its preview may mend that."""


class Sources:
    def __init__(
        self,
        settings: Settings,
        lists: Lists,
        *,
        extract: Path | str | None,
        csv: Path | str | None,
        places: Path | str | None = None,
    ) -> None:
        self.extract = Path(extract) if extract else None
        self.csv = Path(csv) if csv else None
        self.places = Path(places) if places else None
        self.on_indexing: Callable[[float], None] | None = None
        """Told what fraction of an extract, or of a file of places, has been indexed."""
        self.overture = discovery.OverturePlaces(settings.home, self.places, self._report_indexing)
        self.number_fetch = BackgroundFetch(busy=message("pick.fetch_busy"))
        self._settings = settings
        self.lists = lists

    def named(self, name: str | None) -> Source:
        """The source that a brief's `source` names, or the one that Muster was started with."""
        if name is None:
            return self.default
        if name == DEMO:
            return self._town
        return discovery.BusinessList(self._uploaded(name).businesses, self._map_data)

    def for_searching(self, name: str | None) -> Source:
        """As `named`, but a list that could not be read is refused. It can still locate places."""
        if name is None or name == DEMO:
            return self.named(name)
        listed = self._uploaded(name)
        if listed.problem:
            raise UnreadList(listed.problem, {"source": listed.problem})
        return discovery.BusinessList(listed.businesses, self._map_data)

    def locate(
        self, near: object, source: str | None = None, language: Language | None = None
    ) -> Place:
        if near is not None and not isinstance(near, str):
            raise BadInput.in_fields({"near": message("find.place_as_text")})
        if not near or not near.strip():
            raise BadInput.in_fields({"near": message("find.no_place")})
        if len(near) > MOST_PLACE_CHARACTERS:
            reason = message("find.long_place", most=MOST_PLACE_CHARACTERS)
            raise BadInput.in_fields({"near": reason})
        geocoder = self.named(source)
        try:
            places = geocoder.locate(near.strip(), language)
        except BadInput as refused:
            raise BadInput.in_fields({"near": refused.reason}) from None
        if len(places) > 1:
            raise AmbiguousPlace(near, places)
        return places[0]

    def upload(self, file_name: str, data: bytes) -> str:
        """Keep a list, and return the `source` by which a brief refers to it."""
        return self.lists.upload(file_name, data)

    def is_list(self, name: str | None) -> bool:
        return name.startswith(UPLOADED) if name else self.csv is not None

    def list_id(self, name: str | None) -> str | None:
        """What tells one list from another. None if the source is no list."""
        return (name or f"file:{self.csv and self.csv.name}") if self.is_list(name) else None

    def list_summary(self, name: str | None) -> list[Message]:
        """Which columns of a list were used and passed over. Empty if the source is no list."""
        listed = self._list(name)
        return list(listed.summary) if listed else []

    def own_headings(self, name: str | None) -> list[str]:
        """A list's further columns, which a question can use."""
        listed = self._list(name)
        return (
            list(discovery.own_columns(listed.businesses[0]))
            if listed and listed.businesses
            else []
        )

    def could_have_more_numbers(self, name: str | None, place: Place, radius_m: int) -> bool:
        """Whether this is a search of the map, in an area for which Overture is not at hand."""
        on_the_map = name != DEMO and not self.is_list(name) and place.located
        return (
            on_the_map and not self.default.fictional and not self.overture.covers(place, radius_m)
        )

    def prepare(self) -> None:
        """Read the files now, so that a fault in one shows before the first search."""
        _ = self.default
        if isinstance(self._map_data, discovery.Extract):
            self._map_data.prepare()
        self.overture.prepare()

    def forget_searches(self) -> None:
        """Delete what reveals where the person searched: cached answers and fetched areas."""
        for answer in self._settings.home.glob("cache/*.answer"):
            answer.unlink(missing_ok=True)
        self.overture.forget()

    @cached_property
    def default(self) -> Source:
        if listed := self._list_file:
            return discovery.BusinessList(listed.businesses, self._map_data)
        return self.overture.beside(self._map_data)

    def _list(self, name: str | None) -> UploadedList | None:
        return self._list_file if name is None else self.lists.get(name)

    def _uploaded(self, name: str) -> UploadedList:
        if listed := self.lists.get(name):
            return listed
        if name.startswith(UPLOADED):
            raise BadInput.in_fields({"source": message("find.list_gone")})
        raise BadInput.in_fields({"source": message("find.unknown_source", name=name[:80])})

    @cached_property
    def _list_file(self) -> UploadedList | None:
        if self.csv is None:
            return None
        reading = discovery.inspect_list(read_file(self.csv), self.csv.name)
        if reading.problem:
            raise BadInput(reading.problem)
        return UploadedList(reading.name, reading.businesses, tuple(reading.summary))

    @cached_property
    def _map_data(self) -> Source:
        settings = self._settings
        if self.extract:
            return discovery.Extract(self.extract, settings.home, self._report_indexing)
        return discovery.PublicServices(
            settings.home, settings.overpass_url, settings.nominatim_url
        )

    @cached_property
    def _town(self) -> Source:
        return discovery.demo_town()

    def _report_indexing(self, fraction: float) -> None:
        if self.on_indexing:
            self.on_indexing(fraction)
