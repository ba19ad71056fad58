from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.argument("file", required=False, type=Path)
@click.option(
    "--log",
    type=Path,
    metavar="CSV",
    help="Keep and use a log of the judgments opened together (columns session and id).",
)
@_shared.encoding
@_shared.output
def command(
    folder: Path, file: Path | None, log: Path | None, encoding: str | None, output: Path | None
) -> None:
    """List the points of law that recur, or those that FILE (an act, a brief) raises."""
    from mosta_core.issues import browse, clicks, tables
    from mosta_core.readers.documents import read_text

    analysis = mosta_core.load(folder)
    if log and (unknown := clicks.supply_log(analysis, log)):
        click.echo(f"Warning: {log}: ids left out as not in this analysis: {unknown}", err=True)
    if file:
        text = read_text(file, encoding, lambda note: _shared.print_report([note]))
        table = browse.of_document(analysis, text)
    else:
        table = tables.overview(analysis)
    _shared.write_table(table, analysis.corpus, output)
