"""One small invented judgment, written out in each format that EUR-Lex uses."""

import io
import zipfile

CELEX = "61999CJ0901"
KEYWORDS = ["Reference for a preliminary ruling", "Taxation", "Article 2(1)"]
HEAD = [
    "In Case C‑901/99,",
    "REQUEST for a preliminary ruling under Article 267 TFEU from a tax court, in the proceedings",
    "Example Trading GmbH",
    "v",
    "Agency for Invented Taxes and Duties (AITD),",
    "THE COURT (Third Chamber),",
    "composed of three Judges,",
    "Advocate General: X,",
    "gives the following",
]
# A heading, or a paragraph's number, its first line and the numbered provisions that it quotes.
BODY = [
    ("1", "This request concerns the interpretation of Article 2 of Directive 2006/112/EC.", []),
    "Legal context",
    ("2", "Article 2 provides:", [("‘2.", "Supplies are taxed."), ("3.", "Imports are too.’")]),
    ("3", "That provision is to be read with the recitals of the directive, " * 4 + "in full.", []),
    "Costs",
    ("4", "The decision on costs is a matter for the referring court.", []),
]
INTRO = "On those grounds, the Court (Third Chamber) hereby rules:"
POINTS = ["Article 2 must be interpreted as covering such a supply.", "Article 3 is valid."]

PARAGRAPHS = [
    (number, " ".join([first, *(" ".join(item) for item in quoted)]))
    for number, first, quoted in (part for part in BODY if not isinstance(part, str))
]
TOP = ["JUDGMENT OF THE COURT (Third Chamber)", "1 March 2001", f"({' – '.join(KEYWORDS)})"]


def _each(form, items):
    return "".join(form.format(*([each] if isinstance(each, str) else each)) for each in items)


def _body(heading, paragraph, item):
    return "".join(
        heading.format(part)
        if isinstance(part, str)
        else paragraph.format(part[0], part[1], _each(item, part[2]))
        for part in BODY
    )


def plain(between=" ", dot=""):
    return (
        _each("{}\n", [*TOP, *HEAD, "Judgment"])
        + _body("{}\n", "{}" + dot + between + "{}\n{}", "{}" + between + "{}\n")
        + f"{INTRO}\n"
        + _each("{}." + between + "{}\n", enumerate(POINTS, 1))
        + "[Signatures]\n(*1) Language of the case: German.\n"
    )


def xhtml(prefix="coj-"):
    row = '<table><tr><td><p class="@count"#>{0}</p></td><td><p class="@normal">{1}</p>%</td></tr>'
    item = row.replace("#", "").replace("%", "") + "</table>"
    paragraph = row.replace("#", ' id="point{0}"').replace("%", "{2}") + "</table>"
    return (
        "<html><body>"
        + _each('<p class="@sum-title-1">{}</p>', TOP[:2])
        + f'<p class="@index">{TOP[2]}</p>'
        + _each('<p class="@normal">{}</p>', HEAD)
        + '<p class="@sum-title-1"><span class="@bold">Judgment</span></p>'
        + _body('<p class="@sum-title-1">{}</p>', paragraph, item)
        + f'<p class="@normal">{INTRO}</p>'
        + _each(item, ((f"{n}.", point) for n, point in enumerate(POINTS, 1)))
        + '<div class="@signaturecase"><p>[Signatures]</p></div></body></html>'
    ).replace("@", prefix)


def curia(summary=""):
    paragraph = '<P class="C01PointnumeroteAltN"><A NAME="point{0}">{0}</A>&nbsp;&nbsp;{1}</P>{2}'
    return (
        f"<HTML><BODY>{summary}"
        + _each('<P class="C19Centre">{}</P>', TOP[:2])
        + f'<P class="C71Indicateur">{TOP[2]}</P>'
        + _each("<P>{}</P>", HEAD)
        + '<P class="C75Debutdesmotifs"><B>Judgment</B></P>'
        + _body('<P class="C04Titre1"><B>{}</B></P>', paragraph, "<P>{}&nbsp;{}</P>")
        + f'<P class="C41DispositifIntroduction">{INTRO}</P>'
        + _each('<P class="C08Dispositif">{}.&nbsp;<B>{}</B></P>', enumerate(POINTS, 1))
        + '<P class="C77Signatures">[Signatures]</P></BODY></HTML>'
    )


def anchors():
    title = (
        "Judgment of the Court (Third Chamber) of 1 March 2001. - Example Trading GmbH v Agency"
        " for Invented Taxes and Duties (AITD). - Taxation. - Case C-901/99."
    )
    return (
        f'<html><head><meta name="DC.description" content="{title}">'
        '<title>EUR-Lex - 61999J0901 - EN</title></head><body><div id="TexteOnly">'
        '<p><a href="#MO">Grounds</a><br/><a href="#DI">Operative part</a></p>'
        f"<h2>Keywords</h2><em><p>1. {' - '.join(KEYWORDS)}</p><p>(EC Treaty, Art. 9)</p></em>"
        '<a name="SM"/><h2>Summary</h2><p>1. Supplies are taxed.</p><p>2. So are imports.</p>'
        f'<a name="I1"/><h2>Parties</h2>{_each("<p>{}</p>", HEAD)}<a name="MO"/><h2>Grounds</h2>'
        + _body("<p>{}</p>", "<p>{}. {}</p>{}", "<p>{} {}</p>")
        + f'<a name="DI"/><h2>Operative part</h2><p>{INTRO}</p>'
        + _each("<p>{}. {}</p>", enumerate(POINTS, 1))
        + "</div></body></html>"
    )


