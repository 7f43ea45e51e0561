"""Install Muster as a stranger would, and try each install: from a git URL, and from a wheel with
no extra and with each.

All come from the last commit, get an environment of their own, and run outside the checkout.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import httpx
from mcp import Client, StdioServerParameters

ROOT = Path(__file__).parents[1]
PACKAGES = ("cli", "discovery", "engine", "fixtures", "locales", "web")
NOWHERE = "http://127.0.0.1:9"
TOWN = str(ROOT / "fixtures" / "town.osm")
SERVICES = ("MUSTER_OVERPASS", "MUSTER_NOMINATIM", "CALLE_BASE", "RETELL_BASE")

# For each extra, a command that needs it, and the settings that make it so.
NEEDING: dict[str, tuple[list[str], dict[str, str]]] = {
    "line": (["check"], {"MUSTER_PROVIDER": "line"}),
    "mcp": (["mcp"], {}),
    "notify": (["check"], {"MUSTER_NOTIFY": "json://127.0.0.1:9"}),
    "overture": (
        ["find", "pharmacy", "--near", "50.77,6.08", "--osm", TOWN, "--places", "empty.parquet"],
        {},
    ),
    "postgres": (["history"], {"MUSTER_DATABASE_URL": "postgresql://127.0.0.1:9/muster"}),
    "retell": (
        ["check"],
        {
            "MUSTER_PROVIDER": "retell",
            "RETELL_API_KEY": "key",
            "RETELL_FROM_NUMBER": "+493023125000",
        },
    ),
}


def run(*command: object, cwd: Path, env: dict[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, input="", capture_output=True, text=True)
    require(done.returncode == 0, f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


def build_wheel(scratch: Path) -> Path:
    """By way of the source archive, so that a file missing from either shows."""
    run("git", "clone", "--quiet", ROOT, "source", cwd=scratch)
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", ".", "source", cwd=scratch)
    (wheel,) = scratch.glob("*.whl")
    tracked = run("git", "ls-files", *PACKAGES, cwd=scratch / "source").splitlines()
    with zipfile.ZipFile(wheel) as archive:
        missing = {f"muster/{path}" for path in tracked} - set(archive.namelist())
    require(not missing, f"The wheel lacks {sorted(missing)}")
    return wheel


@dataclass(frozen=True)
class Install:
    folder: Path

    @classmethod
    def of(cls, requirement: str, folder: Path) -> "Install":
        uv = (sys.executable, "-m", "uv", "--quiet")
        run(*uv, "venv", "--python", sys.executable, folder, cwd=folder.parent)
        pinned = ("--constraint", ROOT / "constraints.txt")
        run(*uv, "pip", "install", "--python", folder, *pinned, requirement, cwd=folder)
        return cls(folder)

    @property
    def command(self) -> str:
        return str(self.folder / "bin" / "muster")

    @property
    def env(self) -> dict[str, str]:
        offline = {f"{service}_URL": NOWHERE for service in SERVICES}
        return {"PATH": os.defpath, "MUSTER_HOME": str(self.folder / "home"), **offline}

    def __call__(self, *arguments: str) -> str:
        return run(self.command, *arguments, cwd=self.folder, env=self.env)

    def lacks(self, extra: str) -> bool:
        """Whether Muster says how to install it. Either way, it shows no traceback."""
        arguments, settings = NEEDING[extra]
        (self.folder / "empty.parquet").write_bytes(b"PAR1")
        done = subprocess.run(
            [self.command, *arguments],
            cwd=self.folder,
            env=self.env | settings,
            input="",
            capture_output=True,
            text=True,
        )
        said = done.stdout + done.stderr
        require("Traceback" not in said, f"{arguments} failed:\n{said}")
        return f"[{extra}]" in said


def try_demos(muster: Install, language: str, most: int | None = None) -> None:
    for errand in json.loads(muster("errands", "--json"))["errands"][:most]:
        printed = muster("demo", errand["id"], "--json", "--lang", language)
        require(json.loads(printed)["winner"], f"The {errand['id']} demo found no fit")


def try_server(muster: Install) -> None:
    command = [muster.command, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=muster.folder, env=muster.env, stderr=subprocess.PIPE
    ) as server:
        try:
            assert server.stderr
            greeting = server.stderr.readline().decode()
            address = re.search(r"http://\S+", greeting)
            require(address, f"The server did not start: {greeting}")
            assert address
            with httpx.Client(base_url=address[0], trust_env=False, timeout=120) as client:
                page = client.get("/errands/delivery?demo=1").raise_for_status().text
                assets = set(re.findall(r'(?:href|src)="(/static/[^"]+)"', page))
                require(assets, "The page names no assets")
                for asset in assets:
                    client.get(asset).raise_for_status()
        finally:
            server.terminate()


async def try_assistant(muster: Install) -> None:
    """The SDK's client rehearses the skill's example brief on the installed server."""
    brief = json.loads(muster("skill").partition("```json")[2].partition("```")[0])
    server = StdioServerParameters(
        command=muster.command, args=["mcp"], env=muster.env, cwd=muster.folder
    )
    async with Client(server) as client:
        plan = await client.call_tool("plan_errand", {"brief": brief})
        started = await client.call_tool("start_run", {"token": plan.structured_content["token"]})
        wanted = {"run_id": started.structured_content["id"], "wait_seconds": 50}
        ended = await client.call_tool("follow_run", wanted)
    require(ended.structured_content["winner"], "The assistant's rehearsal found no fit")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wheel = build_wheel(scratch)
        plain = Install.of(str(wheel), scratch / "plain")
        try_demos(plain, "en")
        try_server(plain)
        try_demos(Install.of(f"git+{ROOT.as_uri()}", scratch / "git"), "de", most=1)
        print(f"{plain('--version').strip()} works from a wheel and from git")
        for extra in NEEDING:
            require(plain.lacks(extra), f"Without {extra}, Muster does not say how to install it")
            muster = Install.of(f"{wheel}[{extra}]", scratch / extra)
            require(not muster.lacks(extra), f"The extra {extra} does not bring what it needs")
            if extra == "mcp":
                asyncio.run(try_assistant(muster))
            print(f"The extra {extra} is asked for when missing, and is used when installed")


if __name__ == "__main__":
    main()
