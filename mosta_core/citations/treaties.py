"""The founding treaties, and what became of their articles at Amsterdam and Lisbon."""

from string import ascii_lowercase
from typing import NamedTuple

from mosta_core.citations.acts import year_of

TREATIES = frozenset({"TFEU", "TEU", "EC", "EEC", "EU", "ECSC", "EURATOM", "CHARTER"})
# The first years that were mostly under each treaty.
ROME, MAASTRICHT, AMSTERDAM, LISBON = 1958, 1994, 1999, 2010
SOME_TREATY = "?"  # ends the root of a name that does not say which numbering is meant

# "85-90:81" says that Articles 85 to 90 became Articles 81 to 86, and "73i-q:61" likewise for
# Articles 73i to 73q. Articles that were repealed, or split with no main heir, are left out.
AT_AMSTERDAM = """
1-3:1 3a-c:4 4:7 4a-b:8 5:10 5a:11 6:12 6a:13 7a:14 7c-d:15 8:17 8a-e:18 9-10:23 12:25 28-30:26
34:29 36-43:30 46:38 48-52:39 54-61:44 63-66:52 73b-d:56 73f-g:59 73i-q:61 74-90:70 92-96:87
98-100:92 100a:95 101-102:96 102a:98 103:99 103a:100 104:101 104a-c:102 105:105 105a:106
106-108:107 108a:110 109:111 109a-s:112 110:131 112-113:132 115:134 117-118:136 118b-c:139 119:141
119a:142 120-129:143 129a-d:153 130:157 130a-p:158 130r-y:174 131-136:182 136a:188 137-138:189
138a-e:191 139-148:196 150-168:206 168a:225 169-188:226 188a-c:246 189:249 189a-c:250 190-191:253
191a:255 192-198:256 198a-e:263 199:268 201:269 201a:270 202-205:271 205a:275 206-209:276 209a:280
210-213:281 213a-b:285 214-225:287 227-228:299 228a:301 229-235:302 238-240:310 247-248:313
"""
AT_LISBON = {
    ("EC", "TFEU"): """
4:119 6:11 12-13:18 14-15:26 16:14 17-22:20 23-27:28 28-48:34 49-59:56 60:75 61:67 62:77 65:81
66:74 70-93:90 94:115 95:114 96-97:116 98-110:120 112-113:283 114-115:134 117:141 119-120:143
124:142 125-130:145 131:206 133:207 135:33 136:151 137-172:153 173-176:190 177:208 179-181:209
181a:212 182-188:198 190-197:223 198-201:231 204-210:237 212:249 213:245 215-217:246 219:250
221-224:251 225:256 225a:257 226-229:258 229a:262 230-235:263 236-240:270 241-245:277 246-249:285
250-251:293 253-254:296 255:15 256-260:299 262-267:304 268-269:310 271:316 273:315 274-279:317
280:325 282-285:335 286:16 287-292:339 294:55 295-298:345 300:218 301:215 306-308:350 309:354
310:217 312-313:356
""",
    ("EC", "TEU"): "5:5 7:13 10:4 211:17 220:19 281:47 314:55",
    ("EU", "TEU"): """
1:1 2:3 4:15 6-7:6 11-13:24 14-15:28 16:32 17:42 18-21:33 22-23:30 24-25:37 28:41 47:40 48-49:48
51-53:53
""",
    ("EU", "TFEU"): "29:67 32:89 33:72 36:71",
}
# Before Maastricht these numbers stood for other articles, or for ones that did not survive it.
BEFORE_MAASTRICHT = {"7": "6", "8a": "7a", "8c": "7c"}
REWRITTEN_AT_MAASTRICHT = frozenset(
    {"6", "8", "8b", "130", *map(str, range(103, 110)), *map(str, range(123, 130))}
)
# Articles that kept their paragraphs in the same order through every renumbering are compared
# paragraph by paragraph; these did not, so only the article is carried over.
REORDERED = frozenset({"EC/5", "EC/7", "EC/10", "EC/133", "EC/251", "EC/300", "EU/6", "EC/62"})
# The Court has gone on citing these by their first numbers, and hardly cites their namesakes.
FAMOUS_BEFORE_AMSTERDAM = frozenset({"85", "92", "119", "169", "173", "177", "189", "190", "215"})


def _run(first: str, last: str) -> list[str]:
    if last.isalpha():
        return [first[:-1] + each for each in ascii_lowercase if first[-1] <= each <= last]
    return [str(each) for each in range(int(first), int(last) + 1)] if last else [first]


def _successors(old: str, new: str, runs: str) -> dict[str, str]:
    table = {}
    for run in runs.split():
        articles, _, target = run.partition(":")
        first, _, last = articles.partition("-")
        for step, article in enumerate(_run(first, last)):
            table[f"{old}/{article}"] = f"{new}/{int(target) + step if step else target}"
    return table


SUCCESSORS = _successors("EEC", "EC", AT_AMSTERDAM)
for (_old, _new), _runs in AT_LISBON.items():
    SUCCESSORS |= _successors(_old, _new, _runs)


def renumbered(path: str, year: int | None) -> str:
    """The path in today's numbering. `year` is that of the text which used it."""
    treaty, _, rest = path.partition("/")
    if treaty not in ("EEC", "EC", "EU") or not rest:
        return path
    number, slash, below = rest.partition("/")
    if treaty == "EEC" and (number in BEFORE_MAASTRICHT or number in REWRITTEN_AT_MAASTRICHT):
        if year is None or (year < MAASTRICHT and number in REWRITTEN_AT_MAASTRICHT):
            return path
        number = BEFORE_MAASTRICHT.get(number, number) if year < MAASTRICHT else number
    article = f"{treaty}/{number}"
    while article in SUCCESSORS:
        if article in REORDERED:
            slash = below = ""
        article = SUCCESSORS[article]
    return article + slash + below


class Clues(NamedTuple):
    """What shows which treaty, and which numbering, a loose name means."""

    article: str
    year: int  # of the judgment
    act: str  # the act whose title or quoted text holds the reference, if any
    now: str  # the treaty of a following "(now Article …)"
    cited_with: str  # the treaty that the text has cited this article with
    named_last: str


def treaty_of(named: str, clues: Clues) -> str:
    """The root for "the Treaty" (`named` is "?"), "the EC Treaty" or "the EU Treaty", or ""."""
    year = year_of(clues.act) or clues.year
    if named == "EU?" or (named == SOME_TREATY and clues.act[5:6] == "F"):
        return "TEU" if year >= LISBON and not clues.now else "EU"
    if clues.now == "EC" or clues.article[-1:].isalpha():
        return "EEC"
    if named == SOME_TREATY and not clues.now:
        if clues.named_last in ("ECSC", "EURATOM"):
            return clues.named_last
        if clues.act:
            return _in_force(year)
        if clues.cited_with and clues.cited_with != "CHARTER":
            return clues.cited_with
        # Since Amsterdam a judgment says "the Treaty" mostly when it repeats an older text.
        return _in_force(year) if year < AMSTERDAM or not clues.article else ""
    if clues.cited_with in ("EEC", "EC"):
        return clues.cited_with
    is_famous = clues.article in FAMOUS_BEFORE_AMSTERDAM and not clues.act
    # For some years after Amsterdam the Court wrote "of the EC Treaty" for the old numbers only.
    return "EEC" if is_famous or year < (AMSTERDAM if clues.act else AMSTERDAM + 4) else "EC"


def _in_force(year: int) -> str:
    return (
        "ECSC" if year < ROME else "EEC" if year < AMSTERDAM else "EC" if year < LISBON else "TFEU"
    )
