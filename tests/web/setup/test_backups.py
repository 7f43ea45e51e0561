"""Moving to another computer with nothing but a browser."""

from dataclasses import replace

from playwright.sync_api import expect

from muster.engine import Muster
from muster.web import create_app
from tests.setup.test_backups import ROOT
from tests.web.support import Client, check_accessibility, check_no_sideways_scroll


def test_a_downloaded_backup_is_restored_on_a_fresh_server(open_page, muster, tmp_path):
    with Muster(replace(muster.settings, home=tmp_path / "old")) as old:
        plan = old.plan(old.brief(ROOT / "fixtures/briefs/table.en.toml"))
        run = old.finish(old.start(plan.token).id)
        data = Client(create_app(old, work=False)).get("/setup/backup").content
    page = open_page(width=390, java_script_enabled=False)
    for looked_at in ("/", "/history", "/setup?lang=en"):
        page.goto(looked_at)
    page.get_by_role("link", name="Restore a backup").click()

    def upload(data):
        file = {"name": "muster.backup", "mimeType": "application/octet-stream", "buffer": data}
        page.get_by_label("Backup file").set_input_files(file)
        page.get_by_role("button", name="Restore this backup").click()

    upload(data[:-100])
    expect(page.get_by_role("alert")).to_contain_text("damaged or incomplete")
    upload(data)
    expect(page.locator("h1")).to_have_text("The backup is restored")
    assert muster.run(run.id).winner == run.winner
    page.goto("/setup/restore")
    expect(page.locator("main")).to_contain_text("first delete everything")


def test_the_form_asks_for_a_file_and_is_accessible(client, open_page):
    refused = client.submit("/setup/restore")
    assert (refused.status_code, "Choose the backup file" in refused.text) == (400, True)
    page = open_page("de", width=390)
    page.goto("/setup/restore")
    check_accessibility(page)
    check_no_sideways_scroll(page)
