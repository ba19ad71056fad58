"""A stand-in for Cellar on loopback. It runs the product's queries on a real RDF engine."""

import datetime
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from pyoxigraph import Literal, NamedNode, Quad, QueryResultsFormat, Store

from mosta_core.corpus.identifiers import case_of

CDM = "http://publications.europa.eu/ontology/cdm#"
AUTHORITY = "http://publications.europa.eu/resource/authority/"
SUBJECTS = {
    "TVA": ("Value added tax", "Taxe sur la valeur ajoutée"),
    "FISC": ("Taxation", "Fiscalité"),
    "PDON": ("Data protection", "Protection des données"),
    "PROT": ("Consumer protection", "Protection des consommateurs"),
    "ENTR": ("Agreements, decisions and concerted practices", "Ententes"),
}
AREAS = {
    "TVA": ("32006L0112", "Directive 2006/112/EC", "deduction of input tax on a supply of goods"),
    "PDON": ("31995L0046", "Directive 95/46/EC", "processing of personal data by a controller"),
    "PROT": ("31993L0013", "Directive 93/13/EEC", "unfair terms in a consumer credit contract"),
}
CHALLENGE = b"<html><script>document.cookie = 'aws-waf-token=1'</script></html>"
MENU = b"<html><body><nav>Menu</nav><p>This site uses cookies.</p></body></html>"
MAINTENANCE = (
    b"<html><body><h1>Scheduled maintenance</h1><p>The Publications Office is carrying out"
    b" maintenance work on its systems, and the judgment that you asked for cannot be shown.</p>"
    b"<p>1. We expect the service to be restored within the next few hours, and we apologise for"
    b" any inconvenience that this interruption may cause to you or to your organisation.</p>"
    b"</body></html>"
)
# What must be in `Accept` to get each format.
ACCEPTED = {"xhtml": "application/xhtml+xml", "html": "text/html", "pdf": "application/pdf"}
LARGEST_QUERY = 8192
# Status, headers and body. "cut" sends half of the real body, and "drop" sends nothing.
FAULTS = {
    "busy": (503, {}, b"Service Unavailable"),
    "limit": (429, {"Retry-After": "0"}, b""),
    "pending": (202, {}, b""),
    "empty": (200, {}, b""),
    "challenge": (202, {"x-amzn-waf-action": "challenge"}, CHALLENGE),
    "quiet challenge": (200, {}, CHALLENGE),
    "cut": "cut",
    "drop": "drop",
}


@dataclass
class Work:
    """`texts` has the streams in each language. They are in the format `form`.

    Those of a work that is not `by_number` can be had only at the addresses in the catalogue.
    A `copy` is a second work with the same number. `pdf` is a further format.
    """

    celex: str
    date: datetime.date
    ecli: str = ""
    title: str = ""
    subjects: tuple = ()
    cites: tuple = ()
    interprets: tuple = ()
    kind: str = "JUDG"
    form: str = "xhtml"
    by_number: bool = True
    copy: bool = False
    pdf: bytes = b""
    texts: dict = field(default_factory=dict)


def page(number, act, matter, case=""):
    """A made-up judgment in EUR-Lex's current layout."""
    points = [
        f"This request for a preliminary ruling concerns Article {number % 7 + 1} of {act}.",
        f"The request has been made in proceedings, number {number}, about the {matter}.",
        f"It is settled that the {matter} must be assessed in the light of Article 9 of {act}.",
        f"It is for the referring court to verify whether the {matter} meets those conditions.",
        "Since these proceedings are a step in the action pending before the national court, the"
        " decision on costs is a matter for that court.",
    ]
    rows = "".join(
        f'<table><tr><td><p class="coj-count" id="point{at}">{at}</p></td>'
        f'<td><p class="coj-normal">{text}</p></td></tr></table>'
        for at, text in enumerate(points, 1)
    )
    lines = [
        f"In Case {case},",
        f"Company {number}",
        "v",
        "Authority,",
        "THE COURT,",
        "composed of",
    ]
    head = "".join(f'<p class="coj-normal">{line}</p>' for line in lines)
    return (
        '<html><head><meta charset="utf-8"/></head><body>'
        '<p class="coj-sum-title-1">JUDGMENT OF THE COURT (First Chamber)</p>'
        f'<p class="coj-index">(Reference for a preliminary ruling — {act} — {matter})</p>'
        f"{head if case else ''}"
        '<p class="coj-normal">gives the following</p><p class="coj-sum-title-1">Judgment</p>'
        f"{rows}</body></html>"
    ).encode()


def number(at):
    return f"62014CJ{at:04}"


def skipped(corpus):
    return {note.source: note.reason for note in corpus.report if note.kind == "skipped"}


def work(number, **changes):
    """Work 1 is dated 1 January 2015, and each next one three days later. Subjects take turns."""
    code = list(AREAS)[(number - 1) % len(AREAS)]
    cited, act, matter = AREAS[code]
    date = datetime.date(2015, 1, 1) + datetime.timedelta(3 * (number - 1))
    celex = changes.get("celex", f"62014CJ{number:04}")
    usual = {
        "celex": celex,
        "date": date,
        "ecli": f"ECLI:EU:C:{date.year}:{number}",
        "title": f"Judgment of the Court.#Company {number} v Authority.#Case C-{number}/14.",
        "subjects": (code,),
        "cites": (cited,),
        "texts": {"eng": [page(number, act, matter, case_of(celex) if celex[0] == "6" else "")]},
    }
    return Work(**usual | changes)


def node(celex):
    return NamedNode(f"http://publications.europa.eu/resource/cellar/{celex}")


def cdm(subject, name, value):
    return Quad(subject, NamedNode(CDM + name), value)


