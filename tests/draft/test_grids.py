"""Titles of two parts, of which one is the rater; and surveys, whose rows are the raters."""

import pytest

from interjuge.draft.series import series_in
from tests.draft.made import ids, offered, pair, rater, read_as, support, table, titled


def crossed(titles, across, down):
    """Four columns, two by two. Kappa is `across` within each row of titles, and `down` within each column."""
    first, second = round(50 * (1 - across)), round(50 * (1 - down))
    flips = [(), range(first), range(first - second // 2, first - second // 2 + second)]
    flips.append({*flips[1]} ^ {*flips[2]})
    return titled(titles, [["uv"[(n + (n % 100 in {m % 100 for m in own})) % 2] for n in range(100)] for own in flips])


def raters(columns):
    return {words.split(".")[0][15:].replace('"', ""): own for words, own in offered(columns, "grid").items()}


PLAIN, NAMED = "foo_ka|foo_ko|bar_ka|bar_ko", "foo_rater1|foo_rater2|bar_rater1|bar_rater2"


@pytest.mark.parametrize(
    ("titles", "across", "down", "found"),
    [
        (PLAIN, 0.8, 0, ("sure", "possible")),
        (PLAIN, 0.8, 0.48, ("sure", "sure")),
        (PLAIN, 0.8, 0.44, ("sure", "possible")),
        (PLAIN, 0.52, 0.24, ("sure", "possible")),
        (PLAIN, 0.48, 0.24, ("sure", "sure")),
        (PLAIN, 0.24, 0.16, ("sure", "possible")),
        (PLAIN, 0.16, 0, ("possible", "possible")),
        ("foo_pre|foo_post|bar_pre|bar_post", 0.8, 0, ("possible", "possible")),
        ("foo day1|foo day2|bar day1|bar day2", 0.8, 0, ("possible", "possible")),
        # Titles decide, unless the cells say the opposite.
        (NAMED, 0.8, 0.8, ("certain", "possible")),
        (NAMED, 0.24, 0.8, ("certain", "possible")),
        (NAMED, 0.16, 0.8, ("certain", "certain")),
        (NAMED, 0.16, 0.44, ("certain", "certain")),
        (NAMED, 0.16, 0.4, ("certain", "possible")),
        ("nurse_r1|nurse_r2|doctor_r1|doctor_r2", 0.8, 0.56, ("certain", "certain")),
        ("nurse_r1|nurse_r2|doctor_r1|doctor_r2", 0.8, 0.52, ("certain", "possible")),
    ],
)
def test_which_part_of_a_title_is_the_rater(titles, across, down, found):
    by_raters = raters(crossed(titles, across, down))
    is_across = {names: names[:3] not in ("foo", "nur") for names in by_raters}
    assert tuple(by_raters[names] for names in sorted(by_raters, key=is_across.get, reverse=True)) == found


def test_the_columns_of_one_rater_are_no_grid_of_raters():
    assert raters(crossed(PLAIN, 0.8, 0) | {"annotator": "z" * 100})["ka, ko"] == "possible"


def test_a_grid_with_a_reference_remarks_and_a_consensus_for_one_question(drafted):
    columns = crossed("foo_nurse|foo_doctor|bar_nurse|bar_doctor", 0.8, 0)
    columns |= {"foo_gold": rater(labels="uv"), "bar_gold": rater(labels="uv")}
    columns |= {"foo_final": rater(labels="uv")} | titled("confidence_nurse|confidence_doctor", ["12" * 50] * 2)
    keys = drafted(columns).keys
    assert (keys["raters"], keys["reference"]) == (["nurse", "doctor"], "gold")
    assert {name: own["rating"] for name, own in keys["variables"].items()} == {
        "foo": "foo_{rater}",
        "bar": "bar_{rater}",
    }


def series(titles):
    found = series_in(table(titled(titles, ["uv" * 5] * 9)).columns)
    return {own.pattern: own for own in found}


@pytest.mark.parametrize(
    ("titles", "pattern", "stem", "names_raters"),
    [
        ("pain (ann)|pain (bob)", "pain ({rater})", "pain", False),
        ("pain (ann, cm)|pain (bob, cm)", "pain ({rater}, cm)", "pain cm", False),
        ("ann_pain (cm)|bob_pain (cm)", "{rater}_pain (cm)", "pain (cm)", False),
        ("(ann) pain|(bob) pain", "({rater}) pain", "pain", False),
        ("pain coder 1|pain coder 2", "pain coder {rater}", "pain coder", True),
        ("pain_nurse|pain_doctor|pain_gold|pain_final", "pain_{rater}", "pain", True),
        ("pain_nurse|pain_final", "pain_{rater}", "pain", False),
        ("pain_nurse|pain_bob", "pain_{rater}", "pain", False),
        ("q1_coder2|q2_coder2", "q{rater}2", "q 2", False),
        ("A|B", "{rater}", "", False),
        ("rater 1|judge 2", "{rater}", "", True),
        ("x a b c|x d e f", "x {rater}", "x", False),
    ],
)
def test_a_series_of_titles(titles, pattern, stem, names_raters):
    own = series(titles)[pattern]
    assert (own.stem, own.names_raters) == (stem, names_raters)


@pytest.mark.parametrize(
    ("form", "is_series"),
    [
        ("x {0} {0} {0} {0}", False),
        ("{} " + "w " * 20, True),
        ("w {} " + "w " * 20, True),
        ("w " * 20 + "{}", True),
        ("w " * 20 + "{} w", True),
        ("w " * 6 + "{}" + " w" * 7, True),
        ("w " * 7 + "{}" + " w" * 7, False),
        ("{}", False),
    ],
)
def test_the_place_of_the_rater_in_a_long_title(form, is_series):
    assert bool(series("|".join(form.format(name) for name in ("ann", "bob")))) is is_series


def survey(title="v{}", items=8, people=5, who="name", labels="uv"):
    """Everyone agrees, but that each of them errs on one item."""
    cells = [[labels[(item + (item == own)) % 2] for own in range(people)] for item in range(items)]
    return {who: ids(people)} | {title.format(n + 1): own for n, own in enumerate(cells)}


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (survey(), "likely"),
        (survey(items=7), "possible"),
        (survey(items=7, who="respondent"), "likely"),
        (survey("Case {}", 7), "likely"),
        (survey(people=8), "likely"),
        (survey(people=9), "possible"),
        (survey(who="patient"), "possible"),
        (survey(who="Record ID"), "likely"),
        (survey() | {"image": "aabba"}, "possible"),
        (survey() | {"image": "aabbc"}, "likely"),
        (survey() | {"pair_id": "aabba"}, "possible"),
        (survey() | {"image": "aaaaa"}, "likely"),
        (survey("Case {}", 3, 2), "possible"),
        (survey("Case {}", 2), None),
        (survey("Case {}", 8, 1), None),
        (survey("v{}", 3, 2), None),
    ],
)
def test_a_row_for_each_rater(columns, expected):
    assert support(columns, "rows") == expected


