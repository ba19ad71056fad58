import shutil
import socket
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import mosta_core
from mosta_core.cli import main
from mosta_core.runtime import optional
from mosta_core.sample import sample_analysis

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MOSTA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def _no_real_cellar():
    """Downloads go to a port that is held closed, unless a test starts a stand-in."""
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("MOSTA_CELLAR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        patch.setenv("MOSTA_CELLAR_PAUSES", "0")
        yield


@pytest.fixture(autouse=True, scope="session")
def _skip_what_needs_a_missing_library():
    def require(name):
        if not find_spec(name):
            pytest.skip(f"{name} is not installed")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(optional, "require", require)
        yield


@pytest.fixture(scope="session")
def real_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the real corpora are not in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def sample():
    """The fictional sample, fitted. Shared between tests: never save or edit it."""
    return sample_analysis()


@pytest.fixture(scope="session")
def _saved_sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "sample"
    mosta_core.save(sample_analysis(), folder)
    return folder


@pytest.fixture
def saved(_saved_sample, tmp_path):
    """A folder with this test's own copy of the saved sample."""
    return shutil.copytree(_saved_sample, tmp_path / "sample")


@pytest.fixture
def mosta():
    """Run the command in this process. A traceback fails the test."""
    return lambda *args: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
