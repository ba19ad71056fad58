"""The other official languages, in which only the numbers of acts and cases are read."""

from mosta_core.citations.languages.language import Language


def _language(stems: str, framework: str, sign: str, number_first: bool = False) -> Language:
    """`stems` gives the directive, regulation and decision, with | between ways to spell one."""
    kinds = zip(("directive", "regulation", "decision"), stems.split(), strict=True)
    acts = {stem: kind for kind, spellings in kinds for stem in spellings.split("|")}
    return Language(acts, framework, sign, number_first)


NUMBERS_ONLY = {
    "bg": _language("директив регламент решени", "рамков", "№"),
    "cs": _language("směrnic nařízení rozhodnutí", "rámcov", r"č\."),
    "da": _language(
        "direktiv forordning|gennemførelsesforordning afgørelse|beslutning|rammeafgørelse",
        "ramme",
        r"nr\.",
    ),
    "el": _language("οδηγί|οδηγι κανονισμ απόφασ|αποφάσ", r"πλα[ιί]σ\w+", r"αριθ?μ?\."),
    "es": _language("directiva reglamento decisi", "marco", r"n\.? ?[oº°]s?"),
    "et": _language("direktiiv määrus|rakendusmäärus otsus|raamotsus", "raam", "nr"),
    "fi": _language("direktiiv asetu|täytäntöönpanoasetu päätö|puitepäätö", "puite", "N:o"),
    "ga": _language("treoir|threoir rialachá cinneadh|chinneadh", "réime", r"Uimh\."),
    "hr": _language("direktiv uredb odluk|odluc", "okvirn", r"br\."),
    "hu": _language("irányelv rendelet határozat|kerethatározat", "keret", r"sz\.", True),
    "lt": _language("direktyv reglament sprendim", "pagrindų|pamatin", r"Nr\."),
    "lv": _language("direktīv regul lēmum|pamatlēmum", "pamat", r"Nr\."),
    "mt": _language("direttiv regolament deċiżjoni", "qafas|kwadru", "Nru"),
    "nl": _language(
        "richtlijn verordening|uitvoeringsverordening besluit|beschikking|kaderbesluit",
        "kader",
        r"nrs?\.",
    ),
    "pl": _language("dyrektyw rozporządze decyzj", r"ramow\w+", "nr"),
    "pt": _language("diretiva|directiva regulamento decis", "quadro", r"n\.? ?[oº°]s?"),
    "ro": _language("directiv regulament decizi", "cadru", r"nr\."),
    "sk": _language("smernic nariaden rozhodnut", "rámcov", r"č\."),
    "sl": _language("direktiv uredb sklep|odločb", "okvirn", r"št\."),
    "sv": _language("direktiv förordning|genomförandeförordning beslut|rambeslut", "ram", "nr"),
}
