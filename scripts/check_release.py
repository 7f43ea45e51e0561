"""Install Muster as a stranger would, from a wheel and from a git URL, and try each install.

Both come from the last commit, and run outside the checkout. Each gets an environment of its own
that borrows only the dependencies from this one, which keeps the check to seconds.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
PACKAGES = ("cli", "discovery", "engine", "fixtures", "locales", "web")
ERRANDS = ("delivery", "pickup", "table", "pharmacy", "quote", "appointment", "part")
NOWHERE = "http://127.0.0.1:9"


def run(*command: object, cwd: Path, env: dict[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True, check=False)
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


def install(requirement: str, folder: Path) -> Path:
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    site = run(python, "-c", "import site; print(site.getsitepackages()[0])", cwd=folder).strip()
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-deps")
    # A folder named in a .pth file is searched, but the editable install in it is not activated.
    borrowed = Path(site, "dependencies.pth")
    borrowed.write_text(sysconfig.get_path("purelib"))
    run(*pip, "--no-build-isolation", "--ignore-installed", requirement, cwd=folder)
    origin = run(python, "-c", "import muster.web as web; print(web.__file__)", cwd=folder)
    require(origin.startswith(site), f"Muster was imported from {origin}")
    return folder / "bin" / "muster"


def try_demos(muster: Path, env: dict[str, str], language: str) -> None:
    for errand in ERRANDS:
        printed = run(
            muster, "demo", errand, "--json", "--lang", language, cwd=muster.parent, env=env
        )
        require(json.loads(printed)["winner"], f"The {errand} demo found no fit")


def try_server(muster: Path, env: dict[str, str]) -> int:
    command = [muster, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=muster.parent, env=env, stderr=subprocess.PIPE) as server:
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
            return len(assets)
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        ways = {"wheel": (str(build_wheel(scratch)), "en"), "git": (f"git+{ROOT.as_uri()}", "de")}
        for way, (requirement, language) in ways.items():
            muster = install(requirement, scratch / way)
            env = {"PATH": os.defpath, "MUSTER_HOME": str(scratch / f"{way}-home")}
            env |= {"MUSTER_OVERPASS_URL": NOWHERE, "MUSTER_NOMINATIM_URL": NOWHERE}
            version = run(muster, "--version", cwd=scratch, env=env).strip()
            try_demos(muster, env, language)
            assets = try_server(muster, env)
            print(f"{version} from {way}: {len(ERRANDS)} demos, and a page with {assets} assets")


if __name__ == "__main__":
    main()
