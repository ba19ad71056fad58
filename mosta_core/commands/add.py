from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@_shared.inputs
def command(folder: Path, inputs: tuple[Path, ...]) -> None:
    """Place new judgments on a saved map, without moving the old."""
    from mosta_core.storage.manifest import read_manifest
    from mosta_core.workspace.adding import MISFITS, add

    read_manifest(folder)
    corpus = mosta_core.read(*inputs)
    added = add(folder, corpus)
    _shared.print_report([*corpus.report, *added.report])
    click.echo(added.summary)
    if added.grown:
        click.echo("\nClusters that grew:")
    for cluster, rows in added.grown:
        click.echo(f"  +{len(rows):<4,} {cluster.name} (now {cluster.size:,})")
    if len(added.misfits):
        click.echo(f"\nJudgments that fit no cluster. {MISFITS}")
    for row in added.misfits:
        id_, name = added.analysis.corpus.ids[row], added.analysis.names[row]
        click.echo(f"  {name}" if id_ in name else f"  {name} ({id_})")
