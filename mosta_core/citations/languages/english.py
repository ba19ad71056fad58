"""English."""

from mosta_core.citations.languages.language import Language

ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
INSTITUTION = (
    "(?:European )?(?:Parliament|Council|Commission)|European Central Bank|ECB|High Authority"
)
ADVOCATE = r"(?:Advocates?.General|(?-i:A[-.]?G\b\.?))"
SURNAME = r"(?-i:(?: (?:(?:van|de|la) )*(?!Opinion|Case|Joined|ECLI|EU:)[^\W\da-z][\w\-‑]+){0,3})"

# Only names that mean one thing wherever they are used. A judgment's own definition comes first.
NAMES = {
    "TFEU": "TFEU|FEU|FEU Treaty|TFEU Treaty|Treaty on the Functioning of the European Union"
    "|Treaty on the Functioning of the EU",
    "TEU": "TEU",
    "EU": "EU",
    "EC": "EC|TEC",
    "EEC": "EEC|EEC Treaty|Treaty establishing the European Economic Community|Treaty of Rome",
    "ECSC": "CS|ECSC|ECSC Treaty|Treaty establishing the European Coal and Steel Community",
    "EURATOM": "EA|EAEC|Euratom|EAEC Treaty|Euratom Treaty"
    "|Treaty establishing the European Atomic Energy Community",
    "EC?": "EC Treaty|Treaty establishing the European Community",
    "EU?": "EU Treaty|Treaty on European Union|Treaty on the European Union",
    "CHARTER": "Charter|EU Charter|CFR|CFREU|Charter of Fundamental Rights"
    "|Charter of Fundamental Rights of the European Union",
    "INT:ECHR": "ECHR|European Convention on Human Rights|European Convention of Human Rights"
    "|European Convention for the Protection of Human Rights"
    "|Convention for the Protection of Human Rights",
    "INT:BRUSSELS": "Brussels Convention|Convention of 27 September 1968",
    "INT:LUGANO": "Lugano Convention|Lugano II Convention",
    "INT:ROME": "Rome Convention|Convention on the law applicable to contractual obligations",
    "INT:EEA": "EEA|EEA Agreement|Agreement on the European Economic Area",
    "INT:AARHUS": "Aarhus Convention|Århus Convention|Convention on access to information",
    "INT:MONTREAL": "Montreal Convention",
    "INT:WARSAW": "Warsaw Convention",
    "INT:GENEVA": "Geneva Convention|Convention relating to the Status of Refugees",
    "INT:CISA": "CISA|Convention implementing the Schengen Agreement",
    "INT:TRIPS": "TRIPS|TRIPS Agreement|Agreement on Trade-Related Aspects",
    "INT:BERNE": "Berne Convention",
    "INT:PARIS": "Paris Convention|Convention for the Protection of Industrial Property",
    "INT:VIENNA": "Vienna Convention on the Law of Treaties",
    "INT:UNCLOS": "UNCLOS|Montego Bay Convention|United Nations Convention on the Law of the Sea",
    "INT:GATT": "GATT|General Agreement on Tariffs and Trade",
    "INT:ANKARA": "Ankara Agreement|EEC-Turkey Association Agreement"
    "|Agreement establishing an Association between the European Economic Community and Turkey",
    "INT:SWISS": "EC-Switzerland Agreement|Agreement on the Free Movement of Persons",
    "INT:ABDUCTION": "1980 Hague Convention|Convention on the Civil Aspects of International Child",
    "INT:MAINTENANCE": "2007 Hague Protocol|Hague Protocol of 23 November 2007",
    "INT:EPC": "European Patent Convention|Convention on the Grant of European Patents",
    "INT:CHICAGO": "Chicago Convention|Convention on International Civil Aviation",
    "INT:STATUTE": "Statute of the Court|Statute of the Court of Justice|Court's Statute"
    "|Statute of the Court of Justice of the European Union"
    "|Protocol on the Statute of the Court of Justice",
    "INT:STAFF": "Staff Regulations|Staff Regulations of Officials",
    "32016R0679": "GDPR|General Data Protection Regulation",
    "31995L0046": "Data Protection Directive",
    "32002L0058": "ePrivacy Directive|e-Privacy Directive"
    "|Directive on privacy and electronic communications",
    "32016L0680": "Law Enforcement Directive",
    "32000L0031": "e-Commerce Directive|Directive on electronic commerce",
    "32022R2065": "Digital Services Act",
    "32022R1925": "Digital Markets Act",
    "32001L0029": "InfoSoc Directive|Information Society Directive",
    "32006L0112": "VAT Directive|Principal VAT Directive",
    "31977L0388": "Sixth Directive|Sixth VAT Directive",
    "31992L0043": "Habitats Directive",
    "31999L0031": "Landfill Directive",
    "32000L0060": "Water Framework Directive",
    "32006R1907": "REACH|REACH Regulation",
    "32006L0123": "Services Directive",
    "31993L0013": "Unfair Terms Directive|Unfair Contract Terms Directive",
    "32005L0029": "Unfair Commercial Practices Directive",
    "32011L0083": "Consumer Rights Directive",
    "32003L0088": "Working Time Directive",
    "32004L0038": "Citizens' Rights Directive|Citizenship Directive",
    "32008L0115": "Return Directive|Returns Directive",
    "32003R0343": "Dublin II Regulation",
    "32013R0604": "Dublin III Regulation",
    "32009R0810": "Visa Code",
    "32001R0044": "Brussels I Regulation",
    "32012R1215": "Brussels Ia Regulation|Brussels I bis Regulation|Brussels I Recast Regulation",
    "32003R2201": "Brussels IIa Regulation|Brussels II bis Regulation",
    "32008R0593": "Rome I Regulation",
    "32007R0864": "Rome II Regulation",
    "31992R2913": "Community Customs Code",
    "32013R0952": "Union Customs Code",
    # These begin like a name above, and are something else.
    "": "Charter of the United Nations|Charter of the Fundamental Social Rights|Charter of Local"
    "|Charter of Fundamental Rights and|Staff Regulations of the European Investment Bank"
    "|Staff Regulations of the EIB|Staff Regulations of the ECB|Geneva Convention relative"
    "|Geneva Convention on the High Seas|Paris Convention on Third Party|EU law|EC law"
    "|Rome Convention for the Protection",
}

