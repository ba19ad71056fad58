"""The filters that `search` and `ask` have in common."""

from collections.abc import Callable
from typing import Any

import click

OPTIONS = (
    click.option("--years", default="", help="A year, or a range such as 2015-2018."),
    click.option("--court", default="", help="Only judgments of this court."),
    click.option("--formation", default="", help="Only this formation, such as Grand Chamber."),
    click.option("--procedure", default="", help="Only this type of procedure."),
    click.option("--subject", default="", help="Only judgments with this known subject."),
    click.option("--cluster", "within", default="", help="Only this cluster, by its number."),
    click.option("--cites", default="", help="Only judgments that cite this provision or case."),
)


def filters(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def say_hidden(count: int, by: str) -> None:
    if count:
        click.echo(f"{count:,} more {'is' if count == 1 else 'are'} hidden by {by}.", err=True)
