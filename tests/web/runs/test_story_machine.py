"""A person presses whatever their pages offer, old tabs too. Every view stays true to the facts.

The facts are the businesses' own books, which only what is said on the phone changes.
"""

import random
import re
from collections import Counter
from html import unescape

from tests.web.runs.stage import NAMES
from tests.web.runs.views import in_calendar, listed, outcomes_everywhere

CONTACT = {"name": "Alex Example", "callback": "+49 171 3920012"}
AGREEABLE = {"table": 6, "quote": 2, "delivery": 3}
CERTAIN = ("Agreed", "Booked", "Kept")
MOST_SEEDS, STEPS_PER_ERRAND = 10, 10


class Town:
    """Three businesses that take each call as the dice fall, and keep books."""

    def __init__(self, stage, dice):
        self.stage, self.dice = stage, dice
        self.books = Counter()
        stage.takes_calls = self.take

    def take(self, run, call):
        assignment, stage, name = run.plan.assignment, self.stage, call.name
        errand, entry = assignment.brief.errand, (run.root or run.id, name)
        how = self.dice.choice(["agrees", "agrees", "drops", "drops", "busy", "later"])
        if how == "busy":
            return stage.unanswered("busy")
        if how == "later":
            return stage.call_back(assignment)
        conversation = stage.conversation(assignment, AGREEABLE[errand], name)
        if assignment.purpose == "cancel":
            assert self.books[entry], "a call to cancel what the person knew not to stand"
            self.books[entry] = 0
        elif assignment.can_commit and conversation.result["committed"] == "yes":
            self.books[entry] += 1
            assert self.books[entry] == 1, "agreed twice"
            if how == "drops":
                return stage.dropped(conversation)
        return conversation


class Person:
    def __init__(self, client, stage, town, dice, run_id):
        self.client, self.stage, self.town, self.dice, self.id = client, stage, town, dice, run_id
        self.tabs, self.plans, self.pressed, self.checked = [], [], set(), None

    def step(self):
        """One thing that they do, and then a while in which Muster works."""
        self.tabs.append(self.client.get(f"/runs/{self.id}/live").text)
        if self.plans and self.dice.random() < 0.3:
            self.client.submit(self.plans.pop(0))
        else:
            self.press(self.dice.choice(self.tabs) if self.dice.random() < 0.2 else self.tabs[-1])
        self.work(self.dice.choice([0, 200, 500, 500, 1500]))

    def press(self, page):
        if not (forms := re.findall(r'action="(/runs/[^"]*)">(.*?)</form>', page, re.DOTALL)):
            return
        url, form = self.dice.choice(forms)
        data = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
        before = self.standing()
        response = self.client.post(unescape(url), data=data, follow_redirects=False)
        assert response.status_code in (303, 400)
        self.pressed.add(data.get("choice") or re.search(r"/([\w-]+)(\?|$)", url)[1])
        if data.get("choice") == "carry_on" or data.get("stands") == "no":
            # Their word is true: they have rung the business and had it struck out.
            for name in before - self.standing():
                self.town.books[self.id, name] = 0
        if (target := response.headers.get("location", "")).startswith("/plans/"):
            self.plans.append(target) if self.dice.random() < 0.25 else self.client.submit(target)

    def work(self, seconds):
        for _ in range(0, seconds, 100):
            while self.stage.muster.worker.step():
                pass
            self.stage.clock.skip(seconds=100)

    def story(self):
        return self.stage.muster.archive.story(self.id)

    def standing(self):
        return {each.name for each in self.story().what_stands}

    def check(self):
        story = self.story()
        if story == self.checked or any(run.under_way for run in story.runs):
            return set()
        self.checked = story
        shown = outcomes_everywhere(self.client, self.stage.muster, self.dice.choice(story.runs).id)
        in_books = {
            name for (id, name), count in self.town.books.items() if id == self.id and count
        }
        assert {name for name in shown if shown[name] in (*CERTAIN, "May stand")} == in_books
        events = in_calendar(self.client, self.id)
        assert events.keys() <= in_books
        if story.assignment.brief.errand != "delivery":
            confirmed = {name for name in shown if shown[name] in ("Agreed", "Booked")}
            assert {name for name in events if events[name] == "CONFIRMED"} == confirmed
        return set(shown.values())

    def delete(self):
        """Afterwards nobody is rung, whatever was scheduled or is confirmed in an old tab."""
        while self.client.submit(f"/runs/{self.id}/delete").status_code == 400:
            self.work(100)
        rung = len(self.stage.rung)
        for plan in self.plans:
            self.client.submit(plan)
        self.work(4000)
        assert (len(self.stage.rung), listed(self.client)) == (rung, [])


def play(client, stage, seed):
    dice = random.Random(seed)
    town, seen = Town(stage, dice), set()
    for errand in AGREEABLE:
        run_id = stage.start(errand, names=NAMES[:3], **CONTACT)
        person = Person(client, stage, town, dice, run_id)
        person.work(dice.choice([100, 100, 600]))
        for _ in range(STEPS_PER_ERRAND):
            person.step()
            seen |= person.check()
        person.delete()
        seen |= person.pressed
        stage.clock.skip(hours=7)
    return seen


def test_every_view_agrees_with_the_books_of_the_businesses(client, stage):
    unseen = {*CERTAIN, "May stand", "Cancelled", "Nothing agreed"}
    unseen |= {"book", "cancel", "call-back", "retry", "rest", "stop", "keep", "carry_on"}
    for seed in range(MOST_SEEDS):
        if not (unseen := unseen - play(client, stage, seed)):
            break
    assert not unseen, "the dice never led to these"
