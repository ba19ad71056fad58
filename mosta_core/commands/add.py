from pathlib import Path

import click

from mosta_core.commands import _shared


@click.command()
@_shared.folder
@_shared.inputs
@_shared.encoding
def command(folder: Path, inputs: tuple[Path, ...], encoding: str | None) -> None:
    """Place new judgments on a saved map, without moving the old."""
    from mosta_core.export.report.bulletin import bulletin_text
    from mosta_core.readers import reading
    from mosta_core.readers.formats.choice import Choice
    from mosta_core.storage.acts import write_acts
    from mosta_core.storage.manifest import read_manifest
    from mosta_core.workspace.adding import MISFITS, add

    read_manifest(folder)
    files = reading.read_files(reading.on_disk(inputs), Choice(encoding or ""))
    if (acts := reading.acts_of(files)) and not any(file.judgments for file in files):
        write_acts(folder, acts)
        _shared.print_report(reading.reading_of(files).report)
        click.echo(f"Kept the text of {', '.join(act.celex for act in acts)}.")
        return
    corpus = reading.corpus_of(files)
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
    if len(added.rows):
        click.echo(bulletin_text(added.analysis, added.rows))
