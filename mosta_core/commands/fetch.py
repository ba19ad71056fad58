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
@click.option("--or-french", is_flag=True, help="Take the French text where there is no other.")
@click.option("--check", is_flag=True, help="Try each kind of request, and print what happened.")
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
    or_french: bool,
    check: bool,
    count: bool,
    out: Path | None,
    endpoint: str | None,
) -> None:
    """Download judgments from Cellar, the store behind EUR-Lex. Run it again to resume."""
    from mosta_core.corpus.language import language_code
    from mosta_core.export.downloads import destination, earlier_download, save_table, with_earlier
    from mosta_core.readers.cellar.catalogue import listing
    from mosta_core.readers.cellar.client import Client
    from mosta_core.readers.cellar.download import download
    from mosta_core.readers.cellar.selection import Selection
    from mosta_core.readers.gathering import Reading
    from mosta_core.runtime.resources import home

    if [out is not None, count, check].count(True) != 1:
        raise click.UsageError("Give either --out PATH to download, or --count, or --check.")
    if check:
        _check(endpoint)
        return
    first, last = (moment.date() if moment else None for moment in (start, end))
    selection = Selection(
        first,
        last,
        court.upper(),
        subjects,
        cites,
        () if celex is None else _numbers(celex),
        language_code(language) or language,
        or_french,
    )
    path = out and destination(out)
    with Client(endpoint) as client:
        listed = listing(client, selection)
        click.echo(f"Found {listed.describe()}. {listed.caution}".strip(), err=True)
        if path is None:
            click.echo(len(listed.numbers))
            return
        earlier = [] if _shared.forced() else earlier_download(path, listed)
        reading = download(client, listed, home())
    _shared.print_report(reading.report)
    if reading.in_french:
        click.echo(f"Only in French: {len(reading.in_french):,}. --or-french takes them.", err=True)
    if reading.pending:
        left = len(reading.pending)
        click.echo(f"Unfinished: {left:,}. Run the same command again to resume.", err=True)
    if not reading.arrived:
        raise MostaError("No judgment was downloaded, so nothing is saved.")
    corpus = Reading(with_earlier(reading.found, earlier)).corpus()
    save_table(corpus, path)
    click.echo(f"Saved {len(corpus):,} of {len(listed.numbers):,} judgments to {path}")


def _check(endpoint: str | None) -> None:
    from mosta_core.readers.cellar.check import heading, run_checks
    from mosta_core.readers.cellar.client import Client

    failed = 0
    with Client(endpoint) as client:
        click.echo(heading(client))
        for outcome in run_checks(client):
            click.echo(outcome)
            failed += not outcome.passed
    if failed:
        raise MostaError("Some requests failed. Please send these lines with your report.")


def _numbers(given: str) -> tuple[str, ...]:
    from mosta_core.readers.cellar.selection import celex_numbers
    from mosta_core.readers.formats.decoding import decode

    # A long list is no file name, and asking the system about it would fail.
    is_file = len(given) < 255 and Path(given).is_file()
    if not (numbers := celex_numbers(decode(Path(given).read_bytes()) if is_file else given)):
        raise MostaError("--celex names no judgment.")
    return numbers
