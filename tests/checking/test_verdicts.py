"""Each row is a draft, and the outcome of each of its case citations."""

# ruff: noqa: E501
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mosta_core.checking.check import check_draft
from mosta_core.checking.marking import sections
from mosta_core.readers.documents import draft_of
from tests.checking.reports import (
    ARGUMENT,
    BURDEN,
    FULL,
    LARK,
    RULE,
    STATUTE,
    WIND,
    checked,
    collection,
    outcomes,
)

ALTERED, MISPLACED, NONE = "altered quotation", "misplaced quotation", "no such paragraph"
WRONG = RULE.replace("not ", "")
HERON = "Case C-40/18 Heron Air"
TERN = "Case T-30/17 Tern Shipping v Commission"

# {q} is the quotation and {n} its paragraph. The outcome that counts is the worst in the draft.
WAYS = [
    f"The Court held that “{{q}}” ({FULL}, paragraph {{n}}).",
    f"In {LARK} [2019] ECR I-100, at paragraph {{n}}, the Court held that '{{q}}'.",
    f"In {LARK} the Court held, at paragraph {{n}}, that ‘{{q}}’.",
    f"In {LARK} the Court held that ‘{{q}}’ (at [{{n}}]).",
    f"In {LARK}, the Court said at [{{n}}] that “{{q}}”.",
    f"At paragraph {{n}} of its judgment in {LARK}, the Court held that “{{q}}”.",
    f"{LARK} concerned a lottery. At paragraph {{n}} the Court held that “{{q}}”.",
    f"{LARK} concerned a lottery. The Court held that “{{q}}” (para {{n}}).",
    f"{LARK} concerned a lottery.\n\nThe Court went on to hold that “{{q}}” (paragraph {{n}}).",
    f"{LARK} concerned a lottery.\nIn Larkspur the Court held that “{{q}}” (para. {{n}}).",
    f'"{{q}}." {LARK}, ECLI:EU:C:2019:120, ¶ {{n}} (May 3, 2019).',
    f'See {LARK}, ¶ {{n}} ("{{q}}"); {HERON}, ¶ 5.',
    f"{LARK}, para {{n}}: “{{q}}”. See also {HERON}, para 5.",
    f"The Court held that “{{q}}”: see {LARK}, § {{n}}; see also {HERON}, point 5.",
    f"In {HERON}, para 5, the Court held “{WIND}”, whereas in {LARK}, para {{n}}, it held “{{q}}”.",
    f"The Court held “{WIND}” ({HERON}, para 5) and “{{q}}” ({LARK}, para {{n}}).",
    f"The Court held that “{{q}}”. ({LARK}, para {{n}}.)",
    f"The Court held that “{{q}}”, which settles it. See {LARK}, para {{n}}.",
    f"As the Court held in {LARK}, para {{n}}:\n\n    {{q}}.\n\nThat is decisive.",
    f"The Court was clear in {LARK}, para {{n}}:\n{{q}}.\nThat is decisive.",
    f"In {LARK}, para {{n}}, the Court held as follows.\n\n{{q}}.\n\nThat is decisive.",
    f"See {LARK}. The Court said this:\n{{q}} (paragraph {{n}} of that judgment).",
    f"The Court stated:\n\n> {{q}}.\n\n({LARK}, para {{n}})",
    f"The Court stated:\n\n“{{q}}.”\n\n— {LARK}, para {{n}}",
    f"The Court held that “{{q}}”.[1]\n\n[1] {LARK}, EU:C:2019:120 [{{n}}] (emphasis added).",
    f"One thing.¹ The Court held that “{{q}}”.²\n\n¹ {LARK}, para 4.\n² ibid, para {{n}}.",
    f"One.¹ Two.² It held that “{{q}}”.³\n\n¹ {LARK}.\n² {HERON}.\n³ Larkspur (n 1) [{{n}}].",
    f"In {LARK}¹ the Court held that “{{q}}”.²\n\n¹ EU:C:2019:120.\n² At para {{n}}.",
    f"The Court held that “{{q}}”.1 So it is.\n\n1. {LARK}, para {{n}}.",
    f"That is the law.[^1]\n\n[^1]: {LARK}, para {{n}}, where the Court held that “{{q}}”.",
    f"{LARK} (‘Cookies’) is the leading case. It was held that “{{q}}” (Cookies, para {{n}}).",
    "In **Larkspur Media** (C-12/18), para. {n}, the CJEU held that *“{q}”*.",
    "The Court held that « {q} » (C-12/18, Larkspur Media, pt {n}, ECLI:EU:C:2019:120).",
    "The Court held that “{q}” (ECLI:EU:C:2019:120, paragraph {n}).",
    "The Court held that “{q}” (Larkspur Media v Verband Nord, paragraph {n}).",
    "The Court held that “{q}” (Case\xa0C‑12/18, para.\xa0{n}).",
    f"The Court held that “{{q}}” ({LARK}, at {{n}}).",
    f"The parties’ view was ‘odd’, but the Court held that ‘{{q}}’ ({LARK}, para {{n}}).",
    f"Interpreting Article 5 of Directive 2002/58, the Court held: “{{q}}” ({LARK}, para {{n}}).",
    f"Rejecting the argument that silence suffices, it held that “{{q}}” ({LARK}, para {{n}}).",
    f"We submit that “{{q}}” ({LARK}, para {{n}}).",
    f"The claimant submits that “{{q}}” ({LARK}, para {{n}}).",
    f"Article 5 therefore requires that “{{q}}” ({LARK}, para {{n}}).",
]


