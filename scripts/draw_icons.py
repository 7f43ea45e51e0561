"""Draw the icons for a phone's home screen from the logo."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[1] / "web" / "static"
# A phone may cut the icon to a circle of four fifths of its width.
STYLE = "html { background: #fbf6ec } svg { position: fixed; inset: 19%; width: 62% }"

with sync_playwright() as playwright:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    page = playwright.chromium.launch(executable_path=chromium).new_page()
    page.set_content((STATIC / "logo.svg").read_text("utf-8"))
    page.add_style_tag(content=STYLE)
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=STATIC / f"icon-{size}.png")
