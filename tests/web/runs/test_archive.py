"""Searching the history and deleting from it, on each database."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import select

from muster.engine import Muster
from muster.engine.ledger import Filter
from muster.engine.ledger.tables import metadata
from muster.engine.planning import Draft
from tests.ledger.test_released import RELEASED
from tests.web.runs.stage import NAMES
from tests.web.support import text_of

CALZONE = {"items": ["3 x Calzone"]}
RARE = {"items": ["2 x Zwirbelpizza"]}


@pytest.fixture
def found(muster):
    return lambda text: [story.id for story in muster.archive.stories(Filter(text=text))]


class TestOnEachDatabase:
    @pytest.fixture
    def settings(self, settings, database_url):
        return replace(settings, database_url=database_url)

    def test_a_request_and_a_name_are_found_however_they_are_typed(self, stage, found):
        order = stage.finish(names=["Café Müller"], details=CALZONE)
        other = stage.finish("quote", names=["Mueller & Sohn"])
        for text in ("3 x Calzone", "3x calzone", "3 × Calzone", "zone", "cafe", order[:7]):
            assert found(text) == [order], text
        for text in ("Mueller", "müller", "MULLER"):
            assert found(text) == [other, order], text
        for text in ("4 x Calzone", "Calzone Sohn", "%", "\0", "x" * 200):
            assert found(text) == [], text

    def test_any_part_of_a_name_finds_it_with_any_apostrophe(self, stage, found):
        order = stage.finish(names=["Pizzaexpress", "Karl´s", "Luigi's Autoecke"])
        for text in ("express", "pizzaex", "ecke", "Karl's", "Karl’s", "karls", "Luigi`s"):
            assert found(text) == [order], text

    def test_a_number_is_found_in_any_usual_spelling(self, stage, found):
        stage.end_with(0, "no_answer")
        order = stage.finish(names=NAMES[:2], details={"items": ["1 x Menü 1048 2257"]})
        stage.finish("quote", names=NAMES[:1])
        national = ("030 23125001", "03023125001", "(030) 231 250-01", "030/23 12 50 01")
        international = ("+493023125001", "+49 (0)30 23125001", "0049 30 2312\u200b5001")
        for text in (*national, *international, "23125001", "Bruno 030.23125001", "10482257"):
            assert found(text) == [order], text
        for text in ("040 23125001", "+44 30 23125001", "030 250 231 01"):
            assert found(text) == [], text

    def test_a_business_rung_after_a_search_or_in_a_follow_up_is_found(self, stage, muster, found):
        survey = stage.start("quote", names=NAMES[:2])
        stage.drive_until_talking(survey)
        run = stage.drive(muster.stop(survey).id)
        assert (found("Alba"), found("Bruno")) == ([survey], [])
        stage.drive(muster.start(muster.follow_ups.ring_rest(run).token).id)
        assert found("Alba Bruno") == [survey]

    def test_deleting_leaves_the_request_in_no_draft_plan_or_index(self, stage, muster, found):
        other = stage.plan("quote")
        muster.drafts.save(Draft(other.brief))
        muster.drafts.save(Draft(stage.plan(details=RARE | {"budget": "50"}).brief))
        run_id = stage.finish(names=NAMES[:1], details=RARE)
        assert found("zwirbel") == [run_id]
        assert muster.archive.delete(run_id)
        with muster.ledger.transaction(write=False) as database:
            rows = (
                row for each in metadata.sorted_tables for row in database.execute(select(each))
            )
            stored = repr(list(map(tuple, rows)))
        assert "wirbel" not in stored
        assert stored.count(other.brief.details["job"]) >= 2


def test_no_byte_of_a_deleted_request_stays_on_the_disk(client, stage, muster, home, found):
    def on_disk():
        return any(b"wirbel" in path.read_bytes() for path in home.rglob("*") if path.is_file())

    muster.drafts.save(Draft(stage.plan(details=RARE).brief))
    run_id = stage.finish(names=NAMES[:1], details=RARE)
    assert (found("zwirbel"), on_disk()) == ([run_id], True)
    page = client.submit(f"/runs/{run_id}/delete")
    assert "copies may remain" not in text_of(page)
    assert not on_disk()


def test_the_person_is_told_when_another_reader_keeps_the_log_from_being_emptied(
    client, stage, home
):
    run_id = stage.finish(names=NAMES[:1])
    (path,) = home.glob("*.db")
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM runs").fetchall()
        assert "copies may remain" in text_of(client.submit(f"/runs/{run_id}/delete"))


def test_what_release_1_stored_is_found_and_told_as_one_story(home, settings):
    home.mkdir()
    with closing(sqlite3.connect(home / "muster.db")) as database:
        database.executescript((RELEASED / "0001.sql").read_text("utf-8"))
    with Muster(settings) as muster:
        assert len(list(muster.archive.stories(Filter(text="2 x Falafel-Teller")))) == 1
        (quotes,) = muster.archive.stories(Filter(text="Kuerbiskutsche"))
        assert (len(quotes.runs), quotes.winner.status) == (2, "booked")
