"""Taking one's data away, and deleting all of it."""

from muster.engine.exports.documents import Document, Documents
from muster.engine.ledger import Ledger
from muster.engine.model.run import UNFINISHED
from muster.engine.service.archive import Archive, Filter
from muster.engine.service.logins import SECRETS, SESSIONS
from muster.engine.service.sources import Sources
from muster.locales import BadInput, Translator, message

_NOT_PERSONAL = (SECRETS, SESSIONS)
"""Every other kind of note is exported and deleted, so that a new one cannot be overlooked."""

_ALWAYS_LISTED = ("profile", "favourite", "number", "business", "brief", "list", "draft")


class PersonalData:
    def __init__(self, ledger: Ledger, archive: Archive, sources: Sources) -> None:
        self._ledger = ledger
        self._archive = archive
        self._sources = sources

    def export(self, translate: Translator) -> Document:
        """Everything that is stored about the person, with numbers in full."""
        documents = Documents(translate, show_numbers=True)
        with self._ledger.reading() as tx:
            notes = tx.notes.as_json(but=_NOT_PERSONAL)
            banned = tx.refusals.all()
        return {
            "runs": [
                documents.run(run) | {"brief": run.plan.brief.document()}
                for run in self._archive.every()
            ],
            "remembered": {kind: {} for kind in _ALWAYS_LISTED} | notes,
            "do_not_call": [documents.do_not_call(each) for each in banned],
        }

    def delete_everything(self) -> None:
        """Delete all but the do-not-call list, which protects others, and the redial hashes."""
        with self._ledger.writing() as tx:
            if tx.runs.ids(Filter(states=UNFINISHED), None, 1) or tx.calls.any_under_way():
                raise BadInput(message("run.stop_before_deleting"))
            tx.runs.delete_all()
            tx.notes.clear(but=_NOT_PERSONAL)
        self._ledger.shred()
        self._sources.forget_searches()
