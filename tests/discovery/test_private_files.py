import stat

import pytest

from muster.discovery import private_files
from muster.discovery.private_files import locked, try_lock, write_private


def test_a_lock_has_one_holder_at_a_time(tmp_path):
    file = tmp_path / "turn.lock"
    with try_lock(file, 0) as first, try_lock(file, 0) as second:
        assert (first, second) == (True, False)
    with try_lock(file, 0) as later:
        assert later


def test_a_file_that_stays_locked_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr(private_files, "LONGEST_WAIT_SECONDS", 0)
    file = tmp_path / "settings.json"
    with locked(file), pytest.raises(TimeoutError), locked(file):
        pass


def test_a_write_that_fails_leaves_the_private_file_as_it_was(tmp_path):
    file = tmp_path / "home/settings.json"
    write_private(file, "before")
    with pytest.raises(UnicodeError):
        write_private(file, "half \ud800")
    assert [(each, each.read_text()) for each in file.parent.iterdir()] == [(file, "before")]
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]
