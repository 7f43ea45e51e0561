"""The map of a search or a run, for `frame` in templates/parts/map.html.

folium evaluates the text that it is given, on the server and again in the browser. So it gets
coordinates and percent-encoded ids only, and static/js/map.js takes every word from the page.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from markupsafe import Markup

from muster.discovery import Business, Candidate, Credit, Origin, Place, credits_for
from muster.engine import Muster
from muster.engine.briefs import Brief
from muster.engine.search import DEMO

_RINGS_M = (100, 250, 500, 1000, 2000, 5000, 10_000, 20_000)
_EUROPE = (51.0, 6.0)


@dataclass(frozen=True)
class Map:
    name: str
    """The id of its element, and the variable that `script` keeps it in."""
    markers: str
    """The variable that holds the businesses' layer."""
    script: Markup
    home: Place | None
    rings_m: tuple[int, ...]
    """Distances to draw around home. The last is the radius of the search."""
    tile_url: str | None
    streets_url: str | None
    fictional: bool
    credits: list[Credit]
    """Besides OpenStreetMap, which every real map names for its tiles and streets."""


def draw(muster: Muster, brief: Brief, candidates: Sequence[Candidate]) -> Map | None:
    """None for a typed number or a list without positions, which are nowhere in particular."""
    businesses = [each.business for each in candidates]
    listed = any(each.origin is Origin.LIST for each in businesses)
    placed = any(each.lat is not None for each in businesses)
    if brief.phone or not brief.place.located or (listed and not placed):
        return None
    return draw_around(muster, brief.place, round(brief.radius_km * 1000), brief.source, businesses)


def draw_around(
    muster: Muster,
    home: Place | None,
    radius_m: int,
    source: str | None,
    businesses: Sequence[Business] = (),
) -> Map:
    import folium

    fictional = source == DEMO or any(each.fictional for each in businesses)
    built = folium.Map(
        location=(home.lat, home.lon) if home else _EUROPE,
        zoom_start=14 if home else 4,
        tiles=None,
        zoom_control=False,
        attribution_control=False,
        prefer_canvas=True,
        zoom_snap=0.25,
    )
    markers = folium.GeoJson(_points(businesses), marker=folium.CircleMarker()).add_to(built)
    figure = built.get_root()
    figure.render()
    return Map(
        name=built.get_name(),
        markers=markers.get_name(),
        script=Markup(figure.script.render()),  # type: ignore[attr-defined]
        home=home,
        rings_m=(*(each for each in _RINGS_M if each < radius_m * 0.8), radius_m),
        tile_url=None if fictional else muster.settings.tile_url,
        streets_url=_streets_url(home, radius_m, source) if home else None,
        fictional=fictional,
        credits=[each for each in credits_for(businesses) if "openstreetmap" not in each.url],
    )


def _points(businesses: Sequence[Business]) -> dict[str, object]:
    """One feature for all, which is a quarter of the size and time of one feature each."""
    placed = [
        (quote(each.id), (round(each.lon, 5), round(each.lat, 5)))
        for each in businesses
        if each.lat is not None and each.lon is not None
    ]
    return {
        "type": "Feature",
        "properties": {"ids": [id for id, _ in placed]},
        "geometry": {"type": "MultiPoint", "coordinates": [point for _, point in placed]},
    }


def _streets_url(home: Place, radius_m: int, source: str | None) -> str:
    # Addresses end up in logs, so this one names the neighbourhood and not the house.
    near = {"lat": round(home.lat, 2), "lon": round(home.lon, 2), "radius_m": radius_m + 800}
    return f"/streets?{urlencode(near | {'source': source or ''})}"
