"""CSV, JSON and calendar files."""

import csv
import io
import re
from dataclasses import replace

import pytest

from muster.discovery import Business, Origin, with_number
from muster.engine.history import write_calendar
from muster.engine.history.csv_export import write_csv
from muster.engine.runs import Story
from tests.support.errands import english, example, german
from tests.web.runs.stage import HOSTILE, phone
from tests.web.runs.views import spreadsheet

FORMULAS = (
    "=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1", "\r=1", "\x00=1", "＝1", '"=1',
    "a;=1+1", "a,=1+1", 'a","=1', "a\n=1", "1,-2+3", "a\t=1",
)  # fmt: skip


def rows(lines, delimiter=","):
    return list(csv.DictReader(io.StringIO("".join(lines)), delimiter=delimiter))


def renamed(run, name):
    """The run's story as if every business that it called had this name."""

    def rename(call):
        business = replace(call.candidate.business, name=name)
        return replace(call, candidate=replace(call.candidate, business=business))

    return Story((replace(run, calls=tuple(map(rename, run.calls))),))


def unfolded(calendar):
    return calendar.replace("\r\n ", "").split("\r\n")


def test_the_spreadsheet_has_a_row_for_every_business(stage):
    run = stage.muster.archive.story(stage.finish(names=(*HOSTILE, "Dante")))
    found = rows(write_csv([run], english))
    assert [(row["Business"], row["Verdict"], row["Price"]) for row in found] == [
        (HOSTILE[0], "Does not fit", "33.40"),
        (HOSTILE[1], "Does not fit", ""),
        (HOSTILE[2], "Agreed", "24.80"),
        ("Dante", "Not rung", ""),
    ]
    assert found[0]["Local time"] == "2027-03-03 12:00"
    assert "comes to €24.80" in found[2]["In their words"]
    assert found[0]["Phone"] == "'+49*******000"
    assert rows(write_csv([run], english, show_numbers=True))[0]["Phone"] == f"'{phone(0)}"
    assert rows(write_csv([run], german), ";")[2]["Preis"] == "24,80"


def test_no_cell_becomes_a_formula_whichever_separator_the_reader_expects(stage):
    run = stage.muster.run(stage.finish(names=["Alba"]))
    for name in FORMULAS:
        for translate in (english, german):
            text = "".join(write_csv([renamed(run, name)], translate))
            cells = (cell.strip(' "\r\x00') for cell in re.split(r"[,;\t\n]", text))
            assert [cell for cell in cells if cell[:1] in tuple("=+-@＝")] == [], name


@pytest.mark.parametrize("name", ["Müller-Lüdenscheid, Sohn & Co.", "Alles für 30,- €", "A+B"])
def test_ordinary_text_is_left_alone(stage, name):
    run = renamed(stage.muster.run(stage.finish(names=["Alba"])), name)
    assert rows(write_csv([run], english))[0]["Business"] == name


def test_every_export_of_a_rehearsal_says_that_it_is_invented(client, stage):
    run_id = stage.rehearse("table")
    files = {kind: client.get(f"/runs/{run_id}/export.{kind}") for kind in ("csv", "json", "ics")}
    for kind, file in files.items():
        assert f"muster-rehearsal-{run_id}.{kind}" in file.headers["content-disposition"]
    for file in (files["csv"], client.get("/history/export.csv")):
        assert file.content.startswith(b"\xef\xbb\xbfRun,")
        modes = {row["Real or rehearsal"] for row in rows(file.text)}
        assert modes == {"Rehearsal: every answer is invented"}
    assert files["json"].json()["rehearsal"] is True
    assert {call["invented"] for call in files["json"].json()["calls"]} == {True}
    assert "SUMMARY:REHEARSAL\\, invented and not booked" in files["ics"].text
    assert "STATUS:TENTATIVE" in files["ics"].text


def test_the_calendar_has_the_agreed_time_whatever_the_servers_zone(client, stage):
    response = client.get(f"/runs/{stage.finish('table')}/export.ics")
    lines = unfolded(response.text)
    assert response.headers["content-type"].startswith("text/calendar")
    assert {"DTSTART:20270304T180000Z", "STATUS:CONFIRMED", "LOCATION:Testweg 1"} <= set(lines)
    assert "SUMMARY:Carlo: Table for 4 on Thursday\\, 4 March" in lines


def test_a_name_stays_text_in_the_calendar(stage):
    name = "Ä" * 80 + ";\\\r\nURL:x"
    calendar = write_calendar(renamed(stage.muster.run(stage.finish("table")), name), english)
    assert max(len(line.encode()) for line in calendar.split("\r\n")) <= 75
    (summary,) = (line for line in unfolded(calendar) if "URL:" in line)
    assert summary.startswith("SUMMARY:" + "Ä" * 80 + "\\;\\\\ URL:x")


def test_there_is_no_calendar_file_without_a_time_or_once_cancelled(client, stage):
    assert client.get(f"/runs/{stage.finish()}/export.ics").status_code == 404
    run = stage.muster.run(stage.finish("table"))
    plan = stage.muster.follow_ups.cancel(run, run.winner.candidate.business.id)
    stage.drive(stage.muster.start(plan.token).id)
    assert client.get(f"/runs/{run.id}/export.ics").status_code == 404


def test_a_lists_own_columns_come_back_in_the_spreadsheet(client, stage, muster):
    listed = f"name,phone,opening_hours,Supplier no.\nAlba,{phone(0)},24/7,=K-17\n"
    source = muster.sources.upload("list.csv", listed.encode())
    brief = muster.brief(example("quote", source=source, near="50.7753,6.0839"))
    run = stage.drive(muster.start(muster.plan(brief).token).id)
    stage.rehearse()
    for url in (f"/runs/{run.id}/export.csv", "/history/export.csv"):
        row = spreadsheet(client, url)[-1]
        assert (row["Supplier no."], row["Source of the number"]) == ("'=K-17", "list")


def test_the_spreadsheet_credits_both_sources_of_map_data(stage):
    run = stage.muster.run(stage.finish(names=["Alba"]))
    (call,) = run.calls
    on_map = with_number(Business("node/1", "Alba", 50, 6), phone(0), Origin.OVERTURE)
    call = replace(call, candidate=replace(call.candidate, business=on_map))
    plan = replace(run.plan, candidates=(call.candidate,))
    (row,) = rows(write_csv([Story((replace(run, plan=plan, calls=(call,)),))], english))
    assert row["Source of the number"] == "overture"
    assert "OpenStreetMap contributors" in row["Data credit"]
    assert "Overture Maps Foundation" in row["Data credit"]
