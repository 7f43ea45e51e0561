"""`muster mcp` in a process of its own, driven by the SDK's client, and the skill beside it."""

import json
import os
import re
import shlex
import sys
import tomllib
from contextlib import asynccontextmanager
from pathlib import Path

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
            refused = await use("start_run", token=token, consent={"allow": True})
            assert (refused["done"], refused["link"].endswith(f"/plans/{token}")) == (False, True)
        assert (use.answers, calle.requests) == ([], [])
        for said in ("REAL CALLS", "Pizzeria 1", "at most €30.00"):
            assert said in use.questions[0]

        use.answers.append(YES)
        run = await use.to_rest(await use("start_run", token=token))
        assert (run["halt"]["cause"], rung(calle)) == ("may_stand", PHONES[:1])
        for no in (unticked, ElicitResult(action="decline")):
            use.answers += [no, no]
            assert (await use("decide_halt", run_id=run["id"], choice="carry_on"))["done"] is False
            assert (await use("stop_run", run_id=run["id"]))["link"].endswith(run["id"])
        assert (await use.to_rest(run))["state"] == "needs_you"

        use.answers.append(YES)
        kept = await use("decide_halt", run_id=run["id"], choice="keep")
        assert (kept["winner"], rung(calle)) == ("Pizzeria 1", PHONES[:1])
        assert (await use("start_run", token=token))["id"] == run["id"]


async def test_a_client_that_cannot_ask_rehearses_and_gets_a_link_for_the_rest(errand, calle):
    async with assistant(errand, can_ask=False) as use:
        tools = (await use.client.list_tools()).tools
        assert not any("consent" in tool.input_schema["properties"] for tool in tools)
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


async def test_errands_come_as_summaries_one_by_one_or_in_full(errand, muster):
    async with assistant(errand) as use:
        full = (await use("list_errands"))["errands"]
        short = (await use("list_errands", summary=True))["errands"]
        one = (await use("list_errands", errand="table"))["errands"]
        assert "pharmacy" in await use("list_errands", errand="tabel")
    assert all("schema" in each for each in full)
    assert [each["id"] for each in short] == [each["id"] for each in full]
    assert len(json.dumps(short)) < 2500
    assert one == [each for each in full if each["id"] == "table"]
    assert muster("errands", "--summary", "--json").json["errands"] == short
    assert muster("errands", "table", "--json").json["errands"] == one
    assert muster("errands", "tabel", "--json").status == 2


async def test_the_manuals_settings_need_nothing_from_the_shell(errand, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/assistants.md").read_text()
    entry = json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])["mcpServers"][
        "muster"
    ]
    assert entry["command"].startswith("/")
    entry["command"] = str(Path(sys.executable).with_name("muster"))
    entry["args"] += ["--list", str(errand.list)]
    entry["env"]["MUSTER_HOME"] = str(home := tmp_path / "elsewhere")
    home.mkdir()
    (home / "settings.json").write_text('{"live": true}')
    use = Assistant()
    use.answers.append(YES)
    server = StdioServerParameters(**entry)
    async with Client(server, elicitation_callback=use.ask_the_person) as use.client:
        token = (await use("plan_errand", brief=ORDER, mode="agent"))["token"]
        assert "MUSTER_LIVE" in await use("start_run", token=token)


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
    assert [each.status for each in shown] == [0, 0, 0, 0]
    assert len(shown[0].out + shown[1].out) < 12_000
    assert (shown[-1].json["rehearsal"], shown[-1].json["state"]) == (True, "done")