@pytest.mark.parametrize(
    ("before", "after", "counts"),
    [
        *(({}, {title: "uvuvu"}, [8]) for title in ("id", "total", "status", "nurse", "sex")),
        ({}, {"foo": "uvuvu"}, [8, 9]),
        ({"foo": "uvuvu"}, {}, [8, 9]),
        ({}, {"foo": "uvuvw"}, [8]),
        ({}, {"foo": "stttt", "bar": "uvuvu"}, [8]),
        ({"bar": "uvuvu", "foo": "stttt"}, {}, [8]),
        ({}, {"foo": "?????"}, [8]),
        ({}, {"extra 1": "uvuvu"}, [9]),
    ],
)
def test_columns_beside_the_numbered_items(before, after, counts):
    (who, names), *items = survey().items()
    found = offered({who: names} | before | dict(items) | after, "rows")
    assert [int(words.split()[1]) for words in found] == counts


def test_numbered_texts_are_items():
    assert list(offered(survey("Text {}"), "rows")) == [
        'The 8 items are "Text 1", "Text 2", "Text 3", "Text 4", and 4 more.'
    ]


@pytest.mark.parametrize("labels", ["uv", (1.5, 7.5)])
def test_items_with_titles_of_their_own(labels):
    cells = list(survey(labels=labels).values())[1:]
    columns = {"respondent": ids(5)} | titled("ba|be|bi|bo|bu|da|de|di", cells) | {"do": "sssss", "du": "kllll"}
    assert offered(columns, "rows") == {'The 8 items are "ba", "be", "bi", "bo", and 4 more.': "likely"}


