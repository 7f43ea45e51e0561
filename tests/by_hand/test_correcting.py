"""Replacing what was entered, and all that rested on it. Nobody is rung or orders twice for it."""

from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest

from muster.engine import BadInput
from muster.engine.by_hand import TurnId
from muster.engine.runs import Mode
from tests.support.standin import fits
from tests.support.world import TUESDAY_NOON, A, B, C, medicine, pizza, verdicts

OFFER = {"delivers": "yes", "items_confirmed": "yes", "price": "24.50", "eta_minutes": "30"}
ORDERED = OFFER | {"committed": "yes"}
TOO_DEAR = OFFER | {"price": "45", "committed": "no"}
IN_STOCK = {"in_stock": "yes", "can_hold": "yes"}


class Errand:
    def __init__(self, world, document=None, *entries):
        self.world, self.muster = world, world.muster
        self.id = world.start(document, by_hand=True)
        self.ids = {each.phone: each.business.id for each in self.run.plan.candidates}
        for entry in entries:
            self.enter(entry)

    @property
    def run(self):
        return self.muster.run(self.id)

    @property
    def story(self):
        return self.muster.archive.story(self.id)

    @property
    def turns(self):
        return [call.candidate.phone for call in self.story.open_turns]

    def enter(self, answers, run_id=None, **options):
        return self.muster.answer(run_id or self.id, answers, not_reached=not answers, **options)

    def correct(self, phone, answers, run_id=None):
        return self.enter(answers, run_id, business_id=self.ids[phone], correct=True)

    def plan(self, kind, phone=None):
        return self.muster.follow_up(self.id, kind, self.ids.get(phone))

    def follow(self, kind, phone=None):
        return self.muster.start(self.plan(kind, phone).token).id

    def blocks_the_agent(self):
        halt = self.muster.run(self.world.start(only=[C])).halt
        return halt is not None and halt.cause == "already_agreed"


def survey(world, *entries, **changes):
    return Errand(
        world, medicine(callback="+491713920012", **changes) | {"name": "Erika"}, *entries
    )


def test_the_ranking_follows_and_the_call_keeps_its_time(world):
    errand = survey(world, IN_STOCK | {"price": "65"}, IN_STOCK | {"price": "8"}, None)
    world.wait(days=1)
    run = errand.correct(A, IN_STOCK | {"price": "6.50"})
    assert (run.state, run.winner.candidate.phone, len(run.calls)) == ("done", A, 3)
    assert (run.winner.judgement.price.amount, run.winner.started_at) == (6.5, TUESDAY_NOON)
    # Nor does a correction make an old answer fresh.
    assert survey(world).turns == [A]


def test_the_open_turn_stays_as_it_is(file_world):
    errand = survey(file_world, None)
    by_hand = errand.muster.by_hand
    by_hand.note(by_hand.turn(errand.id), {"price": "7"})
    halt = errand.run.halt
    assert errand.correct(A, IN_STOCK).halt == halt
    assert (errand.turns, by_hand.turn(errand.id).typed) == ([B], {"price": "7"})


def test_an_order_that_no_longer_fits_is_put_to_the_person(world):
    errand = Errand(world, None, ORDERED)
    run = errand.correct(A, ORDERED | {"price": "45"})
    assert (run.halt.cause, errand.turns, run.finished_at) == ("may_stand", [], None)
    assert errand.blocks_the_agent()
    assert errand.muster.decide(errand.id, "keep").state == "done"
    assert errand.correct(A, ORDERED | {"price": "45", "notes": "Ring twice"}).state == "done"
    assert errand.correct(A, ORDERED | {"price": "54"}).halt.cause == "may_stand"


def test_ruling_that_order_out_goes_on_with_the_others(file_world):
    errand = Errand(file_world, None, None, ORDERED)
    errand.correct(B, ORDERED | {"price": "45"})
    errand.muster.decide(errand.id, "carry_on")
    assert errand.turns == [C]


def test_a_mistyped_price_no_longer_halts(file_world):
    errand = Errand(file_world, None, ORDERED | {"price": "245"})
    run = errand.correct(A, ORDERED)
    assert (run.state, verdicts(run), run.calls[0].stands) == ("done", ["fit"], True)


@pytest.mark.parametrize(("hours", "cause"), [(0, "your_call"), (30, "overdue")])
def test_an_order_that_was_none_goes_on_to_those_not_yet_rung(world, hours, cause):
    errand = Errand(world, None, ORDERED)
    world.wait(hours=hours)
    run = errand.correct(A, TOO_DEAR)
    assert (run.halt.cause, errand.turns, run.winner) == (cause, [] if hours else [B], None)


