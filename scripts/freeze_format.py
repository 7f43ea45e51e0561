"""Write a database as this release stores it, for the tests of every later release to open.

Run it once for each new revision of the schema. It never overwrites a released one.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from muster.engine import Muster, Settings, Translator
from muster.engine.ledger.tables import REVISION
from muster.engine.planning import KnownPerson
from muster.engine.runs import Plan, Run

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "ledger" / "released"
NOW = datetime(2027, 3, 2, 11, tzinfo=UTC)
CONTACT = {"name": "Alex Example", "callback": "+49 171 3920012"}
EXTRAS = {"on_behalf_of": "Beispiel GmbH", "facts": {"Kundennummer": "K-17"}, "keep_trying_days": 3}
LIST = b"name,phone,opening_hours\nKantine,030 23125904,24/7\n"


def fill(muster: Muster) -> None:
    """A run of each errand, runs in each state, and one of everything that is remembered."""

    def finish(plan: Plan) -> Run:
        return muster.finish(muster.start(plan.token).id)

    briefs = [muster.brief(path) for path in sorted(ROOT.glob("fixtures/briefs/*.de.toml"))]
    runs = {brief.errand: finish(muster.plan(brief)) for brief in briefs}
    best = runs["quote"].winner
    assert best
    finish(muster.follow_ups.book(runs["quote"], best.candidate.business.id, CONTACT))

    brief = runs["delivery"].plan.brief
    findings = muster.find(brief)
    ids = [each.business.id for each in findings.candidates]
    finish(muster.plan(findings, picks=[ids[7], ids[2]]))  # The line drops mid-order.
    busy = finish(muster.plan(findings, picks=[ids[3]]))
    muster.start(muster.follow_ups.call_back(busy, ids[3]).token)
    muster.start(muster.plan(findings).token)

    # Calls by hand, which need businesses that are not the demo town's.
    listed = muster.sources.upload("liste.csv", LIST)
    ask: dict[str, object] = {
        "errand": "ask",
        "source": listed,
        "near": "52.52,13.405",
        "language": "de",
    }
    ask |= {"details": {"questions": ["Ist Reparatur 10482257 fertig?"]}, **EXTRAS}
    by_hand = muster.start(muster.plan(muster.brief(ask), by_hand=True).token)
    muster.answer(by_hand.id, {"answer_1": "Ja, seit gestern"})
    muster.phone_hours.enter("+493023125904", "Mo-Fr 08:00-09:00")

    muster.people.remember(CONTACT)
    muster.people.save(KnownPerson({"name": "Erika Beispiel"}, {"appointment": {"Kasse": "BKK"}}))
    muster.saved_briefs.save("Freitag", brief)
    muster.favourites.set(ids[2], True)
    muster.corrections.add_number("node/1", "030 23125901", "DE")
    muster.corrections.add_business("Imbiss", "030 23125902", ("amenity", "fast_food"), brief.place)
    muster.do_not_call.add("030 23125903", "Gasthof", "DE")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        with Muster(Settings(home=home, rehearsal_seconds=0), clock=lambda: NOW) as muster:
            fill(muster)
            exported = muster.personal_data.export(Translator("en"))
        with closing(sqlite3.connect(home / "muster.db")) as database:
            dump = "\n".join(database.iterdump())
    for suffix, text in ((".sql", dump), (".json", json.dumps(exported, ensure_ascii=False))):
        with (RELEASED / REVISION).with_suffix(suffix).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    main()
