"""`muster mcp` in a process of its own, driven by the SDK's client, and the skill beside it."""

import json
import os
import re
import shlex
import sys
import tomllib
from contextlib import asynccontextmanager

import httpx
import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from muster.cli.app import COMMANDS
from tests.cli.test_live import BRIEF, ORDERED_DEAR, PHONES, calle, errand, rung, served

__all__ = ["calle", "errand", "served"]

pytestmark = pytest.mark.anyio
ORDER = tomllib.loads(BRIEF)
YES = ElicitResult(action="accept", content={"allow": True})


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Assistant:
    """`answers` are the person's, in turn. `questions` is what they were shown."""

    def __init__(self):
        self.client, self.answers, self.questions = None, [], []

    async def ask_the_person(self, _, request):
        self.questions.append(request.message)
        return self.answers.pop(0)

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    async def to_rest(self, run):
        return await self("follow_run", run_id=run["id"], wait_seconds=50)


@asynccontextmanager
async def assistant(errand, *, can_ask=True, mode="auto"):
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "muster.cli", "mcp", "--list", str(errand.list)],
        env=dict(os.environ),
        cwd=errand.list.parent,
    )
    use = Assistant()
    callback = use.ask_the_person if can_ask else None
    async with Client(server, mode=mode, elicitation_callback=callback) as use.client:
        yield use


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_only_the_persons_yes_starts_real_calls_or_answers_a_halt(errand, calle, mode):
    calle.script(PHONES[0], ORDERED_DEAR)
    async with assistant(errand, mode=mode) as use:
        token = (await use("plan_errand", brief=ORDER, mode="agent"))["token"]
        unticked = ElicitResult(action="accept", content={})
        use.answers += [ElicitResult(action="decline"), ElicitResult(action="cancel"), unticked]
        for _ in range(3):
            await use("start_run", token=token, consent={"allow": True})
        assert (use.answers, calle.requests) == ([], [])
        for said in ("REAL CALLS", "Pizzeria 1", "at most €30.00"):
            assert said in use.questions[0]

        use.answers.append(YES)
        run = await use.to_rest(await use("start_run", token=token))
        assert (run["halt"]["cause"], rung(calle)) == ("may_stand", PHONES[:1])
        use.answers += [unticked, unticked]
        assert (await use("decide_halt", run_id=run["id"], choice="carry_on"))["done"] is False
        assert (await use("stop_run", run_id=run["id"]))["done"] is False
        assert (await use.to_rest(run))["state"] == "needs_you"

        use.answers.append(YES)
        kept = await use("decide_halt", run_id=run["id"], choice="keep")
        assert (kept["winner"], rung(calle)) == ("Pizzeria 1", PHONES[:1])
        assert (await use("start_run", token=token))["id"] == run["id"]


async def test_a_client_that_cannot_ask_rehearses_and_gets_a_link_for_the_rest(errand, calle):
    async with assistant(errand, can_ask=False) as use:
        tools = (await use.client.list_tools()).tools
        assert not any("consent" in tool.input_schema["properties"] for tool in tools)
        assert "delivery" in [each["id"] for each in (await use("list_errands"))["errands"]]
        assert (await use("find_businesses", brief=ORDER))["total"] == len(PHONES)
        assert "budget" in await use("plan_errand", brief=ORDER | {"details": {}})

        quote = {"errand": "quote", "source": "demo", "near": "Beispielweg 1"}
        quote["details"] = {"trade": "car_repair", "job": "New brake pads"}
        plan = await use("plan_errand", brief=quote)
        run = await use.to_rest(await use("start_run", token=plan["token"]))
        said = run.pop("untrusted")["calls"][0]["transcript"][0]["text"]
        assert (run["rehearsal"], run["state"]) == (True, "done")
        assert said not in json.dumps(run, ensure_ascii=False)

        contact = {"name": "Alex Example", "callback": "+49 171 3920012"}
        booking = await use("plan_follow_up", run_id=run["id"], kind="book", **contact)
        assert (await use("start_run", token=booking["token"]))["done"] is False
        real = await use("plan_errand", brief=ORDER, mode="agent")
        link = (await use("start_run", token=real["token"]))["link"]
        assert "commit to the first that fits" in httpx.get(link, trust_env=False).text
        assert calle.requests == []


def test_the_skill_rehearses_first_and_its_commands_work(muster, tmp_path, monkeypatch):
    skill = muster("skill").out
    assert skill.startswith("---\nname: muster\ndescription: ")
    assert skill.index("muster run brief.json --json") < skill.index("--live")
    assert set(re.findall(r"^(?:\$ )?muster (\S+)", skill, re.MULTILINE)) <= COMMANDS.keys()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "brief.json").write_text(re.search(r"```json\n(.*?)```", skill, re.DOTALL)[1])
    shown = [
        muster(*shlex.split(line)) for line in re.findall(r"^\$ muster (.*)", skill, re.MULTILINE)
    ]
    assert [each.status for each in shown] == [0, 0, 0]
    assert (shown[-1].json["rehearsal"], shown[-1].json["state"]) == (True, "done")
