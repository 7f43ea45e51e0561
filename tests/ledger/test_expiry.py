"""What the person began and left is kept for two days."""

import pytest
import sqlalchemy as sa

from muster.engine import BadInput, Translator
from muster.engine.ledger.tables import notes


def begin(world):
    source = world.muster.lists.upload("mine.csv", b"name,phone\nLaden,+493023125000\n")
    return world.muster.picking.begin(world.brief()), source


def test_a_draft_and_an_upload_open_for_two_days_and_no_longer(world):
    key, source = begin(world)
    world.wait(hours=47)
    assert world.muster.drafts.get(key)
    assert world.muster.lists.preview(source).businesses
    world.wait(hours=2)
    assert (world.muster.drafts.get(key), world.muster.drafts.all()) == (None, {})
    with pytest.raises(BadInput):
        world.muster.lists.preview(source)
    assert "list_file" not in world.muster.personal_data.export(Translator("en"))["remembered"]


def test_an_idle_worker_removes_them(world):
    def stored():
        return {row.shelf for row in world.rows(sa.select(notes))} & {"draft", "list_file"}

    begin(world)
    world.work()
    assert stored() == {"draft", "list_file"}
    world.wait(days=3)
    world.work()
    assert stored() == set()
