"""Where nobody can tap, an order on the own line needs an explicit waiver."""

import pytest

from tests.cli.test_assistant import ORDER, YES, anyio_backend, assistant
from tests.cli.test_live import PHONES, errand
from tests.support.sip import refusing

__all__ = ["anyio_backend", "errand"]


@pytest.fixture(autouse=True)
def server(household, errand, monkeypatch):
    for name, value in household.environment.items():
        monkeypatch.setenv(name, value)
    errand.write_list(PHONES[:1])
    household.server.phones[PHONES[0]] = refusing(486)
    return household.server


def test_the_command_line_says_so_before_dialling_and_takes_a_flag(muster, errand, server):
    shown = muster("plan", errand.brief, "--list", errand.list, "--live").out
    assert "--unattended" in shown
    assert "127.0.0.1" in shown
    refused = muster("confirm", token := errand.plan("--live"), "--live")
    assert (refused.status, server.rung) == (2, [])
    assert f"/plans/{token}" in refused.err
    done = muster("confirm", token, "--live", "--unattended", "--json").json
    assert ([call["verdict"] for call in done["calls"]], server.rung) == (
        ["not_reached"],
        PHONES[:1],
    )


@pytest.mark.anyio
async def test_an_assistant_gets_a_link_unless_the_person_consents_to_the_waiver(errand, server):
    async with assistant(errand) as use:
        token = (await use("plan_errand", brief=ORDER, mode="agent"))["token"]
        assert (await use("start_run", token=token))["link"].endswith(f"/plans/{token}")
        assert (use.questions, server.rung) == ([], [])
        use.answers.append(YES)
        await use.to_rest(await use("start_run", token=token, unattended=True))
    assert "without asking you" in use.questions[0]
    assert server.rung == PHONES[:1]
