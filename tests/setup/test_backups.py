"""A backup made in one home opens whole in another, holds no secret, and rings nobody."""

import gzip
import hashlib
import io
import json
import os
import re
import sqlite3
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from muster.engine import BadInput, Failure, Muster, Settings, Translator
from muster.engine.ledger import contents, tables
from muster.engine.settings import PASSWORD_FILE, change_saved
from muster.engine.settings.file import _CHECKS
from muster.engine.setup.backups import COPIED_SETTINGS
from scripts.freeze_format import NOW, fill
from tests.ledger.test_released import RELEASED, as_far_as_in
from tests.support.channel import PASSWORD, served_channel
from tests.support.postgres import empty_database
from tests.support.practice import check_up, needs_the_insurer
from tests.support.standin import fits, too_dear
from tests.support.world import A, B, C, World, medicine, plan

ROOT = Path(__file__).parents[2]
OWN_ERRAND = (ROOT / "tests/errands/respite.toml").read_bytes()
KEYS = {"keys": {"calle": {"key": "sesame-key"}}}
SETTINGS = {"provider": "retell", "retell_from_number": "+493023125999", "lines": 3}
english = Translator("en")


def muster_in(folder, database_url=None):
    environment = {"MUSTER_HOME": str(folder), "MUSTER_REHEARSAL_SECONDS": "0"}
    environment["MUSTER_DATABASE_URL"] = database_url or ""
    return Muster(Settings.from_environment(environment), clock=lambda: NOW)


def backup_of(muster):
    with muster.backups.as_download() as file:
        return file.read()


def restore(muster, data):
    muster.backups.restore(io.BytesIO(data))


def every_row(muster):
    """Asked of the database itself, so that no table can be overlooked."""
    with muster.ledger.transaction(write=False) as connection:
        stored = sa.MetaData()
        stored.reflect(connection)
        return {
            name: sorted(map(repr, connection.execute(table.select())))
            for name, table in stored.tables.items()
        }


def files_in(home):
    kept = (path for path in home.rglob("*") if path.is_file() and "muster.db" not in path.name)
    return {str(p.relative_to(home)): p.read_bytes() for p in kept if p.suffix != ".lock"}


def packed(header, *rows):
    """The first format, written out here so that a change to it is noticed."""
    text = "".join(json.dumps(each) + "\n" for each in (header, *rows)).encode()
    return gzip.compress(text + f'"{hashlib.sha256(text).hexdigest()}"\n'.encode())


def header(**changes):
    empty = {"counters": {}, "settings": {}, "errand_files": {}}
    return {"muster_backup": 1, "revision": "0002", "made_at": NOW.isoformat(), **empty} | changes


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """A home with one of everything."""
    home = tmp_path_factory.mktemp("full")
    (home / "errands").mkdir()
    (home / "errands/respite.toml").write_bytes(OWN_ERRAND)
    (home / "errands/Entwurf ä.TOML").write_bytes("# Grüße".encode("cp1252"))
    with served_channel() as channel, muster_in(home) as muster:
        change_saved(home, lambda v: v.update(KEYS | SETTINGS, live=True, notify=[channel.url]))
        fill(muster)
        (home / PASSWORD_FILE).write_text("sesame-password")
        muster.logins.sign_in("203.0.113.7", "sesame-session", earlier="")
        muster.logins.attempt("203.0.113.7")
        assert list(muster.history("pizza"))
        yield muster


@pytest.fixture(scope="module")
def backup(full):
    return backup_of(full)


@pytest.fixture
def empty(home):
    with muster_in(home) as muster:
        yield muster


