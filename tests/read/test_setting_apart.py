"""Who and what stays when candidates, earlier rounds and repeats are set apart. The data are synthetic."""

import pytest

from tests.read.loading import LONG, OWN, SCORES, WIDE, XY


def with_columns(keys, **columns):
    return keys | {"columns": keys["columns"] | columns}


BY_RATER = XY | {"columns": {"item": "id", "rater": "who"}}


def test_a_candidate_takes_the_configs_spelling_and_leaves_its_group(read):
    text = "id,who,v,g / 1,a,x,t / 1,bot,x,t / 1,c,y,s / 1,d,x,t / 1,gold,x,u / 1,llm,y,w / 1,e,y, / 2,gold,y,s"
    found = read(text, with_columns(LONG, rater_group="g"), candidates=["LLM", "Bot"], reference="gold")
    assert (found.raters, found.data.trial.ratings.raters) == ("a c d e gold", ("a", "Bot", "c", "d", "e", "LLM"))
    assert list(found.dataset.rater_groups.items()) == [("t", ("a", "d")), ("s", ("c",))]


def test_a_listed_group_without_raters_is_none(read):
    text = "id,who,v,g / 1,a,x,t / 1,c,y,s / 1,d,x,t"
    found = read(text, with_columns(LONG, rater_group="g"), rater_groups=["s", "none yet", "t"])
    assert list(found.dataset.rater_groups.items()) == [("s", ("c",)), ("t", ("a", "d"))]


def test_what_only_a_candidate_gave_is_no_level_of_the_panel(read):
    text = "id,who,p,q / 1,A,3,y / 1,M,1,x;y / 1,Z,5,z / 2,A,5,z / 2,M,4,y;z / 2,Z,7, / 3,M,8,x"
    variables = {"p": {"type": "continuous"}, "q": {"type": "multilabel", "categories": [*"xyz"]}}
    found = read(text, {"columns": BY_RATER["columns"]}, variables=variables, candidates=["M"])
    scores, sets = found.dataset.variables
    assert (scores.ratings.scores.tolist(), scores.ratings.levels) == ([3, 5, 7], 3)
    assert (sets.label_sets, sets.ratings.levels) == ((set(), {0}, {1}, {2}), 4)
    assert (found.items(0), found.items(1)) == ("1: A=3 Z=5 / 2: A=5 Z=7", "1: A=y Z=z / 2: A=z")
    assert scores.trial.ratings.scores.tolist() == [1, 3, 4, 5, 7, 8]


def test_a_candidate_may_be_tried_on_one_variable_only(read):
    text = "id,who,p,q / 1,A,x,x / 1,B,y,x / 1,M,x, / 1,N,,y"
    found = read(text, BY_RATER, variables=["p", "q"], candidates=["M", "N"])
    assert [data.trial.ratings.rater.tolist() for data in found.dataset.variables] == [[0, 1, 2], [0, 1, 3]]


def test_means_are_taken_within_an_occasion_and_the_references_are_not_counted(read):
    given = {("A", 1): [1, 2, 6], ("A", 2): [4, 6], ("G", 1): [7], ("Z", 1): [1, 1, 2, 4], ("Z", 2): [8, 9]}
    rows = [f"1,{who},{when},{score}" for (who, when), own in given.items() for score in own]
    keys = with_columns(LONG | SCORES, occasion="t")
    found = read(" / ".join(["id,who,t,v", *rows[::-1]]), keys, reference="G", duplicates="mean")
    ratings, account = found.data.ratings, found.account
    assert ratings.scores[ratings.value].tolist() == [3, 5, 7, 2, 8.5]
    assert (account.averaged, account.places, account.repeats, account.used) == ((2, 4), 12, 7, 5)


def test_repeats_and_blanks_count_as_often_as_their_rows(read):
    text = "id,who,v,n / 1,A,w,3 / 1,B,x,3 / 1,B,y,3 / 2,A,y,2 / 2,B,,2 / 2,C,y,2 / 3,C,x,5"
    account = read(text, with_columns(LONG, frequency="n"), duplicates="last", exclude=["C"], recode={"w": "x"}).account
    assert (account.rows, account.kept_rows, account.left_out) == (7, 5, {"other_raters": 2})
    assert (account.places, account.missing, account.repeats, account.used) == (13, 2, 3, 8)
    assert (account.recoded, account.excluded_ratings) == ({"w": 3}, 7)


