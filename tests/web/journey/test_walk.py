"""A seeded walk over forms, picking, Back, Forward, reload and a second tab.

The walker remembers only what it typed and saw. `WALK_SEEDS=50` takes more walks.
"""

import os
import random
import re
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

import pytest

from muster.locales import Translator

STEPS = 30
FIELDS = ("details.party", "radius_km", "near")
PLACES = ("errands", "pick", "plans")


@dataclass
class Seen:
    """What the person knows of one draft."""

    form: dict = field(default_factory=dict)
    party: str = ""
    """As last sent."""
    ticks: list | None = None
    """None until the person has changed them."""
    changes: int = 0
    tokens: list = field(default_factory=list)


class Walker:
    def __init__(self, page, muster, seed):
        self.page, self.muster, self.random = page, muster, random.Random(seed)
        self.drafts, self.loaded_at, self.done = {}, {}, Counter()
        self.new_errand()

    @property
    def place(self):
        return urlsplit(self.page.url).path.partition("/")[2].partition("/")[0]

    @property
    def draft(self):
        url = urlsplit(self.page.url)
        (key,) = parse_qs(url.query).get("draft", [url.path.rpartition("/")[2]])
        return self.drafts.setdefault(key, Seen())

    def step(self):
        here = {
            "errands": [self.type_party, self.type_and_send, self.type_and_send, self.send],
            "pick": [self.tick, self.widen, self.move_pin, self.change, self.plan, self.plan],
            "plans": [self.back, self.back],
        }[self.place]
        anywhere = [self.back, self.forward, self.reload, self.other_tab, self.other_tab]
        moves = [*here, *here, *anywhere, *([self.new_errand] * (len(self.drafts) < 2))]
        move = self.random.choice(moves)
        print(move.__name__, self.page.url)
        move()
        self.done[move.__name__] += 1
        self.check_open_plans()

    # Anywhere

    def new_errand(self):
        self.page.goto("/errands/table?demo=1")
        assert self.draft.form == {}, "a new errand took over another's draft"
        self.draft.form = self.form_on_screen()

    def back(self):
        self.page.go_back()
        if self.place not in PLACES:
            self.page.go_forward()  # The tab's first, empty page.
        self.arrived()

    def forward(self):
        if self.page.go_forward():
            self.arrived()

    def reload(self):
        self.page.reload()
        self.arrived()

    def other_tab(self):
        if others := [each for each in self.page.context.pages if each is not self.page]:
            self.page = others[0]
        else:
            url, self.page = self.page.url, self.page.context.new_page()
            self.page.goto(url)
            self.arrived()

    # On the form

    def type_party(self):
        with self.page.expect_response(re.compile("/keep")):
            self.fill_party()
        self.draft.form = self.form_on_screen()

    def type_and_send(self):
        self.fill_party()
        self.send()

    def send(self):
        draft, form = self.draft, self.form_on_screen()
        draft.form, draft.party = form, form["details.party"]
        draft.changes += 1
        self.press("button", "Find businesses")
        assert (self.place, self.draft) == ("pick", draft)
        self.arrived()

    # While picking

    def tick(self):
        if self.is_outdated():
            self.plan()
            return
        with self.page.expect_response(re.compile("/keep")):
            self.random.choice(self.page.get_by_role("checkbox").all()).click()
        self.draft.ticks = self.ticks_on_screen()

    def widen(self):
        radius = self.page.get_by_role("combobox", name="Within")
        chosen = self.random.choice([each for each in "235" if each != radius.input_value()])
        radius.select_option(chosen)
        self.revise(lambda: self.press("button", "Search again"), "radius_km", lambda: chosen)

    def move_pin(self):
        def click_the_map():
            self.page.get_by_role("button", name="Move the pin").click()
            spot = {"x": 120 + self.random.randrange(40), "y": 90}
            with self.page.expect_navigation(), self.page.expect_request(is_post) as sent:
                self.page.locator(".map").click(position=spot)
            moved.append(parse_qs(sent.value.post_data)["near"][0])

        moved = []
        self.revise(click_the_map, "near", moved.pop)

    def change(self):
        self.press("link", "Change what you need")
        self.arrived()

    def plan(self):
        ticks, outdated, text = self.ticks_on_screen(), self.is_outdated(), self.text()
        if not ticks:
            self.reload()
            return
        radius = self.page.get_by_role("combobox", name="Within").input_value()
        self.press("button", "Continue")
        if self.place == "pick":
            assert (outdated, "changed in another tab" in self.text()) == (True, True)
            self.done["stopped"] += 1
            self.arrived()
            return
        plan = self.muster.planner.saved(urlsplit(self.page.url).path.rpartition("/")[2])
        assert [each.business.name for each in plan.candidates] == ticks
        assert Translator("en")(plan.assignment.title) in text
        assert (plan.brief.details["party"], plan.brief.radius_km) == (
            self.draft.party,
            int(radius),
        )
        assert all(name in self.page.locator("main").text_content() for name in ticks)
        self.draft.tokens.append(plan.token)
        self.draft.ticks = self.draft.ticks and ticks
        self.done["planned"] += 1

    def revise(self, act, name, value):
        draft, ticks = self.draft, self.ticks_on_screen()
        act()
        if "changed in another tab" not in self.text():
            draft.form[name], draft.ticks = value(), draft.ticks and ticks
            draft.changes += 1
        self.arrived()

    # What must hold

    def arrived(self):
        draft = self.draft
        self.loaded_at[self.page] = draft.changes
        if self.place == "errands":
            assert self.form_on_screen() == draft.form
        elif self.place == "pick" and draft.ticks is not None:
            shown = self.ticks_on_screen()
            assert shown == [name for name in draft.ticks if name in shown]
            assert shown == draft.ticks or "ticked" in self.page.locator(".intro").inner_text()

    def check_open_plans(self):
        """A confirmation that is still open in some tab starts nothing but the latest request."""
        for draft in self.drafts.values():
            plans = list(filter(None, map(self.muster.planner.confirmable, draft.tokens)))
            assert [each.brief.details["party"] for each in plans] in ([], [draft.party])

    # The screen

    def is_outdated(self):
        return self.loaded_at[self.page] != self.draft.changes

    def fill_party(self):
        self.page.get_by_label("Number of people").fill(str(self.random.randint(2, 9)))

    def press(self, role, name):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name).click()

    def text(self):
        return self.page.locator("main").inner_text()

    def form_on_screen(self):
        return {name: self.page.locator(f"[name='{name}']").input_value() for name in FIELDS}

    def ticks_on_screen(self):
        ticked = self.page.get_by_role("checkbox", checked=True)
        return ticked.evaluate_all("boxes => boxes.map(box => box.closest('li').dataset.name)")


def is_post(request):
    return request.method == "POST" and request.is_navigation_request()


@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("WALK_SEEDS", "2"))))
def test_a_walk_always_plans_exactly_what_is_on_screen(page, muster, seed):
    walker = Walker(page, muster, seed)
    while walker.done.total() < STEPS or not walker.done["planned"]:
        walker.step()
    print(walker.done)
