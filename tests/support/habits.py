"""A simulation: Aachen's restaurants with invented habits, rung nearest first and by history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple
from zoneinfo import ZoneInfo

from muster.discovery import Candidate, Extract, Place, Search, screen
from muster.engine.runs import PastCall
from muster.engine.search.calling_order import order_by_history
from muster.engine.verdicts import Judgement, Verdict
from muster.locales import Money, message

EXTRACT = Path(__file__).parents[3] / "shared" / "data" / "osm" / "aachen.osm.pbf"
SEARCH = Search((("amenity", "restaurant"), ("amenity", "fast_food")), 3000, ("delivery",))
PLACES = [
    Place(lat, lon, "", "Europe/Berlin", "DE", "EUR", "NW")
    for lat, lon in ((50.7774, 6.0828), (50.7680, 6.0910), (50.7790, 6.1050), (50.7710, 6.0680))
]
FIRST_MONDAY = datetime(2027, 4, 5, tzinfo=ZoneInfo("Europe/Berlin"))
DISHES, ERRANDS = 6, 10
ELEVENTHS = 8
"""Different eleventh errands tried on each person's history, to average out luck."""


@dataclass(frozen=True)
class Town:
    """The hidden behaviour. Shares are of all businesses."""

    name: str
    delivers: float = 0.55
    has_dish: float = 0.6
    refuses_machines: float = 0.1
    habit_days: float = 365
    """How long a business keeps its habits on average, before it draws new ones."""
    seeds: int = 40


TOWNS = [
    Town("main setting", seeds=200),
    Town("most places fit", delivers=0.9, has_dish=0.85, refuses_machines=0.03),
    Town("few places fit", delivers=0.35, has_dish=0.4, refuses_machines=0.2),
    Town("habits last a month", habit_days=30),
    Town("no habits at all", habit_days=0),
]


@dataclass(frozen=True)
class Errand:
    at: datetime
    place: Place
    dish: int
    usual_price: float
    budget: Money


@dataclass(frozen=True)
class Habits:
    picks_up: dict[bool, float]
    """By whether it is evening."""
    refuses: bool
    reach_m: float
    dishes: list[bool]
    price_level: float

    @classmethod
    def draw(cls, town: Town, random: Random) -> "Habits":
        by_day = random.betavariate(4, 1.2)
        return cls(
            {False: by_day, True: by_day * random.uniform(0.6, 1)},
            random.random() < town.refuses_machines,
            random.uniform(1000, 4000) if random.random() < town.delivers else -1,
            [random.random() < town.has_dish for _ in range(DISHES)],
            random.lognormvariate(0, 0.2),
        )


