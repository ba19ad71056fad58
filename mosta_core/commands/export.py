from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared
from mosta_core.export.table_names import TABLES


@click.command(epilog=f"TABLE is one of: {', '.join(TABLES)}.")
@_shared.folder
@click.argument("name", metavar="TABLE", type=click.Choice(list(TABLES)))
@_shared.k
@_shared.lam
@_shared.notes
@_shared.output
def command(
    folder: Path, name: str, k: int | None, lam: float | None, notes: bool, output: Path | None
) -> None:
    """Print a table of a saved analysis as CSV."""
    analysis = mosta_core.load(folder)
    _shared.write_table(mosta_core.table(analysis, name, k, lam, notes), analysis.corpus, output)
