"""No page shows a value as it is stored. The sweep follows every link, so new pages are in it."""

import re
import shutil
from collections import Counter
from html.parser import HTMLParser
from pprint import pformat
from urllib.parse import urljoin, urlsplit

import pytest

from muster.engine import Muster
from muster.locales import Translator
from tests.support.errands import ERRANDS, example
from tests.web.journey.visitor import CENTRE, Screen, visit
from tests.web.runs.stage import NAMES, phone

RAW = {
    "a code": r"(?<![/\w])[a-z]+_[a-z_0-9]+\b",
    "a message's key": r"\b(?:outcome|watch|verdicts|form|pick|hand|hours|history)\.[a-z]+\b",
    "a placeholder": r"\{\w+(?::\w+)?\}",
    "a Python value": r"\b[A-Z]\w+\(\w*[='\"]|\['|\{'",
    "an ISO date": r"\b20\d\d-\d\d-\d\d",
    "seconds on a clock": r"\b\d\d:\d\d:\d\d\b",
    "the map's hours": r"\b(?:Mo|Tu|We|Th|Fr|Sa|Su|PH)[-, ](?:(?:Tu|We|Th|Su|off)\b|\d\d:\d\d-)",
    "a tag of the map": r"\b[a-z]+=[a-z]+|\b[a-z]+;[a-z]+\b",
    "a business's id": r"\b(?:node|way|relation|own|list)/\w+",
    "a masked number": r"\d\*{4}",
    "an ungrouped number": r"\+\d{9}",
    "a time zone's key": r"\bEurope/",
}
GERMAN_RAW = {
    "an English answer": r"^(?:yes|no|unknown)$|\b(?:None|True|False)\b",
    "a decimal point": r"\d\.\d\d ?€",
}
_QUOTED_OR_EXPLAINED = r"[„“].*?[“”]|(?:Klammern|braces|brackets).*"
"""Such as the heading of a person's own list, and how to use it in a question."""
SAME_PAGE_AT_MOST = 12
"""Of addresses that differ only in an id."""


class Words(HTMLParser):
    """All that a person reads or hears of a page, piece by piece."""

    _NOT_PROSE = ("script", "style", "pre", "code", "template")

    def __init__(self, html):
        super().__init__()
        self.pieces, self.links, self._hidden = [], [], 0
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self._hidden += tag in self._NOT_PROSE
        names = ["aria-label", "title", "placeholder", "alt", "data-news", "data-note"]
        if tag == "input" and found.get("type", "text") in ("text", "tel", "search"):
            names.append("value")
        for name in names:
            self.handle_data(found.get(name) or "")
        if tag == "a" and "href" in found:
            self.links.append(found["href"])

    def handle_endtag(self, tag):
        self._hidden -= tag in self._NOT_PROSE

    def handle_data(self, data):
        if data.strip() and not self._hidden:
            self.pieces.append(" ".join(data.split()))


def raw_values(html, language):
    options = [o for errand in ERRANDS.values() for f in errand.fields for o in f.options]
    labels = {Translator(language)(each.label) for each in options}
    codes = {each.name for each in options} - labels
    patterns = RAW | (GERMAN_RAW if language == "de" else {})
    for piece in Words(html).pieces:
        if piece in codes:
            yield "an option's code", piece
        own = re.sub(_QUOTED_OR_EXPLAINED, "", piece)
        yield from ((kind, piece) for kind, each in patterns.items() if re.search(each, own))


def shape_of(url):
    return re.sub(r"(?<=/businesses/).*|\b(?=[a-z]*\d)[\w-]+", "*", urlsplit(url).path)


def sweep(client, language, starts):
    """The raw values by the shape of their page's address, and the shapes that were read."""
    waiting, seen, shapes, found = list(starts), set(starts), Counter(), {}
    while waiting:
        url = waiting.pop(0)
        if url not in starts and shapes[shape_of(url)] >= SAME_PAGE_AT_MOST:
            continue
        response = client.get(url, headers={"accept-language": language})
        shapes[shape_of(url)] += 1
        assert response.status_code < 500, url
        if "html" not in response.headers["content-type"]:
            continue
        for kind, piece in raw_values(response.text, language):
            found.setdefault((shape_of(url), kind), piece[:200])
        for link in Words(response.text).links:
            link = urljoin(url, link).partition("#")[0]
            if link.startswith("/") and "lang=" not in link and link not in seen:
                seen.add(link)
                waiting.append(link)
    return found, set(shapes)


@pytest.fixture
def muster(settings, clock, request):
    extract = None
    if "shared" in request.fixturenames:
        shutil.copytree(request.getfixturevalue("aachen_home"), settings.home, dirs_exist_ok=True)
        extract = request.getfixturevalue("shared") / "data/osm/aachen.osm.pbf"
    with Muster(settings, clock=clock, osm=extract) as muster:
        yield muster


