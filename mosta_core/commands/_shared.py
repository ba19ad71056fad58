"""Options and output that several commands have in common."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    import pandas as pd

    from mosta_core.corpus.corpus import Note

inputs = click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=Path)
folder = click.argument("folder", metavar="DIR", type=Path)
k = click.option("-k", type=int, help="The number of clusters.")
lam = click.option(
    "--lambda", "lam", type=float, help="The weight of wording: 0 is citations alone, 1 text alone."
)
seed = click.option("--seed", type=int, default=0, show_default=True, help="The random seed.")
output = click.option(
    "-o", "--output", type=Path, metavar="FILE", help="Write to FILE, in its extension's format."
)


def _use_cluster(context: click.Context, _: click.Parameter, address: str | None) -> None:
    if address:
        from mosta_core.parallel import on_cluster

        context.with_resource(on_cluster(address))


scheduler = click.option(
    "--scheduler",
    metavar="ADDRESS",
    callback=_use_cluster,
    expose_value=False,
    help="Do the work for each document on this Dask cluster.",
)


def print_report(report: Iterable["Note"]) -> None:
    for note in report:
        click.echo(f"{note.kind.capitalize()}: {note.source}: {note.reason}", err=True)


def write_table(frame: "pd.DataFrame", path: Path | None = None) -> None:
    """CSV on standard output, or a file."""
    from mosta_core.export.writers import table_bytes

    if path is None:
        click.echo(table_bytes(frame), nl=False)
    else:
        path.write_bytes(table_bytes(frame, path.suffix or ".csv"))
