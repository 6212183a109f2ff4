"""Which columns of a wide table are raters, and how sure that is."""

import pytest

from interjuge.draft.panel import panels
from tests.draft.made import ids, offered, pair, rater, support, titled

YES = ["yes", "no"]
A, B = pair(0.6)
C = rater(20, start=50)
UNRELATED = "xxyy" * 25


def said(found):
    return [(" ".join(own.raters), own.reference, " ".join(own.left_out)) for own in found]


@pytest.mark.parametrize(
    ("names", "found"),
    [
        ("ann bob gold", [("ann bob", "gold", "")]),
        ("ann bob gold truth final", [("ann bob", "gold", "truth final")]),
        ("ann bob final_truth", [("ann bob", "final_truth", "")]),
        ("ann gold", [("ann gold", None, "")]),
        ("final_1 final_2 final_3", [("final_1 final_2 final_3", None, "")]),
        ("ann bob A1GT2XYZ9", [("ann bob A1GT2XYZ9", None, "")]),
        ("ann bob 1gt2b", [("ann bob 1gt2b", None, "")]),
        *(
            (f"ann bob {odd}", [("ann bob", None, odd), (f"ann bob {odd}", None, ""), ("ann bob", odd, "")])
            for odd in ("GT", "SD", "gpt4")
        ),
        ("ann bob gpt4 gold final", [("ann bob", "gold", "final gpt4"), ("ann bob gpt4", "gold", "final")]),
        ("ann bob gpt4 llama", [("ann bob", None, "gpt4 llama"), ("ann bob gpt4 llama", None, "")]),
        ("ann gpt4", [("ann gpt4", None, "")]),
        ("ann gpt4 llama", [("ann gpt4 llama", None, "")]),
    ],
)
def test_names_that_are_no_raters(names, found):
    assert said(panels(names.split(), None)) == found


@pytest.mark.parametrize(
    ("titles", "labels", "enough", "too_little"),
    [
        # Numbered raters need not agree, and titled ones hardly.
        ("rater1|rater2", "xy", -0.6, None),
        ("rater_b|rater_c", "xy", -0.6, None),
        ("Dr Ana|Nurse Ben", "xy", -0.6, None),
        ("nurse|doctor", "01", -0.08, -0.12),
        ("coder north|coder south", "xy", 0.12, 0.08),
    ],
)
def test_titled_raters(titles, labels, enough, too_little):
    assert support(titled(titles, pair(enough, labels=labels)), "wide") == "sure"
    assert too_little is None or support(titled(titles, pair(too_little, labels=labels)), "wide") == "possible"


@pytest.mark.parametrize(
    ("titles", "labels", "enough", "too_little"),
    [
        ("ana|ben", "01", -0.28, -0.32),
        ("ana|quux", "xy", 0.12, 0.08),
        ("foo|bar", "uv", 0.32, 0.28),
        *(("foo|bar", [yes, "nay"], 0.52, 0.48) for yes in ("Yes", "TRUE", "checked", "agree", "d'accord")),
        ("foo|bar", "01", 0.52, 0.48),
    ],
)
def test_the_agreement_that_other_titles_need(titles, labels, enough, too_little):
    found = [support(titled(titles, pair(kappa, labels=labels)), "wide") for kappa in (enough, too_little)]
    assert found == ["likely", "possible"]


def shuffled(values, block):
    """Each block of ranks reversed. Spearman's rho is about 1 - 2 * (block / len(values)) ** 2."""
    return [x for start in range(0, len(values), block) for x in values[start : start + block][::-1]]