def through_the_form(client, run_id, errand):
    """The addresses of the form, the picking page and the confirmation, for a run's brief."""
    form = visit(client, f"/errands/{errand}?repeat={run_id}")
    picking = form.press("Find businesses")
    assert "/pick/" in picking.response.url.path, picking.errors
    plan = picking.press("Continue")
    return [each.response.url.raw_path.decode() for each in (form, picking, plan)]


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_page_shows_a_raw_value_on_real_map_data(client, muster, stage, shared, language):
    starts = ["/"]
    for errand in (each for each in ERRANDS if each != "change"):
        document = example(errand, language, source=None, near=CENTRE, include_unknown_hours=True)
        if errand == "practice":
            document["details"] |= {"speciality": "dentist"}
        found = muster.find(muster.brief(document))
        picks = [each.business.id for each in found.candidates if not each.excluded][:4]
        run_id = stage.drive(muster.start(muster.plan(found, picks=picks).token).id).id
        starts += [f"/runs/{run_id}", *through_the_form(client, run_id, errand)]
    found, shapes = sweep(client, language, starts)
    assert not found, pformat(found, width=300)
    assert {"/pick/*", "/plans/*", "/businesses/*", "/setup"} <= shapes


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_page_shows_a_raw_value_after_real_calls(client, muster, stage, language):
    practices = stage.finish("practice", language=language, keep_trying_days=None)
    contact = {"name": muster.run(practices).plan.brief.name, "callback": "+49 171 3920012"}
    stage.drive(muster.start(muster.follow_up(practices, "book", **contact).token).id)
    muster.saved_briefs.save("Therapy", muster.run(practices).plan.brief)
    starts = ["/", *through_the_form(client, practices, "practice")]
    first = muster.outcomes(practices)[0]
    muster.favourites.set(first.id, True, first.candidate)
    muster.do_not_call.add(phone(7), "Hanna")
    stage.order_over_budget(0)
    stage.finish("delivery", names=NAMES[:1], language=language)
    for position in range(5):
        muster.phone_hours.enter(phone(position), "Tu,Th 12:00-13:00; PH off")
    starts.append(f"{starts[2]}/number?business={first.id}")
    waiting = stage.start("pharmacy", language=language, keep_trying_days=7)
    stage.drive(waiting, lambda run: run.upcoming and run.upcoming[0].at)
    typed = {"near": CENTRE, "source": None, "business": None, "phone_is_business": True}
    for errand, position, by_hand in (("change", 5, False), ("ask", 6, True)):
        brief = muster.brief(example(errand, language, phone=phone(position), **typed))
        muster.phone_hours.enter(phone(position), "Mo-Su 00:00-24:00")
        stage.scripts[5] = lambda asked: stage.dropped(stage.conversation(asked, 2, "Salon"))
        run = muster.start(muster.plan(brief, live=True, by_hand=by_hand).token)
        starts += [f"/runs/{stage.drive(run.id).id}", *through_the_form(client, run.id, errand)]
    another = muster.brief(example("change", language, phone=phone(8), **typed))
    starts.append(f"/plans/{muster.plan(another, live=True).token}")
    found, shapes = sweep(client, language, starts)
    assert not found, pformat(found, width=300)
    assert {"/history/record/practice", "/favourites", "/runs/*/sheet", "/businesses/*"} <= shapes


@pytest.mark.parametrize(
    "shown",
    [
        "<li>statutory</li>",
        "<b>Tu,Th 12:00-13:00</b>",
        '<input value="Mo-Fr 08:00-09:00">',
        "<h1>+49*******001</h1>",
        "<dd>over_budget</dd>",
        '<a aria-label="2027-03-08">',
    ],
)
def test_the_sweep_knows_a_raw_value(shown):
    assert list(raw_values(shown, "de"))


@pytest.mark.parametrize(
    ("language", "worded"),
    [
        ("de", "Dienstag und Donnerstag 12:00–13:00 Uhr"),
        ("en-GB", "Tuesday and Thursday 12:00–13:00"),
    ],
)
def test_phone_hours_read_as_written_and_survive_their_form(
    client, muster, stage, language, worded
):
    business = muster.outcomes(stage.finish("quote", names=NAMES[:1]))[0]
    muster.phone_hours.enter(phone(0), "Di, Do 12-13")
    page = Screen(
        client, client.get(f"/businesses/{business.id}", headers={"accept-language": language})
    )
    assert (worded in page.text, page["phone_hours"]) == (True, worded)
    client.submit(f"/businesses/{business.id}", {"phone_hours": worded})
    assert muster.phone_hours.all()[phone(0)].text == "Tu,Th 12:00-13:00"