def test_it_does_not_go_on_after_a_stop_and_frees_other_errands(file_world):
    errand = Errand(file_world)
    errand.muster.stop(errand.id)
    assert (errand.correct(A, None).state, errand.turns) == ("stopped", [])
    assert not errand.blocks_the_agent()


def test_a_refusal_that_was_an_order_closes_the_next_turn(world):
    errand = Errand(world, None, TOO_DEAR)
    run = errand.correct(A, ORDERED)
    assert (run.state, verdicts(run), errand.turns) == ("done", ["fit"], [])
    assert errand.blocks_the_agent()


def test_an_order_from_hours_ago_is_still_news_to_other_errands(file_world):
    errand = Errand(file_world, None, None, None, None)
    file_world.wait(hours=8)
    errand.correct(A, ORDERED)
    assert errand.blocks_the_agent()


def test_a_further_correction_does_not_make_that_order_old_news(file_world):
    errand = Errand(file_world, None, None, None, None)
    file_world.wait(hours=8)
    errand.correct(A, ORDERED)
    errand.correct(A, ORDERED | {"price": "25"})
    assert errand.blocks_the_agent()


def test_nor_does_it_make_yesterdays_order_news(file_world):
    errand = Errand(file_world, None, ORDERED)
    file_world.wait(days=1)
    errand.correct(A, ORDERED | {"price": "25"})
    assert not errand.blocks_the_agent()


def test_a_next_call_that_was_begun_stays_open_with_a_warning(file_world):
    errand = Errand(file_world, None, TOO_DEAR)
    by_hand = errand.muster.by_hand
    by_hand.note(by_hand.turn(errand.id), {}, dialled=True)
    assert errand.correct(A, ORDERED).calls[0].verdict == "fit"
    assert by_hand.turn(errand.id).barred.key == "hand.settled"
    assert errand.enter(ORDERED).in_doubt.judgement.reason == "agreed_twice"


def test_two_orders_are_both_kept_and_put_to_the_person(world):
    errand = Errand(world, None, TOO_DEAR, ORDERED)
    run = errand.correct(A, ORDERED)
    assert (run.halt.cause, run.in_doubt.judgement.reason) == ("may_stand", "agreed_twice")
    assert (len(errand.story.what_stands), errand.turns) == (2, [])
    assert verdicts(errand.correct(B, ORDERED | {"price": "25"})) == ["may_stand", "fit"]
    errand.enter({"cancelled": "yes"}, errand.follow("cancel", A))
    assert [each.candidate.phone for each in errand.story.what_stands] == [B]
    assert (errand.muster.decide(errand.id, "carry_on").state, errand.turns) == ("done", [])


def test_whether_it_was_agreed_is_never_assumed_nor_an_answer_dropped_unseen(file_world):
    errand = Errand(file_world, None, ORDERED)
    for answers, asked in ((OFFER | {"price": "45"}, "committed"), ({"price": "25"}, "delivers")):
        with pytest.raises(BadInput) as refused:
            errand.correct(A, answers)
        assert list(refused.value.fields) == [asked]
    assert errand.run.winner.judgement.price.amount == Decimal("24.50")


def test_only_what_the_person_has_entered_can_be_corrected(file_world):
    errand = Errand(file_world)
    agent = file_world.run(medicine(), only=[A])
    for run_id, business in (
        (errand.id, errand.ids[A]),
        (errand.id, "x"),
        (agent.id, errand.ids[A]),
    ):
        with pytest.raises(BadInput):
            errand.muster.answer(run_id, not_reached=True, business_id=business, correct=True)
    assert verdicts(errand.run) == [None]


def test_a_booking_that_rested_on_the_old_answer_is_dropped(world):
    errand = survey(world, IN_STOCK | {"price": "65"}, None, None)
    unconfirmed, booking = errand.plan("book", A), errand.follow("book", A)
    errand.correct(A, IN_STOCK | {"price": "65", "notes": "Side door"})
    assert errand.turns == [A]
    errand.correct(A, IN_STOCK | {"price": "6.50"})
    assert (errand.turns, errand.muster.run(booking).note.key) == ([], "hand.dropped")
    with pytest.raises(BadInput):
        errand.muster.start(unconfirmed.token)
    assert errand.plan("book", A).assignment.earlier.price.amount == 6.5


