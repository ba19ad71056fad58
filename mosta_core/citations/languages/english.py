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
LEVEL = r"(?:\d\d?[a-z]?\b(?!\.\d)|\(\w{1,3}\))(?:\(\w{1,3}\))*+"
PRINTED = (
    r"(?:\[\d{4}\] O\.?J\.? ?(?:[LC] ?\d+(?:/\d+)?|Spec Ed \d+)"
    r"|O\.?J\.? (?:\d{4},? )?[LC] ?\d+(?:/\d+)?"
    r"(?:(?:,| of) \d\d?\.\d\d?\.\d{4})?(?:, pp?\. ?[\d–-]+)?)"
)
NOTE = r"\((?:n|note|fn)\.? ?\d+(?: above)?\)|(?:supra|above|cited above),? (?:n|note|fn)\.? ?\d+"
SHORT_CUES = "para|Para|ibid|Ibid|Id. |Id.,|id. |id.,|supra|Supra|op. |op c|cited|above|¶|§|["
NOTE_CUES = ["(not", "(fn ", "(fn.", "(fn\xa0", "(n. ", "(n.\xa0"]
NOTE_CUES += [f"(n{gap}{digit}" for gap in " .\xa0" for digit in "123456789"]
NOTE_CUES += ["note", *(f"n {number}{end}"[:4] for number in range(1, 100) for end in " )")]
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
    "32024R1689": "AI Act|Artificial Intelligence Act",
    "32023R2854": "Data Act",
    "32022R0868": "Data Governance Act",
    "32004R0139": "EUMR|EU Merger Regulation",
    "31995L0046": "Data Protection Directive",
    "32002L0058": "ePrivacy Directive|e-Privacy Directive"
    "|Directive on privacy and electronic communications",
    "32016L0680": "Law Enforcement Directive",
    "32000L0031": "e-Commerce Directive|Directive on electronic commerce",
    "32022R2065": "Digital Services Act|DSA",
    "32022R1925": "Digital Markets Act|DMA",
    "32001L0029": "InfoSoc Directive|Information Society Directive",
    "32006L0112": "VAT Directive|Principal VAT Directive",
    "31977L0388": "Sixth Directive|Sixth VAT Directive",
    "31992L0043": "Habitats Directive",
    "31999L0031": "Landfill Directive",
    "32000L0060": "Water Framework Directive",
    "32006R1907": "REACH|REACH Regulation",
    "32006L0123": "Services Directive",
    "31993L0013": "Unfair Terms Directive|Unfair Contract Terms Directive|UCTD",
    "32005L0029": "Unfair Commercial Practices Directive|UCPD",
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
    "|Rome Convention for the Protection|UK GDPR|UK General Data Protection Regulation",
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
    articles=("article", "Art.", "Arts", "art ", "arts ", "art."),
    article=r"articles?|arts?\b(?: ?\.)?",
    plural="articles|arts|paragraphs|points|subparagraphs",
    divisions={"recital": "recital", "Annex": "Annex", "Chapter": "Chapter", "Title": "Title"},
    paragraph=r"paragraphs?|paras?\b\.?|par\.|§§?|abs\.|sec\.|subsection",
    point=r"points?|sub-?paragraphs?|(?:n[or]s?\b\.?|n\.)(?= ?\d{1,2}\b(?!/))|pt\b\.?",
    letter=r"letters?|lit(?:era)?\b\.?|lett?\.",
    details={
        "subparagraph": r"sub-?paragraphs?|sub-?paras?\b\.?",
        "paragraph": r"paragraphs?|paras?\b\.?",
        "sentence": r"sentences?|sent\.|(?-i:[Ss])\.(?= ?\d)",
        "indent": "indents?",
    },
    numbered_details=True,
    ordinals=(*ORDINALS.split(), "last|final"),
    following=r"et seqq?\b\.?|ff\b\.?",
    conjunction="and/or|and|or|&",
    through="to|through",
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
    " (?:in|at|under)|in|of which)",
    provides="provides?|states?|reads?|is worded|are worded|entitled|headed|lays down|defines",
    contains="compris(?:es|ing)|contain(?:s|ing)|includes|consist(?:s|ing) of|of which"
    "|including|according to|within which (?:is|are)|includes, inter alia,"
    "|(?:provide[sd]|state[sd]|lays down|defines|requires),? (?:in|at|under)",
    detached=r"p(?:oint(?<!\wpoint)|h(?<=(?P<opening>[Pp]aragra)ph)(?:(?<=(?P<sub>[Ss]ub)paragraph))?)"
    rf"(?P<levels>s?\s{LEVEL}(?:(?:,|,?\sand|\sor|\sto)\s{LEVEL})*+"
    rf"(?:,\spoints?\s{LEVEL}(?:(?:,|\sand|\sto)\s{LEVEL})*+)?+)"
    r"(?:\sthereof|(?P<of_which>\sof\swhich)"
    r"|(?P<named>\sof\sth(?:at|e\s(?:same|said|latter))\s(?:[Aa]rticle|provision)\b(?!\s\d))"
    r"|(?=\s?:\s*[‘“])|(?P<unsaid>(?=,?\s(?:that|the|an?|for)\s)))",
    that_article="that (?:article|provision)",
    other_numbering="court|tribunal|judgment|order|decision|opinion|advocate|commission|annex"
    "|appeal|application|observations|question|notice|guidelines|contract|terms|section|referred",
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
    other_text="laws?|legislation|decisions?|codes?|contracts?|national|draft|articles of"
    "|nomenclature|CN|HS|tariff|notes?|respectively|former|now|(?:amend|replac|insert|introduc)\\w+",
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
    national_name=r" (?:[A-Z(]\w+\)? ){0,4}(?:Act|Law|Decree|Order|Ordinance|Bill|Regulations)\b"
    r"| (?:[Ii]mplement|[Tt]ranspos|[Aa]dapt|[Ee]xecut)(?:ation|ing|ition|ion)"
    r" (?i:act|law|decree|statute|legislation|bill)\b",
    hereinafter="(?:hereinafter|hereafter)(?: referred to as| called)?|together",
    dated=rf"(?:of the (?:{INSTITUTION})(?: and (?:of )?(?:the )?Council)?,? )?"
    rf"(?:of (?:\d\d? )?(?:{MONTH})(?: \d{{4}})?|(?=on the|concerning|laying|establishing)"
    rf"|(?=(?:on|relating) [^.;\[]{{0,400}}+{PRINTED}))",
    printed=PRINTED,
    note=NOTE,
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
    by=("by", "from"),
    landmark=r"\w+ing|under|on|for|to|with",
    in_passing=r"(?:(?:which|that) (?:\w+ ){0,3}?(?:replace|repeal|supersede?|succeed|recast"
    r"|amend|codifie?|consolidate?|supplement|complement|precede?)(?:s|e?d)?"
    r"(?: and \w+)?|replacing|repealing|superseding|recasting|formerly"
    r"|(?:the )?(?:successor|predecessor) (?:to|of)|unlike|like|as opposed to|rather than"
    r"|(?:and|but) not|in contrast (?:to|with)|as distinct from|compare|cf\.?"
    "|(?:but )?see(?:,? (?:also|however|by contrast),?)?)",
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
    courts="(?-i:CJEU|ECJ|CFI|GC|Court of Justice|General Court)",
    ruling_filler="of|the|this|delivered|given|on|dated|court|general|justice|first|instance|grand"
    "|(?:vice-)?president|chamber|european|union|communities|civil|service|tribunal|CJEU|ECJ|CFI"
    f"|GC|{ORDINALS.replace(' ', '|')}",
    lead_words="opinions?|view|by|his|her|cases?|joined|van|de|la|advocates?|orders?",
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
    # Most paragraphs are the text's own, or "of the judgment under appeal".
    short_form=r"[Pp]ara(?:graph)?s?\.?\s*\d(?![\d\s,andto]{0,24}?"
    r"\s(?:above|below|of\s(?:th(?:is|at(?!\s(?:judg|order|[Oo]pin)))|the\s(?:judgment\sunder|present"
    r"|contested)))\b)"
    r"|[Ii]bid|[Ii]d\.|[Ss]upra\b|op\.? ?cit|¶|(?<=,\s)§"
    r"|cited (?:above|in (?:para|foot|note))|above,? (?:at )?(?:n|note|fn)\b"
    r"|\[(?:\d{1,3}\]|\d{4}\] ECR)|\((?:n|note|fn)\.?\s*\d"
    r"|(?:(?<=,\s)|(?<=\(see\s))n(?:ote)?\s\d+(?:\)|\s(?:above|supra))",
    short_cues=(*SHORT_CUES.split("|"), *NOTE_CUES),
    that_ruling="(?:of|in) (?:that|the same)",
    other_decision="under appeal|contested|appealed|at issue|for reference|referring|first instance"
    "|general court|application|defence|reply|pleadings?|statement|guidelines|notice|annex",
    other_source=r"[(\[]\d{4}[)\]]|\d{4}\)|\spp?\.?\s\d|\sv\.?\s|\bOJ\b|\bCOM\b|https?:|\bsupra\b"
    r"|\(n\.?\s\d|Guidelines|Notice|Report|Communication|\b[Ss]ee\b|\b[Cc]f\b"
    r"|\bApp(?:lication)? [Nn]o",
)