@pytest.mark.parametrize("values", [range(100, 0, -1), [n / 2 for n in range(18, 0, -1) for _ in range(5)]])
def test_untitled_measurements_must_go_closely_together(values):
    found = [
        support({"foo": values, "bar": shuffled(values, int(len(values) * share))}, "wide") for share in (0.45, 0.5)
    ]
    assert found == ["likely", "possible"]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        # Beside another column of labels, weak agreement is not enough.
        (titled("ana|ben|ward", [*pair(0.2), "uuvv" * 25]), "possible"),
        (titled("ana|ben|ward", [*pair(0.28), "uuvv" * 25]), "likely"),
        # Copies.
        (titled("foo|bar", pair(1, 50)), "likely"),
        (titled("foo|bar", pair(1, 52)), "possible"),
        *((titled(titles, (A, B)), "possible") for titles in ("Q1|Q2", "is_a|is_b", "day 1|day 2", "item 1|item 2")),
        *((titled(f"foo|{title}", (A, B)), "possible") for title in ("criterion", "fluency", "retest", "source")),
        (titled("foo|item", (A, B)), "likely"),
        (titled("foo|gold", (A, B)), "possible"),
        (titled("foo|final", (A, B)), "possible"),
        # Three questions on yes and no look like three raters, unless they are proper nouns.
        (titled("foo|bar|baz", [rater(4, labels=YES, start=n) for n in (0, 10, 20)]), "possible"),
        (titled("Foo|Bar|Baz", [rater(4, labels=YES, start=n) for n in (0, 10, 20)]), "likely"),
        # One says 1 far more often than the other.
        ({"foo": "1" * 20 + "0" * 80, "bar": "1" * 26 + "0" * 74}, "likely"),
        ({"foo": "1" * 20 + "0" * 80, "bar": "1" * 27 + "0" * 73}, "possible"),
        # The rows are one rater's.
        (titled("foo|bar|annotator", [A, B, "u" * 100]), "possible"),
        (titled("foo|bar|annotator", [A, B, ["a b c d e"] * 100]), "likely"),
        (titled("foo|bar|patient", [A, B, ids(59) + ids(41)]), "possible"),
        (titled("foo|bar|patient", [A, B, ids(60) + ids(40)]), "likely"),
        (titled("foo|bar|pair_id", [A, B, ids(50) * 2]), "possible"),
        (titled("foo|bar|patient|image", [A, B, ids(50) * 2, ids(100)]), "likely"),
        (titled("foo|bar|patient|code name", [A, B, ids(50) * 2, ids(100)]), "likely"),
        (titled("foo|bar|patient|row", [A, B, ids(50) * 2, range(100)]), "possible"),
        (titled("foo|bar|patient|round", [A, B, ids(50) * 2, "1" * 50 + "2" * 50]), "likely"),
        # One column is much higher than the others, as questions are.
        ({"ana": "1212" * 9, "ben": "1212" * 9, "cy": "3333" * 8 + "1212", "dee": "3434" * 9}, "likely"),
    ],
)
def test_how_sure_a_wide_reading_is(columns, expected):
    assert support(columns, "wide") == expected


def raters(columns):
    """Of each wide reading."""
    return [words.split(".")[0].removeprefix("The raters are ").replace('"', "") for words in offered(columns, "wide")]


@pytest.mark.parametrize(
    ("titles", "third", "outcome"),
    [
        *(("rater1|rater2", title, "asks") for title in ("Quux", "lead", "maria")),
        *(("rater1|rater2", title, "left") for title in ("quux", "Label", "Histology", "Source", "Claude", "notes")),
        ("rater1|rater2", "nurse", "taken"),
        ("rater1|rater2|rater3", "id", "left"),
        ("ann1|ann2", "label", "left"),
        ("ann1|ann2", "quux", "asks"),
        ("A|B", "label", "asks"),
        ("tone_1|tone_2", "tone", "left"),
        *(("ana|ben", title, "asks") for title in ("diagnosis", "source", "biopsy", "quux")),
        *(("ana|ben", title, "taken") for title in ("Quux", "nurse", "cy", "nurse label")),
        ("foo|bar", "quux", "taken"),
        *(("foo|bar", title, "asks") for title in ("label", "biopsy", "source")),
        ("foo|ana", "quux", "taken"),
        ("x_nurse|x_doctor", "x_quux", "asks"),
        ("x_foo|x_doctor", "x_quux", "taken"),
    ],
)
def test_one_more_column_that_agrees(titles, third, outcome):
    panel = titled(titles, [rater(10, start=n) for n in (0, 10, 20)])
    own, whole = ", ".join(panel), ", ".join([*panel, third])
    found = {"asks": [own, whole, own], "left": [own], "taken": [whole]}
    assert raters(panel | {third: rater(10, start=50)}) == found[outcome]


