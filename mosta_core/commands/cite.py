from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.inputs
@_shared.encoding
def command(inputs: tuple[Path, ...], encoding: str | None) -> None:
    """Print the provisions and cases that judgments cite, as JSON Lines."""
    from mosta_core.citations.lines import citation_lines
    from mosta_core.runtime.parallel import map_batches

    corpus = mosta_core.read(*inputs, encoding=encoding)
    _shared.print_report(corpus.report)
    for lines in map_batches(citation_lines, corpus.judgments, "Reading citations"):
        click.echo(lines, nl=False)
