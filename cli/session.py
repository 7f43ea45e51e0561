"""What one command works with: the engine, the reader's language, and two outputs."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import typer

from muster.cli.errors import print_error, status_for
from muster.cli.options import Spoken
from muster.cli.terminal import Terminal
from muster.discovery import MOST_BYTES, read_file
from muster.engine import Muster, Settings
from muster.engine.briefs import Brief
from muster.engine.history import Documents
from muster.engine.settings import kept_password
from muster.engine.setup import Check
from muster.locales import BadInput, Message, Problem, Translator, message, system_language


@dataclass(frozen=True)
class Session:
    muster: Muster
    t: Translator
    documents: Documents
    as_json: bool
    out: Terminal
    """Results."""
    err: Terminal
    """Progress."""

    def print_json(self, document: Mapping[str, Any]) -> None:
        print(json.dumps(document, indent=2))

    def brief(self, path: Path, changes: Mapping[str, str] | None = None) -> Brief:
        """`-` stands for standard input."""
        data = sys.stdin.buffer.read(MOST_BYTES) if str(path) == "-" else read_file(path)
        document = self.muster.briefs.document(data, path.name)
        if self.muster.sources.extract or self.muster.sources.csv:
            document.pop("source", None)  # What was typed just now counts for more.
        if changes:
            document["details"] |= changes
        try:
            with self.searching():
                return self.muster.brief(document)
        except Problem:
            # An emergency must be met even when the map service is down.
            if warning := self.muster.briefs.warning(document, None):
                self.err.say(warning.message, style="bold red")
            raise

    def show_check(self, check: Check) -> None:
        self.out.say(("✓ ", "green") if check.ok else ("✗ ", "red"), check.finding)

    def tell_about_list(self, source: str | None = None) -> None:
        """Which of a list's columns were used, and which were passed over."""
        for line in self.muster.sources.list_summary(source):
            self.err.say(line, style="dim")

    @contextmanager
    def searching(self) -> Iterator[None]:
        """Show a bar while an extract is indexed, and a spinner while a map service is asked."""
        from muster.discovery import StaleAvailable

        try:
            with self.progress(message("cli.indexing"), message("cli.searching")) as tell:
                self.muster.sources.on_indexing = tell
                yield
        except StaleAvailable as failure:
            failure.reason = message("cli.stale_hint", why=failure.reason)
            raise

    @contextmanager
    def progress(self, working: Message, before: Message) -> Iterator[Callable[[float], None]]:
        """A spinner that says `before`, and a bar once it is told what fraction is done."""
        if not self.err.console.is_terminal:
            once = cache(lambda: self.err.say(working))
            yield lambda _: once()
            return
        from rich.progress import Progress

        with Progress(console=self.err.console, transient=True) as bar:
            task = bar.add_task(self.t(before), total=None)
            yield lambda done: bar.update(
                task, description=self.t(working), total=1, completed=done
            )


@contextmanager
def session(
    lang: Spoken | None,
    as_json: bool = False,
    show_numbers: bool = False,
    *,
    osm: Path | None = None,
    csv: Path | None = None,
    places: Path | None = None,
    pauses: bool | None = None,
    with_password: bool = False,
) -> Iterator[Session]:
    """Unless told, a rehearsal takes its time only where somebody is watching."""
    t = Translator(system_language({"LANG": lang}) if lang else system_language())
    out, err = Terminal(t), Terminal(t, stderr=True)
    try:
        settings = Settings.from_environment()
        if pauses is None:
            watched = out.console.is_terminal and not as_json
            pauses = watched or bool(os.environ.get("MUSTER_REHEARSAL_SECONDS"))
        if not pauses:
            settings = replace(settings, rehearsal_seconds=0)
        if with_password and not settings.password:
            settings = replace(settings, password=kept_password(settings.home))
        with Muster(settings, osm=osm, list=csv, places=places) as muster:
            yield Session(
                muster, t, muster.documents(t, show_numbers=show_numbers), as_json, out, err
            )
    except Problem as problem:
        for reason in problem.reasons:
            err.say(reason, style="red")
        if as_json:
            print_error(problem, t)
        raise typer.Exit(status_for(problem)) from None


def pairs(given: list[str] | None) -> dict[str, str]:
    """The values of `--detail NAME=VALUE` or `--set FIELD=VALUE`."""
    found = {}
    for each in given or ():
        name, equals, value = each.partition("=")
        if not equals:
            raise BadInput(message("cli.not_a_pair", text=each))
        found[name.strip()] = value
    return found
