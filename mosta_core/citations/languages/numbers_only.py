"""The other official languages, in which only the numbers of acts and cases are read."""

from mosta_core.citations.languages.language import Language

KINDS = ("directive", "regulation", "decision", "recommendation")
# The stems of the four kinds of act, with | between several; then the patterns for "framework",
# "No" and "and".
WORDS = {
    "bg": "директив регламент решени препорък рамков № и",
    "cs": r"směrnic nařízení rozhodnutí doporučení rámcov č\. a",
    "da": "direktiv forordning|gennemførelsesforordning afgørelse|beslutning|rammeafgørelse"
    r" henstilling ramme nr\. og",
    "el": r"οδηγί|οδηγι κανονισμ απόφασ|αποφάσ σύστασ|συστάσ πλα[ιί]σ\w+ αριθ?μ?\. και",
    "es": r"directiva reglamento decisi recomendaci marco n\.?\s?[oº°]s? y",
    "et": "direktiiv määrus|rakendusmäärus otsus|raamotsus soovitus raam nr ja",
    "fi": "direktiiv asetu|täytäntöönpanoasetu päätö|puitepäätö suositu puite N:o ja",
    "ga": r"treoir|threoir rialachá cinneadh|chinneadh moladh|mholadh réime Uimh\. agus",
    "hr": r"direktiv uredb odluk|odluc preporu okvirn br\. i",
    "hu": r"irányelv rendelet határozat|kerethatározat ajánlás keret sz\. és",
    "lt": r"direktyv reglament sprendim rekomendacij pagrindų|pamatin Nr\. ir",
    "lv": r"direktīv regul lēmum|pamatlēmum ieteikum pamat Nr\. un",
    "mt": "direttiv regolament deċiżjoni rakkomandazzjoni qafas|kwadru Nru u",
    "nl": "richtlijn verordening|uitvoeringsverordening besluit|beschikking|kaderbesluit"
    r" aanbeveling kader nrs?\. en",
    "pl": r"dyrektyw rozporządze decyzj zalece ramow\w+ nr i",
    "pt": r"diretiva|directiva regulamento decis recomenda quadro n\.?\s?[oº°]s? e",
    "ro": r"directiv regulament decizi recomand cadru nr\. [șş]i",
    "sk": r"smernic nariaden rozhodnut odporúčan rámcov č\. a",
    "sl": r"direktiv uredb sklep|odločb priporočil okvirn št\. in",
    "sv": "direktiv förordning|genomförandeförordning beslut|rambeslut rekommendation ram nr och",
}


def _language(code: str) -> Language:
    *stems, framework, sign, conjunction = WORDS[code].split()
    acts = {stem: kind for kind, each in zip(KINDS, stems, strict=True) for stem in each.split("|")}
    return Language(acts, framework, sign, number_first=code == "hu", conjunction=conjunction)


NUMBERS_ONLY = {code: _language(code) for code in WORDS}
