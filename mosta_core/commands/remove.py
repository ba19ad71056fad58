from pathlib import Path

import click

from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--last-addition", is_flag=True, help="Remove what the latest `add` brought.")
def command(folder: Path, ids: tuple[str, ...], last_addition: bool) -> None:
    """Take judgments out of a saved analysis. Your notes on them are kept."""
    from mosta_core.workspace.removing import remove, undo_addition

    if last_addition == bool(ids):
        raise click.UsageError("Give either the ids of judgments, or --last-addition.")
    if last_addition:
        ids = tuple(undo_addition(folder))
    else:
        remove(folder, ids)
    click.echo(f"Removed {len(set(ids)):,} from {folder}")