def test_a_backup_opens_whole_in_another_home_and_from_there_in_a_third(
    full, backup, tmp_path, database_url, empty
):
    with muster_in(tmp_path / "second", database_url) as second:
        restore(second, backup)
        exported = full.personal_data.export(english)
        del exported["remembered"]["logins"]
        assert second.personal_data.export(english) == exported
        restore(empty, backup_of(second))
        brief = second.brief(ROOT / "fixtures/briefs/table.en.toml")
        assert second.finish(second.start(second.plan(brief).token).id).winner
    before, after = every_row(full), every_row(empty)
    assert [name for name, rows in before.items() if not rows] == [], "give `fill` a row for these"
    for rows in (before, after):
        own = ("('session'", "('secret'", "('logins'", "('sent_count'", "('clock_reading'")
        rows["notes"] = [each for each in rows["notes"] if not each.startswith(own)]
    assert after == before
    copied, original = files_in(empty.settings.home), files_in(full.settings.home)
    assert json.loads(copied.pop("settings.json")) == SETTINGS | {"live": False}
    assert copied == {name: data for name, data in original.items() if name.startswith("errands")}


def test_whatever_else_is_kept_in_a_home_is_known_to_need_no_backup():
    sources = (
        path
        for each in ("cli", "discovery", "engine", "web")
        for path in (ROOT / each).rglob("*.py")
    )
    in_home = re.compile(r'(?:home / |private_folder\([\w.]+, )("[^"]+"|[\w.]+)')
    found = {
        f"{path.stem}: {name}" for path in sources for name in in_home.findall(path.read_text())
    }
    copied = {
        'database: "muster.db"',
        'catalogue: "errands"',
        "file: FILE_NAME",
        "agent_setup: FILE_NAME",
    }
    left_out = {
        "__init__: KIND.folder",
        'agent: "retell"',
        "indexed_file: self._kind.folder",
        "private_files: name",
        'restores: "sent"',
        "password: PASSWORD_FILE",
        "sending: _FILE_NAME",
        'shared_server: "cache"',
        "show_server: PASSWORD_FILE",
    }
    assert found == copied | left_out


def test_every_setting_is_copied_or_known_to_stay():
    assert _CHECKS.keys() - COPIED_SETTINGS == {"keys", "notify", "live"}


def test_a_backup_holds_no_secret(full):
    secret = full.logins.secret()
    text = gzip.decompress(backup_of(full)).decode()
    assert "Alex Example" in text
    assert [each for each in ("sesame", PASSWORD, "203.0.113.7", secret) if each in text] == []


def test_a_backup_brings_no_secret_in_and_moves_no_key_to_another_account(empty, home):
    own = {"keys": {"calle": {"key": "own"}}, "provider": "calle", "live": True}
    change_saved(home, lambda values: values.update(own))
    secret = empty.logins.secret()
    note = {"shelf": "secret", "key": "web", "written_at": 0, "value": '"theirs"'}
    restore(
        empty,
        packed(header(settings=KEYS | SETTINGS | {"live": True, "notify": ["x"]}), ["notes", note]),
    )
    assert json.loads((home / "settings.json").read_text()) == SETTINGS | own | {"live": False}
    assert empty.logins.secret() == secret


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
def test_the_rows_of_every_released_format_are_migrated(dump, home, database_url):
    with closing(sqlite3.connect(":memory:")) as frozen:
        frozen.executescript(dump.read_text("utf-8"))
        frozen.row_factory = sqlite3.Row
        has = {row["name"] for row in frozen.execute("SELECT name FROM sqlite_master")}
        names = [table.name for table in tables.metadata.sorted_tables if table.name in has]
        rows = [
            [name, dict(row)] for name in names for row in frozen.execute(f"SELECT * FROM {name}")
        ]
    then = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with muster_in(home, database_url) as muster:
        restore(muster, packed(header(revision=dump.stem), *rows))
        assert as_far_as_in(then, muster.personal_data.export(english)) == as_far_as_in(then, then)


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


def with_file(name):
    return lambda _: packed(header(errand_files={"fine.toml": "", name: ""}))


