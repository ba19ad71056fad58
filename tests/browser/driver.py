"""A real dashboard and a real browser, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import wraps
from inspect import getmembers, isfunction
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Error, Locator, LocatorAssertions, expect, sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
PATIENCE = 60_000
TOKEN = secrets.token_hex()
FLAGS = ["--disable-background-networking", "--disable-quic", "--enable-unsafe-swiftshader"]


@contextmanager
def dashboard(home, *arguments, bare=False, **environment):
    """Start `mosta`, or a `bare` Streamlit, with its data in `home`, and yield its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-P", "-m", "mosta_core", "--port", str(port), *map(str, arguments)]
    if bare:
        command[3:] = ["streamlit", "run", str(ROOT / "app.py"), f"--server.port={port}"]
    environment = {"MOSTA_HOME": str(home), "STREAMLIT_SERVER_HEADLESS": "true"} | environment
    Path(home).mkdir(parents=True, exist_ok=True)
    (Path(home) / "token").write_text(TOKEN)
    with subprocess.Popen(
        command, env=os.environ | {"PYTHONPATH": str(ROOT)} | environment
    ) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            assert server.poll() is None, "the dashboard did not start"
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def _waiting_out_twins(method):
    """During a run, Streamlit keeps an element that has moved beside its stale twin.

    Playwright waits for a missing element, but gives up at once when it finds two.
    """

    @wraps(method)
    def patiently(*arguments, **options):
        deadline = time.monotonic() + (options.get("timeout") or PATIENCE) / 1000
        while True:
            try:
                return method(*arguments, **options)
            except (Error, AssertionError) as error:
                if "strict mode violation" not in str(error) or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    return patiently


for kind in (Locator, LocatorAssertions):
    for name, method in getmembers(kind, isfunction):
        if not name.startswith("_"):
            setattr(kind, name, _waiting_out_twins(method))


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


def new_page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(PATIENCE)
    return page


def settle(page):
    """Wait until the page's script has ended, and fail if it crashed."""
    page.wait_for_timeout(200)
    page.wait_for_selector('[data-testid="stApp"][data-test-script-state="notRunning"]')
    page.wait_for_selector('[data-testid="stSkeleton"]', state="detached")
    assert page.locator('[data-testid="stException"]').count() == 0


def sign_in(page, url):
    cookie = {"name": f"mosta-{urlsplit(url).port}", "value": TOKEN, "domain": "127.0.0.1"}
    page.context.add_cookies([cookie | {"path": "/"}])


def visit(page, url, signed_in=True):
    if signed_in:
        sign_in(page, url)
    page.goto(url)
    page.wait_for_selector('[data-testid="stTopNavLink"]')
    settle(page)


def navigate(page, title):
    page.get_by_test_id("stTopNavLink").filter(has_text=title).locator("visible=true").first.click()
    settle(page)


def server_process():
    """The dashboard that this process started last."""
    servers = []
    for each in psutil.Process().children(True):
        # Chromium's processes come and go meanwhile.
        with suppress(psutil.Error):
            if any(argument.endswith("app.py") for argument in each.cmdline()):
                servers.append(each)
    return max(servers, key=psutil.Process.create_time)


def wait_until_idle(page):
    """Wait for the work that the dashboard starts in the background after its first page."""
    settle(page)
    page.wait_for_timeout(3000)
    while psutil.cpu_percent(1.5) > 15:
        pass