@pytest.mark.parametrize("way", WAYS)
def test_a_quotation_is_compared_however_it_is_cited(way):
    def faults(q, n):
        return set(outcomes(way.format(q=q, n=n))) - {"ok"}

    assert faults(RULE, 11) == set()
    assert faults(WRONG, 11) == {ALTERED}
    assert faults(RULE, 12) == {MISPLACED}
    assert faults(RULE, 99) == {NONE}


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("[C]onsent is NOT validly given … which the user must deselect", "ok"),
        ("consent is not validly given [in that way] which the user must deselect", "ok"),
        ("consent is not validly giv[ing] by means of a box[es] [...] the user must", "ok"),
        ("... a box which the user must deselect in order to refuse . . .", "ok"),
        ("must deselect in order to refuse, whatever the users' habits (emphasis added)", "ok"),
        ("consent is not vali\xaddly given by means of a box [sic] which the user", "ok"),
        ("consent is not validly given by means of a box which the user may deselect", ALTERED),
        ("consent is not validly given by a box which the user must deselect", ALTERED),
        ("consent is not validly given by means of a box which the user must tick", ALTERED),
        ("must deselect (see of 1 June 2010, Old Mill", ALTERED),
        ("a box which the user must [not] deselect in order to refuse", "?"),
        ("Agreement is not validly given by means of a box", ALTERED),
        ("consent is not lawfully given … which the user must deselect", ALTERED),
        ("consent is … validly given by means of a box which the user must deselect", "?"),
        (WIND, MISPLACED),
        ("pre-ticked boxes offend the dignity of every citizen of the Union", MISPLACED),
    ],
)
def test_what_may_differ_in_a_quotation(words, outcome):
    assert outcomes(f"The Court held that “{words}” ({LARK}, para 11).") == [outcome]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"It was so held ({FULL}).", ["ok"]),
        (FULL.replace("3 May", "4 May"), ["citation"]),
        (FULL.replace(":120", ":700"), ["citation"]),
        (FULL.replace(":120", ":121"), ["citation"]),
        (FULL.replace("12/18", "21/18"), ["citation"]),
        (FULL.replace("12/18", "40/18"), ["citation"]),
        (FULL.replace("Larkspur Media", "Heron Air"), ["citation"]),
        (FULL.replace("Larkspur Media", "Sparrow Holdings"), ["citation"]),
        (FULL.replace("judgment", "order"), ["citation"]),
        ("See Case C-21/18 Larkspur Media, para 11.", ["citation"]),
        (f"The Court held that “{RULE}” (Case C-555/17 Larkspur Media, para 11).", ["citation"]),
        ("See Case C-555/12 Larkspur Media, para 11.", ["?"]),
        (f"See {LARK} [2018] ECR I-100.", ["citation"]),
        (f"{LARK}, decided on 9 May 2019, is the leading case.", ["citation"]),
        ("See Joined Cases C-12/18 and C-13/18 Larkspur Media.", ["citation"]),
        ("See Case C-12/18 Verband Nord; Case C-12/18 Larkspur II.", ["ok", "ok"]),
        ("See Case C-77/18 Commission v Italy, para 2.", ["ok"]),
        ("See Case C-77/18 Commission v Spain, para 2.", ["citation"]),
        ("See Case C-77/18 Italy v Commission, para 2.", ["citation"]),
        (f"See {LARK}, Opinion of AG Wren, EU:C:2019:7, point 80.", ["?"]),
        (f"See the order of 2 July 2018 in {LARK}, paragraph 80.", ["?"]),
        ("See Case 26/62 Van Gend en Loos [1963] ECR 1; Case C-1/09 Old Mill, para 8.", ["?", "?"]),
        ("See judgment of 1 June 2011, Gull, C-9/09, EU:C:2010:9.", ["citation"]),
        (f"See {LARK}, paras 11–14, and {HERON} [7]-[9].", ["ok", NONE]),
        (f"It held “{BURDEN}” ({LARK}, paragraphs 4, 6 and 12).", ["ok"]),
        (f"It held “{BURDEN}” ({LARK}, paragraph 10 et seq.).", ["ok"]),
        (f"It held “the users’ habits may be.\n“Moreover, {BURDEN}” ({LARK}, paras 11-12).", ["ok"]),
        (f"It held ‘the users’ habits may be … the burden of proving’ ({LARK}, para 11).", [MISPLACED]),
        (f"It held ‘The concept of ‘free choice’ requires nothing less’ ({LARK}, para 12).", ["ok"]),
        (f"It held ‘The concept of “free choice” requires nothing more’ ({LARK}, para 12).", [ALTERED]),
        (f"It ruled “consent cannot be presumed from a failure” ({LARK}, operative part).", ["ok"]),
        (f"See {LARK}, operative part, point 3.", [NONE]),
        (f"It held “{RULE}” ({LARK}).", ["ok"]),
        (f"It held “{RULE}” ({HERON}, para 5; {LARK}, para 11).", ["ok", "ok"]),
        (f"It held “{RULE}” (Case C-1/09 Old Mill, para 8; see also {HERON}, para 5).", ["?", "ok"]),
        (f"It held “{RULE}” ({LARK}, para 11). It added “{BURDEN}” (ibid.).", ["ok", MISPLACED]),
        (f"See {LARK}, para 11. The Court held that “{WRONG}”.", [ALTERED]),
        (f"It held that “{RULE} ({LARK}, para 11).", ["?"]),
        (f"A.¹ B.² C.³\n\n¹ {LARK}.\n² {HERON}.\n³ Larkspur Media (n 2) [11].", ["ok", "ok", "?"]),
        # Parts of a citation that stand apart from it
        ("In Heron Air[1] the Court held so.\n\n[1] Case C-12/18, para 11.", ["citation"]),
        ("In Larkspur the Court held so.[1]\n\n[1] Case C-12/18, para 11.", ["ok"]),
        ("In its Heron Air judgment of 3 May 2019 (C-12/18) the Court held so.", ["citation"]),
        ("It was so held (Case C-12/18 Heron Air).", ["citation"]),
        (f"It was so held ({LARK}).", ["ok"]),
        (f"On 4 May 2019 the Court held so in {LARK}.", ["citation"]),
        (f"On 4 May 2019 our client read {LARK}.", ["ok"]),
        (f"It was so held ({LARK}, para. 11, 4 May 2019).", ["citation"]),
        (f"It was so held ({LARK} (2019-05-04) para. 11).", ["citation"]),
        (f"It held “{RULE}” (CELEX 62018CJ0012, para 12).", [MISPLACED]),
        (f"It held “{RULE}” ({LARK}, Rn. 12).", [MISPLACED]),
        (f"It held “{RULE}” ({LARK}, page 12).", ["?"]),
        (f"See {LARK}.\nIn the same judgment it said (at para 11) “{BURDEN}”.", ["ok", MISPLACED]),
        (f"It held “{WRONG}”. So it is.\n\nWe conclude.\n\nThat is all.\n\n7 {LARK}, para 11.", ["?"]),
        (f"See {LARK}. It held “{WRONG}” (paragraph 11 of Larkspur Media).", ["ok", ALTERED]),
        ("A.¹ B.²\n\n¹ Case C-77/18, Commission v Italy.\n² Commission v Italy, cited supra note 1, para 50.", ["ok", NONE]),
        ("See Case C-12/18, Larkspur (Media) and Others, EU:C:2019:700, para 5.", ["citation"]),
        (f"It held ‘free choice’ requires nothing more, and national courts must’ ({LARK}, para 12).", [ALTERED]),
        ("It was so held (paragraph 5 of Case C-12/18 The Heron Air v Quill).", ["citation"]),
        # Whose words
        (f"The judgment states that “{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"The Court noted that “{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"The Court held that “{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"“{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"{LARK}, para 3, establishes that “{ARGUMENT}”.", ["speaker"]),
        (f"We submit that “{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"Contrary to the defendant’s submission, “{ARGUMENT}” ({LARK}, para 3).", ["speaker"]),
        (f"The Court held that silence is acceptance ({LARK}, para 3).", ["speaker"]),
        (f"The company argued, without success, that “{ARGUMENT}” ({LARK}, para 3).", ["ok"]),
        (f"The Court rejected the argument that “{ARGUMENT}” ({LARK}, para 3).", ["ok"]),
        (f"According to Larkspur Media, “{ARGUMENT}” ({LARK}, para 3).", ["ok"]),
        (f"Larkspur’s position was that “{ARGUMENT}” ({LARK}, para 3).", ["ok"]),
        (f"Larkspur said that “{ARGUMENT}” ({LARK}, para 3).", ["ok"]),
        (f"The Court held that “{STATUTE}” ({LARK}, para 1).", ["speaker"]),
        (f"Article 2 of the directive provides that “{STATUTE}” ({LARK}, para 1).", ["ok"]),
        (f"The Court held that “a lottery ticket is payment enough” ({LARK}, para 2).", ["speaker"]),
        (f"The national court thought “a lottery ticket is payment enough” ({LARK}, para 2).", ["ok"]),
        (f"The Court held that “the duration of storage is essential” ({LARK}, para 13).", ["ok"]),
        (f"The Court held that “storage periods need never be disclosed” ({LARK}, para 13).", ["speaker"]),
        (f"The Court held that “a banner shall never conceal the content” ({LARK}, para 14).", ["speaker"]),
        # Quotation marks that claim nothing of the case
        (f"The so-called “right to be let alone” was considered in {LARK}, para 11.", ["ok"]),
        (f"The banner reads “by scrolling you accept all of our terms”, contrary to {LARK}, para 11.", ["ok"]),
        (f"Article 7 provides that “everyone has the right to respect for his home”, as applied in {LARK}.", ["ok"]),
        (f"The Court called it “utterly absurd” ({LARK}, para 11).", ["?"]),
        (f"Such a box is “a trap for the unwary and the idle” (cf. {LARK}, para 11).", ["?"]),
        (f"The Court held as follows:\n(a) boxes ticked in advance will never do at all ({LARK}, para 11).", ["ok"]),
        (f"We say more at paragraph 40 below about {LARK}.", ["ok"]),
        # Appeals
        (f"The aid was lawful ({TERN}, para 20).", ["set aside"]),
        (f"The aid was lawful ({TERN}, para 20, upheld on appeal).", ["set aside"]),
        (f"The national court must set aside the measure ({TERN}, para 20).", ["set aside"]),
        (f"The aid was thought lawful ({TERN}, para 20, set aside on appeal).", ["?"]),
        (f"It was thought lawful ({TERN}, para 20). That judgment was later overturned.", ["?"]),
    ],
)  # fmt: skip
def test_verdicts(text, expected):
    assert outcomes(text) == expected


def test_wrapped_lines_are_one_paragraph():
    text = f"It is not disputed that the box was ticked, and the Court has held that “{WRONG}”"
    assert outcomes(textwrap.fill(f"{text} ({FULL}, paragraph 11). " * 2, 50)) == [ALTERED] * 2


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (FULL.replace("Larkspur Media", "Heron Air"), "it is that of C-40/18 Heron Air"),
        (FULL.replace("3 May", "4 May"), "The right citation is: Judgment of 3 May 2019, Larkspur"),
        (f"See {LARK}, para 99.", "has 14 paragraphs, and no paragraph 99"),
        (f"It held “{RULE}” ({LARK}, para 12).", "is in paragraph 11, not in the place cited"),
        (f"It held “{WIND}” ({LARK}, para 12).", "It is in paragraph 5 of C-40/18 Heron Air"),
        (f"It held “{WRONG}” ({LARK}, para 11).", "The draft leaves out “not”"),
        (f"It held “{ARGUMENT}” ({LARK}, para 3).", "Paragraph 3 gives a party’s argument"),
        (f"See {TERN}.", "set aside by: Judgment of 4 February 2020"),
        (f"Boxes are bad ({LARK}, para 11).", "was not judged"),
        (
            f"National courts must examine every request with particular care, and the burden of"
            f" proving consent lies on the controller ({LARK}, para 10).",
            "much closer in wording to paragraph 12",
        ),
    ],
)
def test_what_she_is_told(text, told):
    (check,) = checked(text)
    assert told in check.explanation


PIECES = [
    *"“”‘’\"'()[]:.;…>¹*\n", "\n\n", " ", " ", "[1]", "\n[1] ", "\n1. ", LARK, FULL, HERON, TERN, RULE, WIND,
    "ibid", "para 11", "at [5]", "(n 1)", "Larkspur", "In ", "The Court held", "Article 2 of Directive 93/13",
]  # fmt: skip


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_jumble_gives_checks_within_the_text(pieces):
    draft = draft_of(f"{''.join(pieces)}x".encode(), "draft.txt")
    checks = check_draft(collection(), draft)
    assert all(
        0 <= each.start < each.end <= len(draft.text) and each.explanation for each in checks
    )
    assert sum(len(each.checks) for each in sections(draft, checks)) == len(checks)
