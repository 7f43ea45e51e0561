"""The errands on offer: the built-in ones and the person's own."""

from collections.abc import Mapping
from pathlib import Path

from muster.engine.errands.errand import Errand
from muster.engine.errands.loading import BUILT_IN, RESERVED, built_in_errand, load_errands
from muster.fixtures import TOWN
from muster.locales import BadInput, Message, message


class Errands:
    def __init__(self, home: Path) -> None:
        self.folder = home / "errands"

    def load(self) -> tuple[Mapping[str, Errand], list[Message]]:
        """The errands by id, and the mistakes in the person's own errand files."""
        return load_errands(self.folder)

    def get(self, name: object) -> Errand:
        if isinstance(name, str) and name in RESERVED:
            return built_in_errand(name)
        errands, mistakes = self.load()
        if isinstance(name, str) and name in errands:
            return errands[name]
        if name is None:
            reason = message("find.no_errand", known=[*errands])
        else:
            reason = message("find.unknown_errand", name=str(name)[:80], known=[*errands])
        # The errand that was meant may be one whose file has a mistake.
        files = {f"errand.{number}": mistake for number, mistake in enumerate(mistakes)}
        raise BadInput.in_fields(files | {"errand": reason})

    def example(self, errand: Errand, language: str) -> Path | None:
        """The file of its brief in the demo town. A person's own errand has none."""
        file = TOWN.with_name("briefs") / f"{errand.id}.{language}.toml"
        built_in = errand.id in BUILT_IN and errand.source == built_in_errand(errand.id).source
        return file if built_in and file.is_file() else None