@pytest.mark.parametrize(
    ("form", "item"), [("Case {} - {}", "Case 1"), ("{1} [Case {0}]", "Case 1"), ("{1}_{0}", "1")], ids=str
)
def test_two_questions_for_each_item(drafted, form, item):
    columns = {
        name: own for v in ("tone", "size") for name, own in survey(form.format("{}", v), who="respondent").items()
    }
    found = drafted(columns)
    assert (found.keys["items"][0], found.keys["columns"]) == (item, {"rater": "respondent"})
    assert (list(found.keys["variables"]), 'The variables are "tone", "size".' in found.text) == (
        ["tone", "size"],
        True,
    )


def test_the_references_labels_are_categories_too(drafted):
    columns = crossed("foo_nurse|foo_doctor|bar_nurse|bar_doctor", 0.8, 0)
    columns |= {"foo_gold": ["w", *rater(labels="uv")[1:]], "bar_gold": rater(labels="uv")}
    assert drafted(columns).keys["variables"]["foo"]["categories"] == ["u", "v", "w"]


def on_its_own_scale(titles, kappa, labels):
    """Pairs of columns that agree, each pair on other labels."""
    cells = [own for first in labels for own in pair(kappa, labels=[first, first * 2])]
    return titled(titles, cells)


@pytest.mark.parametrize(("kappa", "expected"), [(0.28, "sure"), (0.24, "possible")])
def test_a_grid_without_a_rival(kappa, expected):
    assert raters(on_its_own_scale(PLAIN, kappa, "kl")) == {"ka, ko": expected}


@pytest.mark.parametrize(("questions", "found"), [(3, ["ka, ko", "mi, mu"]), (4, ["ka, ko"])])
def test_a_grid_of_half_the_size_of_another_is_not_offered(questions, found):
    titles = "|".join(f"{v}_{who}" for v in ("foo", "bar", "baz", "qux")[:questions] for who in ("ka", "ko"))
    columns = on_its_own_scale(titles, 0.8, "abcd") | on_its_own_scale("zot_mi|zot_mu|zip_mi|zip_mu", 0.8, "ef")
    assert raters(columns) == dict.fromkeys(found, "sure")


def test_one_question_is_no_grid():
    assert raters(on_its_own_scale("foo_ka|foo_ko", 0.8, "k")) == {}


def test_the_cells_may_belie_the_titles_of_either_part():
    assert set(raters(crossed("rater1_foo|rater1_bar|rater2_foo|rater2_bar", 0.8, 0.16)).values()) == {"certain"}


@pytest.mark.parametrize(("others", "counts"), [(3, [8, 11]), (4, [12])])
def test_seven_numbered_titles_in_ten_are_the_items(others, counts):
    columns = survey() | dict.fromkeys(["ba", "be", "bi", "bo"][:others], "uvuvu")
    assert [int(words.split()[1]) for words in offered(columns, "rows")] == counts


@pytest.mark.parametrize(("who", "named"), [("respondent", "respondent"), ("name", "name")])
def test_the_column_that_names_the_rows(drafted, who, named):
    first = {"started": [f"10:0{n}" for n in range(5)], "thing": ids(5, 9)} if who == "respondent" else {}
    assert drafted(first | survey(who=who)).keys["columns"] == {"rater": named}


def test_items_that_a_label_links_in_a_chain():
    cells = ["aaaab", "bbbbb", "ccccc", "ccccb", "ddddc", "aaaaa"]
    columns = {"row": range(5), "respondent": ids(5)} | titled("ba|be|bi|bo|bu|da", cells)
    assert list(offered(columns, "rows")) == ['The 6 items are "ba", "be", "bi", "bo", and 2 more.']


def test_columns_on_other_scales_make_no_series():
    assert series_in(table({"pain_ann": "uv" * 5, "pain_bob": "kl" * 5}).columns) == []


def test_numbered_questions_on_other_scales_make_no_series():
    scores = [[1, 2, 1, 2], [80, 90, 70, 60]]
    assert series_in(table(titled("q1|q2", scores)).columns) == []
    assert series_in(table(titled("judge1|judge2", scores)).columns) != []


