"""Taking one's data away, and deleting all of it."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any

from muster.discovery import shown_name
from muster.engine.history.archive import Archive
from muster.engine.history.json_export import Document, Documents
from muster.engine.ledger import Filter, Ledger, NoteKind
from muster.engine.planning import KnownPerson, People, forget_unconfirmed, what_stands
from muster.engine.runs import UNFINISHED
from muster.engine.search import Sources, forget_list
from muster.locales import BadInput, Message, Translator, message

_ALWAYS_LISTED = ("person", "favourite", "number", "business", "brief", "list", "draft")


class PersonalData:
    def __init__(
        self,
        ledger: Ledger,
        archive: Archive,
        sources: Sources,
        clock: Callable[[], datetime],
        not_personal: Collection[NoteKind[Any]],
    ) -> None:
        """Every other kind of note is exported and deleted, so that none can be overlooked."""
        self._not_personal = not_personal
        self._clock = clock
        self._ledger = ledger
        self._archive = archive
        self._sources = sources

    def export(self, translate: Translator) -> Document:
        """Everything that is stored about the person, with numbers in full."""
        documents = Documents(translate, True, self._archive.story)
        with self._ledger.reading() as tx:
            notes = tx.notes.as_json(but=self._not_personal)
            banned = tx.do_not_call.all()
        first = next(iter(People(self._ledger, self._clock).all().values()), KnownPerson())
        notes["profile"] = dict(first.values)
        return {
            "runs": [
                documents.run(run) | {"brief": run.plan.brief.document()}
                for run in self._archive.every()
            ],
            "remembered": {kind: {} for kind in _ALWAYS_LISTED} | notes,
            "do_not_call": [documents.do_not_call(each) for each in banned],
        }

    def what_stands(
        self, run_id: str | None = None, *, show_numbers: bool = False
    ) -> list[Message]:
        """What stands or may stand. Deleting cancels none of it, and loses the record of it.

        With `run_id`, only what belongs to that run's story.
        """
        only = run_id and self._archive.story(run_id).id
        with self._ledger.reading() as tx:
            return [
                message(
                    "data.stands",
                    what=story.assignment.title,
                    name=shown_name(e.candidate) if show_numbers else e.name,
                    status=e.label,
                )
                for story, e in what_stands(tx, self._clock())
                if only in (None, story.id)
            ]

    def delete_list(self, source: str) -> bool:
        """With the drafts that pick from it. Runs keep their businesses. False as below."""
        if self._sources.lists.get(source):
            with self._ledger.writing() as tx:
                forget_unconfirmed(tx, lambda brief: brief.source == source)
                forget_list(tx, source)
        return self._ledger.shred()

    def delete_everything(self) -> bool:
        """Delete all but the do-not-call list, which protects others, and the redial hashes.

        False if another program has the database open, so that copies stay in its log for now.
        """
        with self._ledger.writing() as tx:
            if tx.history.ids(Filter(states=UNFINISHED), None, 1) or tx.calls.any_under_way():
                raise BadInput(message("run.stop_before_deleting"))
            tx.runs.delete_all()
            tx.notes.clear(but=self._not_personal)
        self._sources.forget_searches()
        return self._ledger.shred()