def test_a_booking_that_reached_nobody_is_not_repeated_on_the_old_terms(file_world):
    errand = survey(file_world, IN_STOCK | {"price": "65"}, None, None)
    errand.enter(None, booking := errand.follow("book", A))
    errand.muster.follow_up(booking, "retry")
    errand.correct(A, IN_STOCK | {"price": "6.50"})
    with pytest.raises(BadInput):
        errand.muster.follow_up(booking, "retry")


def test_a_booking_that_has_been_begun_comes_first(file_world):
    errand = survey(file_world, IN_STOCK, None, None)
    by_hand = errand.muster.by_hand
    by_hand.note(by_hand.turn(errand.follow("book", A)), {}, dialled=True)
    with pytest.raises(BadInput) as refused:
        errand.correct(A, {"in_stock": "no"})
    assert refused.value.reason.key == "hand.finish_first"


def test_a_retry_leaves_out_whoever_had_answered_after_all(file_world):
    errand = survey(file_world, None, None, IN_STOCK)
    errand.follow("retry")
    errand.correct(A, IN_STOCK)
    assert (errand.turns, errand.story.outcome(errand.ids[A]).status) == ([B], "fit")


def test_a_retry_does_not_order_what_turns_out_to_stand(file_world):
    errand = Errand(file_world, None, None, None, TOO_DEAR)
    retry = errand.follow("retry")
    errand.correct(C, ORDERED)
    assert (errand.turns, errand.muster.run(retry).state) == ([], "stopped")


@pytest.mark.parametrize("left", [False, True])
def test_nor_does_an_agent_that_took_over(file_world, left):
    file_world.serve(call_seconds=60)
    file_world.answers = {A: fits()}
    errand = Errand(file_world, None, None, TOO_DEAR, TOO_DEAR)
    errand.muster.start(errand.muster.planner.in_mode(errand.plan("retry"), Mode.AGENT).token)
    if left:
        file_world.work()
        file_world.wait(seconds=45)
    errand.correct(C, ORDERED)
    file_world.settle()
    assert (file_world.rung, verdicts(errand.run)[2]) == (
        ([A], "may_stand") if left else ([], "fit")
    )


def test_a_cancellation_is_still_made_after_the_price_is_put_right(file_world):
    errand = Errand(file_world, None, ORDERED)
    cancellation = errand.follow("cancel", A)
    errand.correct(A, ORDERED | {"price": "25"})
    errand.enter({"cancelled": "yes"}, cancellation)
    errand.correct(A, ORDERED | {"price": "26"})
    assert (errand.story.what_stands, errand.turns) == ([], [])
    assert not errand.blocks_the_agent()


def test_a_booking_is_still_cancelled_after_its_quote_is_put_right(file_world):
    errand = survey(file_world, IN_STOCK | {"price": "65"}, None, None)
    errand.enter(IN_STOCK | {"price": "6.50", "committed": "yes"}, errand.follow("book", A))
    errand.follow("cancel", A)
    errand.correct(A, IN_STOCK | {"price": "6.50"})
    assert (len(errand.story.what_stands), errand.turns) == (1, [A])


def test_a_second_try_to_cancel_outlasts_a_correction_of_the_first(file_world):
    errand = Errand(file_world, None, ORDERED)
    errand.enter(None, first := errand.follow("cancel", A))
    errand.follow("cancel", A)
    errand.correct(A, {"cancelled": "no"}, first)
    assert errand.turns == [A]


def test_an_order_that_stands_again_beside_its_replacement_is_put_to_the_person(file_world):
    errand = Errand(file_world, None, ORDERED)
    errand.enter({"cancelled": "yes"}, cancellation := errand.follow("cancel", A))
    errand.enter(ORDERED, errand.follow("rest"))
    errand.correct(A, {"cancelled": "no"}, cancellation)
    assert (len(errand.story.what_stands), errand.story.state) == (2, "needs_you")
    assert errand.run.in_doubt.judgement.reason == "agreed_twice"


def test_a_cancellation_that_was_none_leaves_the_order_standing(world):
    errand = Errand(world, None, ORDERED | {"price": "45"})
    errand.enter({"cancelled": "yes"}, cancellation := errand.follow("cancel", A))
    errand.muster.decide(errand.id, "carry_on")
    assert errand.turns == [B]
    errand.correct(A, {"cancelled": "no"}, cancellation)
    assert (errand.run.halt.cause, errand.turns) == ("may_stand", [])
    assert errand.blocks_the_agent()


def test_further_attempts_follow_the_correction(file_world):
    errand = survey(file_world, None, IN_STOCK, keep_trying_days=3)
    errand.correct(A, IN_STOCK)
    errand.correct(B, None)
    assert [(each.candidate.phone, each.attempt) for each in errand.run.upcoming] == [(B, 2)]


