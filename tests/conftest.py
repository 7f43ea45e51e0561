"""What every test gets: a private home, no settings from outside, and loopback only."""

import gc
import ipaddress
import os
import socket
from pathlib import Path

import pytest
from hypothesis import settings

from muster.discovery import Extract

pytest_plugins = [
    "tests.support.postgres",
    "tests.support.worlds",
    "tests.support.setting_up",
    "tests.support.sip.household",
]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """Real map data and CALL-E's OpenAPI file, which are not ours to commit."""
    if not SHARED.is_dir():
        pytest.skip("the folder ../shared with real data is absent")
    return SHARED


@pytest.fixture(scope="session")
def aachen_home(shared, tmp_path_factory, worker_id):
    """A home in which Aachen is indexed. That takes seconds, so all test processes share it."""
    base = tmp_path_factory.getbasetemp()
    home = (base if worker_id == "master" else base.parent) / "aachen"
    Extract(shared / "data/osm/aachen.osm.pbf", home).prepare()
    return home


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("MUSTER_", "CALLE_", "RETELL_")) or name.lower().endswith("_proxy"):
                patch.delenv(name)
        patch.setenv("LC_ALL", "C.UTF-8")
        # Child processes escape the socket guard below, so every service defaults to loopback.
        for name in (
            "CALLE_BASE_URL",
            "RETELL_BASE_URL",
            "MUSTER_OVERPASS_URL",
            "MUSTER_NOMINATIM_URL",
        ):
            patch.setenv(name, "http://127.0.0.1:9")
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        patch.setattr(socket, "getaddrinfo", _loopback_only(socket.getaddrinfo))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MUSTER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def _loopback_only(getaddrinfo):
    def guarded(host, *args, **kwargs):
        try:
            local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            pytest.fail(f"a test tried to reach {host}")
        return getaddrinfo(host, *args, **kwargs)

    return guarded


def pytest_collection_finish():
    """Walking over all that has been imported, again and again, takes a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything installed, so a skip there would hide a test."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test: {report.longrepr}"
    return report