ENGLISH = Language(
    acts={
        "directive": "directive",
        "regulation": "regulation",
        "decision": "decision",
        "recommendation": "recommendation",
        "Reg.": "regulation",
        "Dir.": "directive",
    },
    framework="framework",
    qualifiers=f"{INSTITUTION}|and(?= Council)|implementing|delegated|framework|amended|basic"
    f"|E[CU]|EEC|VAT|{ORDINALS.replace(' ', '|')}",
    institutions=INSTITUTION,
    national="government(?:al)?|ministerial|ministers|royal|ducal|regional|provincial|municipal"
    "|national|presidential|cabinet|court|committee|association council|joint council|board"
    "|administrative commission|EEA|UNECE|ECE|UN|CONSOB|authority(?<!high.authority)",
    articles=("article", "Art.", "Arts", "Art ", "art."),
    article=r"articles?|arts?\b(?: ?\.)?",
    plural="articles|arts|paragraphs|points|subparagraphs",
    divisions={"recital": "recital", "Annex": "Annex", "Chapter": "Chapter", "Title": "Title"},
    paragraph=r"paragraphs?|paras?\b\.?",
    point="points?|sub-?paragraphs?",
    letter="letters?",
    details={
        "subparagraph": "sub-?paragraphs?",
        "paragraph": r"paragraphs?|paras?\b\.?",
        "sentence": "sentences?",
        "indent": "indents?",
    },
    ordinals=(*ORDINALS.split(), "last|final"),
    following=r"et seq\b\.?",
    conjunction="and/or|and|or",
    through="to",
    units=f"(?-i:{MONTH}|{MONTH.upper()})|years?|months?|days?|per|member",
    of="in the preamble (?:to|of)|of the preamble to|of|to",
    the="the|its",
    that="that (?:same|latter)|that|said"
    "|the (?:said|same|latter|above-?mentioned|aforementioned|aforesaid)",
    this="this|the present",
    thereof=r"thereof|thereto|of which|of the latter(?! (?!is|must|provides|states|and)\w)",
    its="its",
    aside="respectively|in particular|inter alia|in fine|inclusive|as amended",
    chain="and with|and/or|and|or|nor|as well as|and also|(?:(?:when )?(?:read|taken|considered) )?"
    "(?:in conjunction|together|in combination|combined) with|read with|read in the light of"
    "|(?:and )?in particular",
    within="(?:(?:and )?(?:in particular|particularly|(?:more )?specifically|especially|notably)"
    r"|(?:which )?(?:provides|states|lays down|defines|contains|includes|requires),?"
    " (?:in|at|under)|in)",
    provides="provides?|states?|reads?|is worded|are worded|entitled|headed|lays down|defines",
    contains="compris(?:es|ing)|contain(?:s|ing)|includes|consist(?:s|ing) of|of which"
    "|including|according to"
    "|(?:provide[sd]|state[sd]|lays down|defines|requires),? (?:in|at|under)",
    detached=r"graph(?<=(?P<opening>[Pp]ara)graph)(?<![Ss]ubparagraph)"
    r"(?P<levels>s? \(?\d\d?[a-z]?\b\)?(?:\(\w{1,3}\))*+(?:(?:,| and| to) \(?\d\d?\b\)?)*+)"
    r"(?: thereof|(?P<named> of th(?:at|e same) article\b(?! \d))|(?= ?:\s*[‘“]))",
    that_article="that article",
    nouns={
        "framework": "framework decision",
        "directive": "directive",
        "regulation": "regulation",
        "decision": "decision",
        "recommendation": "recommendation",
        "treaty": "treaty",
        "charter": "charter",
        "agreement": "convention|agreement|protocol",
        "code": "code",
        "statute": "statute",
    },
    specified=r"(?:of|on|at issue|in (?:dispute|question)|between|implementing|establishing"
    r"|concerning|relating|governing|for the)\b(?! the (?:ground|basis|one|other|purpose))",
    foreign=r"Laws?|Code|Decree|Act|Order|Ordinance|Constitution|Convention|Agreement|Protocol"
    r"|Rules|Statutes?|Guidelines|Notice|[Pp]roposal|Regulations|Treaty|Paragraphs? \d+|section \d+"
    r"|LAW|CODE|DECREE|ACT|CONVENTION|AGREEMENT|PROTOCOL|RULES|STATUTE|REGULATIONS|TREATY"
    r"|(?:[Tt]hat|[Tt]his|[Tt]he) (?:law|code|decree|act|order|contract|agreement|convention)"
    r"|(?:[Tt]hose|[Tt]hese) rules|decree|ECHR"
    r"|[A-Z]\w*[A-Z](?=\]?,? (?:and,? )?in particular)"
    r"|(?<=\n)(?!EU|Union|Community)\w+ (?:law|legislation)(?=\n)"
    r"|[Nn]ational (?:law|legislation|provisions?|rules?)",
    names=NAMES,
    cues=(
        "GDPR",
        "Charter",
        "Convention",
        "Agreement",
        "Protocol",
        "Code",
        "Treaty",
        "TFEU",
        "TEU",
    ),
    hereinafter="(?:hereinafter|hereafter)(?: referred to as| called)?|together",
    dated=rf"(?:of the (?:{INSTITUTION})(?: and (?:of )?(?:the )?Council)?,? )?"
    rf"(?:of (?:\d\d? )?(?:{MONTH})(?: \d{{4}})?|(?=on the|concerning|laying|establishing))",
    journal="OJ|Official Journal|Journal Officiel",
    title_end="must|is to be|are to be|should|provides|precludes?|does not|as (?:last )?amended"
    "|in the version|read in",
    title_verb="amending|repealing|replacing|implementing|supplementing|(?:application"
    "|implementation) of|pursuant to|laid down in|provided for in|meaning of",
    # Not "was replaced by", after which the text goes on about the new act.
    amended_by="(?<!was.)(?<!were.)(?<!been.)(?<!repealed.and.)(?:amended|updated|supplemented"
    "|modified|corrected|replaced|extended|inserted|introduced|adjusted|adapted)"
    "(?:,? (?:most recently|last|in turn))?,? by|result(?:s|ing) from|amendments made by"
    r"|(?:approved|concluded|confirmed)(?: (?:by|on behalf of) the(?: \w+){1,3}?)?,? by",
    transposing=r"transpos\w+(?: of)?|implement(?:s|ed|ing|ation of)?|gives? effect to",
    now=r"(?:now|subsequently|which became)(?:, after amendment,)?",
    cases=("Case",),
    own_case="in (?:joined )?cases?",
    case_paragraph=r"paragraphs?|paras?\.?|points?|pts?\.?|(?:margin|marginal) nos?\.?|mn\.?",
    report=r"(?-i:(?:\[\d{4}\]|\(\(? ?\d{4} ?\)?\)|\d{4}(?= E)) E\.? ?C\.? ?R\b\.?|ECR(?: \d{4},)?)"
    r"(?:\WSC)? ?(?:p\. ?)?(?:I+\W{1,3}(?:A\W)?)?\d*"
    r"|\[\d{4}\](?-i:(?: \d)?(?: (?!ECLI|EU:|OJ)\(?[A-Z][A-Za-z.]{0,7}\)?){1,3} \d+\b)?",
    unpublished="not (?:yet )?(?:published|reported)(?: in the ECR)?|unpublished|unreported|nyr",
    joined="joined|conjoined",
    rulings={
        "judgment": "judge?ments?|rulings?",
        "order": "(?<!in.)orders?",
        "opinion": rf"(?:(?:opinions?|view) (?:of|by) (?:the )?)?(?:Mrs? )?{ADVOCATE}"
        rf"(?:['’]s)?{SURNAME}(?:(?:['’]s)? opinion|,? in (?:his|her) opinion)?|(?-i:Opinions?)"
        "|opinion(?= (?:in|delivered) )",
    },
    courts="(?-i:CJEU|ECJ|CFI|GC|Court of Justice|General Court)(?=,? (?:of )?\\d)",
    ruling_filler="of|the|this|delivered|given|on|dated|court|general|justice|first|instance|grand"
    "|(?:vice-)?president|chamber|european|union|communities|civil|service|tribunal|CJEU|ECJ|CFI"
    f"|GC|{ORDINALS.replace(' ', '|')}",
    in_case="in(?: the case of| (?:joined )?cases?)?",
    at_paragraph="at|in|(?:in particular|especially|esp\\.?)(?: at| in)?",
    other_paragraph="above|below|of(?! (?:which|th(?:e|at) (?:judgment|order|opinion|grounds"
    "|decision)(?! (?:under|appealed|of the (?:General|Court of First)|at issue))\\b))",
    contrast="unlike|like|after|since|before|following|despite|than|with|besides|from",
    cited_above=r"(?:cited (?:above )?(?:in|at) )?(?:paragraph|point) \d+ above"
    r"|cited in (?:paragraph|point) \d+|(?:both |all )?(?:cited|referred to) (?:above|supra)"
    r"|(?:already|previously) cited|cited(?= (?:in|at) (?:foot)?note)|supra|(?:op|loc)\.? ?cit\b\.?"
    r"|above(?=,? (?:at )?(?:n|note|fn)\b)|(?<=\d.)above",
    ibid=r"ibid(?:em)?\b\.?|idem|id\.",
    short_forms=(
        r"para(?<!\wpara)(?:graph)?s?\.?\s*\d",
        r"\[(?:\d{1,3}\]|\d{4}\] ECR)",
        r"\((?:n\.?|note|fn\.?)\s*\d",
        r"bid(?<=\b[Ii]bid)",
        r"d\.(?<=\b[Ii]d\.)",
        r"supra\b",
        r"cited (?:above|in (?:para|foot|note))",
        r"above,? (?:at )?(?:n|note|fn)\b",
        r"op\.? ?cit",
        r"¶",
        r"Paragraphs? \d",
    ),
    other_source=r"[(\[]\d{4}[)\]]|\d{4}\)|\spp?\.?\s\d|\sv\.?\s|\bOJ\b|\bCOM\b|https?:|\bsupra\b"
    r"|\(n\.?\s\d|Guidelines|Notice|Report|Communication|\b[Ss]ee\b|\b[Cc]f\b"
    r"|\bApp(?:lication)? [Nn]o",
)
