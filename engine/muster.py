"""The few operations that the web app, the command line and other programs share."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self, TypeVar

from muster.discovery import Place
from muster.engine.briefs import Brief
from muster.engine.by_hand import ByHand
from muster.engine.errands import Errands
from muster.engine.history import Archive, Documents, PersonalData
from muster.engine.ledger import CLOCK_READING, SENT_COUNT, Filter, Ledger, PhoneHoursList
from muster.engine.planning import (
    Briefs,
    Control,
    DraftPlanner,
    Drafts,
    FollowUps,
    LiveCalls,
    People,
    Picking,
    Planner,
    Reviews,
    SavedBriefs,
    Supplements,
)
from muster.engine.runs import Choice, Outcome, Plan, Run
from muster.engine.search import (
    BusinessSearch,
    Corrections,
    DoNotCallList,
    Favourites,
    Lists,
    SearchResult,
    Sources,
)
from muster.engine.settings import Settings, current_settings
from muster.engine.setup import (
    ATTEMPTS,
    SECRETS,
    SESSIONS,
    Backups,
    Checkup,
    FirstTrial,
    Logins,
    Notices,
    Setup,
    VoiceSetup,
)
from muster.engine.worker import CHANNEL_FAULTS, Worker
from muster.locales import BadInput, Language, message, system_language

Code = TypeVar("Code", bound=StrEnum)


_NOT_PERSONAL = (SECRETS, SESSIONS, SENT_COUNT, CLOCK_READING, CHANNEL_FAULTS)


class FollowUpKind(StrEnum):
    BOOK = "book"
    CANCEL = "cancel"
    RETRY = "retry"
    REST = "rest"
    CALL_BACK = "call_back"
    TELL = "tell"


def _one_of(codes: type[Code], given: object) -> Code:
    """The command line spells codes with a hyphen, and programs may copy that."""
    try:
        return codes(str(given).replace("-", "_"))
    except ValueError:
        raise BadInput(message("plan.not_one_of", given=str(given)[:80], known=[*codes])) from None


def _system_clock() -> datetime:
    return datetime.now(UTC)


class Muster:
    """Plans and runs errands. One instance may be shared between threads.

    Businesses come from Overpass, from the extract `osm`, or from the file `list`.
    `places` is a file of Overture places, which fills in the map's missing numbers.
    The methods are public. The attributes serve Muster's own web app and command line.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        osm: Path | str | None = None,
        list: Path | str | None = None,
        places: Path | str | None = None,
        clock: Callable[[], datetime] = _system_clock,
    ) -> None:
        self._settings = current_settings(settings or Settings.from_environment())
        self.clock = clock
        self.ledger = Ledger(self.settings, clock)
        self.people = People(self.ledger, clock)
        self.favourites = Favourites(self.ledger, clock)
        self.corrections = Corrections(self.ledger, clock)
        self.saved_briefs = SavedBriefs(self.ledger, clock)
        self.lists = Lists(self.ledger, clock)
        self.drafts = Drafts(self.ledger, clock)
        self.do_not_call = DoNotCallList(self.ledger, clock)
        self.errands = Errands(self.settings.home)
        self.sources = Sources(self.settings, self.lists, extract=osm, csv=list, places=places)
        self.briefs = Briefs(self.errands, self.sources)
        self.search = BusinessSearch(
            self.ledger,
            self.errands,
            self.sources,
            self.favourites,
            self.corrections,
            self.do_not_call,
        )
        self.planner = Planner(self.ledger, self._settings, self.errands, self.search, clock)
        self.follow_ups = FollowUps(self.planner, clock, self.ledger)
        self.picking = Picking(
            self.drafts, self.briefs, self.errands, self.search, self.favourites, clock
        )
        self.supplements = Supplements(
            self.picking, self.drafts, self.errands, self.sources, self.corrections, clock
        )
        self.draft_planner = DraftPlanner(self.picking, self.drafts, self.planner, self.follow_ups)
        self.control = Control(self.ledger, self._settings, clock)
        self.live_calls = LiveCalls(self.ledger, clock)
        self.by_hand = ByHand(self.ledger, self._settings, clock)
        self.archive = Archive(self.ledger)
        self.personal_data = PersonalData(
            self.ledger, self.archive, self.sources, clock, _NOT_PERSONAL
        )
        self.checkup = Checkup(self.ledger, self._settings, clock)
        self.setup = Setup(self._settings, self.checkup)
        self.voice_setup = VoiceSetup(self._settings)
        self.first_trial = FirstTrial(
            self.errands, self.planner, self.voice_setup, lambda file: self.plan(self.brief(file))
        )
        self.backups = Backups(
            self.ledger, self._settings, self.errands.folder, clock, (*_NOT_PERSONAL, ATTEMPTS)
        )
        self.documents = partial(Documents, show_numbers=False, story_of=self.archive.story)
        self.reviews = Reviews(self.ledger, self._settings, self.briefs, clock)
        self.notices = Notices(self.ledger, self._settings, clock)
        self.phone_hours = PhoneHoursList(self.ledger, clock)
        self.logins = Logins(self.ledger, clock)

    @property
    def settings(self) -> Settings:
        """As they are now. The set-up page can change them while Muster runs."""
        return self._settings()

    @cached_property
    def worker(self) -> Worker:
        return Worker(self.ledger, self._settings, self.clock)

    def brief(
        self, document: Mapping[str, Any] | Path | str | bytes, *, place: Place | None = None
    ) -> Brief:
        """Check and locate a brief: a mapping, or a TOML or JSON file, or such a file's bytes."""
        return self.briefs.read(document, place, self.clock(), self.people)

    def find(self, brief: Brief, *, accept_stale: bool = False) -> SearchResult:
        """Everyone who could be called, in calling order, then the excluded."""
        return self.search.find(brief, self.clock(), accept_stale=accept_stale)

    def plan(
        self,
        what: Brief | SearchResult,
        *,
        live: bool = False,
        by_hand: bool = False,
        picks: Sequence[str] | None = None,
        again: Collection[str] = (),
    ) -> Plan:
        """Plan calls to `picks`, in that order, or to everyone who can be called.

        Nobody is rung, and no key is needed. `again` names businesses to ring even if they were
        asked the same within six hours.
        """
        found = what if isinstance(what, SearchResult) else self.find(what)
        return self.planner.plan(found, live=live, by_hand=by_hand, picks=picks, again=again)

    def start(
        self, token: str, *, language: Language | None = None, unattended: bool = False
    ) -> Run:
        """Confirm a plan. A token starts one run only: once used, it returns that run.

        Its notices come in `language`, which is by default the environment's.
        On the own line, a plan that can commit needs `unattended`, which waives the person's tap.
        """
        asks, language = False if unattended else None, language or system_language()
        run = self.control.start(token, needs_approval=asks, language=language)
        self.worker.wake()
        return run

    def finish(self, run_id: str, watch: Callable[[Run], None] | None = None) -> Run:
        """Drive a run until it has ended, needs the person, or waits for its scheduled time."""
        run = self.worker.finish([run_id], watch)[0]
        self.by_hand.mark_shown(run)
        return run

    def run(self, run_id: str) -> Run:
        """A run as it is now."""
        return self.archive.run(run_id)

    def stop(self, run_id: str) -> Run:
        """Ring nobody further and withdraw what is queued. A call in progress will finish."""
        run = self.control.stop(run_id)
        self.worker.wake()
        return run

    def decide(self, run_id: str, choice: str, *, halt_id: str | None = None) -> Run:
        """Answer a run that needs the person, with one of its `choices`.

        With `halt_id`, nothing happens unless the run is still at that halt.
        """
        run = self.control.decide(run_id, _one_of(Choice, choice), halt_id)
        self.worker.wake()
        return run

    def answer(
        self,
        run_id: str,
        answers: Mapping[str, str] | None = None,
        *,
        not_reached: bool = False,
        business_id: str | None = None,
        correct: bool = False,
    ) -> Run:
        """Record the call that the person has just made by hand, by its result fields.

        It is the one whose turn it is, or that to `business_id`. With `correct`, it replaces what
        was entered for that business.
        """
        if not_reached == bool(answers):
            raise BadInput(message("hand.answers_or_not_reached"))
        turn = self.by_hand.turn_of(run_id, business_id, noted=correct)
        if answers:
            return self.by_hand.answer(turn.run.id, answers, turn.seen)
        return self.by_hand.not_reached(turn.run.id, "no_answer", turn.seen)

    def follow_up(
        self,
        run_id: str,
        kind: str,
        business_id: str | None = None,
        *,
        name: str | None = None,
        callback: str | None = None,
        slot: str | None = None,
        answers: Sequence[str] = (),
        keep: bool = False,
    ) -> Plan:
        """Plan a call that follows from a run. Like any plan, it rings nobody until started.

        The business is by default the one where something may stand, or else the winner.
        `tell` rings it again with the `answers` to its open questions, which `book` takes too.
        With `keep` they are facts next time. `slot` is the id of the one to book.
        """
        run, story = self.run(run_id), self.archive.story(run_id)
        meant = story.doubt_in(run) or story.winner or next(iter(story.what_stands), None)
        kind, answers = (
            _one_of(FollowUpKind, kind),
            [answers] if isinstance(answers, str) else answers,
        )
        if kind is FollowUpKind.TELL:
            meant = next((each for each in reversed(story.outcomes) if each.open_questions), None)
        business_id = business_id or (meant.id if meant else "")
        takes_answers = kind in (FollowUpKind.BOOK, FollowUpKind.TELL)
        if (slot and kind is not FollowUpKind.BOOK) or (answers and not takes_answers):
            raise BadInput(message("plan.not_for_this_follow_up"))
        match kind:
            case FollowUpKind.BOOK:
                given = {"name": name, "callback": callback}
                contact = {key: value for key, value in given.items() if value}
                return self.follow_ups.book(
                    run, business_id, contact, slot=slot, answers=answers, keep=keep
                )
            case FollowUpKind.TELL:
                return self.follow_ups.tell(run, business_id, answers, keep=keep)
            case FollowUpKind.CANCEL:
                return self.follow_ups.cancel(run, business_id)
            case FollowUpKind.CALL_BACK:
                return self.follow_ups.call_back(run, business_id)
            case FollowUpKind.RETRY:
                return self.follow_ups.retry(run)
            case FollowUpKind.REST:
                return self.follow_ups.ring_rest(run)

    def outcomes(self, run_id: str) -> tuple[Outcome, ...]:
        """Where things stand with each business, across the run's whole story."""
        story = self.archive.story(run_id)
        return (*story.ordered, *story.not_called)

    def history(self, search: str = "") -> Iterator[Run]:
        """Past and present runs, newest first, read as they are asked for."""
        return self.archive.every(Filter(text=search))

    def close(self) -> None:
        self.worker.close()
        self.ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
