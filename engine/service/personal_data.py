"""Taking one's data away, and deleting all of it."""

from typing import Any

from muster.engine.exports.documents import Document, Documents
from muster.engine.ledger import Ledger
from muster.engine.ledger.notes import NoteKind
from muster.engine.model.run import UNFINISHED
from muster.engine.service.archive import Archive, Filter
from muster.engine.service.corrections import ADDED, NUMBERS
from muster.engine.service.drafts import DRAFTS
from muster.engine.service.favourites import FAVOURITES
from muster.engine.service.lists import LISTS
from muster.engine.service.profile import PROFILE
from muster.engine.service.saved_briefs import BRIEFS
from muster.engine.service.sources import Sources
from muster.locales import BadInput, Translator, message

PERSONAL: tuple[NoteKind[Any], ...] = (PROFILE, FAVOURITES, NUMBERS, ADDED, BRIEFS, LISTS, DRAFTS)


class PersonalData:
    def __init__(self, ledger: Ledger, archive: Archive, sources: Sources) -> None:
        self._ledger = ledger
        self._archive = archive
        self._sources = sources

    def export(self, translate: Translator) -> Document:
        """Everything that is stored about the person, with numbers in full."""
        documents = Documents(translate, show_numbers=True)
        with self._ledger.reading() as tx:
            notes = {kind.name: tx.notes.as_json(kind) for kind in PERSONAL}
            banned = tx.refusals.all()
        return {
            "runs": [
                documents.run(run) | {"brief": run.plan.brief.document()}
                for run in self._archive.every()
            ],
            "remembered": notes,
            "do_not_call": [documents.do_not_call(each) for each in banned],
        }

    def delete_everything(self) -> None:
        """Delete all but the do-not-call list, which protects others, and the redial hashes."""
        with self._ledger.writing() as tx:
            if tx.runs.ids(Filter(states=UNFINISHED), None, 1) or tx.calls.any_under_way():
                raise BadInput(message("run.stop_before_deleting"))
            tx.runs.delete_all()
            for kind in PERSONAL:
                tx.notes.clear(kind)
        self._ledger.shred()
        self._sources.forget_searches()
