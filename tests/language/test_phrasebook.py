"""How each language writes numbers, lists and plurals, and how bytes become text."""

import pytest

from interjuge import InputError
from interjuge.core.estimate import Estimate, Undefined
from interjuge.core.problem import problem
from interjuge.language import problems
from interjuge.language.catalogue import messages_in
from interjuge.language.decoding import decoded, encoding_of
from interjuge.language.phrasebook import CatalogueError, Phrasebook, capitalised

SPAN, NO_SPAN = Estimate(0.5, 9, ci_low=0.1234, ci_high=0.8765), Undefined("single_category")


@pytest.mark.parametrize(
    ("method", "arguments", "text"),
    [
        ("integer", [1234.6], "1,235"),
        ("spelt", [10], "ten"),
        ("spelt", [11], "11"),
        ("number", [-0.125, 2], "−0.13"),
        ("number", [1e30, 0], "1" + ",000" * 10),
        ("number", [None, 2], "–"),
        ("score", [0], "0"),
        ("score", [None], "–"),
        ("score", [-0.012345], "−0.0123"),
        ("score", [9.996], "10.0"),
        ("score", [9.96], "9.96"),
        ("score", [12345.6], "12,346"),
        ("score", [1.23456, 5], "1.2346"),
        ("score", [1e-30], "0." + "0" * 20),
        ("scores", [1.234, -56.78, None, 0], ["1.2", "−56.8", "–", "0.0"]),
        ("exact", [0.1 + 0.2], "0.3"),
        ("exact", [1234.56789], "1,234.56789"),
        ("as_given", [[123.4567], 12], ["123.4567"]),
        ("as_given", [[85, 256 / 3], 15.6], ["85.0", "85.3"]),
        ("as_given", [[61, 53.7], 1.23], ["61.0", "53.7"]),
        ("as_given", [[7.0], 1.23], ["7"]),
        ("coefficient", [None], "–"),
        ("coefficient", [0.994], "0.99"),
        ("coefficient", [0.9996], "0.9996"),
        ("coefficient", [1 - 1e-9], "0.999999999"),
        ("coefficient", [1 - 1e-13], "1.00"),
        ("coefficient", [0.5996, 2, 0.6], "0.5996"),
        ("coefficient", [-0.001], "0.00"),
        ("threshold", [0.6], "0.60"),
        ("threshold", [0.667], "0.667"),
        ("percent", [None], "–"),
        ("percent", [0], "0.0%"),
        ("percent", [1e-8], "0.0%"),
        ("percent", [1e-6], "0.0001%"),
        ("percent", [0.0004], "0.04%"),
        ("percent", [0.0004, 1, 0], "0%"),
        ("percent", [0.9996], "99.96%"),
        ("percent", [0.5699, 0.57], "56.99%"),
        ("percent", [0.57, 0.57], "57.0%"),
        ("percent_span", [SPAN], "12.3% to 87.7%"),
        ("percent_span", [SPAN, True], "12.3 to 87.7"),
        ("percent_span", [NO_SPAN], "–"),
        ("span", [SPAN], "0.12 to 0.88"),
        ("span", [SPAN, 3], "0.123 to 0.877"),
        ("span", [NO_SPAN], "–"),
        ("aside", ["1 to 2"], "(1 to 2)"),
        ("aside", ["[1, 2]"], "[1, 2]"),
        ("p_value", [None], "–"),
        ("p", [0.00009], "p\xa0<\xa00.0001"),
        ("p", [0.00011], "p\xa0=\xa00.0001"),
        ("p", [0.00094], "p\xa0=\xa00.0009"),
        ("p", [0.001], "p\xa0=\xa00.001"),
        ("p", [0.0496], "p\xa0=\xa00.0496"),
        ("p", [0.05], "p\xa0=\xa00.050"),
        ("p", [0.999], "p\xa0=\xa00.999"),
        ("p", [0.9991], "p\xa0>\xa00.999"),
        ("listed", ["abcdefgh"], "a, b, c, d, e, f, g, and h"),
        ("listed", ["abcdefghi"], "a, b, c, d, e, f, g, and 2 others"),
        ("listed", ["abcd", 3], "a, b, and 2 others"),
    ],
)
def test_plain_english(method, arguments, text):
    assert getattr(Phrasebook("en"), method)(*arguments) == text


