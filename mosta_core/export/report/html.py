"""A report as one HTML file that fetches nothing."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, Template
from markupsafe import Markup

from mosta_core.export.report.document import Report, printable, runs
from mosta_core.runtime.resources import ASSETS


def _cleaned(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def template(name: str) -> Template:
    templates = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, finalize=_cleaned)
    templates.filters |= {
        "runs": runs,
        "kind": lambda part: type(part).__name__,
        "base64": lambda content: b64encode(content).decode(),
    }
    return templates.get_template(name)


def render(document: Report) -> bytes:
    return template("report.html").render(document=document).encode()
