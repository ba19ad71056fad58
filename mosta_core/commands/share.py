from pathlib import Path

import click

from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.option(
    "-o",
    "--output",
    required=True,
    type=Path,
    metavar="FILE",
    callback=_shared.check_output,
    help="A .zip file.",
)
@_shared.notes
@_shared.force()
def command(folder: Path, output: Path, notes: bool) -> None:
    """Pack a saved analysis into one file that a colleague opens on the Data page."""
    from mosta_core.export.outputs import write_output
    from mosta_core.workspace.sharing import share

    if output.suffix.lower() != ".zip":
        raise click.UsageError("The file's name must end in .zip.")
    content = share(folder, notes)
    # A zip that the analyst made of an analysis may be the only copy of her notes.
    write_output(output, content, lambda _: False, _shared.forced())
    click.echo(f"Wrote {output}, {'with' if notes else 'without'} your notes")
