"""Filling in the pages before a call, as a browser without JavaScript would, and with one."""

import csv
import io
import re
from html.parser import HTMLParser

from tests.web.support import text_of

CENTRE = "50.7753,6.0839"
ORDER = {
    "details.items.0.name": "2 x Pizza Margherita",
    "details.address": "Testweg 1, Aachen",
    "details.budget": "30",
    "near": CENTRE,
    "name": "Erika Beispiel",
    "callback": "0171 3920012",
}
MEDICINE = {"details.medication": "Ibuprofen", "near": CENTRE}
NAMES = ("Alba", "Bruno", "Carlo", "Dante", "Elsa", "Fiore", "Gino", "Hanna")
EVENINGS = "Mo-Su 17:00-22:00"


def shop(number, name, hours="24/7", phone=None):
    """The higher its number, the further from the centre."""
    phone = f"+49 30 23125{number:03}" if phone is None else phone
    return name, phone, hours, 50.776 + number / 2000, 6.084 + (-1) ** number / 900


SHOPS = [
    *(shop(number, name) for number, name in enumerate(NAMES)),
    shop(8, "Ida", hours=""),
    shop(9, "Jule", hours=""),
    shop(10, "Late", hours=EVENINGS),
    shop(11, "Mute", phone=""),
]


def as_csv(shops):
    text = io.StringIO()
    csv.writer(text).writerows([("name", "phone", "opening_hours", "lat", "lon"), *shops])
    return text.getvalue().encode()


class Screen(HTMLParser):
    """A page. Pressing a button sends what its form holds, and gives the next page."""

    def __init__(self, client, response):
        super().__init__()
        self.client, self.response = client, response
        self.text, self.status = text_of(response), response.status_code
        self.controls, self.buttons, self.links, self.rows, self.actions = [], [], [], [], {}
        self._form = self._select = self._reading = None
        self.feed(re.sub(r"<template.*?</template>", "", response.text, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        found = {"form": self._form, "text": "", **dict(attributes)}
        if "data-marker" in found:
            self.rows.append(found)
        if tag == "form":
            self._form = found.get("id", len(self.actions))
            self.actions[self._form] = found["action"]
        elif tag in ("input", "select"):
            self.controls.append(found)
            self._select = found
        elif tag == "textarea":
            self.controls.append(found)
            self._reading = found
        elif tag == "datalist":
            self._select = {}
        elif tag == "option" and ("selected" in found or "value" not in self._select):
            self._select["value"] = found["value"]
        elif tag in ("button", "a"):
            self._reading = found
            (self.buttons if tag == "button" else self.links).append(found)

    def handle_endtag(self, tag):
        if tag == "textarea":
            self._reading["value"] = self._reading["text"]
        if tag in ("button", "a", "textarea"):
            self._reading = None

    def handle_data(self, data):
        if self._reading:
            self._reading["text"] += data

    def sent(self, form=None):
        return [
            (each["name"], each.get("value", ""))
            for each in self.controls
            if form in (None, each["form"])
            and each.get("type") != "file"
            and ("checked" in each or each.get("type") not in ("checkbox", "radio"))
        ]

    def __getitem__(self, name):
        return dict(self.sent())[name]

    def press(self, label, values=None, **options):
        button = _labelled(self.buttons, label)
        data = {}
        for name, value in self.sent(button["form"]):
            data.setdefault(name, []).append(value)
        data |= values or {}
        if "name" in button:
            data[button["name"]] = button["value"]
        response = self.client.post(self.actions[button["form"]], data=data, **options)
        return Screen(self.client, response)

    def follow(self, label):
        return visit(self.client, _labelled(self.links, label)["href"])

    def offers(self, label):
        return any(label in each["text"] for each in self.buttons)

    def id_of(self, name):
        return next(row["data-marker"] for row in self.rows if row["data-name"] == name)

    def names(self, state):
        return [row["data-name"] for row in self.rows if row["data-state"] == state]

    @property
    def errors(self):
        """The error summary's links, by the control that each leads to."""
        links = (each for each in self.links if each["href"].startswith("#field-"))
        return {each["href"].removeprefix("#field-"): each["text"] for each in links}

    @property
    def focused(self):
        return next(each for each in (*self.controls, *self.buttons) if "autofocus" in each)

    @property
    def key(self):
        """The last part of the address: a draft's key, a plan's token or a run's id."""
        return self.response.url.path.rpartition("/")[2]


def _labelled(elements, label):
    return next(each for each in elements if label in each.get("aria-label", "") + each["text"])


def visit(client, url):
    return Screen(client, client.get(url))


def search(client, values=ORDER, errand="delivery", shops=SHOPS):
    """The picking page for a list of businesses."""
    form = visit(client, f"/errands/{errand}")
    return form.press("Find businesses", values, files={"list": ("shops.csv", as_csv(shops))})


def fill(page, values):
    for name, value in values.items():
        control = page.locator(f"[name='{name}']")
        if not control.is_visible():
            page.locator("details", has=control).locator("summary").first.click()
        control.fill(value)


def submit(page, selector, arrives):
    page.click(selector)
    page.wait_for_url(arrives)


def search_in(page, values=ORDER, errand="delivery", shops=SHOPS):
    page.goto(f"/errands/{errand}")
    fill(page, values)
    if shops:
        file = {"name": "shops.csv", "mimeType": "text/csv", "buffer": as_csv(shops)}
        page.set_input_files("[name=list]", file)
    submit(page, ".submit button", "**/pick/*")


def calling_order(page):
    rows = page.locator("#field-picks > li:has([name=pick]:checked)")
    return rows.evaluate_all("rows => rows.map(row => row.dataset.name)")


def row(page, name):
    return page.locator("[data-marker]", has=page.get_by_text(name, exact=True))


def pin(page, name):
    return page.locator(f".map-pin[data-pin='{row(page, name).get_attribute('data-marker')}']")


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def run_to_the_end(page):
    """From the picking page."""
    submit(page, ".onward button", "**/plans/*")
    submit(page, ".go .primary", "**/runs/*")
    page.wait_for_selector("#run[data-ended]")
