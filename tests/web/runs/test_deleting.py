"""Nothing of what has been deleted is left in any file or table."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
import sqlalchemy as sa

from muster.engine.ledger.tables import metadata
from tests.support.postgres import empty_database
from tests.web.journey.test_by_hand import GOOD, first_call
from tests.web.journey.visitor import MEDICINE, visit
from tests.web.support import text_of

STRANGER = "203.0.113.7"
PERSONAL = ("Erika", "Testweg", "Margherita", "3920012", "Bruno", "Hintereingang", STRANGER)


@pytest.fixture(params=["sqlite", "postgres"])
def settings(settings, request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield replace(settings, database_url=url)


@pytest.fixture
def ordered(client, muster):
    """A list, a draft, a run with an order, a saved brief, and a failed sign-in."""
    first_call(client).press("I agreed", GOOD | {"notes": "Hintereingang"})
    muster.saved_briefs.save("Freitag", muster.archive.page()[0].plan.brief)
    muster.logins.attempt(STRANGER)


def traces(muster, folder, texts=PERSONAL):
    """In every file under `folder`, every row, and every file of PostgreSQL's tables."""
    stored = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    with muster.ledger.transaction(write=False) as connection:
        for table in metadata.tables.values():
            stored.append(repr(connection.execute(table.select()).all()).encode())
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("CHECKPOINT")
            stored += connection.scalars(sa.text(TABLE_FILES))
    return {text for text in texts if any(text.encode() in each for each in stored)}


TABLE_FILES = """
    SELECT pg_read_binary_file(pg_relation_filepath(file)) FROM pg_class,
        unnest(ARRAY[oid, reltoastrelid]) AS file
    WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'i') AND file <> 0
"""


def test_the_order_is_named_first_and_no_byte_of_it_stays(ordered, client, muster, tmp_path):
    assert traces(muster, tmp_path) == set(PERSONAL)
    assert "Alba: 2 × Pizza Margherita" in text_of(client.get("/setup/delete"))
    client.submit("/setup/delete")
    assert traces(muster, tmp_path) == set()


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_it_says_so_when_another_reader_keeps_the_log(ordered, client, muster, tmp_path):
    with closing(sqlite3.connect(Path(muster.ledger.name), isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM runs").fetchall()
        assert "not yet overwritten" in text_of(client.submit("/setup/delete"))
    assert "not yet overwritten" not in text_of(client.submit("/setup/delete"))
    assert traces(muster, tmp_path) == set()


def test_no_name_of_an_errand_stays_in_the_index_or_in_its_list(stage, muster, tmp_path):
    errands = {}
    for words in (["zwirbel", "quengel"], ["knuffig", "schnurps"]):
        errands[stage.finish("pharmacy", names=words, live=False)] = words
        assert len(list(muster.history(words[0]))) == 1
    for run_id, words in errands.items():
        assert traces(muster, tmp_path, words) == set(words)
        assert muster.archive.delete(run_id)
        assert traces(muster, tmp_path, words) == set()


def test_a_list_stays_while_another_errand_or_a_saved_brief_uses_it(stage, muster):
    first, second, third = (stage.finish(each, live=False) for each in ("table", "part", "quote"))
    muster.archive.delete(first)
    assert len(muster.lists.all()) == 1
    muster.saved_briefs.save("Brakes", muster.run(third).plan.brief)
    for run_id in (second, third):
        muster.archive.delete(run_id)
    assert len(muster.lists.all()) == 1


def test_repeating_an_errand_whose_list_is_deleted_says_so(client, stage, muster):
    source = muster.run(stage.finish("pharmacy", live=False)).plan.brief.source
    client.submit("/lists/delete", {"source": source})
    text = visit(client, "/").press("Repeat").text
    assert ("list for this errand is no longer here" in text, source in text) == (True, False)


def test_a_pasted_list_is_deleted_with_its_draft_and_added_rows(client, muster, tmp_path):
    def paste(text):
        form = visit(client, "/errands/pharmacy")
        return form.press("Find businesses", MEDICINE | {"pasted": text})

    names = {"Zwirbel", "Quengel"}
    paste("Alba 030 23125003")
    adding = paste("Zwirbel 030 23125001").press("Add a missing business")
    adding.press("Save", {"name": "Quengel", "phone": "030 23125002"}).press("Continue")
    assert traces(muster, tmp_path, names) == names
    lists = visit(client, "/history").follow("Your lists")
    assert "Zwirbel" in lists.text
    source = next(key for key, each in muster.lists.all().items() if "Zwirbel" in repr(each))
    assert "Alba" in text_of(client.submit("/lists/delete", {"source": source}))
    assert traces(muster, tmp_path, names) == set()
