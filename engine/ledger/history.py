"""Finding past runs, and reading the stories that they belong to."""

import re
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Select, exists, func, or_, select, true

from muster.engine.ledger.call_limits import LIVE
from muster.engine.ledger.codec import is_storable
from muster.engine.ledger.runs import Runs
from muster.engine.ledger.search_index import SearchIndex
from muster.engine.ledger.tables import calls, runs
from muster.engine.runs import Resolution, RunState, Status, Story
from muster.engine.scripts import Purpose
from muster.engine.verdicts import Verdict

_RUN_ID = re.compile("[0-9a-f]{6,}")
_member = runs.alias("member")
_STORY = func.coalesce(runs.c.root, runs.c.id)
_MEMBERS_STORY = func.coalesce(_member.c.root, _member.c.id)


@dataclass(frozen=True)
class Filter:
    text: str = ""
    """Parts of the request, the errand's title, the person's name, or a name or number rung."""
    errand: str | None = None
    states: tuple[RunState, ...] = ()
    live: bool | None = None
    status: Status | None = None
    """Stories in which some business has this outcome."""
    business_id: str | None = None
    since: datetime | None = None
    """Begun after this."""

    def passes(self, story: Story) -> bool:
        """The part that only the story itself can tell."""
        has_status = self.status is None or any(o.status is self.status for o in story.outcomes)
        return has_status and (not self.states or story.state in self.states)


class History:
    def __init__(self, connection: Connection, runs: Runs, index: SearchIndex) -> None:
        self._db = connection
        self._runs = runs
        self._index = index

    def story(self, run_id: str) -> Story:
        """The story that this run begins or belongs to."""
        run = self._runs.get(run_id)
        first = self._runs.get(run.root) if run.root else run
        later = self._db.scalars(select(runs.c.id).filter_by(root=first.id).order_by(runs.c.number))
        return Story((first, *(run if id == run.id else self._runs.get(id) for id in later.all())))

    def ids(self, wanted: Filter, before: str | None, limit: int | None) -> list[str]:
        """Runs, follow-ups among them, newest first."""
        query = select(runs.c.id).where(*self._about_story(wanted, _STORY))
        if wanted.states:
            query = query.where(runs.c.state.in_(wanted.states))
        return self._page(query, wanted, before, limit)

    def story_ids(self, wanted: Filter, before: str | None, limit: int | None) -> list[str]:
        """First runs, newest first: all that pass the filter, and maybe some that do not."""
        query = select(runs.c.id).where(*self._about_story(wanted, runs.c.id))
        # Not `IS NULL`, for which SQLite would use the index on `root` and then sort every run.
        query = query.where(func.coalesce(runs.c.root, "") == "")
        if wanted.states and RunState.DONE not in wanted.states:
            in_state = select(_MEMBERS_STORY).where(_member.c.state.in_(wanted.states))
            query = query.where(runs.c.id.in_(in_state))
        return self._page(query, wanted, before, limit)

    def _page(
        self, query: Select[tuple[str]], wanted: Filter, before: str | None, limit: int | None
    ) -> list[str]:
        """Paging by key costs the same on the last page as on the first."""
        keys = (wanted.errand, wanted.business_id, before)
        if not all(is_storable(key) for key in keys if key):
            return []
        if before and (number := self._db.scalar(select(runs.c.number).filter_by(id=before))):
            query = query.where(runs.c.number < number)
        return list(self._db.scalars(query.order_by(runs.c.number.desc()).limit(limit)))

    def _about_story(self, wanted: Filter, story: ColumnElement[str]) -> list[ColumnElement[bool]]:
        conditions: list[ColumnElement[bool]] = []
        if named := self._story_named(wanted.text):
            conditions.append(story == named)
        elif sought := self._index.stories_with(wanted.text):
            conditions += [story.in_(each) for each in sought]
        elif wanted.text.strip():
            conditions.append(~true())
        if wanted.errand:
            conditions.append(runs.c.errand == wanted.errand)
        if wanted.since:
            conditions.append(runs.c.created_at > wanted.since)
        if wanted.live is not None:
            conditions.append(runs.c.scope == LIVE if wanted.live else runs.c.scope != LIVE)
        if wanted.status:
            member = or_(_member.c.id == story, _member.c.root == story)
            its_call = calls.c.run_id == _member.c.id
            conditions.append(exists().where(member, its_call, _may_lead_to(wanted.status)))
        if wanted.business_id:
            called = select(_MEMBERS_STORY).join(calls, calls.c.run_id == _member.c.id)
            conditions.append(story.in_(called.where(calls.c.business_id == wanted.business_id)))
        return conditions

    def _story_named(self, text: str) -> str | None:
        """The story of the run whose id begins like this."""
        if not _RUN_ID.fullmatch(beginning := text.strip().lower()):
            return None
        query = select(_STORY).where(runs.c.id.between(beginning, beginning + "z"))
        return next(iter(self._db.scalars(query.limit(1)).all()), None)


def _may_lead_to(status: Status) -> ColumnElement[bool]:
    """A call without which no business has this outcome. It only spares reading every story."""
    committed = calls.c.judgement.contains('"committed":true')
    reused = calls.c.earlier_id.is_not(None)
    match status:
        case Status.AGREED | Status.MAY_STAND:
            return committed | (calls.c.verdict == Verdict.MAY_STAND)
        case Status.BOOKED:
            return _member.c.purpose == Purpose.BOOK
        case Status.KEPT:
            return calls.c.resolution == Resolution.KEPT
        case Status.CANCELLED | Status.NOTHING_AGREED:
            return calls.c.resolution.is_not(None) | (_member.c.purpose == Purpose.CANCEL)
        case Status.FIT | Status.ANSWERED:
            return ((calls.c.verdict == Verdict.FIT) & ~committed) | reused
        case Status.UNDER_WAY:
            return calls.c.verdict.is_(None)
        case _:
            return (calls.c.verdict == status) | reused
