"""Italian."""

from mosta_core.citations.languages.language import Language

MONTH = (
    "gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre"
)
INSTITUTION = "Parlamento europeo|Consiglio(?! d)|Commissione|Banca centrale europea"
ORDINALS = "prim second terz quart quint sest settim ottav non decim ultim"

ITALIAN = Language(
    acts={
        "direttiv": "directive",
        "regolament": "regulation",
        "decision": "decision",
        "raccomandazion": "recommendation",
    },
    framework="quadro",
    number_sign=r"nn?\.?[°º]?",
    qualifiers="di esecuzione|d['’]esecuzione|delegat[oa]|prima|seconda|terza|sesta|ottava"
    rf"|del(?:la)? (?:{INSTITUTION})(?: e del Consiglio)?",
    # Until 2011 the date stood between the word and the number.
    date=rf"\d\d?[°º]? (?:{MONTH})",
    institutions=INSTITUTION,
    national="ministeriale|regionale|comunale|governo|consiglio di associazione|comitato|corte",
    articles=("articol", "art.", "artt."),
    article=r"(?:articol[oi]|artt?\.)(?: da)?",
    plural="articoli|artt|paragrafi|punti|nn|commi|lettere",
    divisions={"considerando": "recital", "allegat": "Annex"},
    paragraph=r"paragraf[oi](?: da)?|par\.|nn?\.(?: da)?|comm[ai](?= ?\d)",
    point="punt[oi](?: da)?|sub|parte",
    letter=r"(?:letter[ae]|lett\.)(?: da)?",
    details={
        "subparagraph": "comm[ai]",
        "sentence": "period[oi]|fras[ei]",
        "indent": "trattin[oi]",
    },
    ordinals=tuple(f"{stem}[oa]" for stem in ORDINALS.split()),
    following=r"e seg(?:uenti|g\.)",
    conjunction="(?:e/o|ed|e|o|nonché)(?: da)?",
    through="a",
    units=f"{MONTH}|anni|mesi|giorni",
    of="dell['’]|dell[aoe]|del|degli|dei|di|a(?:l|lla)?(?= (?:tale|dett|direttiva|regolamento))",
    the="all['’]|agli|il|la|lo|gli|l['’]",
    that="(?:tale|quest[ao]|(?:sud|pre)?dett[ao]|medesim[ao]|stess[ao]|citat[ao])(?: stess[ao])?"
    "|quest['’]ultim[ao]",
    this="presente",
    thereof="della (?:stessa|medesima)(?! [a-z]{5})|de(?:llo stesso|l medesimo)(?! [a-z]{5})"
    "|di ess[ao]|di quest['’]ultim[ao](?! [a-z]{5})",
    its="suo|suoi",
    aside="rispettivamente|in particolare|in fine",
    chain="ed|e|o|né|nonché|(?:lett[oi] )?in combinato disposto con",
    within="(?:e,? )?(?:in particolare|segnatamente)|(?:prevede|dispone|stabilisce)",
    provides="prevede|dispone|stabilisce|recita|intitolato|così",
    nouns={
        "directive": "direttiva",
        "regulation": "regolamento",
        "framework": "decisione quadro",
        "decision": "decisione",
        "treaty": "trattato",
        "charter": "carta",
        "agreement": "convenzione|accordo|protocollo",
        "code": "codice",
        "statute": "statuto",
    },
    specified=r"(?:di|de[il]\w*|su\w{0,3}|relativ\w|controvers\w|impugnat\w|interno|tra"
    r"|recante|finanziario|civile|quadro|\w{3,}ale)\b|d['’]|(?-i:[A-Z«])",
    foreign=r"[Ll]egge|[Cc]odice|[Dd]ecreto|Costituzione|[Cc]onvenzione|[Aa]ccordo|[Pp]rotocollo"
    r"|regolamento di procedura|[Ss]tatuto|(?:[Dd]iritto|[Nn]ormativa) \w+(?=\n)",
    names={
        "TFEU": "TFUE|Trattato FUE|Trattato sul funzionamento dell'Unione europea",
        "TEU": "TUE",
        "EU": "UE",
        "EC": "CE",
        "EEC": "CEE|Trattato CEE",
        "ECSC": "CA|CECA|Trattato CECA",
        "EURATOM": "EA|Trattato CEEA|Trattato Euratom",
        "EC?": "Trattato CE|Trattato che istituisce la Comunità europea",
        "EU?": "Trattato UE|Trattato sull'Unione europea",
        "CHARTER": "Carta|Carta dei diritti fondamentali dell'Unione europea",
        "INT:ECHR": "CEDU|Convenzione europea per la salvaguardia dei diritti dell'uomo",
        "INT:BRUSSELS": "Convenzione di Bruxelles",
        "INT:LUGANO": "Convenzione di Lugano",
        "INT:ROME": "Convenzione di Roma|Convenzione sulla legge applicabile alle obbligazioni",
        "INT:BERNE": "Convenzione di Berna",
        "INT:TRIPS": "accordo ADPIC|accordo TRIPS",
        "INT:EEA": "accordo SEE|accordo sullo Spazio economico europeo",
        "INT:AARHUS": "Convenzione di Aarhus",
        "INT:MONTREAL": "Convenzione di Montreal",
        "INT:GENEVA": "Convenzione di Ginevra|Convenzione relativa allo status dei rifugiati",
        "INT:STATUTE": "Statuto della Corte",
        "INT:STAFF": "Statuto dei funzionari",
        "32016R0679": "RGPD|GDPR|regolamento generale sulla protezione dei dati",
        "32006L0112": "direttiva IVA",
        "31977L0388": "sesta direttiva",
        "31992L0043": "direttiva habitat",
        "32008R0593": "regolamento Roma I",
        "32007R0864": "regolamento Roma II",
        "31992R2913": "codice doganale comunitario",
        "": "Carta delle Nazioni|Carta sociale|Carta comunitaria",
    },
    cues=("RGPD", "GDPR", "Carta", "Trattato", "convenzione", "Statuto"),
    hereinafter="in prosieguo",
    dated=rf"(?:del(?:la)? (?:{INSTITUTION})(?: e del Consiglio)?,? )?"
    rf"(?:del(?: |l['’])\d\d? ?[°ºo]? (?:{MONTH}) \d{{4}}|"
    r"(?=(?:relativ|concernente|che|recante|sul|in materia|per l.attuazione)\w{0,3}\b))",
    journal="GU",
    title_end="dev['’e]|devono|come modificat[ao]|nella versione",
    title_verb="modifica|abroga|applicazione del(?:la|l['’])?",
    amended_by="(?:modificat[ao]|approvat[ao])(?:,? da ultimo,?)? (?:dal(?:la)?|con)",
    transposing=r"(?:traspo\w+|recepi\w+|attuazione)(?: del(?:la)?)?",
    now="divenuto(?:, in seguito a modifica,)?",
    cases=("caus", "cause riunite"),
    own_case="nell[ae] caus[ae](?: riunite)?|ne[il] procediment[oi](?: riuniti)?",
    case_paragraph="punt[oi](?: da)?",
    report=r"Racc\.[^;()/]{0,20}?\d+\b",
    unpublished="non (?:ancora )?pubblicata(?: nella Raccolta)?",
    rulings={
        "judgment": "sentenz[ae]",
        "order": "ordinanz[ae]",
        "opinion": r"conclusioni(?: dell['’]avvocato generale(?: (?-i:[^\W\da-z])[\w.-]*){0,3})?",
    },
    ruling_filler="del(?:la)?|dell['’]|corte|tribunale|presidente|vicepresidente|presentate|il",
    in_case="nell[ae](?: caus[ae])?",
    other_paragraph="del(?:la)?\\b|supra",
    cited_above=r"cit\.|citat[ae](?: supra)?",
    short_forms=(r"cit\.", r"punt[oi] \d"),
)
