"""A live Muster among fictional businesses, on a clock that only the test moves."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from muster.discovery import Place
from muster.engine import Muster, Settings
from muster.engine.ledger.tables import calls, runs
from muster.engine.scripts import Turn
from muster.engine.worker import Worker
from tests.support.conversation import Conversation
from tests.support.standin import API_KEY, FROM_NUMBER, stand_in_for

BERLIN = Place(52.52, 13.405, "Berlin", "Europe/Berlin", "DE", "EUR", "BE")
TUESDAY_NOON = datetime(2027, 6, 8, 10, tzinfo=UTC)
PHONES = [f"+493023125{number:03}" for number in range(1000)]
A, B, C = PHONES[:3]
CALLBACK = "+491713920012"
NO_ANSWER = Conversation("no_answer")


def pizza(street="Beispielweg 1", **changes):
    """An order. Another street makes it another request."""
    details = {
        "address": f"{street}, Berlin",
        "items": ["2 x Pizza Margherita"],
        "budget": "30.00",
        "max_minutes": 45,
    }
    person = {"name": "Erika Beispiel", "callback": CALLBACK, "language": "de"}
    return {"errand": "delivery", "near": "Berlin", **person, "details": details} | changes


def medicine(name="Ibuprofen", **changes):
    """A survey, which can commit to nothing."""
    details = {"medication": name}
    return {"errand": "pharmacy", "near": "Berlin", "language": "de", "details": details} | changes


def in_stock():
    turns = (
        Turn("business", "Apotheke, guten Tag."),
        Turn("agent", "Guten Tag, hier spricht ein KI-Assistent. Haben Sie Ibuprofen vorrätig?"),
        Turn("business", "Einen Moment. Ja, das haben wir da."),
        Turn("agent", "Vielen Dank, auf Wiederhören."),
    )
    result = {"answered_by": "person", "finished": "yes", "declined": "no", "in_stock": "yes"}
    return Conversation("completed", turns, result | {"checked": "known"})


def write_list(path, phones, hours="24/7"):
    rows = (f'Laden {number:03},{phone},"{hours}"\n' for number, phone in enumerate(phones))
    path.write_text("name,phone,opening_hours\n" + "".join(rows))
    return path


def plan(muster, document=None, *, only=None, live=True, by_hand=False, again=()):
    """`only` and `again` are phone numbers. The order is fixed, whatever past calls suggest."""
    findings = muster.find(muster.brief(document or pizza(), place=BERLIN))
    ids = {each.phone: each.business.id for each in findings.candidates if not each.excluded}
    picks = [ids[phone] for phone in only or sorted(ids)]
    again = [ids[phone] for phone in again]
    return muster.plan(findings, live=live, by_hand=by_hand, picks=picks, again=again)


def verdicts(run):
    return [call.verdict for call in run.calls]


class World:
    """`muster` is the process of the moment. `restart` replaces it, as a new process would."""

    def __init__(self, folder, database_url, provider="calle"):
        self.now = TUESDAY_NOON
        self.clock_error = timedelta(0)
        self.answers = {}
        self.list = write_list(folder / "businesses.csv", [A, B, C])
        self.settings = Settings(
            home=folder / "home",
            database_url=database_url,
            live=True,
            api_key=API_KEY,
            base_url="http://127.0.0.1:9",
            provider=provider,
            retell_api_key=API_KEY,
            retell_base_url="http://127.0.0.1:9",
            retell_from_number=FROM_NUMBER,
        )
        self.muster = None
        self.serve()

    def serve(self, *, call_seconds=0, lines=None):
        """Begin with a fresh stand-in."""
        self.calle = stand_in_for(
            self.settings.provider,
            lambda phone: self.answers.get(phone, NO_ANSWER),
            clock=lambda: self.now - self.clock_error,
            call_seconds=call_seconds,
            lines=lines,
        )
        self.transport = self.calle.transport()
        self.restart()

    def restart(self, **changes):
        self.close()
        self.settings = replace(self.settings, **changes)
        self.muster = muster = Muster(self.settings, list=self.list, clock=lambda: self.now)
        muster.worker = Worker(muster.ledger, lambda: muster.settings, muster.clock, self.transport)

    def use(self, served, transport):
        """Call through a stand-in in another process."""
        self.transport = transport
        self.restart(provider=served.provider, base_url=served.url, retell_base_url=served.url)

    def close(self):
        if self.muster:
            self.muster.close()

    def businesses(self, phones, hours="24/7"):
        write_list(self.list, phones, hours)
        self.restart()

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def set_clock(self, **change):
        """Only Muster's. The stand-in keeps true time."""
        self.clock_error += timedelta(**change)
        self.wait(**change)

    def brief(self):
        return self.muster.brief(pizza(), place=BERLIN)

    def wait_until_last_orders(self):
        """Until the first business may be rung for less than five more minutes."""
        while self.muster.find(self.brief()).candidates[0].excluded is None:
            self.wait(minutes=5)
        self.wait(minutes=-5)

    def start(self, document=None, **options):
        return self.muster.start(plan(self.muster, document, **options).token).id

    def run(self, document=None, **options):
        return self.settle(self.start(document, **options))

    def decide(self, run, choice):
        return self.settle(self.muster.decide(run.id, choice).id)

    def follow(self, follow_up):
        return self.settle(self.muster.start(follow_up.token).id)

    def work(self):
        """Take every step that is due now."""
        for _ in range(2000):
            if not self.muster.worker.step():
                return
        raise AssertionError("the worker spins")

    def pass_time(self):
        """Work, and then wait for whatever is due next. False if nothing ever will be."""
        self.work()
        if due := self._next_due():
            self.now = max(due, self.now + timedelta(milliseconds=1))
        return due is not None

    def settle(self, run_id=None):
        """Work, and let time pass, until nothing is left to do."""
        for _ in range(500):
            if not self.pass_time():
                return run_id and self.muster.run(run_id)
        raise AssertionError("the work never ends")

    def rows(self, query):
        with self.muster.ledger.transaction(write=False) as connection:
            return connection.execute(query).all()

    @property
    def rung(self):
        return [ring.phone for ring in self.calle.rings]

    @property
    def creates(self):
        return [request for request in self.calle.requests if request.route == "create"]

    def _next_due(self):
        return min((lease or due for due, lease in self.rows(_DUE)), default=None)


_DUE = sa.union_all(
    sa.select(calls.c.due_at, calls.c.lease_until).where(calls.c.due_at.is_not(None)),
    sa.select(runs.c.due_at, sa.null()).where(runs.c.due_at.is_not(None)),
)
