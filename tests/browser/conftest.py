import shutil
import uuid
from urllib.parse import urlencode

import pytest

import mosta_core
from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    if driver.CHROMIUM is None:
        pytest.skip("there is no chromium on PATH")
    with driver.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """One dashboard for all tests: its address and its data folder."""
    home = tmp_path_factory.mktemp("dashboard")
    with driver.dashboard(home) as url:
        yield url, home


@pytest.fixture
def page(browser):
    page = driver.new_page(browser)
    yield page
    page.close()


@pytest.fixture
def show(server, page, saved):
    """show("cluster", analysis=None, **view) opens a page on this test's own saved analysis.

    It is the sample unless another is given. Returns the analysis's folder.
    """
    url, home = server
    folder = home / "analyses" / uuid.uuid4().hex[:8]

    def open_page(name, analysis=None, **view):
        if analysis is not None:
            mosta_core.save(analysis, folder)
        elif not folder.exists():
            shutil.copytree(saved, folder)
        query = urlencode({"analysis": folder.name, **view})
        driver.visit(page, f"{url}/{'' if name == 'map' else name}?{query}")
        return folder

    return open_page
