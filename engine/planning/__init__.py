"""From a draft to a confirmed plan: picks, the confirmation, decisions and follow-ups."""

from muster.engine.planning.brief_reader import Briefs
from muster.engine.planning.control import Control
from muster.engine.planning.drafts import DRAFTS, Draft, Drafts, forget_typed_forms
from muster.engine.planning.follow_ups import FollowUps
from muster.engine.planning.live_calls import LiveCall, LiveCalls
from muster.engine.planning.offers import Offers
from muster.engine.planning.picking import WAIT_DAYS, Picking, Selection
from muster.engine.planning.picks import FIRST_PICKS, NEEDS_NUMBER, can_pick
from muster.engine.planning.planner import Planner
from muster.engine.planning.remembered import Profile, SavedBriefs
from muster.engine.planning.reviews import Review, Reviews
from muster.engine.planning.telling import fact_label, facts_of
from muster.engine.planning.what_stands import what_stands

__all__ = [
    "DRAFTS", "FIRST_PICKS", "NEEDS_NUMBER", "WAIT_DAYS", "Briefs", "Control", "Draft", "Drafts",
    "FollowUps", "LiveCall", "LiveCalls", "Offers", "Picking", "Planner", "Profile", "Review",
    "Reviews", "SavedBriefs", "Selection", "can_pick", "fact_label", "facts_of",
    "forget_typed_forms", "what_stands",
]  # fmt: skip
