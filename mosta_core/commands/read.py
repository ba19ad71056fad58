import json
from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.inputs
@_shared.encoding
def command(inputs: tuple[Path, ...], encoding: str | None) -> None:
    """Print the judgments in files, folders and zips as JSON Lines."""
    from mosta_core.readers.records import records

    corpus = mosta_core.read(*inputs, encoding=encoding)
    _shared.print_report(corpus.report)
    for record in records(corpus):
        click.echo(json.dumps(record).encode())
