from pathlib import Path

import click

import mosta_core
from mosta_core.commands import _filters, _shared


@click.command()
@_shared.folder
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    help="At most this many judgments.",
)
@click.option("--model", type=Path, metavar="FOLDER", help="Use the ONNX encoder in this folder.")
@_filters.filters
@_shared.k
@_shared.lam
@_shared.output
def command(
    folder: Path,
    words: tuple[str, ...],
    limit: int,
    model: Path | None,
    k: int | None,
    lam: float | None,
    output: Path | None,
    **filters: str,
) -> None:
    """Ask in plain words, and get the Court's own paragraphs that answer; the best first.

    The first use downloads a small language model (24 MB). The question and the judgments stay
    on this computer.
    """
    from mosta_core.search import encoder
    from mosta_core.search.answers import answer, check_question
    from mosta_core.search.filters import Filters
    from mosta_core.search.table import answers_table

    analysis, question = mosta_core.load(folder), " ".join(words)
    check_question(question)
    passing = Filters(**filters).passing(analysis, analysis.clusters(k, lam))
    try:
        chosen = encoder.available(model) or encoder.download()
    except encoder.DownloadError as error:
        click.echo(error, err=True)
        chosen = None
    answers = answer(analysis, question, chosen, passing, limit)
    if answers.caveat:
        click.echo(answers.caveat, err=True)
    _filters.say_hidden(answers.filtered, "the filters")
    _shared.write_table(answers_table(analysis, answers), analysis.corpus, output)
