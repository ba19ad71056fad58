"""Where things are: the dashboard's script and assets, and the user's data."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"


def home() -> Path:
    return Path(os.environ.get("MOSTA_HOME") or user_data_path("mosta")).expanduser().resolve()