@pytest.mark.parametrize("title", ["time {}", "id {}", "total {}", "nurse {}"])
def test_numbered_columns_that_are_no_items(title):
    assert support(survey(title, who="respondent"), "rows") is None


@pytest.mark.parametrize(
    "extra",
    [
        {"v9": [f"10:0{n}" for n in range(5)]},
        {"v9": "?????"},
    ],
)
def test_a_numbered_column_that_holds_no_ratings(extra):
    assert [words[:11] for words in offered(survey() | extra, "rows")] == ["The 8 items"]


@pytest.mark.parametrize("title", ["id", "total", "status", "nurse"])
def test_such_titles_are_no_items_among_unnumbered_ones(title):
    cells = list(survey().values())[1:]
    columns = {"respondent": ids(5)} | titled(f"ba|be|bi|{title}|bu|da|de|di", cells)
    assert [words[:11] for words in offered(columns, "rows")] == ["The 7 items"]


@pytest.mark.parametrize(("people", "count"), [(9, "9"), (10, "8")])
def test_among_few_raters_an_item_may_have_all_its_labels_differ(people, count):
    assert [words[4] for words in offered(survey("Case {}", people=people) | {"Case 9": ids(people, 50)}, "rows")] == [
        count
    ]


def test_only_a_first_column_that_counts_up_is_an_index():
    cells = list(survey(labels="12", people=3).values())[1:]
    columns = {"row": "123"} | titled("|".join(f"Case {n}" for n in range(8)), cells) | {"Case 8": "123"}
    (found,) = read_as(columns, "rows")
    assert (len(found.keys["items"]), found.columns) == (9, {"rater": "row"})


@pytest.mark.parametrize("title", ["respondent", "pair_id"])
def test_a_column_that_repeats_names_no_rater(title):
    columns = survey("Case {}", people=10)
    (found,) = read_as(columns | {"name": "k" * 10, title: ids(9) + ids(1)}, "rows")
    assert found.columns == {}


@pytest.mark.parametrize(("others", "counts"), [(3, [5, 3]), (2, [5])])
def test_a_second_block_of_items_on_other_labels(others, counts):
    first, second = (list(survey(labels=labels).values())[1:] for labels in ("uv", "kl"))
    columns = (
        {"respondent": ids(5)} | titled("ba|be|bi|bo|bu", first) | titled("|".join(["da", "de", "di"][:others]), second)
    )
    assert [
        len(own.keys["items"]) for own in read_as(columns | dict.fromkeys(["fa", "fe", "fi"], "sssss"), "rows")
    ] == counts


def test_a_block_of_half_the_items_of_another_is_not_offered():
    first, second = (list(survey(labels=labels).values())[1:] for labels in ("uv", "kl"))
    columns = {"respondent": ids(5)} | titled("ba|be|bi|bo|bu|by", first) | titled("da|de|di", second)
    assert [len(own.keys["items"]) for own in read_as(columns, "rows")] == [6]


@pytest.mark.parametrize(
    ("who", "step", "expected"),
    [("name", 2, "likely"), ("name", 3, "possible"), ("respondent", 3, "likely"), ("respondent", 5, "possible")],
)
def test_rows_that_differ_in_level_may_be_items(who, step, expected):
    """The columns rise by 2 each, and the rows by `step`. Their variances are 21, and 8, 18 or 50."""
    columns = {who: ids(5)} | {f"v{n}": [2 * n + step * row + 0.5 for row in range(5)] for n in range(8)}
    assert support(columns, "rows") == expected


def test_the_question_that_agrees_best_speaks_for_the_survey():
    columns = survey("Case {} - tone", who="respondent") | {
        f"Case {n} - size": "klklm"[n % 5 :] + "klklm"[: n % 5] for n in range(1, 9)
    }
    assert support(columns, "rows") == "likely"


def test_columns_of_names_make_no_grid():
    people = [["abc"[(n + seat) % 3] for n in range(100)] for seat in (0, 1)]
    assert raters(on_its_own_scale("foo_1|foo_2", 0.8, "k") | titled("by_1|by_2", people)) == {}