@pytest.mark.parametrize(
    ("titles", "third", "cells", "is_offered"),
    [
        ("ana|ben", "cy", UNRELATED, True),
        ("ana|ben", "sex", UNRELATED, False),
        ("ana|ben", "cy", "x" * 100, False),
        ("ana|ben", "cy", "xxyz" * 25, False),
        ("rater1|rater2", "cy", UNRELATED, False),
        ("nurse|doctor", "cy", UNRELATED, False),
        ("A|B", "cy", UNRELATED, False),
        ("rater1|rater2", "cy", UNRELATED[:48] + "_" * 52, True),
        ("rater1|rater2", "cy", UNRELATED[:52] + "_" * 48, False),
        ("rater1|rater2", "nurse", UNRELATED, True),
        ("rater1|rater2", "truth", UNRELATED, True),
        # Its kappa with each is 0.2, or 0.16: 2 or 1.6 standard errors.
        ("A|B", "cy", rater(38, start=50), True),
        ("A|B", "cy", rater(40, start=50), False),
        ("A|B", "source", rater(38, start=50), False),
        ("A|B", "source", rater(36, start=50), True),
    ],
)
def test_one_more_column_that_hardly_agrees(titles, third, cells, is_offered):
    columns = titled(titles, [rater(2), rater(2, start=2)]) | {third: cells}
    assert any(f'"{third}"' in words for words in offered(columns, "wide")) is is_offered


def test_a_numbered_rater_on_another_scale_leaves_a_doubt():
    assert offered({"rater1": A, "rater2": B, "rater3": "uv" * 50}, "wide") == {
        'The raters are "rater1", "rater2".': "possible"
    }


def test_each_set_of_columns_that_agree_is_offered():
    columns = titled("foo|bar", (A, B)) | titled("baz|qux|zot", [rater(9, labels="uv", start=n) for n in (0, 9, 18)])
    assert raters(columns) == ["baz, qux, zot", "foo, bar"]


def test_at_most_three_sets_are_offered():
    titles = ["fa|fe", "ga|ge", "ha|he", "ka|ke"]
    columns = {k: v for n, own in enumerate(titles) for k, v in titled(own, pair(0.6, 20, [f"u{n}", f"v{n}"])).items()}
    assert raters(columns) == ["fa, fe", "ga, ge", "ha, he"]


def test_facts_that_share_a_scale_are_no_raters():
    assert raters({"sex": "1122" * 25, "foo": "12" * 50, "bar": "1" * 50 + "2" * 50}) == ["foo, bar"]


def test_more_than_forty_raters():
    names = [f"{a}{b}" for a in "bcdfghjkl" for b in "aeiou"]
    columns = {f"{name}x": rater(2, 20, start=n % 18) for n, name in enumerate(names)} | {"ward": "uv" * 10}
    (found,) = offered(columns, "wide")
    assert found.endswith("and 33 more.")


@pytest.mark.parametrize(("items", "found"), [(19, ["rater1, rater2"]), (20, [])])
def test_in_a_few_rows_every_label_may_differ(items, found):
    assert raters({"rater1": ids(items), "rater2": ids(items)}) == found


def test_remarks_are_raters_if_nothing_else_is():
    assert raters({"status_1": A, "status_2": B}) == raters({"status_1": A, "status_2": B, "ward": "uuvv" * 25}) != []
    assert raters({"foo": A, "bar": B, "status": C}) == ["foo, bar"]


def test_a_rater_who_is_never_outvoted_may_be_the_final_decision():
    columns = titled("rater1|rater2|rater3", [rater(10), rater(10, start=10), rater(0)])
    assert raters(columns) == ["rater1, rater2", "rater1, rater2, rater3", "rater1, rater2"]


@pytest.mark.parametrize(
    ("third", "is_read"), [("arm", False), ("pair_id", False), ("n of raters", False), ("baz", True)]
)
def test_columns_that_are_never_raters(third, is_read):
    assert raters({"foo": rater(10, start=20), "bar": B, third: C})[0] == "foo, bar" + f", {third}" * is_read