@pytest.mark.parametrize(
    ("language", "method", "value", "text"),
    [
        ("en", "coefficient", -0.05, "−.05"),
        ("en", "coefficient", 1, "1.00"),
        ("en", "coefficient", -1.05, "−1.05"),
        ("en", "p_value", 0.0009, "<\xa0.001"),
        ("en", "p_value", 0.9999, ">\xa0.999"),
        ("en", "span", SPAN, "[.12, .88]"),
        ("fr", "coefficient", -0.05, "−0,05"),
    ],
)
def test_apa_style_drops_the_zero_only_in_english_and_under_one(language, method, value, text):
    assert getattr(Phrasebook(language, "apa"), method)(value) == text


def test_the_level_has_no_spare_zeros():
    assert [Phrasebook("en").level(), Phrasebook("en", confidence=0.975).level()] == ["95%", "97.5%"]


def test_only_the_first_letter_changes_case():
    assert [capitalised(text) for text in ("the ICC", "été", "")] == ["The ICC", "Été", ""]


def test_plurals_follow_the_language_and_fall_back_on_other():
    english, french = Phrasebook("en"), Phrasebook("fr")
    assert [english.say("summary.raters", count=n) for n in (0, 1, 1000)] == ["0 raters", "1 rater", "1,000 raters"]
    assert [french.say("summary.raters", count=n).endswith("s") for n in (0, 1, 2, 10**6)] == [False, False, True, True]
    assert english.say("summary.arms", count=1) == "1 arms"


def test_a_branch_holds_only_its_own_messages():
    assert Phrasebook("en").under("wording.verdict").keys() == {"band", "negative"}
    assert Phrasebook("en").under("names.item") == {}


@pytest.mark.parametrize("key", ["no.such.message", "format.quote"])
def test_a_missing_message_or_fact_names_the_catalogue(key):
    with pytest.raises(CatalogueError, match=rf"messages/en\.yaml cannot word {key}"):
        Phrasebook("en").say(key)


def test_a_language_without_a_catalogue():
    with pytest.raises(CatalogueError, match=r"messages/de\.yaml cannot be read"):
        Phrasebook("de")


def test_a_catalogue_stays_text_and_takes_its_typography(tmp_path):
    (tmp_path / "xx.yaml").write_text("typography: {'!': '¡'}\na: {b: {no: 'é! y!'}}\nc: 1.10\n", "utf-8")
    assert messages_in(tmp_path / "xx.yaml") == {"a.b.no": "é¡ y¡", "c": "1.10"}


@pytest.mark.parametrize("encoding", ["utf_8", "utf_16", "cp1252"])
def test_the_encoding_is_found(encoding):
    text = "élève,très sévère\nœil,à côté\n"
    assert (encoding_of(text.encode(encoding)), decoded("a.csv", text.encode(encoding))) == (encoding, text)


def test_a_declared_encoding_wins():
    assert decoded("a.csv", "é".encode(), "cp1252") == "Ã©"


def test_line_ends_and_the_byte_order_mark():
    assert decoded("a.csv", "\ufeffa\r\nb\rc\n".encode(), "utf_8") == "a\nb\nc\n"


def test_bytes_that_are_not_text_are_placed():
    with pytest.raises(InputError, match=r"a\.csv, line 3: .*utf-8"):
        decoded("a.csv", b"\nb\n\xe9\nd\n", "utf_8")


def test_a_problem_lists_twelve_things():
    assert [problems._Blanks().format("{x:listed}", x=range(n))[-16:] for n in (12, 13)] == [
        ' "9", "10", "11"',
        '"11", and 1 more',
    ]


def test_a_fact_is_shortened_before_it_is_quoted():
    assert problems.worded(problem("common.column", title="\n" * 40)) == 'column "' + r"\n" * 30 + '..."'


def test_a_file_cannot_talk_its_way_into_another_encoding():
    assert encoding_of("# coding: cp1252\nélève".encode()) == "utf_8"


def test_bytes_in_no_known_encoding_are_refused_as_utf_8():
    with pytest.raises(InputError, match=r"a\.csv, line 1: .*utf-8"):
        decoded("a.csv", b"a\x81\x8d")


def test_utf_8_is_preferred_where_several_encodings_fit():
    assert [encoding_of(data) for data in (b"ab", "é,é\n".encode(), "é,é\n".encode("cp1252"))] == [
        "utf_8",
        "utf_8",
        "cp1252",
    ]


def test_a_backslash_is_quoted_as_typed():
    assert problems.worded(problem("common.column", title="a\\b")) == 'column "a\\b"'
