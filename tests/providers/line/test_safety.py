"""What the line never does: with numbers, with incoming calls and with the password."""

import json
import logging
import resource
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from muster.engine import BadInput
from muster.engine.providers import (
    Cause,
    Deferred,
    ProviderPool,
    Refused,
    account_for,
    provider_info,
)
from muster.engine.providers.line.client import OwnLine
from tests.providers.support import KEY, SPEC
from tests.support.sip import PASSWORD, USER, refusing, sip_server
from tests.support.sip.household import line_processes, until
from tests.support.world import A, B

LINE = provider_info("line")
NOT_TO_BE_DIALLED = (
    "112", "+49112", "+4930112", "+4930116117", "+1911", "+499001234567", "03023125001", None,
    f"{A}@127.0.0.1:9", f"{A};user=phone", f"{A}\n", f"{A}\r\nX: y", "+49 30 23125001", "*21*1#",
)  # fmt: skip


@pytest.fixture
def provider(household):
    settings = household.muster().settings
    with closing(ProviderPool(lambda: settings, lambda: datetime.now(UTC))) as pool:
        yield pool.hosted(LINE, account_for(LINE, settings))


def test_only_a_checked_number_is_dialled_and_only_once(household, provider):
    household.server.phones[A] = refusing(486)
    assert provider.prepare(KEY, SPEC) is None
    for phone in NOT_TO_BE_DIALLED:
        assert provider.create(KEY, {"phone": phone}) == Refused(Cause.RECIPIENT), phone
    answer = provider.create(KEY, {"phone": A})
    until(lambda: provider.get(answer.snapshot.id).report)
    assert isinstance(provider.create(KEY, {"phone": A}), Deferred)
    address = f"sip:{A}@{household.server.address};transport=udp"
    assert [call.invite.target for call in household.server.calls] == [address]


def test_a_gate_that_closes_while_the_models_load_stops_the_call(household, monkeypatch):
    def prepare(*arguments, usual=OwnLine.prepare):
        muster.do_not_call.add(A)
        return usual(*arguments)

    monkeypatch.setattr(OwnLine, "prepare", prepare)
    run = (muster := household.muster()).finish(household.start(muster, only=[A]))
    assert ([call.verdict for call in run.calls], household.server.rung) == (["skipped"], [])


def test_an_invite_that_is_late_after_the_last_word_does_not_leave(household, shorten, request):
    shorten(departure=0)
    provider = request.getfixturevalue("provider")
    provider.prepare(KEY, SPEC)
    assert isinstance(provider.create(KEY, {"phone": A}), Deferred)
    assert household.server.rung == []


def test_a_call_that_no_worker_follows_is_dropped(household, shorten, request):
    shorten(no_worker=2, ringing=600)
    provider = request.getfixturevalue("provider")
    provider.prepare(KEY, SPEC)
    provider.create(KEY, {"phone": A})
    until(lambda: household.server.calls and household.server.calls[0].ended_by == "CANCEL")


def test_incoming_calls_are_neither_taken_nor_refused_however_the_line_ends(household, provider):
    server = household.server
    provider.prepare(KEY, SPEC)
    provider.create(KEY, {"phone": A})
    with server.incoming_call() as one, server.incoming_call() as other:
        until(lambda: one()[1:] and other()[1:])
        provider.close()
        until(lambda: server.calls and server.calls[0].ended_by == "CANCEL")
        # The server takes its messages in order, so a refusal would have been passed on by now.
        assert server.is_registered() is False
        assert {*one(), *other()} == {100, 180}


def test_the_check_registers_and_dials_nobody(household):
    assert household.muster().checkup.key().ok
    for wrong in ({"MUSTER_SIP_PASSWORD": "wrong"}, {"MUSTER_SIP_USER": "other"}):
        assert household.muster(**wrong).checkup.key().cause is Cause.BAD_KEY
    assert (household.server.rung, household.server.is_registered()) == ([], False)
    assert line_processes() == []


def test_neither_password_nor_audio_is_left_anywhere(
    household, tmp_path, monkeypatch, caplog, capfd
):
    def look(call):
        [child] = line_processes()
        seen.extend(Path(f"/proc/{child}/{each}").read_bytes() for each in ("cmdline", "environ"))
        dump_limits.append(resource.prlimit(child, resource.RLIMIT_CORE))
        call.hang_up()

    seen, dump_limits = [], []
    caplog.set_level(logging.DEBUG)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("MUSTER_SIP_PASSWORD", PASSWORD)
    household.restaurant(A, on={"Do you": look})
    run = household.run(only=[A])
    stored = {e.name: e.read_bytes() for e in (tmp_path / "home").rglob("*") if e.is_file()}
    printed = f"{caplog.text}{capfd.readouterr()}{run}".encode()
    assert (len(seen), dump_limits) == (2, [(0, 0)])
    assert not any(PASSWORD.encode() in each for each in (*seen, *stored.values(), printed))
    assert [name for name in stored if "muster.db" not in name and "count" not in name] == []
    assert list(temporary.iterdir()) == []


def test_a_saved_password_is_sent_to_no_other_server(household, home):
    muster = household.muster(**dict.fromkeys(household.server.environment, ""))
    typed = {"server": household.server.address, "user": USER}
    assert muster.setup.save_account("line", PASSWORD, typed, allow_file=True).ok
    assert muster.checkup.closed_gates() == {}
    with sip_server() as other:
        with pytest.raises(BadInput) as refusal:
            muster.setup.save_account("line", "", {"server": other.address})
        assert list(refusal.value.fields) == ["key"]
        saved = json.loads(muster.setup.file.read_text())
        muster.setup.file.write_text(json.dumps(saved | {"sip_server": other.address}))
        assert "another server" in str(BadInput.in_fields(muster.checkup.closed_gates()))
        assert not muster.checkup.key().ok


def test_a_password_from_the_environment_is_sent_to_no_server_from_the_file(household, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"sip_server": household.server.address}))
    muster = household.muster(MUSTER_SIP_SERVER="")
    assert "another server" in str(BadInput.in_fields(muster.checkup.closed_gates()))
    assert not muster.checkup.key().ok


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("MUSTER_SIP_SERVER", "127.0.0.1;transport=tcp"),
        ("MUSTER_SIP_SERVER", "127.0.0.1:70000"),
        ("MUSTER_SIP_USER", "a@127.0.0.1"),
        ("MUSTER_SIP_PASSWORD", 'a";answermode=auto'),
        ("MUSTER_SIP_PREFIX", "112"),
        ("MUSTER_SPEECH_URL", "http://speech.invalid"),
        ("MUSTER_LIVE", "0"),
    ],
)
def test_a_setting_that_will_not_do_closes_its_gate(household, variable, value):
    muster = household.muster(**{variable: value})
    assert list(muster.checkup.closed_gates()) == [variable]
    with pytest.raises(BadInput):
        household.start(muster, only=[B])


def test_without_the_extra_it_says_how_to_install_it(household, monkeypatch):
    monkeypatch.setattr("muster.engine.providers.accounts.has_module", lambda _: False)
    assert "[line]" in str(BadInput.in_fields(household.muster().checkup.closed_gates()))
