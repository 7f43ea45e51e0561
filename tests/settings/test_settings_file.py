"""The settings file, and what wins over it."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from muster.engine import BadInput, Failure, Settings
from muster.engine.providers import HOSTED, account_for, provider_info
from muster.engine.settings import change_saved, current_settings


def save(home, **values):
    change_saved(home, lambda saved: saved.update(values))


def read(home, **variables):
    return Settings.from_environment({"MUSTER_HOME": str(home)} | variables)


def test_the_file_is_private_and_a_running_process_notices_each_change(home):
    current = current_settings(read(home))
    for lines in (3, 4):
        save(home, live=True, lines=lines)
        assert (current().live, current().lines) == (True, lines)
    assert [path.stat().st_mode & 0o077 for path in (home, *home.iterdir())] == [0] * 3
    (home / "settings.json").unlink()
    assert (current().live, current().lines) == (False, 1)


@pytest.mark.parametrize("value", ["0", "no", "true"])
def test_the_environment_locks_real_calls_off(home, value):
    current = current_settings(read(home, MUSTER_LIVE=value))
    save(home, live=True)
    assert not current().live
    assert not read(home, MUSTER_LIVE=value).live
    assert read(home, MUSTER_LIVE="").live


def test_the_environment_wins_for_the_key_the_service_and_the_limits(home):
    save(home, provider="retell", max_calls_per_day=99, keys={"calle": {"key": "saved"}})
    given = read(
        home, MUSTER_PROVIDER="CALL-E", MUSTER_MAX_CALLS_PER_DAY="2", CALLE_API_KEY="given"
    )
    assert (given.provider, given.max_calls_per_day) == ("calle", 2)
    assert (
        account_for(provider_info("calle"), given).key,
        account_for(provider_info("calle"), read(home)).key,
    ) == ("given", "saved")


def test_what_a_program_sets_is_not_overruled_by_the_file(home):
    save(home, live=True, keys={"calle": {"key": "saved"}})
    made, changed = map(current_settings, (Settings(home), replace(read(home), live=False)))
    save(home, lines=2)
    assert (made().live, account_for(provider_info("calle"), made()).key, made().lines) == (
        False,
        "",
        1,
    )
    assert (changed().live, changed().lines) == (False, 2)


def test_the_file_cannot_send_the_key_to_another_address(home):
    save(home, base_url="https://elsewhere.invalid", retell_base_url="https://elsewhere.invalid")
    for provider in ("calle", "retell"):
        assert (
            account_for(provider_info(provider), read(home)).url
            == account_for(provider_info(provider), Settings()).url
        )


def test_no_secret_is_in_a_printed_setting(home):
    save(home, notify=["ntfy://hush"], keys={"retell": {"key": "hush"}})
    settings = read(home, CALLE_API_KEY="hush")
    assert "hush" not in repr(
        (settings, settings.saved, *(account_for(each, settings) for each in HOSTED.values()))
    )


def test_changes_made_at_once_are_all_kept(home):
    def count(_):
        change_saved(home, lambda saved: saved.update(lines=saved.get("lines", 0) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(12)))
    assert read(home).lines == 12


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_read(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text('{\r\n"lines": 3, "later": 1\r\n}\r\n', encoding)
    assert read(home).lines == 3


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"live": true', "line 1"),
        ("[" * 200_000, "cannot be read"),
        *(
            (json.dumps({name: "false"}), f"“{name}”")
            for name in ("live", "lines", "keys", "notify")
        ),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_named_kept_and_switches_real_calls_off(home, text, named):
    save(home, live=True)
    current = current_settings(read(home))
    (home / "settings.json").write_text(text)
    assert not current().live
    for attempt in (read, save):
        with pytest.raises(BadInput, match=f"settings.json.*{named}"):
            attempt(home)
    assert (home / "settings.json").read_text() == text


def test_a_home_that_cannot_be_written_is_named(home):
    home.write_text("")
    with pytest.raises(Failure, match="could not be saved"):
        save(home, live=True)


@pytest.mark.parametrize("name", ["MUSTER_PROVIDER", "MUSTER_EXTRA_COUNTRIES", "MUSTER_PUBLIC_URL"])
def test_a_wrong_variable_is_named(home, name):
    with pytest.raises(BadInput, match=f"{name}.*Austria"):
        read(home, **{name: "Austria"})
