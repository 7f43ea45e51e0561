"""The docs name everything that is public, their links lead somewhere, and their examples run."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import muster.engine
from muster.cli import main
from muster.cli.app import app
from muster.discovery import Exclusion
from muster.engine.providers import Cause
from muster.engine.runs import Resolution, RunState
from muster.web import create_app
from tests.web.support import Client

ROOT = Path(__file__).parents[2]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]


def page(name):
    return (ROOT / "docs" / name).read_text()


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def source(*packages):
    return "".join(path.read_text() for each in packages for path in (ROOT / each).rglob("*.py"))


def test_every_setting_is_documented_and_every_documented_one_is_read():
    setting = r"((?:MUSTER|CALLE|RETELL)_[A-Z_]+)"
    read = set(re.findall(f'"{setting}"', source("cli", "discovery", "engine", "locales", "web")))
    assert set(re.findall(setting, page("commands.md").partition("## Settings")[2])) == read


def test_every_command_and_option_is_documented():
    text = page("commands.md")
    commands = get_command(app).commands
    options = {opt for each in commands.values() for param in each.params for opt in param.opts}
    assert [name for name in commands if f"`muster {name}" not in text] == []
    assert [
        o for o in options if o.startswith("--") and not re.search(rf"{o}(?![\w-])", text)
    ] == []


def test_every_code_and_json_key_is_documented(capsys):
    main(["demo", "--json"])
    keys = set(re.findall(r'^ {2,6}"(\w+)":', capsys.readouterr().out, re.MULTILINE))
    codes = (*Exclusion, *muster.engine.Verdict, *RunState, *Resolution, *keys)
    assert [code for code in codes if f"`{code}`" not in page("commands.md")] == []


def test_every_cause_of_a_halt_is_documented():
    causes = {*re.findall(r'Halt\(\s*"(\w+)"', source("engine")), *Cause} - {Cause.RECIPIENT}
    assert [cause for cause in causes if f"`{cause}`" not in page("runs.md")] == []


def test_the_public_api_is_documented():
    methods = [name for name, each in vars(muster.engine.Muster).items() if callable(each)]
    public = [*muster.engine.__all__, *(name for name in methods if not name.startswith("_"))]
    assert [name for name in public if not re.search(rf"\| `{name}\b", page("library.md"))] == []
    assert all(getattr(muster.engine, name) for name in muster.engine.__all__)


def test_every_documented_route_answers(home):
    with muster.engine.Muster(muster.engine.Settings(home=home, rehearsal_seconds=0)) as engine:
        plan = engine.plan(engine.brief(ROOT / "fixtures/briefs/table.en.toml"))
        run = engine.finish(engine.start(plan.token).id)
        business = run.winner.candidate.business.id
        values = {"errand_id": "table", "run_id": run.id, "kind": "json", "business_id": business}
        routes = re.findall(r"^\| `(/\S*)` \|", page("web.md"), re.MULTILINE)
        with Client(create_app(engine, work=False)) as client:
            statuses = {client.get(route.format(**values)).status_code for route in routes}
    assert statuses == {200}


def test_the_library_example_runs(capsys, monkeypatch):
    monkeypatch.setenv("MUSTER_REHEARSAL_SECONDS", "0")
    (example,) = blocks(page("library.md"), "python")
    (booking,) = blocks(page("library.md"), "py")
    exec(f"{example}\n{booking}", names := {})
    assert names["best"].status == "booked"
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) >= 5
    assert " fit " in lines[0]


EXAMPLES = [
    line.removeprefix("$ ")
    for path in PAGES
    for block in blocks(path.read_text(), "console")
    for line in block.splitlines()
    if line.startswith("$ muster ")
]


@pytest.mark.parametrize("command", EXAMPLES)
def test_an_example_command_succeeds(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command, comments=True)[1:]) == 0


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    broken = []
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', path.read_text()):
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [each.name for each in MANUAL if each.relative_to(ROOT).as_posix() not in readme] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/guide/*.md")), ids=lambda path: path.name)
def test_what_the_guide_sets_in_bold_is_on_the_screens(path):
    files = (*ROOT.glob("locales/en/*.po"), *ROOT.glob("engine/errands/builtin/*.toml"))
    wording = "".join(each.read_text() for each in files)
    wording = wording.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    labels = re.findall(r"\*\*(.+?)\*\*", " ".join(path.read_text().split()))
    assert labels
    assert [label for label in labels if f'"{label}"' not in wording] == []
