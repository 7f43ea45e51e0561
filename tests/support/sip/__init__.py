"""A telephone network on loopback: Kamailio, with businesses behind it that count their rings.

    with sip_server() as server:
        server.phones["+493023125001"] = busy
        ...  # run Muster with server.environment
        assert server.rung == ["+493023125001"]

A phone is a function that is given each `FarCall`. A number without one rings unanswered.
"""

from tests.support.sip.far_call import FarCall
from tests.support.sip.server import PASSWORD, USER, sip_server

__all__ = ["PASSWORD", "USER", "FarCall", "answering", "refusing", "sip_server"]


def refusing(status, *, rings=False):
    def refuse(call):
        if rings:
            call.respond(180)
        call.respond(status)

    return refuse


def answering(talk):
    def answer(call):
        call.respond(180)
        call.pick_up()
        talk(call)

    return answer
