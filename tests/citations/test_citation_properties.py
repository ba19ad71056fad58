from hypothesis import given, settings
from hypothesis import strategies as st

from mosta_core.citations.languages import IN_FULL
from mosta_core.citations.names import path_link, path_name, short_name
from mosta_core.citations.query import paths_in
from tests.citations.reading import citations, read

LETTERS = {"Directive": "L", "Regulation": "R", "Decision": "D"}
PIECES = (
    "Article |Articles |ARTICLE |article |art. |Art. |§ |§§ |articolo |1|28c|11A|0|99999|٣|²|(|"
    ")|(a)|(iv)|(1)|[|]|, | and | to | of | de la | bis |-|/|93/13|/EC|No |Directive |"
    "Regulation |Decision |direttiva |Richtlinie |that |this |the |thereof|Treaty|TFEU|Charter|"
    "recital |Annex |II|first |paragraph |point |Abs. |Satz |S. |ff.|BGB|SGB 0|Case |C-1/10|"
    "EU:C:2011:5|BGHZ 1, 2|‘|’|’)|:|.|\n| |İ|ß|ſ|\u00ad|of 5 May 2000 |(OJ |as amended by |"
    "irányelv|ibid|Ibid., |(n 1)| supra |[5]|[1995] ECR |para 3|paragraph 81|Bosman| v |²|Cases |"
    "judgment of |Opinion of AG |art |lit. f|EU |; |\n1 |–|C-|&"
)


@st.composite
def provisions(draw):
    """The word for an act, its number as it is written, the levels below it, and their path."""
    word = draw(st.sampled_from(list(LETTERS)))
    year, number = draw(st.integers(1964, 2030)), draw(st.integers(1, 1900))
    short = year % 100 if year < 1999 else year
    by_number = word == "Regulation" and year < 2015
    written = f"No {number}/{short}" if by_number else f"{short}/{number}"
    levels = [
        draw(st.integers(1, 400).map(str)) + draw(st.sampled_from(["", "a", "c"])),
        draw(st.integers(1, 30).map(str)),
        draw(st.sampled_from("abcdhij")),
        draw(st.sampled_from(["i", "ii", "iv"])),
    ][: draw(st.integers(1, 4))]
    return word, written, levels, "/".join([f"3{year}{LETTERS[word]}{number:04}", *levels])


def styles(word, number, levels):
    article, *below = levels
    brackets = "".join(f"({level})" for level in below)
    spaced = "".join(f" ( {level} )" for level in below)
    yield "en", f"Article {article}{brackets} of {word} {number}"
    yield "en", f"Art.\xa0{article}{brackets} of\n   Council {word} (EU)\xa0{number}"
    yield "en", f"Article {article}{spaced} of {word} {number} .".upper()
    yield "en", f"({word} {number}, Art. {article}{brackets})"
    for language, opening, words, of, acts, sign in (
        (
            "fr",
            "l’article",
            (", paragraphe {}", ", sous {})", ", point {})"),
            ", de la",
            "directive règlement décision",
            "n°",
        ),
        (
            "it",
            "l’art.",
            (", n. {}", ", lett. {})", ", punto {})"),
            ", della",
            "direttiva regolamento decisione",
            "n.",
        ),
        (
            "de",
            "Art.",
            (" Abs. {}", " Buchst. {}", " Ziff. {}"),
            " der",
            "Richtlinie Verordnung Beschluss",
            "Nr.",
        ),
    ):
        worded = "".join(each.format(level) for each, level in zip(words, below, strict=False))
        act = acts.split()[list(LETTERS).index(word)]
        yield language, f"{opening} {article}{worded}{of} {act} {number.replace('No', sign)}"


@given(provisions())
def test_a_path_written_in_any_style_is_read_back(provision):
    *parts, path = provision
    for language, text in styles(*parts):
        assert read(text, language).split()[-1] == path, text


@given(provisions())
def test_a_paths_name_can_be_typed_in_lower_case(provision):
    path = provision[-1]
    assert paths_in(path_name(path).lower())[-1] == path


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=25).map("".join))
def test_any_text_gives_ordered_spans_inside_it(text):
    for language in (*IN_FULL, "hu", "el"):
        found = citations(text, language)
        assert all(0 <= each.start < each.end <= len(text) for each in found)
        assert [each.start for each in found] == sorted(each.start for each in found)


@given(st.text() | st.text("3019LRC-/#:DETFU "))
def test_junk_has_a_name_and_at_most_a_link_to_eur_lex(junk):
    assert isinstance(path_name(junk) + short_name(junk), str)
    assert (path_link(junk) or "https://eur-lex.europa.eu/").startswith(
        "https://eur-lex.europa.eu/"
    )
