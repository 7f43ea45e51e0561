"""A cascade through Kamailio with the real recogniser and voice, at both ends of the line."""

import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from muster.engine.speech import SpeechSetup, open_speech, silence
from tests.support.far_end import Facts, SpokenBusiness, steady_voice
from tests.support.sip import refusing
from tests.support.sip.household import ORDER, until
from tests.support.world import A, B, C, plan

pytestmark = pytest.mark.models

DETAILS = {"address": "12 Station Road, Berlin", "items": ["2 x Pizza Margherita"], "budget": "30"}


@pytest.fixture
def far_speech(tmp_path):
    """It loads while Muster's own does."""
    setup = SpeechSetup(voice_model=steady_voice("en_US-john-medium", tmp_path))
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(open_speech, setup, "en")
        yield loading
    loading.result().close()


class Unhurried(SpokenBusiness):
    """On a busy computer it is slow to understand, and then says so rather than stay silent."""

    end_of_turn = 1.3

    def answer(self, call):
        self._one_moment = self._sound_of("One moment, please.") + silence(3)
        super().answer(call)

    def hear(self, frame, call):
        if not (self._audio and self._quiet):
            return super().hear(frame, call)
        (excuse := threading.Timer(7, call.send, [self._one_moment])).start()
        super().hear(frame, call)
        return excuse.cancel()


def test_one_is_busy_one_too_dear_and_the_third_hears_the_order_over_a_lossy_line(
    household, far_speech, shorten, tmp_path
):
    def phone(price, loss):
        def answer(call):
            call.respond(180)
            facts = Facts({"price": Decimal(price), "eta_minutes": 35})
            business, call.loss = Unhurried(planned.spec(), facts, far_speech.result()), loss
            call.pick_up()
            business.answer(call)
            businesses.append(business)

        return answer

    shorten(ringing=600)
    server, businesses = household.server, []
    server.phones = {A: refusing(486), B: phone("36", 0), C: phone("24.50", 0.05)}
    muster = household.muster(
        MUSTER_SPEECH_URL="",
        MUSTER_SPEECH_VOICE_MODEL=steady_voice("", tmp_path),
        MUSTER_POLL_SECONDS="",
    )
    planned = plan(muster, ORDER | {"name": "Alex Example", "details": DETAILS})
    run = muster.finish(muster.start(planned.token, unattended=True).id)
    for call in run.calls:
        print(*(f"{e.offset_seconds} {e.speaker}: {e.text}" for e in call.transcript), sep="\n")
    print("The far end heard:", *(line for each in businesses for line in each.heard), sep="\n")
    assert [call.judgement.reason for call in run.calls] == ["busy", "over_budget", "agreed"]
    assert run.calls[2].judgement.price.amount == Decimal("24.50")
    assert (server.rung, server.calls[2].lost > 50) == ([A, B, C], True)

    dear, fits = until(lambda: len(businesses) == 2 and businesses)
    assert (dear.heard_disclosure, dear.heard_goodbye, dear.took_order) == (True, True, False)
    assert (fits.heard_disclosure, fits.took_order) == (True, True)
    assert "alex" not in " ".join(dear.heard).lower()
    assert "alex" in " ".join(fits.heard).lower()
