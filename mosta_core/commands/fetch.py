import datetime
from pathlib import Path

import click

from mosta_core.commands import _shared
from mosta_core.errors import MostaError

DATE = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.option("--from", "start", type=DATE, metavar="DATE", help="The first day, as 2015-01-31.")
@click.option("--to", "end", type=DATE, metavar="DATE", help="The last day.")
@click.option(
    "--court", default="", help="CJ (Court of Justice), GC (General Court) or CST [default: all]."
)
@click.option(
    "--subject",
    "subjects",
    multiple=True,
    help="An EUR-Lex subject matter, by name or code. Repeat it for any of several.",
)
@click.option("--cites", default="", metavar="ACT", help='Such as "Directive 93/13" or C-131/12.')
@click.option("--celex", metavar="LIST", help="CELEX numbers with commas, or a text file of them.")
@click.option("--language", default="en", show_default=True, help="The language of the texts.")
@click.option("--count", is_flag=True, help="Only print how many judgments there are.")
@click.option(
    "--out", type=Path, metavar="PATH", help="A .parquet, .jsonl or .csv file, or a folder."
)
@click.option(
    "--endpoint", metavar="URL", help="Cellar's address [default: $MOSTA_CELLAR, or its own]."
)
@_shared.force("Overwrite PATH even if it holds something that this download lacks.")
def command(
    start: datetime.datetime | None,
    end: datetime.datetime | None,
    court: str,
    subjects: tuple[str, ...],
    cites: str,
    celex: str | None,
    language: str,
    count: bool,
    out: Path | None,
    endpoint: str | None,
) -> None:
    """Download judgments from Cellar, the store behind EUR-Lex. Run it again to resume."""
    from mosta_core.corpus.corpus import Note
    from mosta_core.corpus.language import language_code
    from mosta_core.export.downloads import destination, earlier_download, save_table, with_earlier
    from mosta_core.readers.cellar.catalogue import listing
    from mosta_core.readers.cellar.client import Client
    from mosta_core.readers.cellar.download import download
    from mosta_core.readers.cellar.selection import Selection
    from mosta_core.readers.gathering import Reading
    from mosta_core.runtime.resources import home

    if count == (out is not None):
        raise click.UsageError("Give either --out PATH to download, or --count.")
    first, last = (moment.date() if moment else None for moment in (start, end))
    selection = Selection(
        first,
        last,
        court.upper(),
        subjects,
        cites,
        () if celex is None else _numbers(celex),
        language_code(language) or language,
    )
    path = out and destination(out)
    with Client(endpoint) as client:
        listed = listing(client, selection)
        click.echo(f"Found {listed.describe()}.", err=True)
        if path is None:
            click.echo(len(listed.numbers))
            return
        earlier = [] if _shared.forced() else earlier_download(path, listed)
        reading = download(client, listed, home())
    _shared.print_report(reading.report)
    if all(isinstance(each, Note) for each in reading.found):
        raise MostaError("No judgment was downloaded, so nothing is saved.")
    corpus = Reading(with_earlier(reading.found, earlier)).corpus()
    save_table(corpus, path)
    click.echo(f"Saved {len(corpus):,} of {len(listed.numbers):,} judgments to {path}")


def _numbers(given: str) -> tuple[str, ...]:
    from mosta_core.readers.cellar.selection import celex_numbers
    from mosta_core.readers.formats.decoding import decode

    # A long list is no file name, and asking the system about it would fail.
    is_file = len(given) < 255 and Path(given).is_file()
    if not (numbers := celex_numbers(decode(Path(given).read_bytes()) if is_file else given)):
        raise MostaError("--celex names no judgment.")
    return numbers
