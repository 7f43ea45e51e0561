"""Retake the manual's pictures, with fictional businesses and no network. Needs Chromium."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from muster.engine import Muster, Settings
from muster.fixtures import TOWN
from muster.web.server import serving

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
NOON = datetime(2027, 3, 3, 11, 30, tzinfo=UTC)
ORDER = {
    "details.items.0.name": "2 x Pizza Margherita",
    "details.address": "Beispielweg 1, Musterstadt",
    "details.budget": "30",
    "name": "Alex Example",
    "callback": "0171 3920012",
}


def by_hand(page: Page) -> None:
    def take(name: str) -> None:
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURES / f"{name}.png")

    def press(label: str) -> None:
        page.get_by_role("button", name=label).click()

    page.goto("/errands/delivery")
    for name, value in ORDER.items():
        page.fill(f"[name='{name}']", value)
    page.locator("h1").evaluate("heading => heading.scrollIntoView()")
    take("brief")
    page.locator("details:has([name=language]) > summary").click()
    page.select_option("[name=language]", "en")
    press("Find businesses")
    take("pick")
    press("Continue")
    press("ring them myself")
    take("confirm")
    press("Guide me")
    take("call")
    for name in ("delivers", "items_confirmed"):
        page.check(f"[name={name}][value=yes]")
    page.fill("[name=eta_minutes]", "35")
    page.fill("[name=price]", "24.80")
    page.get_by_role("button", name="I have agreed").scroll_into_view_if_needed()
    take("fits")
    press("I have agreed")
    page.locator("h1").evaluate("heading => heading.scrollIntoView()")
    take("receipt")


def on_the_map(page: Page) -> None:
    page.goto("/errands/delivery?demo=1")
    page.get_by_role("button", name="Find businesses").click()
    page.wait_for_load_state("networkidle")
    page.screenshot(path=PICTURES.with_name("screenshot.png"))


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        # Nobody may ring the demo town, even by hand, so this is a copy without its mark.
        town = Path(folder, "town.osm")
        town.write_bytes(TOWN.read_bytes().replace(b'<tag k="muster:demo" v="yes"/>', b""))
        settings = Settings(home=Path(folder), tile_url=None, rehearsal_seconds=0)
        browser = playwright.chromium.launch(executable_path=chromium)
        with Muster(settings, osm=town, clock=lambda: NOON) as muster, serving(muster) as url:
            for take, width, height in ((on_the_map, 1280, 800), (by_hand, 400, 760)):
                size = {"width": width, "height": height}
                take(browser.new_page(base_url=url, locale="en-GB", viewport=size))


if __name__ == "__main__":
    main()
