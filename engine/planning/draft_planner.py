"""From a draft's picks to the one plan that it offers for confirmation."""

from collections.abc import Sequence

from muster.engine.planning.drafts import Drafts
from muster.engine.planning.follow_ups import FollowUps
from muster.engine.planning.picking import Picking, Selection
from muster.engine.planning.planner import Planner
from muster.engine.runs import Mode, Plan


class DraftPlanner:
    def __init__(
        self, picking: Picking, drafts: Drafts, planner: Planner, follow_ups: FollowUps
    ) -> None:
        self._picking = picking
        self._drafts = drafts
        self._planner = planner
        self._follow_ups = follow_ups

    def plan(self, key: str) -> Plan:
        """Plan calls to the draft's picks. Any earlier plan of the draft then starts nothing."""
        selection = self._picking.valid_selection(key)
        picks = selection.picks if selection.draft.picks is None else selection.draft.picks
        mode = self._mode(selection, picks)
        plan = self._planner.plan(
            selection.found,
            live=mode is Mode.AGENT,
            by_hand=mode is Mode.BY_HAND,
            picks=picks,
            again=selection.draft.again,
        )
        self._drafts.offer(key, plan.token)
        return plan

    def plan_when_open(self, key: str, business_id: str) -> Plan:
        selection = self._picking.valid_selection(key)
        mode = self._mode(selection, [business_id])
        plan = self._follow_ups.when_open(
            selection.assignment.errand,
            selection.found,
            business_id,
            live=mode is Mode.AGENT,
            by_hand=mode is Mode.BY_HAND,
        )
        self._drafts.offer(key, plan.token)
        return plan

    def _mode(self, selection: Selection, ids: Sequence[str]) -> Mode:
        """The draft's own, where it is possible."""
        mode = Mode.BY_HAND if selection.draft.brief.short_number else selection.draft.mode
        fictional = any(each.business.fictional for each in selection.found.candidates)
        whom = [each for each in selection.found.candidates if each.business.id in ids]
        closed = mode is Mode.AGENT and not self._planner.agent_can_ring(selection.assignment, whom)
        return Mode.REHEARSAL if fictional or closed else mode