def quads(works):
    label = NamedNode("http://www.w3.org/2004/02/skos/core#prefLabel")
    day = NamedNode("http://www.w3.org/2001/XMLSchema#date")
    for code, names in SUBJECTS.items():
        for name, language in zip(names, ("en", "fr"), strict=True):
            concept = NamedNode(f"{AUTHORITY}subject-matter/{code}")
            yield Quad(concept, label, Literal(name, language=language))
    for each in works:
        name = each.celex + ("-copy" if each.copy else "")
        yield cdm(this := node(name), "resource_legal_id_celex", Literal(each.celex))
        for celex in (*each.cites, *each.interprets):
            yield cdm(node(celex), "resource_legal_id_celex", Literal(celex))
        yield cdm(this, "work_date_document", Literal(each.date.isoformat(), datatype=day))
        yield cdm(
            this, "work_has_resource-type", NamedNode(f"{AUTHORITY}resource-type/{each.kind}")
        )
        if each.ecli:
            yield cdm(this, "case-law_ecli", Literal(each.ecli))
        for code in each.subjects:
            concept = NamedNode(f"{AUTHORITY}subject-matter/{code}")
            yield cdm(this, "resource_legal_is_about_subject-matter", concept)
        for celex in each.cites:
            yield cdm(this, "work_cites_work", node(celex))
        for celex in each.interprets:
            yield cdm(this, "case-law_interpretes_resource_legal", node(celex))
        yield from _versions(each, name)


def _versions(each, name):
    for language, streams in each.texts.items():
        version, form = node(f"{name}.{language}"), node(f"{name}.{language}.{each.form}")
        spoken = NamedNode(f"{AUTHORITY}language/{language.upper()}")
        yield cdm(version, "expression_belongs_to_work", node(name))
        yield cdm(version, "expression_uses_language", spoken)
        yield cdm(version, "expression_title", Literal(each.title, language=language[:2]))
        yield cdm(form, "manifestation_manifests_expression", version)
        yield cdm(form, "manifestation_type", Literal(each.form))
        for at in range(1, len(streams) + 1):
            file = node(f"{each.celex}/{language}/DOC_{at}")
            yield cdm(file, "item_belongs_to_manifestation", form)


class StandIn(ThreadingHTTPServer):
    """`fault(path)` may return one of FAULTS' values, or any (status, headers, body).

    `query_fault(query)` may do the same for a query. The stand-in also serves as a proxy.
    """

    def __init__(self, works):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault = self.query_fault = lambda _: None
        self.works, self.store = {}, Store()
        self.paths, self.queries, self.faults = [], [], 0
        self.add(works)

    def add(self, works):
        self.works |= {each.celex: each for each in works if not each.copy}
        self.store.extend(quads(works))

    @property
    def asked(self):
        """How often each number's text was asked for."""
        return Counter(path.split("/")[3] for path in self.paths if "/resource/celex/" in path)

    def handle_error(self, request, address):
        """A client that was killed is no error."""

    def sparql(self, query):
        self.queries.append(query)
        if fault := self.query_fault(query):
            return fault
        if "ORDER BY" in query and int(query.rpartition("LIMIT")[2]) > 10_000:
            return 500, {}, b"Virtuoso 22023 Error SR353: Sorted TOP clause specifies too many rows"
        try:
            return 200, {}, self.store.query(query).serialize(format=QueryResultsFormat.JSON)
        except SyntaxError as error:
            return 400, {}, f"Virtuoso 37000 Error SP030: {error}".encode()

    def resource(self, path, accept, language):
        match path.split("/")[1:]:
            case ["resource", "celex", celex]:
                if len(language) != 3 or language in ("fre", "ger"):
                    return 400, {}, b"Bad language"
                known = self.works.get(celex)
                if known and known.pdf and accept == ACCEPTED["pdf"]:
                    return 200, {}, known.pdf
                if not (known and language in known.texts and _serves(known, accept)):
                    return 404, {}, b"Not found"
                count = len(known.texts[language])
                links = [
                    f"{self.url}/resource/cellar/{celex}/{language}/DOC_{at + 1}"
                    for at in range(count)
                ]
                if count == 1:
                    return 303, {"Location": links[0]}, b""
                items = "".join(f'<li><a href="{link}">stream</a></li>' for link in links)
                return 300, {}, f"<html><body><ul>{items}</ul></body></html>".encode()
            case ["resource", "cellar", celex, language, stream]:
                return 200, {}, self.works[celex].texts[language][int(stream[4:]) - 1]
        return 404, {}, b"Not found"


def _serves(known, accept):
    wanted = ACCEPTED.get(known.form, f"application/pdf;type={known.form}")
    return known.by_number and accept.split(",")[0] == wanted


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.path = urlsplit(self.path).path
        accept, language = self.headers["Accept"], self.headers.get("Accept-Language", "")
        self.answer(self.server.resource(unquote(self.path), accept, language))

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if urlsplit(self.path).path != "/webapi/rdf/sparql":
            self.answer((404, {}, b"Not found"))
        elif len(body) > LARGEST_QUERY:
            self.answer((403, {}, b"Forbidden"))
        else:
            self.answer(self.server.sparql(parse_qs(body.decode())["query"][0]))

    def answer(self, reply):
        self.server.paths.append(unquote(self.path))
        fault = self.server.fault(unquote(self.path))
        self.server.faults += fault is not None
        self.close_connection = fault in ("cut", "drop")
        if fault == "drop":
            return
        status, headers, body = fault if isinstance(fault, tuple) else reply
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body) + (fault == "cut")}).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(works, tls=None):
    with StandIn(works) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            server.url = server.url.replace("http:", "https:")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
