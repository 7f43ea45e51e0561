"""What each place that tells of an errand says about its businesses."""

import csv
import io
import re
from html import unescape

from icalendar import Calendar

from muster.engine.ledger import Filter
from muster.engine.runs import STANDS, Status
from muster.engine.runs.outcome import UNDONE
from tests.support.errands import english
from tests.web.support import text_of


def headline(client, run_id):
    page = client.get(f"/runs/{run_id}/live").text
    return unescape(re.search(r'id="headline"[^>]*>(.*?)</h2>', page)[1])


def on_page(client, run_id):
    page = client.get(f"/runs/{run_id}/live").text
    rows = re.findall(r'id="call-\d+"[^>]*data-name="([^"]*)"[^>]*data-note="([^"]*)"', page)
    return {unescape(name): unescape(label) for name, label in rows}


def spreadsheet(client, url):
    return list(csv.DictReader(io.StringIO(client.get(url).text.removeprefix("\ufeff"))))


def in_spreadsheet(client, run_id):
    rows = spreadsheet(client, f"/runs/{run_id}/export.csv")
    return {row["Business"]: row["Verdict"] for row in rows if row["Verdict"] != "Not rung"}


def in_json(client, run_id):
    outcomes = client.get(f"/runs/{run_id}/export.json").json()["outcomes"]
    called = (each for each in outcomes if each["status"] != "not_called")
    return {each["name"]: _label_in_json(each) for each in called}


def _label_in_json(outcome):
    """A request to ring later has no status of its own."""
    label = english(Status(outcome["status"]).label)
    assert outcome["status_text"] in (label, "Ring later" if label == "Declined" else label)
    return outcome["status_text"]


def in_record(client, story, outcome):
    page = client.get(f"/businesses/{outcome.id}").text
    entry = re.search(rf'<h3><a href="/runs/{story.id}">.*?</h3>(.*?)</div>', page, re.DOTALL)[1]
    return unescape(re.sub(r"<[^>]*>", "", entry)).strip()


def in_calendar(client, run_id):
    """The status of each event, by the name of its business."""
    response = client.get(f"/runs/{run_id}/export.ics")
    events = Calendar.from_ical(response.text).events if response.status_code == 200 else []
    return {event["summary"].partition(":")[0]: str(event["status"]) for event in events}


def listed(client, query=""):
    return re.findall(r'<h2><a href="/runs/(\w+)"', client.get(f"/history?{query}").text)


def outcomes_everywhere(client, muster, run_id):
    """Each business's outcome, having checked that every view gives the same."""
    story = muster.archive.story(run_id)
    shown = on_page(client, story.id)
    assert in_spreadsheet(client, run_id) == shown
    assert in_json(client, run_id) == shown
    assert {each.name: in_record(client, story, each) for each in story.outcomes} == shown
    assert headline(client, run_id) in text_of(client.get("/history"))
    for status in (*STANDS, *UNDONE):
        found = story.id in [each.id for each in muster.archive.stories(Filter(status=status))]
        assert found == (english(status.label) in shown.values()), status
    return shown
