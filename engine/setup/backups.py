"""Everything that is stored, without any secret, as one file; and back into an empty home."""

import os
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from muster.discovery import open_file, read_file, replacing
from muster.engine.errands import ERRAND_FILES
from muster.engine.ledger import REVISION, Ledger, NoteKind, Transaction, brought_up_to_date
from muster.engine.providers import HOSTED
from muster.engine.settings import CurrentSettings, change_saved, field_name, is_valid_setting
from muster.engine.setup.backup_file import (
    Header,
    damage_explained,
    format_of,
    read_backup,
    write_backup,
)
from muster.engine.worker import advance
from muster.locales import BadInput, Failure, message

COPIED_SETTINGS = frozenset(
    {"provider", "public_url", "lines", "max_calls_per_day"}
    | {field_name(each.variable) for info in HOSTED.values() for each in info.hosted.fields}
)
"""Listed one by one, so that a secret which is added later stays out."""


class Backups:
    def __init__(
        self,
        ledger: Ledger,
        settings: CurrentSettings,
        errand_folder: Path,
        clock: Callable[[], datetime],
        own_notes: Collection[NoteKind[Any]],
    ) -> None:
        """`own_notes` belong to this installation, as a sign-in does. They never travel."""
        self._ledger = ledger
        self._settings = settings
        self._folder = errand_folder
        self._clock = clock
        self._own_notes = own_notes

    def can_restore(self) -> bool:
        with self._ledger.reading() as tx:
            return tx.contents.is_empty(but=self._own_notes)

    def save(self, path: Path) -> None:
        """It replaces an earlier backup, and no other file."""
        with _disk_explained(path):
            if path.exists():
                self._check_replaceable(path)
            with replacing(path.resolve()) as draft, draft.open("wb") as file:
                self._write(file)
                file.flush()
                os.fsync(file.fileno())

    def as_download(self) -> IO[bytes]:
        """A nameless file, to be closed. A slow reader thus holds no transaction open."""
        home = self._settings().home
        with _disk_explained(home), ExitStack() as on_failure:
            home.mkdir(0o700, parents=True, exist_ok=True)
            file = on_failure.enter_context(TemporaryFile(dir=home))
            self._write(file)
            file.seek(0)
            on_failure.pop_all()
        return file

    def restore(self, file: IO[bytes]) -> datetime:
        """All or nothing. Real calls are off afterwards. Returns when the backup was made."""
        with _disk_explained(self._settings().home), ExitStack() as stack:
            header, rows = read_backup(file)
            with damage_explained():
                files, settings = _checked_files(header), _checked_settings(header)
                source = stack.enter_context(brought_up_to_date(header.revision, rows))
            with ExitStack() as undo:
                with self._ledger.writing() as tx:
                    if not tx.contents.is_empty(but=self._own_notes):
                        raise BadInput(message("backup.not_empty"))
                    tx.contents.fill(source, header.counters, but=self._own_notes)
                    self._hold_runs(tx)
                    self._add_files(files, undo)
                    self._add_settings(settings, undo)
                undo.pop_all()
        return header.made_at

    def _write(self, file: IO[bytes]) -> None:
        # A damaged database must not take the place of the last good backup.
        self._ledger.verify()
        saved = self._settings().saved
        if saved and saved.damage:
            raise BadInput(saved.damage)
        settings = _copied(saved.values if saved else {})
        paths = filter(Path.is_file, sorted(self._folder.glob(ERRAND_FILES)))
        files = {path.name: b64encode(read_file(path)).decode() for path in paths}
        with self._ledger.reading() as tx:
            # The rows are those of this moment, whatever a worker writes meanwhile.
            header = Header(REVISION, self._clock(), tx.contents.counters(), settings, files)
            write_backup(file, header, tx.contents.rows(but=self._own_notes))

    def _check_replaceable(self, path: Path) -> None:
        if path.is_dir():
            raise BadInput(message("backup.is_folder", path=str(path)))
        if path.is_file() and not path.stat().st_size:
            return
        with ExitStack() as stack:
            if not (path.is_file() and format_of(stack.enter_context(open_file(path)))):
                raise BadInput(message("backup.other_file", path=str(path)))
        # On a new computer, this is a slip for `restore`.
        if self.can_restore():
            raise BadInput(message("backup.would_empty", path=str(path)))

    def _hold_runs(self, tx: Transaction) -> None:
        """Each halts at once, and not only when its next call is due."""
        for run_id in tx.restores.note_restore():
            if tx.runs.status(run_id).halt is None:
                advance(tx, run_id, self._settings(), self._clock())

    def _add_files(self, files: Mapping[str, bytes], undo: ExitStack) -> None:
        for name, data in files.items():
            path = self._folder / name
            if not os.path.lexists(path):
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                with replacing(path) as draft:
                    draft.write_bytes(data)
                undo.callback(path.unlink)
            elif read_file(path) != data:
                raise BadInput(message("backup.file_differs", path=str(path)))

    def _add_settings(self, settings: Mapping[str, Any], undo: ExitStack) -> None:
        home, before = self._settings().home, {}

        def add(values: dict[str, Any]) -> None:
            before.update(values)
            # What is set here stays: a key that is kept here belongs to this account.
            values.update({**settings, **before, "live": False})

        def take_back(values: dict[str, Any]) -> None:
            values.clear()
            values.update(before)

        change_saved(home, add)
        undo.callback(change_saved, home, take_back)


def _copied(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in COPIED_SETTINGS}


def _checked_settings(header: Header) -> dict[str, Any]:
    settings = _copied(header.settings)
    if not all(is_valid_setting(name, value) for name, value in settings.items()):
        raise ValueError
    return settings


def _checked_files(header: Header) -> dict[str, bytes]:
    for name in header.errand_files:
        if Path(name).name != name or "\0" in name or not fnmatchcase(name, ERRAND_FILES):
            raise ValueError
    return {name: b64decode(text, validate=True) for name, text in header.errand_files.items()}


@contextmanager
def _disk_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise Failure(message("backup.cannot_write", path=str(path), cause=cause)) from error
