import shutil
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from mosta_core.workspace import access

APP = Path(__file__).parents[2] / "app.py"


@pytest.fixture
def app(saved, home, monkeypatch):
    """app("cluster", **view) runs a page on this test's own sample, without a browser."""
    monkeypatch.setattr("pages.shell.frame.prepare", lambda analysis: None)
    shutil.copytree(saved, home / "analyses" / "Sample")

    def run(page, token=None, **view):
        test = AppTest.from_file(str(APP), default_timeout=120)
        test.query_params.update({"analysis": "Sample", "token": token or access.token(), **view})
        test.run().switch_page(f"pages/{page}/page.py").run()
        assert not test.exception
        return test

    return run