def test_a_series_that_names_raters_comes_first_then_a_tagged_one_then_the_longest():
    def own(titles, labels):
        return titled(titles, [rater(4, 40, labels, start=n) for n in (0, 4, 8)])

    columns = (
        own("p_ka|p_ko", "ab") | own("q_ki|q_ku|q_ke", "cd") | own("s_1|s_2", "ef") | own("t nurse|t doctor", "gh")
    )
    assert raters(columns) == ["t nurse, t doctor", "s_1, s_2", "q_ki, q_ku, q_ke"]


def test_a_series_that_neither_agrees_nor_is_tagged_is_no_panel():
    assert raters({"p_ka": "uv" * 50, "p_ko": "uuvv" * 25, "rater1": A, "rater2": B}) == ["rater1, rater2"]


@pytest.mark.parametrize("titles", ["rater1|judge2", "Dr Ana|nurse 2"])
def test_numbers_and_names_make_titled_raters_sure(titles):
    assert support(titled(titles, pair(-0.6, labels="01")), "wide") == "sure"


def test_a_doubted_column_does_not_weaken_the_others():
    found = offered({"ana": A, "ben": rater(10, start=20), "source": C}, "wide")
    assert set(found.values()) == {"likely"}


@pytest.mark.parametrize("third", ["label", "biopsy", "source"])
def test_beside_two_trades_only_a_person_is_a_third(third):
    assert raters({"nurse": A, "doctor": B, third: C}) == ["nurse, doctor"]


@pytest.mark.parametrize(("distinct", "expected"), [(180, "possible"), (179, "likely")])
def test_two_numberings_are_no_raters(distinct, expected):
    old = [10 * (n % distinct) for n in range(200)]
    assert support({"foo": old, "bar": [n + 1 for n in old]}, "wide") == expected


@pytest.mark.parametrize(("apart", "expected"), [(12, "likely"), (16, "possible")])
def test_columns_at_different_levels_may_be_questions(apart, expected):
    columns = {
        name: [n * 7 % 30 + at * apart / 2 + 0.1 for n in range(90)] for at, name in enumerate(("ana", "ben", "cy"))
    }
    assert support(columns, "wide") == expected


def test_two_columns_of_one_numbered_rater_leave_a_doubt():
    assert (
        support(titled("obs1_first|obs1_second|obs2", [rater(10, start=n) for n in (0, 10, 20)]), "wide") == "possible"
    )


def test_an_arm_is_no_rater_however_well_it_agrees():
    assert raters({"foo": A, "bar": B, "arm": A}) == ["foo, bar"]


def test_the_references_labels_are_categories_too(drafted):
    assert drafted({"rater1": A, "rater2": B, "gold": ["z", *A[1:]]}).keys["categories"] == ["x", "y", "z"]


def test_one_name_does_not_make_the_other_titles_odd():
    assert raters(titled("ana|foo|bar", [rater(10, start=n) for n in (0, 10, 20)])) == ["ana, foo, bar"]


@pytest.mark.parametrize(
    ("kappa", "items", "is_linked"), [(0.2, 60, True), (0.2, 40, False), (0.16, 200, True), (0.14, 200, False)]
)
def test_beside_a_panel_other_columns_must_agree_to_be_offered(kappa, items, is_linked):
    columns = titled("rater1|rater2", pair(0.6, items)) | titled("foo|bar", pair(kappa, items, "uv"))
    assert ("foo, bar" in raters(columns)) is is_linked


def test_a_number_that_does_not_agree_is_no_third_of_a_series():
    assert raters(titled("A|B|cy", [rater(2, 40, "12"), rater(2, 40, "12", 2), "1122" * 10])) == ["A, B"]


def test_an_index_is_no_rater_of_a_few_rows():
    assert raters({"row": range(1, 6), "foo": "13245", "bar": "12354"}) == ["foo, bar"]


def test_one_numbered_title_does_not_make_titled_raters_sure():
    assert support(titled("rater1|nurse", pair(-0.6, labels="01")), "wide") == "possible"


def test_a_series_may_bear_the_name_of_a_question():
    assert support(titled("source_ka|source_ko", pair(0.6, labels="uv")), "wide") == "likely"


def test_columns_without_titles_need_little_agreement(drafted):
    assert not drafted("".join(f"{a},{b}\n" for a, b in zip(*pair(0.2), strict=True))).asks
