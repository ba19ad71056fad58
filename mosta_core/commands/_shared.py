"""Options and output that several commands have in common."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mosta_core.errors import MostaError

if TYPE_CHECKING:
    import pandas as pd

    from mosta_core.corpus.corpus import Corpus, Note

inputs = click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=Path)
folder = click.argument("folder", metavar="DIR", type=Path)
k = click.option("-k", type=int, help="The number of clusters.")
lam = click.option(
    "--lambda", "lam", type=float, help="The weight of wording: 0 is citations alone, 1 text alone."
)
notes = click.option("--notes", is_flag=True, help="Include your notes, lists and descriptions.")
seed = click.option("--seed", type=int, default=0, show_default=True, help="The random seed.")
encoding = click.option(
    "--encoding", metavar="NAME", help="The encoding of files that are not Unicode, such as cp1250."
)


def check_output(_context: click.Context, _option: click.Parameter, path: Path | None) -> Any:
    """The work may take minutes, so a file that cannot be written is refused first."""
    if path and (path.is_dir() or not path.parent.is_dir()):
        raise MostaError(f"{path} cannot be written: name a file in a folder that exists.")
    return path


def _check_table(context: click.Context, option: click.Parameter, path: Path | None) -> Any:
    if path and path.suffix:
        from mosta_core.export.writers import check_format

        check_format(path.suffix)
    return check_output(context, option, path)


_output = click.option(
    "-o",
    "--output",
    type=Path,
    metavar="FILE",
    callback=_check_table,
    help="Write to FILE, in its extension's format.",
)


def _keep_force(context: click.Context, _: click.Parameter, given: bool) -> None:
    context.meta["force"] = given


def force(does: str = "Overwrite a file that is no earlier result of MOSTA.") -> Callable[..., Any]:
    return click.option(
        "--force", is_flag=True, callback=_keep_force, expose_value=False, help=does
    )


def forced() -> bool:
    return click.get_current_context().meta.get("force", False)


def output(command: Callable[..., Any]) -> Callable[..., Any]:
    return _output(force()(command))


def _use_cluster(context: click.Context, _: click.Parameter, address: str | None) -> None:
    if address:
        from mosta_core.runtime.parallel import on_cluster

        context.with_resource(on_cluster(address))


scheduler = click.option(
    "--scheduler",
    metavar="ADDRESS",
    callback=_use_cluster,
    expose_value=False,
    help="Do the work for each document on this Dask cluster.",
)


def print_report(report: Iterable["Note"]) -> None:
    for note in report:
        click.echo(f"{note.kind.capitalize()}: {note.source}: {note.reason}", err=True)


def write_table(frame: "pd.DataFrame", corpus: "Corpus", path: Path | None = None) -> None:
    """CSV on standard output, or a file."""
    from mosta_core.export.writers import mark_fiction, table_bytes

    frame = mark_fiction(frame, corpus)
    if path is None:
        click.echo(table_bytes(frame), nl=False)
    else:
        from mosta_core.export.outputs import like_table, write_output

        suffix = path.suffix or ".csv"
        is_like = like_table(path.stem + suffix, list(map(str, frame.columns)))
        write_output(path, table_bytes(frame, suffix), is_like, forced())
