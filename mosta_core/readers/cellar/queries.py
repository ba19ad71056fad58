"""The SPARQL that is sent to Cellar. Every value goes in through `_string` or `_address`."""

import datetime
import json
from collections.abc import Iterable
from urllib.parse import quote

from mosta_core.corpus.language import LANGUAGES

AUTHORITY = "http://publications.europa.eu/resource/authority/"
PREFIXES = """\
PREFIX cdm: <http://publications.europa.eu/ontology/cdm#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""
SUBJECT = "cdm:resource_legal_is_about_subject-matter"
CITES = "cdm:work_cites_work"
INTERPRETS = "cdm:case-law_interpretes_resource_legal"

# The suffix of a judgment that is published in extracts.
EXTRACT = "_EXT"

SUBJECTS = f"""{PREFIXES}
SELECT DISTINCT ?subject ?name WHERE {{
  {{ SELECT DISTINCT ?subject WHERE {{ ?work {SUBJECT} ?subject }} }}
  ?subject skos:prefLabel ?name FILTER(LANG(?name) = "en")
}}"""


def _string(text: str) -> str:
    # Cellar's strings are typed, and a plain literal may match none of them.
    return f"{json.dumps(text, ensure_ascii=False)}^^xsd:string"


def _address(address: str) -> str:
    return f"<{quote(address, safe=':/#%')}>"


def _language(code: str) -> str:
    return _address(f"{AUTHORITY}language/{LANGUAGES[code].upper()}")


def _values(variable: str, terms: Iterable[str]) -> str:
    return f"VALUES ?{variable} {{ {' '.join(terms)} }}"


def conditions(subjects: Iterable[str], cited: Iterable[str]) -> str:
    """Patterns that keep the works with one of the subjects, which cite one of the numbers."""
    patterns = []
    if subjects:
        patterns += [_values("subject", map(_address, subjects)), f"?work {SUBJECT} ?subject ."]
    if cited:
        patterns += [
            _values("number", map(_string, cited)),
            "?cited cdm:resource_legal_id_celex ?number .",
            f"{{ ?work {CITES} ?cited }} UNION {{ ?work {INTERPRETS} ?cited }}",
        ]
    return "\n  ".join(patterns)


def judgments(patterns: str, start: datetime.date, end: datetime.date, limit: int) -> str:
    return f"""{PREFIXES}
SELECT DISTINCT ?celex ?date WHERE {{
  {patterns}
  VALUES ?type {{ <{AUTHORITY}resource-type/JUDG> <{AUTHORITY}resource-type/JUDG_EXTRACT> }}
  ?work cdm:work_has_resource-type ?type ;
    cdm:resource_legal_id_celex ?celex ;
    cdm:work_date_document ?date .
  FILTER(?date >= "{start.isoformat()}"^^xsd:date && ?date <= "{end.isoformat()}"^^xsd:date)
}} ORDER BY ?date ?celex LIMIT {limit}"""


def details(numbers: Iterable[str], language: str) -> str:
    """One row for each fact, so that repeating fields do not multiply each other."""
    return f"""{PREFIXES}
SELECT DISTINCT ?celex ?date ?ecli ?title ?subject ?cited WHERE {{
  {_values("celex", map(_string, numbers))}
  ?work cdm:resource_legal_id_celex ?celex .
  {{ ?work cdm:work_date_document ?date }}
  UNION {{ ?work cdm:case-law_ecli ?ecli }}
  UNION {{ ?version cdm:expression_belongs_to_work ?work ;
    cdm:expression_uses_language {_language(language)} ; cdm:expression_title ?title }}
  UNION {{ ?work {SUBJECT} ?concept .
    ?concept skos:prefLabel ?subject FILTER(LANG(?subject) = "en") }}
  UNION {{ ?work {CITES} ?other . ?other cdm:resource_legal_id_celex ?cited }}
  UNION {{ ?work {INTERPRETS} ?other . ?other cdm:resource_legal_id_celex ?cited }}
}}"""


def files(celex: str, language: str) -> str:
    return f"""{PREFIXES}
SELECT DISTINCT ?file ?format WHERE {{
  ?work cdm:resource_legal_id_celex {_string(celex)} .
  ?version cdm:expression_belongs_to_work ?work ;
    cdm:expression_uses_language {_language(language)} .
  ?form cdm:manifestation_manifests_expression ?version ; cdm:manifestation_type ?format .
  ?file cdm:item_belongs_to_manifestation ?form .
}}"""