def test_each_variable_has_its_own_marks_for_what_the_excluded_did_not_rate(read):
    text = "id,who,p,q / 1,A,x,x / 1,B,x,x / 1,C,?,? / 1,D,?,- / 2,D,-,?"
    variables = {"p": {"missing": ["?"]}, "q": {"missing": ["-"]}}
    found = read(text, BY_RATER, variables=variables, exclude=["D", "c"])
    assert [(own.account.excluded_raters, own.account.excluded_ratings) for own in found.dataset.variables] == [
        (2, 1),
        (2, 2),
    ]


def test_the_commonest_spelling_is_found_in_every_seat_and_by_frequency(read):
    text = "a,p,b,q,n / ANN,x,BOB,x,1 / ANN,x,BOB,y,1 / bob,y,ann,y,3"
    assert read(text, XY, columns={"rater": ["a", "b"], "rating": ["p", "q"], "frequency": "n"}).raters == "ann bob"


ROUNDS = with_columns(LONG, round="r") | {"cumulative": True}
LATE = "r,id,who,v / 1,1,A,x / 1,1,Z,y / 2,1,A,x / 2,1,C,x / 2,2,A,y / 2,2,Z,y"


@pytest.mark.parametrize(
    ("keys", "raters"),
    [
        ({}, "A Z"),
        ({"raters": ["A", "C", "Z"]}, "A C Z"),
        ({"reference": "C"}, "A C Z"),
        ({"rater_groups": {"s": ["A"], "t": ["C", "Z"]}}, "A C Z"),
    ],
)
def test_one_who_only_added_to_an_earlier_round_is_no_rater_unless_the_config_names_them(read, keys, raters):
    found = read(LATE, ROUNDS | keys, overlap="partial")
    assert (found.raters, found.items()) == (raters, "1 1: A=x Z=y / 2 2: A=y Z=y")
    assert found.account.left_out == {"changed_later": 1, "earlier_rounds": 1}


def test_a_candidate_does_not_make_a_pair(read):
    text = "r,id,A,B,M / 1,1,x,x,x / 1,2,y,,y / 2,1,x,x,x / 2,2,y,x,y"
    found = read(text, with_columns(WIDE, round="r"), raters=[*"ABM"], candidates=["M"], cumulative=True)
    assert found.items() == "1 1: A=x B=x / 2 2: A=y B=x"


def test_an_item_has_its_own_round_in_each_arm(read):
    rows = ["1,u,1,x,y", "1,w,1,x,", "2,u,1,y,x", "2,w,1,y,x", "3,u,1,x,y", "3,w,1,x,y", "3,w,2,x,x"]
    keys = with_columns(WIDE, round="r", arm="g")
    found = read(" / ".join(["r,g,id,A,B", *rows]), keys, cumulative=True, same_items=False)
    assert found.items() == "1 u 1: A=x B=y / 1 w 2: A=y B=x / 2 w 3: A=x B=x"
    assert found.account.left_out == {"changed_later": 2, "earlier_rounds": 2}


def test_one_more_anonymous_rating_of_the_same_label_is_a_later_change(read):
    rows = ["1,1,x", "1,1,y", "2,1,y", "2,1,x", "2,1,x", "2,2,x", "2,2,x", "3,1,x", "3,3,y", "3,3,y"]
    keys = XY | {"raters": "anonymous", "columns": {"item": "id", "round": "r"}, "cumulative": True}
    assert read(" / ".join(["r,id,v", *rows]), keys).account.left_out == {"changed_later": 1, "earlier_rounds": 3}


@pytest.mark.parametrize(("again", "is_copy"), [("xx xx yy xy yx", True), ("xx xy yy xy yx", False)])
@pytest.mark.parametrize("order", ["pq", "qp"])
def test_a_round_repeats_the_last_only_if_every_variable_does(read, again, is_copy, order):
    """Only q has any disagreement or variety."""
    given = enumerate(("xx xx yy xy yx", again), 1)
    rows = [f"{r},{n},x,x,{a},{b}" for r, own in given for n, (a, b) in enumerate(own.split())]
    keys = with_columns(WIDE, round="r") | {"same_items": True, "variables": list(order)}
    found = read(" / ".join(["r,id,p_A,p_B,q_A,q_B", *rows]), keys)
    assert found.gives('d.csv, lines 2 and 7: round "2" repeats the ratings of round "1" on 5 of' if is_copy else "")


