from muster.engine.model.progress import Progress
from muster.engine.providers.calle import CallE
from muster.engine.providers.calle.standin import Fault
from muster.engine.providers.conversation import Conversation
from muster.engine.providers.replies import Uncertain
from tests.providers.calle.conftest import BODY, PHONE, TURNS
from tests.support.standin import API_KEY, served_stand_in


def test_over_real_http_lost_answers_and_replays_ring_once():
    with served_stand_in() as served:
        served.script(PHONE, Conversation("completed", TURNS, {"soup": "yes"}))
        served.inject(Fault("dropped", served=True), Fault("html_502"), Fault("redirect"))
        calle = CallE(served.url, API_KEY)
        assert [calle.create("key", BODY) for _ in range(3)] == [Uncertain()] * 3
        call = calle.create("key", BODY).snapshot
        assert call.report.result == {"soup": "yes"}
        assert len(calle.events(call.id, Progress()).captions) == len(TURNS)
        assert [(ring.key, ring.body) for ring in served.rings] == [("key", BODY)]
        assert [request.route for request in served.requests] == ["create"] * 4 + ["events"]
        calle.close()
