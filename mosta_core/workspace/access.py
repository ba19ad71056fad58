"""The key to the dashboard. Every account on a computer can reach its port; one can read this."""

import secrets
import webbrowser
from functools import partial
from html import escape
from os import open as open_descriptor
from pathlib import Path

from filelock import FileLock

from mosta_core.runtime.resources import home

PARAMETER = "token"


def _write_private(path: Path, text: str) -> None:
    opener = partial(open_descriptor, mode=0o600)
    with open(path, "w", encoding="utf-8", opener=opener) as file:
        file.write(text)


def token() -> str:
    """It stays the same from start to start, so that bookmarks keep working."""
    path = home() / "token"
    if not path.exists() or not path.stat().st_size:
        home().mkdir(0o700, parents=True, exist_ok=True)
        with FileLock(home() / "token.lock"):
            if not path.exists() or not path.stat().st_size:
                _write_private(path, secrets.token_hex(24))
    return path.read_text(encoding="utf-8").strip()


def is_token(offered: str) -> bool:
    return secrets.compare_digest(offered.encode(), token().encode())


def link(port: int) -> str:
    return f"http://127.0.0.1:{port}/?{PARAMETER}={token()}"


def open_browser(port: int) -> None:
    """Through a private file, as Jupyter does: other accounts can read a command's arguments."""
    address, path = escape(link(port)), home() / f"open-{port}.html"
    redirect = f'<meta http-equiv="refresh" content="0;url={address}">'
    _write_private(path, f'<!doctype html>{redirect}<a href="{address}">Open MOSTA</a>')
    webbrowser.open(path.as_uri())
