"""Overture's own downloader, against a stand-in on loopback."""

import stat
from dataclasses import replace

import pytest

from muster.discovery import Listing, OverturePlaces
from muster.discovery.sources.overture import areas
from muster.locales import BadInput, Failure, extras
from tests.discovery.overture_support import feature, overture_stand_in
from tests.discovery.support import AACHEN, NEWPORT, PHARMACIES, english, german

NEAR = feature("Placebo-Apotheke", "+49 30 23125001")
FAR = feature("Ferne Apotheke", "+49 30 23125002", metres=30_000)


@pytest.fixture
def service(tmp_path, monkeypatch):
    with overture_stand_in(tmp_path, monkeypatch, [NEAR, FAR]) as running:
        yield running


def names(home, place=AACHEN, fictional=False):
    listing = OverturePlaces(home).complete(Listing([]), place, PHARMACIES, fictional=fictional)
    return [each.name for each in listing.businesses]


def test_an_area_is_fetched_with_progress_and_kept_privately_until_forgotten(service, home):
    overture, heard = OverturePlaces(home), []
    assert not overture.covers(AACHEN, 2000)
    assert overture.fetch(AACHEN, 2000, heard.append) == 1
    assert (heard == sorted(heard), heard[0] < 0.1, heard[-1]) == (True, True, 1)
    requests = len(service.paths)
    assert (names(home), names(home, NEWPORT)) == (["Placebo-Apotheke"], [])
    assert names(home, fictional=True) == []
    assert [overture.covers(AACHEN, radius) for radius in (2000, 9000)] == [True, False]
    assert len(service.paths) == requests
    assert {stat.S_IMODE(path.stat().st_mode) for path in home.rglob("*")} == {0o600, 0o700}
    OverturePlaces(home).forget()
    assert not overture.covers(AACHEN, 2000)
    assert list((home / "overture").iterdir()) == []


def test_a_place_that_has_closed_by_a_later_download_stays_out(service, home):
    OverturePlaces(home).fetch(AACHEN, 5000)
    service.publish([FAR, feature("Neue Apotheke", "+49 30 23125003", metres=300)])
    OverturePlaces(home).fetch(replace(AACHEN, lon=AACHEN.lon + 0.005), 2000)
    assert names(home) == ["Neue Apotheke"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("catalog.json", 403, "403"),
        ("catalog.json", 500, "500"),
        ("places.parquet", 403, "ACCESS_DENIED"),
    ],
)
def test_a_refused_or_failed_download_says_so_and_keeps_nothing(service, home, path, status, cause):
    service.trouble[path] = status
    with pytest.raises(Failure) as failure:
        OverturePlaces(home).fetch(AACHEN, 2000)
    assert "download from Overture Maps failed" in english(failure.value.reason)
    assert cause in english(failure.value.reason)
    assert "fehlgeschlagen" in german(failure.value.reason)
    assert service.paths[-1].endswith(path)
    assert list((home / "overture").iterdir()) == []


def test_an_error_that_the_library_only_prints_is_shown(service, home):
    service.publish_another_schema()
    with pytest.raises(Failure, match=r"Error reading dataset: .*bbox"):
        OverturePlaces(home).fetch(AACHEN, 2000)


def test_a_hanging_download_is_given_up_and_leaves_the_older_copy(service, home, monkeypatch):
    OverturePlaces(home).fetch(AACHEN, 2000)
    service.trouble["places.parquet"] = "hang"
    service.paths.clear()

    def lose_patience(fraction):
        if any(path.endswith("places.parquet") for path in service.paths):
            monkeypatch.setattr(areas, "PATIENCE_S", 0)

    with pytest.raises(Failure, match="did not answer in time"):
        OverturePlaces(home).fetch(AACHEN, 2000, lose_patience)
    assert names(home) == ["Placebo-Apotheke"]


def test_without_the_extra_it_says_what_to_install(service, home, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    assert not OverturePlaces.can_fetch()
    with pytest.raises(BadInput, match=r"\[overture\]"):
        OverturePlaces(home).fetch(AACHEN, 2000)
    assert service.paths == []
