"""From a brief to its candidates: sources, lists, the person's corrections, calling order."""

from muster.engine.search.background_fetch import BackgroundFetch, FetchState
from muster.engine.search.candidates import OPENS_LATER, BusinessSearch, SearchResult
from muster.engine.search.corrections import Corrections
from muster.engine.search.do_not_call import DoNotCallList
from muster.engine.search.favourites import Favourites
from muster.engine.search.lists import Lists, forget_list
from muster.engine.search.sources import DEMO, AmbiguousPlace, Sources, UnreadList

__all__ = [
    "DEMO", "OPENS_LATER", "AmbiguousPlace", "BackgroundFetch", "BusinessSearch", "Corrections",
    "DoNotCallList", "Favourites", "FetchState", "Lists", "SearchResult", "Sources", "UnreadList",
    "forget_list",
]  # fmt: skip