BAD_FILES = {
    "empty": (lambda _: b"", "not a Muster backup"),
    "text": (lambda _: b'{"runs": []}', "not a Muster backup"),
    "another archive": (lambda _: gzip.compress(b"name,phone"), "not a Muster backup"),
    "cut in half": (lambda data: data[: len(data) // 2], "damaged"),
    "cut by a byte": (lambda data: data[:-1], "damaged"),
    "a flipped bit": (flipped, "damaged"),
    "edited": (lambda d: gzip.compress(gzip.decompress(d).replace(b"Alex", b"Axel")), "damaged"),
    "a newer format": (lambda _: gzip.compress(b'{"muster_backup": 2} and so on'), "newer"),
    "a newer ledger": (lambda _: packed(header(revision="9999")), "newer"),
    "a bad header": (lambda _: packed(header(counters=[])), "damaged"),
    "a bad counter": (lambda _: packed(header(counters={"runs": 2**70})), "damaged"),
    "a bad setting": (lambda _: packed(header(settings={"lines": "many"})), "damaged"),
    "an unknown table": (lambda _: packed(header(), ["pets", {}]), "damaged"),
    "half a row": (lambda _: packed(header(), ["runs", {"id": "a"}]), "damaged"),
    "no row": (lambda _: packed(header(), 7), "damaged"),
    "a file above": (with_file("../../outside.toml"), "damaged"),
    "a file above, by a detour": (with_file("x/../../../outside.toml"), "damaged"),
    "a file of another kind": (with_file("settings.json"), "damaged"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_named_and_changes_nothing(case, backup, empty, tmp_path):
    make, why = BAD_FILES[case]
    with pytest.raises(BadInput, match=why):
        restore(empty, make(backup))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("limit", "value"), [("MOST_MEGABYTES", 0.01), ("LONGEST_LINE", 5000)])
def test_what_is_too_large_is_neither_read_nor_written(
    full, backup, empty, monkeypatch, limit, value
):
    monkeypatch.setattr(f"muster.engine.setup.backup_file.{limit}", value)
    for attempt in (lambda: restore(empty, backup), lambda: backup_of(full)):
        with pytest.raises(BadInput, match="more data"):
            attempt()


def test_a_pipe_is_refused_in_words(empty):
    reading, writing = os.pipe()
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe, pytest.raises(BadInput, match="pipe"):
        empty.backups.restore(pipe)


def test_a_backup_is_not_mixed_with_what_is_there(backup, empty):
    empty.favourites.set("node/1", True)
    before = every_row(empty)
    with pytest.raises(BadInput, match="never mixed"):
        restore(empty, backup)
    assert (every_row(empty), files_in(empty.settings.home)) == (before, {})


def test_a_restore_that_fails_late_is_taken_back(backup, home, database_url):
    (home / "errands").mkdir(parents=True)
    (home / "errands/respite.toml").write_text("mine")
    with muster_in(home, database_url) as muster:
        before = every_row(muster), files_in(home)
        with pytest.raises(BadInput, match=r"respite\.toml"):
            restore(muster, backup)
        assert (every_row(muster), files_in(home)) == before
        (home / "errands/respite.toml").write_bytes(OWN_ERRAND)
        restore(muster, backup)


def test_only_an_earlier_backup_is_replaced_and_never_by_an_empty_one(full, empty, tmp_path):
    path, letter = tmp_path / "muster.backup", tmp_path / "letter.txt"
    letter.write_text("Dear Erika")
    full.backups.save(path)
    full.backups.save(path)
    saved = path.read_bytes()
    for muster, where, why in (
        (full, letter, "not a backup"),
        (full, tmp_path, "is a folder"),
        (empty, path, "muster restore"),
    ):
        with pytest.raises(BadInput, match=why):
            muster.backups.save(where)
    with pytest.raises(Failure, match="could not write"):
        full.backups.save(tmp_path / "no" / "folder")
    assert (path.read_bytes(), letter.read_text()) == (saved, "Dear Erika")
    assert path.stat().st_mode & 0o077 == 0


@pytest.fixture
def moved(world, tmp_path):
    """Restores a backup on another computer, whose call service knows no earlier key."""
    with ExitStack() as stack:

        def moved(data):
            (folder := tmp_path / "other").mkdir()
            kind = sa.make_url(world.settings.database_url).get_backend_name()
            url = stack.enter_context(empty_database(kind, folder))
            other = stack.enter_context(closing(World(folder, url)))
            other.now, other.answers = world.now, world.answers
            restore(other.muster, data)
            return other

        yield moved


@pytest.mark.parametrize("steps", range(4))
def test_what_was_under_way_rings_nobody_by_itself(world, moved, steps):
    world.answers = {A: too_dear(), B: too_dear(), C: fits()}
    run_id = world.start()
    for _ in range(steps):
        assert world.muster.worker.step()
        world.wait(seconds=5)
    other = moved(backup_of(world.muster))
    assert (other.settle(run_id).state, other.creates) == ("needs_you", [])


def test_a_waiting_run_halts_at_once_and_an_unused_token_starts_nothing(world, moved):
    world.businesses([A, B], "Mo-Su 17:00-22:00")
    waiting = world.start(medicine(keep_trying_days=3))
    token = plan(world.muster, medicine("Aspirin", keep_trying_days=3)).token
    assert world.muster.run(waiting).state == "waiting"
    other = moved(backup_of(world.muster))
    assert other.muster.run(waiting).halt.cause == "restored"
    with pytest.raises(BadInput):
        other.muster.start(token)
    other.wait(hours=6)
    assert (other.run().halt.cause, other.creates) == ("restored", [])
    other.decide(other.muster.run(waiting), "carry_on")
    assert set(other.rung) == {A, B}


def test_answering_a_question_does_not_get_round_the_restore(world, moved):
    world.answers = {A: needs_the_insurer(), B: too_dear()}
    asking = world.run(check_up())
    other = moved(backup_of(world.muster))  # The first home may go on to answer, and book.
    other.decide(other.run(only=[B]), "carry_on")
    told = other.follow(other.muster.follow_up(asking.id, "tell", answers=["AOK"]))
    assert other.rung == [B]
    other.decide(told, "carry_on")
    assert other.rung == [B, A]


def test_a_backup_is_of_one_moment_while_a_worker_writes(world, moved, monkeypatch):
    world.answers = {A: too_dear(), B: fits()}
    run_id, rows = world.start(), contents.Contents.rows

    def while_the_run_finishes(self, **options):
        for name, row in rows(self, **options):
            yield name, row
            if name == "plans":
                assert world.settle(run_id).state == "done"

    with monkeypatch.context() as patch:
        patch.setattr(contents.Contents, "rows", while_the_run_finishes)
        data = backup_of(world.muster)
    run = moved(data).muster.run(run_id)
    assert (run.halt.cause, run.calls) == ("restored", ())


def test_what_protects_others_outlasts_deleting_and_restoring(world):
    world.answers = {A: too_dear(), B: too_dear()}
    world.run(only=[A])
    data = backup_of(world.muster)
    world.run(only=[B])
    world.muster.do_not_call.add(C)
    world.muster.personal_data.delete_everything()
    restore(world.muster, data)
    assert world.muster.checkup.calls_last_day() == 2
    assert [each.phone for each in world.muster.do_not_call.all()] == [C]
    world.decide(world.run(only=[B]), "carry_on")
    assert world.rung == [A, B]


def test_no_id_is_given_out_twice(world, moved):
    """A guard that has seen ring 1 would take a new ring 1 for old news."""
    world.run(only=[A, B, C])
    seen = max(world.rows(sa.select(tables.rings.c.id)))
    with world.muster.ledger.writing() as tx:
        tx.limits.sweep(world.now + timedelta(days=400))
    assert world.rows(sa.select(tables.rings.c.id)) == []
    other = moved(backup_of(world.muster))
    other.decide(other.run(only=[B]), "carry_on")
    assert min(other.rows(sa.select(tables.rings.c.id))) > seen
