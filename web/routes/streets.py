"""Streets for a map that has no tiles. They are fetched only then."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse

from muster.discovery import Place
from muster.locales import Problem
from muster.web.page import Page

router = APIRouter()


@router.get("/streets")
def streets(
    page: Page,
    lat: Annotated[float, Query(ge=-90, le=90)],
    lon: Annotated[float, Query(ge=-180, le=180)],
    radius_m: Annotated[int, Query(gt=0, le=100_000)],
    source: str = "",
) -> Response:
    place = Place(lat, lon, "", "UTC", None, None)
    try:
        return JSONResponse(page.muster.sources.named(source or None).streets(place, radius_m))
    except Problem:
        # An old run may name a list that is gone. Its map makes do with distance rings.
        return JSONResponse([])