def test_other_raters_may_give_the_ratings_of_the_last_round(read):
    pairs = list(enumerate(["xx", "xx", "yy", "xy", "yx"]))
    rows = [
        f"{r},{n},{names[at]},{own[at]}" for r, names in ((1, "AB"), (2, "CD")) for n, own in pairs for at in (0, 1)
    ]
    assert read(" / ".join(["r,id,who,v", *rows]), with_columns(LONG, round="r"), same_items=True).account.used == 20


def test_a_raters_files_are_paired_by_row_end_to_end(read):
    files = {"A_1.csv": "v / x", "A_2.csv": "v / y / x", "B_1.csv": "v / y / y", "B_2.csv": "v / x"}
    assert read(files, XY, ratings="{rater}_*.csv", pair_by="row").items() == (
        "line 2: A=x B=y / line 2: A=y B=y / line 3: A=x B=x"
    )


def test_rows_without_ids_are_items_of_their_own_file_on_each_occasion(read):
    files = {"a.csv": "1,2 / x,y / , / y,y", "b.csv": "2,1 / x,y"}
    found = read(files, XY, ratings=list(files), occasions=[1, 2])
    assert found.items() == "line 2: 1=x 2=y / line 4: 1=y 2=y / line 2: 1=y 2=x"


def test_each_file_borrows_only_what_it_lacks(read):
    files = {
        "A.csv": "id,v,r,g / 1,x,1,u / 1,y,2,w / 2,x,2,u",
        "B.csv": "id,v,r / 2,y,2 / 1,x,2 / 1,y,1",
        "C.csv": "id,v,g / 1,y,w / 1,x,u / 2,x,u",
    }
    assert read(files, with_columns(OWN, round="r", arm="g"), same_items=True).items() == (
        "1 u 1: A=x B=y C=x / 1 w 2: A=y B=x C=y / 2 u 2: A=x B=y C=x"
    )


def test_the_ids_of_the_reference_are_counted_once_whatever_their_arms(read):
    rows = [f"{n},{arm},x,y" for n in "abcd" for arm in "uw"]
    files = {"d.csv": " / ".join(["id,g,A,B", *rows]), "t.csv": "id,T / a,x / e,x / f,x / g,x / h,x"}
    found = read(files, with_columns(WIDE, arm="g"), same_items=True, reference={"file": "t.csv", "column": "T"})
    assert found.gives("t.csv, line 3: only 1 of the reference's 5 ids")


def test_one_raters_reference_may_come_before_them(read):
    text = "id,who,t,v / 1,zoe,b,x / 1,zoe,a,y / 1,gold,,x / 2,zoe,c,x / 2,zoe,a,x / 2,gold,b,y / 2,gold,c,"
    found = read(text, with_columns(LONG, occasion="t"), reference="gold")
    assert (found.items(), found.data.ratings.retested) == ("1: a=y b=x gold=x / 2: a=x c=x gold=y", "zoe")
    assert (found.account.places, found.account.missing) == (6, 0)


@pytest.mark.parametrize(("keys", "is_doubted"), [({}, True), ({"reference": "C"}, False)])
def test_the_reference_may_miss_the_first_occasion(read, keys, is_doubted):
    text = "id,who,t,v / 1,A,1,x / 1,B,1,x / 1,A,2,y / 1,C,2,y"
    found = read(text, with_columns(LONG, occasion="t") | keys)
    assert found.gives('d.csv, line 5: "C" gave no rating on the first occasion' if is_doubted else "")


@pytest.mark.parametrize(("last", "notes", "items"), [("Extra case,,,x,y", 0, 6), ("Checked by me,,,,", 1, 5)])
def test_a_last_row_that_only_the_second_variable_rates_is_no_note(read, last, notes, items):
    rows = [f"P{n},u,w,x,y" for n in range(5)]
    variables = {"p": {"categories": ["u", "w"]}, "q": XY}
    text = " / ".join(["id,p_A,p_B,q_A,q_B", *rows, ",,,,", last])
    account = read(text, WIDE, categories=None, variables=variables).account
    assert (account.left_out.get("notes", 0), account.kept_rows, account.empty_rows) == (notes, items, 1)
