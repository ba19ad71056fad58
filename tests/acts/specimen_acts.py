"""One small invented directive, in the layouts of EUR-Lex."""

CELEX = "31999L0999"
TITLE = [
    "COUNCIL DIRECTIVE 1999/999/EC",
    "of 1 April 1999",
    "on kites, amending Directive 90/1/EEC",
]
PREAMBLE = [
    "THE COUNCIL OF THE EUROPEAN UNION,",
    "Having regard to the Treaty, and in particular Article 95 thereof,",
    "Whereas:",
    "(1) Kites cross the borders of the Member States.",
    "(2) It is therefore necessary that they are marked,",
    "HAS ADOPTED THIS DIRECTIVE:",
]
# Each line with the levels below the act that it belongs to. Headings belong to none.
ARTICLES = [
    ("", "CHAPTER I"),
    ("", "Article 1"),
    ("", "Definitions"),
    ("1", "For the purposes of this Directive:"),
    ("1/1", "(1) ‘kite’ means:"),
    ("1/1/a", "(a) a frame with a sail; or"),
    ("1/1/b", "(b) a sail alone;"),
    ("1/2", "(2) ‘line’ means what holds it."),
    ("", "CHAPTER II"),
    ("", "Marks"),
    ("", "Article 2"),
    ("2/1", "1. A mark shall show:"),
    *((f"2/1/{letter}", f"({letter}) a colour;") for letter in "abcdefg"),
    ("2/1/h", "(h) the owner’s:"),
    ("2/1/h/i", "(i) name;"),
    ("2/1/h/ii", "(ii) address;"),
    ("2/1/i", "(i) the weight."),
    ("2/1", "The mark shall be legible."),
    ("2/2", "2. Member States may exempt toys."),
    ("", "Article 3"),
    ("3/1", "1. Article 7 of Directive 90/1/EEC is replaced by the following:"),
    ("3/1", "‘1. Balloons shall be marked."),
    ("3/1", "2. So shall lanterns.’"),
    ("3/2", "2. Article 8 of that Directive is deleted."),
    ("", "Article 4"),
    ("4/a", "A. Exemptions in the public interest"),
    ("4/a/a", "(a) rescue;"),
    ("4/b", "B. Other exemptions"),
    ("4/b/a", "(a) sport."),
    ("", "Article 5"),
    ("5", "This Directive is addressed to the Member States."),
]
CLOSE = ["Done at Brussels, 1 April 1999.", "For the Council", "ANNEX", "Article 1", "1. A form."]
BODY = [*PREAMBLE, *(line for _, line in ARTICLES), *CLOSE]


def each(form, lines):
    return "".join(map(form.format, lines))


def xhtml():
    title = each('<p class="oj-doc-ti">{}</p>', TITLE)
    return f"<html><body><p>Official Journal</p>{title}{each('<p>{}</p>', BODY)}</body></html>"


def old_html():
    """It has no classes, and runs some lines together."""
    body = each("<p>{}</p>", [" ".join(TITLE), *BODY])
    body = body.replace("Article 2</p><p>", "Article 2 ").replace("show:</p><p>", "show: ")
    return f"<html><body><h1>{CELEX}</h1><div id='TexteOnly'>{body}</div></body></html>"


def formex():
    return f"<ACT><TITLE><TI>{each('<P>{}</P>', TITLE)}</TI></TITLE>{each('<P>{}</P>', BODY)}</ACT>"
