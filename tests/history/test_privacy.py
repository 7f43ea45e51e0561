"""What is in the database afterwards, who can read it, and what deleting leaves."""

import json
import logging
import os
from dataclasses import replace

import pytest
import sqlalchemy as sa

from muster.engine import BadInput, Translator
from muster.engine.ledger.tables import calls, metadata
from tests.support.simulation import Fault
from tests.support.standin import API_KEY, NO_ORDER, cut_off, delivery, fits
from tests.support.world import CALLBACK, A, B, pizza, verdicts

PRIVATE = "Die Chefin hat 0176 04069012 oder chefin@example.org."
SPOKEN = "Oder null eins sieben eins, drei neun zwei, null null vier vier."
SECRETS = ("04069012", "chefin@", "drei neun zwei", API_KEY)
GOSSIP = delivery(
    "Mit Lieferung macht das 36,00 Euro.",
    "Danke.",
    f"{PRIVATE} {SPOKEN} Ab dem 12.06.2027 um 18:30 Uhr.",
    *NO_ORDER,
    price="36,00",
    notes=f"{PRIVATE} {API_KEY}",
)


def dump(world):
    # A row's own text is abridged.
    return str(
        [tuple(row) for table in metadata.sorted_tables for row in world.rows(table.select())]
    )


def on_disk(world):
    files = (path for path in world.settings.home.rglob("*") if path.is_file())
    # Reading SQLite's lock file in this process would drop the locks that it holds.
    return b"".join(path.read_bytes() for path in files if not path.name.endswith("-shm"))


def test_numbers_addresses_and_the_key_are_never_stored_or_logged(world, caplog):
    caplog.set_level(logging.DEBUG)
    world.serve(call_seconds=100)
    world.answers = {A: GOSSIP}
    run_id, stored = world.start(only=[A]), []
    for _ in range(14):
        world.work()
        stored.append(dump(world))
        world.wait(seconds=8)
    assert any("Die Chefin hat" in each and "'accepted'" in each for each in stored)
    assert [secret for secret in SECRETS if secret in "".join(stored) + caplog.text] == []
    said = " ".join(turn.text for turn in world.muster.run(run_id).calls[0].transcript)
    assert all(kept in said for kept in ("36,00 Euro", "12.06.2027", "18:30", "35 Minuten"))


def test_the_request_is_kept_only_while_a_replay_could_need_it(world):
    def kept():
        return [json.loads(row[0]) for row in world.rows(sa.select(calls.c.request)) if row[0]]

    world.serve(call_seconds=100)
    world.calle.inject(Fault("timeout"))
    world.start(only=[A])
    world.work()
    assert kept() == [world.creates[0].body]
    world.wait(seconds=2)
    world.work()
    assert kept() == []
    world.calle.inject(Fault("idempotency_conflict"))
    world.restart(lines=2)
    world.start(pizza("Anderer Weg 2"), only=[B])
    world.work()
    assert (len(world.creates), kept()) == (3, [])


def test_the_file_holds_no_trace_of_the_request_or_of_what_was_redacted(file_world):
    file_world.answers = {A: GOSSIP}
    file_world.run(only=[A])
    file_world.close()
    request = json.dumps(file_world.creates[0].body["task"])
    pieces = [request[start : start + 60] for start in range(0, len(request) - 60, 200)]
    content = on_disk(file_world)
    assert b"Die Chefin hat" in content
    assert [text for text in (*SECRETS, *pieces) if text.encode() in content] == []


def test_data_files_are_private_whatever_the_umask(file_world):
    umask = os.umask(0)
    try:
        file_world.run(only=[A])
    finally:
        os.umask(umask)
    home = file_world.settings.home
    modes = {path.name: path.stat().st_mode & 0o077 for path in (home, *home.rglob("*"))}
    assert {"muster.db", "muster.db-wal"} <= modes.keys()
    assert set(modes.values()) == {0}


def test_an_export_holds_the_person_s_data_and_no_key(world):
    world.answers = {A: fits()}
    world.run()
    exported = json.dumps(world.muster.personal_data.export(Translator("en")))
    assert all(text in exported for text in ("Erika Beispiel", CALLBACK, A, "28,50"))
    assert API_KEY not in exported + repr(world.settings)


DELETIONS = {
    "one run": lambda muster, run: muster.archive.delete(run.id),
    "everything": lambda muster, run: muster.personal_data.delete_everything(),
}
PERSONAL = ("Erika Beispiel", "Beispielweg 1", CALLBACK[3:], A[3:], "28,50")


@pytest.mark.parametrize("deletion", DELETIONS)
def test_deleting_reopens_no_redial_no_second_order_and_no_room_under_the_ceiling(world, deletion):
    world.answers = {A: cut_off(), B: fits()}
    first = world.run()
    DELETIONS[deletion](world.muster, first)
    assert [text for text in PERSONAL if text in dump(world)] == []
    with pytest.raises(BadInput):
        world.muster.start(first.plan.token)
    second = world.run()
    assert (verdicts(second), second.halt.cause) == (["skipped"], "already_agreed")
    assert (world.rung, world.muster.checkup.calls_last_day()) == ([A], 1)


@pytest.mark.parametrize("deletion", DELETIONS)
def test_what_is_deleted_is_gone_from_the_disk_at_once(file_world, deletion):
    file_world.answers = {A: replace(fits(), turns=fits().turns * 20)}
    run = file_world.run(only=[A])
    assert all(text.encode() in on_disk(file_world) for text in PERSONAL)
    DELETIONS[deletion](file_world.muster, run)
    assert [text for text in PERSONAL if text.encode() in on_disk(file_world)] == []


@pytest.mark.parametrize("deletion", DELETIONS)
def test_a_run_with_a_call_under_way_cannot_be_deleted(world, deletion):
    run = world.muster.run(world.start())
    with pytest.raises(BadInput):
        DELETIONS[deletion](world.muster, run)
    assert len(world.settle(run.id).calls) == 3
