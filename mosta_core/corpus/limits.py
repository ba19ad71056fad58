"""How much is read. Every limit is far above what real collections need."""

from zipfile import ZipFile

from mosta_core.errors import MostaError

MB = 1_000_000
DOCUMENT = 100 * MB
TABLE = 4_000 * MB
UNPACKED = 20_000 * MB
# Judgments pack to about a sixth of their size.
SWELLING = 200
FILES = 500_000
NESTING = 3
PDF_PAGES = 5_000
# In characters.
DRAFT = 2_000_000


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise MostaError(f"it is larger than the limit of {limit / MB:,.0f} MB")


def room_for(packed: int) -> int:
    """The most that an archive of this size may unpack to."""
    return min(UNPACKED, max(DOCUMENT, SWELLING * packed))


def check_unpacked(size: int, room: int) -> None:
    if size > room:
        raise MostaError(f"it would unpack to more than the limit for it, {room / MB:,.0f} MB")


def check_archive(archive: ZipFile, room: int) -> int:
    """Its unpacked size. `zipfile` never gives more than the size that a member declares."""
    members = archive.infolist()
    if len(members) > FILES:
        raise MostaError(f"it holds {len(members):,} files, and the limit is {FILES:,}")
    check_unpacked(size := sum(member.file_size for member in members), room)
    return size


def check_draft(text: str) -> None:
    if len(text) > DRAFT:
        raise MostaError(f"A draft can have {DRAFT:,} characters, and this has {len(text):,}.")
