"""From a draft to a confirmed plan: picks, the confirmation, decisions and follow-ups."""

from muster.engine.planning.brief_reader import Briefs
from muster.engine.planning.control import Control
from muster.engine.planning.draft_planner import DraftPlanner
from muster.engine.planning.drafts import (
    DRAFTS,
    Draft,
    Drafts,
    forget_typed_forms,
    forget_unconfirmed,
)
from muster.engine.planning.follow_ups import FollowUps
from muster.engine.planning.live_calls import LiveCall, LiveCalls
from muster.engine.planning.offers import Offers
from muster.engine.planning.people import EVERY_ERRAND, MOST_PEOPLE, KnownPerson, People, same_name
from muster.engine.planning.picking import WAIT_DAYS, Picking, Selection
from muster.engine.planning.picks import FIRST_PICKS, NEEDS_NUMBER, can_pick
from muster.engine.planning.planner import Planner
from muster.engine.planning.reviews import Review, Reviews
from muster.engine.planning.saved_briefs import REMOVED_BRIEFS, SAVED_BRIEFS, SavedBriefs
from muster.engine.planning.supplements import Supplements
from muster.engine.planning.telling import fact_label, facts_of
from muster.engine.planning.what_stands import what_stands

__all__ = [
    "DRAFTS", "EVERY_ERRAND", "FIRST_PICKS", "MOST_PEOPLE", "NEEDS_NUMBER", "REMOVED_BRIEFS",
    "SAVED_BRIEFS", "WAIT_DAYS", "Briefs", "Control", "Draft", "DraftPlanner", "Drafts",
    "FollowUps", "KnownPerson", "LiveCall", "LiveCalls", "Offers", "People", "Picking", "Planner",
    "Review", "Reviews", "SavedBriefs", "Selection", "Supplements", "can_pick", "fact_label",
    "facts_of", "forget_typed_forms", "forget_unconfirmed", "same_name", "what_stands",
]  # fmt: skip
