"""What a notice says, and what becomes of a channel that fails."""

import logging
import re
from dataclasses import replace
from itertools import product

import pytest

from muster.engine import BadInput, Translator
from muster.engine.ledger import Notice, NoticeKind
from muster.engine.worker.notices import sending
from muster.engine.worker.notices.sending import deliver, sentences_of, title_of
from tests.support.channel import PASSWORD, served_channel

DONE = Notice(NoticeKind.DONE, "abc", True, "done", True, 3, 2, 0, "en")
english = Translator("en")


@pytest.fixture
def channel():
    with served_channel() as channel:
        yield channel


def test_a_notice_arrives_with_a_link_to_where_muster_is_served(start, channel):
    muster = start()
    muster.notices.served_at("http://127.0.0.1:8123")
    assert deliver(DONE, channel.url, muster.settings) is None
    muster.notices.set_link_address("https://muster.example/")
    assert deliver(replace(DONE, language="de", live=False), channel.url, muster.settings) is None
    first, second = channel.received
    assert (first["title"], first["message"].splitlines()) == (
        "Muster has finished",
        [
            "Your errand has a result. 3 businesses were rung; reached: 2.",
            "http://127.0.0.1:8123/runs/abc",
        ],
    )
    assert second["title"] == "Probe: Muster ist fertig"
    assert second["message"].endswith("\nhttps://muster.example/runs/abc")


def test_every_notice_has_words_in_both_languages_and_only_a_doubt_speaks_of_an_order():
    causes = ("done", "stopped", "may_stand", "ceiling", "not_invented_yet")
    for kind, cause, found, language in product(NoticeKind, causes, (True, False), ("de", "en")):
        notice = replace(DONE, kind=kind, cause=cause, found=found)
        text = " ".join(map(Translator(language), (title_of(notice), *sentences_of(notice))))
        assert "{" not in text
        doubt = (kind, cause) == (NoticeKind.NEEDS_YOU, "may_stand")
        assert bool(re.search("An order|bestellt", text)) is doubt


def test_a_channel_that_fails_or_hangs_is_named_without_its_secret(start, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    with served_channel() as good, served_channel() as failing, served_channel() as hanging:
        failing.status = 500
        hanging.answering.clear()
        unusable = f"nonsense://{PASSWORD}"
        muster = start(MUSTER_NOTIFY=f"{failing.url} {unusable} {good.url}")
        tests = muster.notices.test(english)
        monkeypatch.setattr(sending, "LONGEST_WAIT_SECONDS", 0.2)
        hung = english(deliver(DONE, hanging.url, muster.settings))
    assert [test.ok for test in tests] == [False, False, True]
    assert [each["title"] for each in good.received] == ["A test from Muster"]
    assert hung == "The service at json://… did not answer in time."
    assert PASSWORD not in repr((tests, muster.notices.channels())) + caplog.text


def test_channels_are_added_once_and_removed_and_adding_sends_nothing(start, channel):
    muster = start()
    for url in (channel.url, f" {channel.url}\n", f"{channel.url}2"):
        muster.notices.add(url)
    first, _ = muster.notices.channels()
    muster.notices.remove(first.id)
    assert (start().settings.notify, channel.received) == ((f"{channel.url}2",), [])


@pytest.mark.parametrize(
    "url", ["", "a@b.example", "nonsense://x", "json://a json://b", "x" * 9999], ids=len
)
def test_an_unusable_channel_is_refused(start, url):
    with pytest.raises(BadInput, match="ntfy://"):
        start().notices.add(url)


def test_channels_from_the_environment_cannot_be_changed(start, channel):
    with pytest.raises(BadInput, match="MUSTER_NOTIFY"):
        start(MUSTER_NOTIFY=channel.url).notices.add(f"{channel.url}2")
