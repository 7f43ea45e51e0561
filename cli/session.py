"""What one command works with: the engine, the reader's language, and two outputs."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import typer

from muster.cli.options import Spoken, Status
from muster.cli.terminal import Terminal
from muster.engine.briefs import read_document
from muster.engine.exports.documents import Documents
from muster.engine.model.brief import Brief
from muster.engine.service.files import read_file
from muster.engine.service.muster import Muster
from muster.engine.settings import Settings
from muster.locales import BadInput, Problem, Translator, message, system_language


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
        document = read_document(read_file(path), path.name)
        if self.muster.sources.extract or self.muster.sources.csv:
            document.pop("source", None)  # What was typed just now counts for more.
        if changes:
            document["details"] |= changes
        with self.searching():
            return self.muster.brief(document)

    @contextmanager
    def searching(self) -> Iterator[None]:
        """Show a bar while an extract is indexed, and a spinner while a map service is asked."""
        from muster.engine.model.places import StaleAvailable

        try:
            with self._progress():
                yield
        except StaleAvailable as failure:
            failure.reason = message("cli.stale_hint", why=failure.reason)
            raise

    @contextmanager
    def _progress(self) -> Iterator[None]:
        sources = self.muster.sources
        if not self.err.console.is_terminal:
            told = False

            def tell(_: float) -> None:
                nonlocal told
                if not told:
                    self.err.say(message("cli.indexing"))
                told = True

            sources.on_indexing = tell
            yield
            return
        from rich.progress import Progress

        with Progress(console=self.err.console, transient=True) as bar:
            task = bar.add_task(self.t("cli.searching"), total=None)
            sources.on_indexing = lambda done: bar.update(
                task, description=self.t("cli.indexing"), total=1, completed=done
            )
            yield


@contextmanager
def session(
    lang: Spoken | None,
    as_json: bool = False,
    show_numbers: bool = False,
    *,
    osm: Path | None = None,
    csv: Path | None = None,
    pauses: bool | None = None,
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
        with Muster(settings, osm=osm, list=csv) as muster:
            yield Session(muster, t, Documents(t, show_numbers), as_json, out, err)
    except Problem as problem:
        for reason in problem.reasons:
            err.say(reason, style="red")
        failed = Status.BAD_INPUT if isinstance(problem, BadInput) else Status.FAILURE
        raise typer.Exit(failed) from None


def pairs(given: list[str] | None) -> dict[str, str]:
    """The values of `--detail NAME=VALUE`."""
    found = {}
    for each in given or ():
        name, equals, value = each.partition("=")
        if not equals:
            raise BadInput(message("cli.not_a_pair", text=each))
        found[name.strip()] = value
    return found
