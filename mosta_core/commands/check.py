from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared


@click.command()
@_shared.folder
@click.argument("file", type=Path)
@click.option("--authorities", is_flag=True, help="Give the table of authorities instead.")
@click.option(
    "--comments",
    type=Path,
    metavar="FILE",
    callback=_shared.check_output,
    help="Also write a copy of a Word draft, with the findings as comments.",
)
@_shared.encoding
@_shared.output
def command(
    folder: Path,
    file: Path,
    authorities: bool,
    comments: Path | None,
    encoding: str | None,
    output: Path | None,
) -> None:
    """Check a draft's citations, pinpoints and quotations against the judgments themselves.

    FILE is Word, PDF or text, and is not saved. Each citation is confirmed, a fault, or unchecked.
    """
    from mosta_core.checking import table
    from mosta_core.checking.check import check_draft
    from mosta_core.readers.documents import read_draft

    analysis = mosta_core.load(folder)
    draft = read_draft(file, encoding, lambda note: _shared.print_report([note]))
    checks = check_draft(analysis, draft)
    if comments:
        from mosta_core.checking.comments import commented
        from mosta_core.export.outputs import write_output

        content = commented(file.read_bytes(), draft, checks, analysis.corpus.fictional)
        write_output(comments, content, lambda _: False, _shared.forced())
    if authorities:
        found = table.authorities_table(draft.text, checks)
    else:
        found = table.checks_table(analysis, draft.text, checks)
    _shared.write_table(found, analysis.corpus, output)
    click.echo(f"{table.summary(checks)} {table.LIMIT}", err=True)