def test_a_further_attempt_that_is_open_already_is_withdrawn(file_world):
    errand = survey(file_world, None, IN_STOCK, IN_STOCK, keep_trying_days=3)
    file_world.wait(hours=3)
    file_world.work()
    assert errand.turns == [A]
    assert (errand.correct(A, IN_STOCK).state, errand.turns) == ("done", [])


def test_a_halt_with_another_cause_is_not_passed(file_world):
    errand = Errand(file_world)
    file_world.wait(hours=7)
    file_world.answers[C] = fits()
    file_world.run(only=[C])
    assert errand.enter(None).halt.cause == "already_agreed"
    assert errand.correct(A, TOO_DEAR).halt.cause == "already_agreed"


def test_a_wish_for_no_more_calls_is_taken_back_with_its_tick(file_world):
    errand = survey(file_world, {"declined": "yes", "do_not_call": "yes"})
    assert len(errand.muster.do_not_call.all()) == 1
    errand.correct(A, {"declined": "yes"})
    assert not errand.muster.do_not_call.all()


def test_what_was_entered_reads_the_same_when_it_is_saved_again(file_world):
    typed = {
        "in_stock": "no", "can_order": "YES", "ready_date": "Friday", "price": "1.234,50",
        "call_back_at": "09:30", "business_contact": "030 23125777; post@example.org",
    }  # fmt: skip
    errand = survey(file_world, typed)
    file_world.wait(days=5)
    before = errand.run.calls[0].judgement
    again = errand.muster.by_hand.turn_of(errand.id, errand.ids[A], noted=True).typed
    assert len(before.contacts) == 2
    assert errand.correct(A, again).calls[0].judgement == before


def test_a_call_entered_out_of_turn_is_not_offered_and_can_be_found(file_world):
    errand = survey(file_world)
    assert not list(errand.muster.history("Laden 002"))
    errand.enter(IN_STOCK, business_id=errand.ids[C])
    assert [run.id for run in errand.muster.history("Laden 002")] == [errand.id]
    errand.enter(None)
    assert errand.enter(None).state == "done"


def do_anything(errand, random):
    muster, run = errand.muster, random.choice(errand.story.runs)
    cancels = run.plan.assignment.purpose == "cancel"
    talks = [ORDERED, ORDERED | {"price": "45"}, TOO_DEAR, TOO_DEAR, {"call_back_at": "09:30"}]
    answers = random.choice([{"cancelled": "yes"}, {"cancelled": "no"}] if cancels else talks)
    any_turn = muster.by_hand.turn(run.id, TurnId(random.randrange(3), random.choice([1, 1, 2])))
    turn = random.choice([muster.by_hand.turn(run.id) or any_turn, any_turn])
    match random.choice("aaaannsbdffw"):
        case "a" if turn:
            muster.by_hand.answer(run.id, answers, turn.seen)
        case "n" if turn:
            muster.by_hand.not_reached(run.id, "busy", turn.seen)
        case "s" if turn:
            muster.by_hand.skip(run.id, turn.seen)
        case "b" if turn:
            muster.by_hand.note(turn, {}, dialled=True)
        case "d" if run.in_doubt:
            muster.decide(run.id, random.choice(["keep", "carry_on"]))
        case "f":
            kind = random.choice(["cancel", "retry", "rest", "call_back"])
            errand.follow(kind, random.choice([A, B, C]))
        case "w":
            errand.world.wait(hours=random.choice([1, 3, 7]))


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_entered_nobody_is_offered_while_an_order_stands(file_world, seed):
    file_world.businesses([A, B, C], "Mo-Su 08:00-18:00")
    errand, random = (
        Errand(file_world, pizza(keep_trying_days=3) if seed % 2 else None),
        Random(seed),
    )
    for _ in range(30):
        with suppress(BadInput):
            do_anything(errand, random)
        file_world.work()
        story = errand.story
        standing = [each.deciding.call for each in story.what_stands]
        assert sum(each.verdict == "fit" and not each.resolution for each in standing) <= 1
        for run in story.runs:
            turn = errand.muster.by_hand.turn(run.id)
            assert (run.state == "needs_you") is (run.halt is not None)
            assert turn is None or run.halt
            if turn and not turn.barred and run.plan.assignment.purpose != "cancel":
                assert not story.what_stands
                own = (each for each in run.calls if each.position == turn.call.position)
                assert not {each.verdict for each in own} & {"fit", "no_fit", "may_stand"}