class World:
    """One person's town. Every policy meets the same answers, in whatever order it rings."""

    def __init__(self, town: Town, seed: int) -> None:
        self.town, self.seed = town, seed
        self._random = Random(seed)
        self._home, self._work = self._random.sample(PLACES, 2)
        self.errands = [self._errand_after(FIRST_MONDAY)]
        while len(self.errands) < ERRANDS:
            self.errands.append(self._errand_after(self.errands[-1].at))
        self.elevenths = [self._errand_after(self.errands[-1].at) for _ in range(ELEVENTHS)]
        self._lives: dict[str, list[tuple[datetime, Habits]]] = {}

    def _errand_after(self, last: datetime) -> Errand:
        """About one a week, mostly in the evening, and one in five from a second address."""
        random = self._random
        day = last + timedelta(days=random.randint(3, 12))
        at = day.replace(hour=random.choice((12, 19, 19, 20)), minute=15)
        usual = random.uniform(18, 35)
        budget = Money(Decimal(round(usual * random.uniform(1, 1.4))), "EUR")
        place = self._work if random.random() < 0.2 else self._home
        return Errand(at, place, random.randrange(DISHES), usual, budget)

    def _habits(self, business: str, at: datetime) -> Habits:
        if business not in self._lives:
            random, since = Random(f"{self.seed} {business}"), FIRST_MONDAY
            self._lives[business] = []
            while since <= max(errand.at for errand in self.elevenths):
                self._lives[business].append((since, Habits.draw(self.town, random)))
                since += timedelta(days=random.expovariate(1 / self.town.habit_days))
        return next(habits for since, habits in reversed(self._lives[business]) if since <= at)

    def ring(self, candidate: Candidate, errand: Errand) -> Judgement:
        business = candidate.business.id
        luck = Random(f"{self.seed} {business} {errand.at} {errand.usual_price}")
        lasting = self.town.habit_days > 0
        habits = self._habits(business, errand.at) if lasting else Habits.draw(self.town, luck)
        if luck.random() > habits.picks_up[errand.at.hour >= 17]:
            return verdict(Verdict.NOT_REACHED, "no_answer")
        if habits.refuses or luck.random() < 0.03:
            return verdict(Verdict.DECLINED, "declined")
        if (candidate.distance_m or 0) > habits.reach_m:
            return verdict(Verdict.NO_FIT, "does_not_deliver")
        if not habits.dishes[errand.dish] or luck.random() < 0.05:
            return verdict(Verdict.NO_FIT, "item_missing")
        total = errand.usual_price * habits.price_level * luck.uniform(0.95, 1.05)
        price = Money(Decimal(f"{total:.2f}"), "EUR")
        if price.amount > errand.budget.amount:
            return replace(verdict(Verdict.NO_FIT, "over_budget"), price=price)
        return replace(verdict(Verdict.FIT, "fit"), price=price)


@cache
def verdict(verdict: Verdict, reason: str) -> Judgement:
    return Judgement(verdict, reason, message("verdicts.value", value=reason))


class Aachen:
    def __init__(self, home: Path) -> None:
        source = Extract(EXTRACT, home)
        self._near = {place: source.businesses(place, SEARCH).businesses for place in PLACES}
        self._screened: dict[tuple[Place, int, int], list[Candidate]] = {}

    def callable_for(self, errand: Errand) -> list[Candidate]:
        """Nearest first. Every week has the hours of the first, which has no holiday."""
        key = errand.place, errand.at.weekday(), errand.at.hour
        if key not in self._screened:
            at = FIRST_MONDAY + timedelta(days=key[1], hours=key[2], minutes=15)
            everyone = screen(self._near[errand.place], errand.place, SEARCH, at)
            self._screened[key] = [each for each in everyone if not each.excluded]
        return self._screened[key]


def cascade(world: World, errand: Errand, order: Sequence[Candidate]) -> list[PastCall]:
    calls = []
    for candidate in order:
        judgement = world.ring(candidate, errand)
        calls.append(
            PastCall(candidate.phone or "", errand.at, "delivery", errand.place, judgement)
        )
        if judgement.verdict is Verdict.FIT:
            break
    return calls


class Counts(NamedTuple):
    nearest: float
    learned: float
    bound: float
    """Whoever knows every answer beforehand makes one call, or none if nobody fits."""


def one_person(aachen: Aachen, world: World) -> tuple[Counts, Counts]:
    """The calls for the first errand, and on average for the eleventh."""
    past: list[PastCall] = []

    def by_history(errand: Errand) -> list[PastCall]:
        order, _ = order_by_history(
            aachen.callable_for(errand),
            past,
            errand="delivery",
            place=errand.place,
            budget=errand.budget,
            now=errand.at,
        )
        return cascade(world, errand, order)

    def count(errand: Errand) -> Counts:
        plain = cascade(world, errand, aachen.callable_for(errand))
        anyone_fits = plain[-1].judgement.verdict is Verdict.FIT
        return Counts(len(plain), len(by_history(errand)), anyone_fits)

    first = count(world.errands[0])
    for errand in world.errands:
        past += by_history(errand)
    return first, mean([count(errand) for errand in world.elevenths])


def mean(counts: Sequence[Counts]) -> Counts:
    return Counts(*map(fmean, zip(*counts, strict=True)))
