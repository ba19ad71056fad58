from pathlib import Path

import click

from mosta_core.commands import _shared
from mosta_core.errors import MostaError


@click.command()
@_shared.folder
@click.option(
    "-o",
    "--output",
    type=Path,
    metavar="FILE",
    callback=_shared.check_output,
    help="If anything is new, also write the bulletin to an .html or .docx file.",
)
@_shared.notes
@_shared.force()
def command(folder: Path, output: Path | None, notes: bool) -> None:
    """Download and add what has appeared since an analysis's download, and print a bulletin.

    It asks nothing, and prints no bulletin if nothing is new, so a scheduler can run it.
    """
    from mosta_core.export.outputs import check_replaceable, like_report, write_output
    from mosta_core.export.report.bulletin import bulletin_report, bulletin_text
    from mosta_core.export.report.rendering import check_suffix
    from mosta_core.workspace.updating import sought, update

    if output:
        check_suffix(output.suffix)
        if not _shared.forced():
            check_replaceable(output, like_report)
    done = update(folder)
    added = done.added
    click.echo(" ".join(["Asked for:", *sought(added.analysis.corpus)]), err=True)
    _shared.print_report([*done.download.report, *added.report])
    if len(added.rows) or not done.unfinished:
        click.echo(added.summary)
    if len(added.rows):
        click.echo(bulletin_text(added.analysis, added.rows))
        if output:
            content = bulletin_report(added.analysis, added.rows, output.suffix, notes)
            write_output(output, content, like_report, _shared.forced())
    if done.unfinished:
        raise MostaError(done.unfinished)
