from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.argument("words", nargs=-1, required=True)
@_shared.output
def command(folder: Path, words: tuple[str, ...], output: Path | None) -> None:
    """List every statement of one of the Court's formulas, by date, with what changes in it.

    WORDS are some of its words, as "autonomous and uniform interpretation".
    """
    from mosta_core.formulas.history import history_table
    from mosta_core.formulas.tracing import trace_words

    analysis = mosta_core.load(folder)
    table = history_table(analysis, trace_words(analysis, " ".join(words)))
    if table.empty:
        click.echo("No sentence of the Court’s reasoning here says that.", err=True)
    _shared.write_table(table, analysis.corpus, output)
