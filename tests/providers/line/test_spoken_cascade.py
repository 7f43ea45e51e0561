"""A cascade through Kamailio with the real recogniser and voice, at both ends of the line."""

from contextlib import closing
from decimal import Decimal

import pytest

from muster.engine.speech import SpeechSetup, open_speech
from tests.support.far_end import Facts, SpokenBusiness
from tests.support.sip import answering, refusing
from tests.support.sip.household import ORDER, until
from tests.support.world import A, B, C, plan

pytestmark = pytest.mark.models


def test_one_is_busy_one_too_dear_and_the_third_hears_the_order_over_a_lossy_line(household):
    def phone(business, loss):
        def talk(call):
            call.loss = loss
            business.answer(call)
            finished.append(business)

        return answering(talk)

    server, finished = household.server, []
    muster = household.muster(MUSTER_SPEECH_URL="", MUSTER_POLL_SECONDS="")
    details = {
        "address": "12 Station Road, Berlin",
        "items": ["2 x Pizza Margherita"],
        "budget": "30",
    }
    planned = plan(muster, ORDER | {"name": "Alex Example", "details": details})
    with closing(open_speech(SpeechSetup(voice_model="en_US-john-medium"), "en")) as speech:
        dear, fits = (
            SpokenBusiness(planned.spec(), Facts({"price": price, "eta_minutes": 35}), speech)
            for price in (Decimal(36), Decimal("24.50"))
        )
        server.phones = {A: refusing(486), B: phone(dear, 0), C: phone(fits, 0.05)}
        run = muster.finish(muster.start(planned.token, unattended=True).id)
        until(lambda: len(finished) == len(server.calls) - 1)

    for call in run.calls:
        print(*(f"{e.offset_seconds} {e.speaker}: {e.text}" for e in call.transcript), sep="\n")
    print("The far end heard:", *dear.heard, *fits.heard, sep="\n")
    assert [call.judgement.reason for call in run.calls] == ["busy", "over_budget", "agreed"]
    assert run.calls[2].judgement.price.amount == Decimal("24.50")
    assert (dear.heard_disclosure, dear.heard_goodbye, dear.took_order) == (True, True, False)
    assert (fits.heard_disclosure, fits.took_order) == (True, True)
    assert "alex" not in " ".join(dear.heard).lower()
    assert "alex" in " ".join(fits.heard).lower()
    assert server.rung == [A, B, C]
    assert server.calls[2].lost > 50