def formex(tag="NP.ECR"):
    item = "<NP><NO.P>{}</NO.P><TXT>{}</TXT></NP>"
    paragraph = f"<{tag}><NO.P>{{}}</NO.P><TXT>{{}}</TXT><QUOT.S>{{}}</QUOT.S></{tag}>"
    body = _body("</GR.SEQ><GR.SEQ><TITLE><TI><P>{}</P></TI></TITLE>", paragraph, item)
    return (
        f"<JUDGMENT><BIB.JUDGMENT><NO.CELEX>{CELEX}</NO.CELEX></BIB.JUDGMENT><TITLE><TI>"
        '<P><HT TYPE="UC">Judgment of the Court</HT> (Third Chamber)</P>'
        '<P><DATE ISO="20010301">1 March 2001</DATE><NOTE><P>A note.</P></NOTE></P></TI></TITLE>'
        f"<INDEX>{_each('<KEYWORD>{}</KEYWORD>', KEYWORDS)}</INDEX>{_each('<P>{}</P>', HEAD)}"
        "<CONTENTS.JUDGMENT><GR.SEQ><TITLE><TI><P>Judgment</P></TI></TITLE>"
        + body.replace("‘", '<QUOT.START CODE="2018"/>').replace("’", '<QUOT.END CODE="2019"/>')
        + f"</GR.SEQ><JURISDICTION><INTRO>{INTRO}</INTRO>"
        + _each(item, ((f"{n}.", point) for n, point in enumerate(POINTS, 1)))
        + "</JURISDICTION></CONTENTS.JUDGMENT></JUDGMENT>"
    )


def word(lines=None):
    import docx

    file, buffer = docx.Document(), io.BytesIO()
    for line in lines or plain("\t").splitlines():
        file.add_paragraph(*([line] if isinstance(line, str) else line))
    file.save(buffer)
    return buffer.getvalue()


def word_xml(body, numbering="", note_properties="", **notes):
    """python-docx cannot write footnotes or lists, so the parts are made as Word saves them."""
    import docx
    from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
    from docx.opc.packuri import PackURI
    from docx.opc.part import Part
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    file, buffer = docx.Document(), io.BytesIO()
    names = nsdecls("w") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    file.element.body[:0] = list(parse_xml(f"<w:body {names}>{body}</w:body>"))
    file.part.numbering_part.element[:] = list(parse_xml(f"<w:x {names}>{numbering}</w:x>"))
    for part, texts in notes.items():
        kind = part[:-1]
        form = (
            f'<w:{kind} w:id="{{}}"><w:p><w:r><w:{kind}Ref/></w:r>'
            f'<w:r>{note_properties}<w:t xml:space="preserve"> {{}}</w:t></w:r></w:p></w:{kind}>'
        )
        xml = f"<w:{part} {names}>{_each(form, enumerate(texts, 1))}</w:{part}>"
        content_type = getattr(CONTENT_TYPE, f"WML_{part.upper()}")
        saved = Part(PackURI(f"/word/{part}.xml"), content_type, xml.encode())
        file.part.relate_to(saved, getattr(RELATIONSHIP_TYPE, part.upper()))
    file.save(buffer)
    return buffer.getvalue()


def pdf(lines_a_page=14):
    """Wrapped lines, a running head and page numbers."""
    import textwrap

    printed = [
        (piece, last == 0)
        for line in plain().replace("‑", "-").splitlines()
        for last, piece in reversed(list(enumerate(reversed(textwrap.wrap(line, 70)))))
    ]
    pages = [printed[at : at + lines_a_page] for at in range(0, len(printed), lines_a_page)]
    streams = []
    for number, page in enumerate(pages, 1):
        y, placed = 760, [(810, "ECLI:EU:C:2001:999"), (30, f"Page {number}")]
        for piece, last in page:
            placed.append((y, piece.replace("(", r"\(").replace(")", r"\)")))
            y -= 24 if last else 12
        streams.append(_each("BT /F 10 Tf 60 {} Td ({}) Tj ET\n", placed))
    return pdf_of(streams)


def pdf_of(streams):
    """A page for each content stream. PDFium mends the missing cross-references."""
    objects = []
    for number, stream in enumerate(streams, 1):
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {2 * number + 2} 0 R"
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier"
            "/Encoding/WinAnsiEncoding>>>>>>>>",
            f"<</Length {len(stream)}>>stream\n{stream}endstream",
        ]
    kids = " ".join(f"{2 * n + 3} 0 R" for n in range(len(streams)))
    front = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(streams)}/Kids[{kids}]>>"]
    body = _each("{} 0 obj\n{}\nendobj\n", enumerate(front + objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252")


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def encoded(content):
    return content.encode() if isinstance(content, str) else content


def blocks(judgment, kind):
    found = (block for block in judgment.blocks if block.kind == kind)
    return [(block.number, " ".join(judgment.quote(block).split())) for block in found]
