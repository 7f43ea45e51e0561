"""Driving the app and checking its pages."""

import html
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from muster.web.security.tokens import VISITOR_COOKIE
from muster.web.server import serving

served = serving

NOWHERE = "http://127.0.0.1:9"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class Client(TestClient):
    """A visitor without JavaScript."""

    def __init__(self, app, base_url="http://127.0.0.1", **options):
        super().__init__(app, base_url=base_url, **options)
        self.cookies.set(VISITOR_COOKIE, "visitor")
        self.csrf = app.state.tokens.csrf("visitor")

    def submit(self, url, data=None, **options):
        """Post a form as one of the app's own pages would."""
        return self.post(url, data={"csrf": self.csrf, **(data or {})}, **options)


def text_of(response):
    """The words on a page, without markup."""
    body = re.sub(r"<(script|style)\b.*?</\1>", "", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def check_accessibility(page, themes=("light", "dark")):
    """axe-core finds no WCAG 2.2 AA violation on the page as it is now, in either theme."""
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # A theme changes colours only, so the other rules need not run again.
    rules = {"type": "tag", "values": WCAG_22_AA}
    for theme in themes:
        page.emulate_media(color_scheme=theme)
        violations = page.evaluate(
            """async runOnly => {
                const options = {runOnly, preload: false, resultTypes: ["violations"]};
                return (await axe.run(options)).violations.flatMap(violation =>
                    violation.nodes.map(node => `${node.target}: ${node.failureSummary}`));
            }""",
            rules,
        )
        assert violations == [], f"{page.url} in the {theme} theme: {violations}"
        rules = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}


def check_no_sideways_scroll(page):
    excess = page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    assert excess <= 0, f"{page.url} is {excess} px too wide"
