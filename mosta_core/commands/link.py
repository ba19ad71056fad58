from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _shared
from mosta_core.linking.learners import LEARNERS, SHIPPED_LEARNER


@click.command()
@_shared.folder
@click.argument("file", type=Path)
@click.option("--authorities", is_flag=True, help="Give the table of authorities instead.")
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(1, 100),
    default=3,
    show_default=True,
    help="The most passages for a reference.",
)
@click.option(
    "--learner",
    type=click.Choice(LEARNERS),
    default=SHIPPED_LEARNER,
    show_default=True,
    help="What proposes targets for references that the rules cannot resolve.",
)
@_shared.encoding
@_shared.output
def command(
    folder: Path,
    file: Path,
    authorities: bool,
    limit: int,
    learner: str,
    encoding: str | None,
    output: Path | None,
) -> None:
    """For each reference in a memo, list passages that use it in the same sense.

    It does not check that a citation, pinpoint or quotation is right.
    """
    from mosta_core.linking import drafts
    from mosta_core.readers.documents import read_text

    analysis = mosta_core.load(folder)
    text = read_text(file, encoding, lambda note: _shared.print_report([note]))
    draft = drafts.Draft.of(analysis, text)
    if draft.text.language != draft.contexts.language:
        click.echo("Warning: the memo is in another language, so the order means little.", err=True)
    found = drafts.references(draft, learner, analysis.settings.seed)
    if authorities:
        table = drafts.authorities_table(analysis, found)
    else:
        table = drafts.passages_table(analysis, draft, found, limit)
    click.echo("References were read, not checked: a recognised one may still be wrong.", err=True)
    _shared.write_table(table, analysis.corpus, output)
