from pathlib import Path

import click

import mosta_core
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
    help="A .zip file for MOSTA, or an .html file for any browser.",
)
@_shared.k
@_shared.lam
@_shared.notes
@_shared.force()
def command(folder: Path, output: Path, k: int | None, lam: float | None, notes: bool) -> None:
    """Pack a saved analysis into one file for a colleague.

    A zip opens on the Data page. A web page needs no MOSTA: it has the map, the clusters at one k
    and λ, and the rulings.
    """
    from mosta_core.export.outputs import like_report, write_output
    from mosta_core.workspace.sharing import share

    if output.suffix.lower() in (".html", ".htm"):
        from mosta_core.export.standalone import standalone_page

        analysis = mosta_core.load(folder)
        content = standalone_page(analysis, analysis.clusters(k, lam), notes)
        write_output(output, content, like_report, _shared.forced())
    elif output.suffix.lower() != ".zip":
        raise click.UsageError("The file's name must end in .zip or .html.")
    elif k is not None or lam is not None:
        raise click.UsageError("A zip holds every k and λ. Give them only for an .html file.")
    else:
        # A zip that the analyst made of an analysis may be the only copy of her notes.
        write_output(output, share(folder, notes), lambda _: False, _shared.forced())
    click.echo(f"Wrote {output}, {'with' if notes else 'without'} your notes")
