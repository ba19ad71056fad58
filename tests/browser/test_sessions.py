import re
import shutil
import signal
import time
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from mosta_core import curation
from tests.browser.driver import PATIENCE, dashboard, new_page, server_process, settle, visit


def test_five_sessions_keep_their_own_settings_and_lose_no_edit(server, browser, saved):
    url, home = server
    names = ["together"] * 3 + ["apart-1", "apart-2"]
    for name in set(names):
        shutil.copytree(saved, home / "analyses" / name)
    pages = [new_page(browser) for _ in names]
    for number, (page, name) in enumerate(zip(pages, names, strict=True)):
        visit(
            page, f"{url}/judgment?analysis={name}&judgment=Fiction-001&panel=Notes&k={number + 5}"
        )
        page.get_by_role("textbox", name="Your note").fill(f"note {number}")
    for page in pages:
        page.get_by_role("button", name="Save the note").click()
    for number, page in enumerate(pages):
        expect(page.get_by_test_id("stMain").get_by_text(f"note {number}").first).to_be_visible()
        settle(page)
        page.get_by_role("slider", name="Number of clusters").press("ArrowRight")
    for number, (page, name) in enumerate(zip(pages, names, strict=True)):
        expect(page).to_have_url(re.compile(rf"analysis={name}&.*k={number + 6}\b"))
        page.close()
    notes = {
        name: {note.text for note in curation.notes(home / "analyses" / name)["Fiction-001"]}
        for name in names
    }
    assert notes == {
        "together": {"note 0", "note 1", "note 2"},
        "apart-1": {"note 3"},
        "apart-2": {"note 4"},
    }


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_the_dashboard_ends_with_its_command(tmp_path, stop):
    if stop == signal.SIGHUP and signal.getsignal(stop) == signal.SIG_IGN:
        pytest.skip("under nohup the command rightly outlives its terminal")
    with dashboard(tmp_path):
        server = server_process()
        server.parent().send_signal(stop)
        with suppress(psutil.NoSuchProcess):
            deadline = time.monotonic() + PATIENCE / 1000
            while server.status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.1)


def test_a_missing_or_damaged_analysis_gets_a_message_and_a_way_out(show, server, page):
    visit(page, f"{server[0]}/?analysis=../../elsewhere")
    expect(page.get_by_role("alert")).to_contain_text("There is no analysis")
    folder = show("map", k="junk", lam="7", cluster="none")
    expect(page.locator(".m-map .main-svg").first).to_be_visible()
    (folder / "mosta.json").write_text("{")
    show("map")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    show("data")
    expect(page.get_by_role("tab", name="Your files")).to_be_visible()
