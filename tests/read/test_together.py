"""Reading where features meet: a reference, candidates, occasions, rounds and arms, a few rows at a time."""

import pytest

from interjuge import InputError
from tests.read.loading import LONG, OWN, SCORES, WIDE, XY


def with_columns(keys, **columns):
    return keys | {"columns": keys["columns"] | columns}


def test_the_reference_counts_on_whichever_occasion_it_comes(read):
    text = "id,who,t,v / 1,A,1,x / 1,B,1,y / 1,A,2,y / 1,G,2,y / 2,A,1,y / 2,B,1,y / 2,G,1,x / 2,G,2,y"
    assert read(text, with_columns(LONG, occasion="t"), reference="G").items() == "1: A=x B=y G=y / 2: A=y B=y G=x"


@pytest.mark.parametrize(
    ("keys", "reason"), [({"candidates": ["M"]}, "candidates"), ({"exclude": ["M"]}, "other_raters")]
)
def test_a_true_label_keeps_no_row_of_a_rater_who_is_set_apart(read, keys, reason):
    text = "id,who,v,g / 1,A,x,x / 1,B,y,x / 1,M,y,x / 2,A,y,y / 2,B,y,y / 3,M,x,y"
    found = read(text, LONG, reference={"column": "g"}, **keys)
    assert (found.items(), found.account.kept_rows) == ("1: A=x B=y g=x / 2: A=y B=y g=y", 4)
    assert found.account.left_out.get(reason, 2) == 2


def test_a_candidate_is_tried_where_two_of_the_panel_rated_and_the_reference_is_not_one(read):
    text = "id,A,B,M,G / 1,x,y,x,x / 2,y,y,x, / 3,x,,y,x / 4,,y,y,y"
    found = read(text, WIDE, raters=["A", "B", "M"], candidates=["M"], reference="G")
    assert (found.data.trial.ratings.frequency.sum(), found.data.trial.ratings.raters) == (2, ("A", "B", "M"))


def test_a_row_with_an_empty_seat_stays_when_a_candidate_is_set_apart(read):
    found = read("id,A,B,M / 1,x,y,x / 2,,,y / 3,y,y,", WIDE, raters=["A", "B", "M"], candidates=["M"])
    assert found.items() == "1: A=x B=y / 2: / 3: A=y B=y"


def test_a_rating_from_before_an_items_own_round_is_no_later_change(read):
    text = "r,id,A,B / 1,1,x,y / 1,2,x, / 2,1,x,y / 2,2,y,y / 3,1,y,y / 3,2,y,y / 3,3,x,x"
    found = read(text, with_columns(WIDE, round="r"), cumulative=True)
    assert found.items() == "1 1: A=x B=y / 2 2: A=y B=y / 3 3: A=x B=x"
    assert found.account.left_out == {"changed_later": 1, "earlier_rounds": 3}


def test_an_item_belongs_to_the_round_in_which_a_single_rater_meets_the_reference(read):
    text = "r,id,A,G / 1,1,x,y / 1,2,x, / 2,1,x,y / 2,2,x,x"
    found = read(text, with_columns(WIDE, round="r"), raters=["A"], reference="G", cumulative=True)
    assert found.items() == "1 1: A=x G=y / 2 2: A=x G=x"


def test_means_that_are_equal_on_paper_are_one_score(read):
    text = "id,who,v / 1,A,0.1 / 1,A,0.2 / 1,B,0.15 / 2,A,0.7 / 2,B,0.6 / 2,B,0.8"
    assert read(text, LONG | SCORES, duplicates="mean").data.ratings.scores.tolist() == [0.15, 0.7]


def test_means_that_are_all_zero(read):
    text = "id,who,v / 1,A,-1 / 1,A,1 / 1,B,0 / 2,A,0 / 2,B,0"
    assert read(text, LONG | SCORES, duplicates="mean").data.ratings.scores.tolist() == [0]


@pytest.mark.parametrize(("same_items", "is_shared"), [(True, True), (None, False), (False, False)])
def test_rows_paired_in_each_round_are_the_same_items_only_if_the_config_says_so(read, same_items, is_shared):
    files = {"1/A.csv": "v / x / y", "1/B.csv": "v / x / x", "2/A.csv": "v / y / y", "2/B.csv": "v / y / x"}
    found = read(files, XY, ratings="{round}/{rater}.csv", pair_by="row", same_items=same_items)
    assert (found.data.ratings.frequency.sum(), found.trace.items.identity is not None) == (4, is_shared)


def test_a_gap_that_every_file_has_is_no_item(read):
    files = {"A.csv": "v,n / x,1 / , / y,1 / x,1", "B.csv": "v,n / y,1 / , / y,1 / x,1"}
    found = read(files, XY, ratings="{rater}.csv", pair_by="row", columns={"rating": "v"})
    assert (found.data.ratings.frequency.sum(), found.account.missing, found.account.empty_rows) == (3, 0, 2)


def test_the_references_file_is_read_plainly_whatever_the_ratings_need(read):
    files = {"d.json": b'{"rows": [{"id": 1, "A": "x", "B": "y"}, {"id": 2, "A": "y", "B": "y"}]}'}
    files["g.json"] = b'[{"id": 2, "G": "x"}, {"id": 1, "G": "y"}]'
    found = read(files, WIDE, records="rows", reference={"file": "g.json", "column": "G"})
    assert found.items() == "1: A=x B=y G=y / 2: A=y B=y G=x"


def test_an_item_takes_its_arm_and_its_cluster_from_the_files_that_have_them(read):
    files = {"A.csv": "id,v,site,p / 1,x,u,k / 2,y,v,l / 3,x,v,l", "B.csv": "id,v / 3,y / 1,x / 2,y"}
    found = read(files, with_columns(OWN, arm="site", cluster="p"))
    assert found.items() == "1 u: A=x B=x / 2 v: A=y B=y / 3 v: A=x B=y"
    assert len(set(found.data.ratings.cluster.tolist())) == 2


def test_the_rater_of_a_row_of_items_may_be_its_file(read):
    files = {"A.csv": "p1,p2,p3 / x,y,x", "B.csv": "p1,p2,p3 / x,x,y"}
    found = read(files, XY, ratings="{rater}.csv", items=["p1", "p2", "p3"])
    assert found.items() == "p1: A=x B=x / p2: A=y B=x / p3: A=x B=y"


def test_rows_of_items_may_be_anonymous(read):
    found = read("p1,p2 / x,y / x,x / y,x", XY, items=["p1", "p2"], raters="anonymous")
    assert (found.data.ratings.is_anonymous, found.data.ratings.frequency.sum(), found.account.used) == (True, 2, 6)


def test_recoded_ratings_are_counted_where_files_have_unequal_seats(read):
    files = {"a.csv": "id,A,B,C / 1,w,x,w / 2,y,y,x", "b.csv": "id,A,B / 3,x,w / 4,y,y"}
    found = read(files, XY, ratings=list(files), raters="*", columns={"item": "id"}, recode={"w": "x"})
    assert found.account.recoded == {"w": 3}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,1,u / 2,1,u / 2,1,v / 1,1,v", 'd.csv, lines 3 and 4: item "2" is in arm "u" and in arm "v" (2 such items'),
        ("1,1,u / 2,1,v / 1,2,u", 'd.csv, lines 2 and 4: item "1" is in round "1" and in round "2" (1 such item'),
    ],
)
def test_the_first_item_in_two_slices_is_named_with_what_parts_them(read, text, expected):
    rows = " / ".join(f"{row},x,y" for row in text.split(" / "))
    assert read(f"id,r,site,A,B / {rows}", with_columns(WIDE, round="r", arm="site")).gives(expected)


def test_a_stray_item_is_shown_on_its_two_lines(read):
    rows = [f"{item},{when},{'uv'[item % 2]},x,y" for when in (1, 2) for item in range(10)]
    text = " / ".join(["id,r,site,A,B", *rows, "4,2,v,y,y"])
    found = read(text, with_columns(WIDE, round="r", arm="site"), same_items=True, cumulative=False)
    assert found.gives('d.csv, lines 16 and 22: item "4" is in two arms within one round (1 such item')


def test_a_rater_without_a_rating_is_shown_in_their_file(read):
    assert read("id,A,B,C / 1,x,y, / 2,y,y,", WIDE, raters=["A", "B", "C"]).gives(
        'd.csv, lines 2 and 3: "C" gave no rating'
    )


def test_camps_are_shown_with_ids_of_their_own_arm(read):
    rows = [f"u{n},u,{who},x" for n in (1, 2) for who in "ABCD"]
    rows += [f"{camp}{n},v,{who},y" for camp in ("AB", "CD") for n in (1, 2) for who in camp]
    found = read(" / ".join(["id,site,who,v", *rows]), with_columns(LONG, arm="site"))
    assert found.gives('d.csv: the raters form camps…"A" has "AB1", "AB2" (…"C" has "CD1", "CD2" (')


def test_panels_as_arms_are_shown_on_both_lines(read):
    rows = [
        f"{n},{arm},{who},{'xy'[n % 2]}" for arm, panel in (("u", "AB"), ("v", "CD")) for n in (1,) for who in panel
    ]
    found = read(" / ".join(["id,site,who,v", *rows]), with_columns(LONG, arm="site"), same_items=True)
    assert found.gives('d.csv, lines 2 and 4: item "1" is in two arms that have different raters')


def test_each_round_has_its_own_panels(read):
    """The raters change between rounds, and within each they rate in both arms."""
    cases = [(when, arm, who) for when, panel in enumerate(("AB", "CD"), 1) for arm in "uv" for who in panel]
    rows = [f"{n},{when},{arm},{who},{'xy'[n % 2]}" for when, arm, who in cases for n in (1, 2)]
    keys = with_columns(LONG, arm="site", round="r")
    assert read(" / ".join(["id,r,site,who,v", *rows]), keys, same_items=True).gives("")


def test_a_panel_for_each_arm_is_noticed_in_every_round(read):
    cases = [(when, arm, who) for when in (1, 2) for arm, panel in (("u", "AB"), ("v", "CD")) for who in panel]
    rows = [f"{n},{when},{arm},{who},{'xy'[n % 2]}" for when, arm, who in cases for n in (1, 2)]
    keys = with_columns(LONG, arm="site", round="r")
    assert read(" / ".join(["id,r,site,who,v", *rows]), keys, same_items=True).gives("…two arms that have different")


@pytest.mark.parametrize(
    ("most", "expected"), [(3, ""), (2, "d.csv: there are 6 occasions, but no item was rated on more than 2")]
)
def test_occasions_are_dates_unless_one_item_has_half_of_them(read, most, expected):
    cases = [(n, when) for n in range(2, 7) for when in (1, n)] + [(2, 3)] * (most - 2)
    rows = [f"{n},{when},{'xy'[when % 2]},y" for n, when in cases]
    assert read(" / ".join(["id,t,A,B", *rows]), with_columns(WIDE, occasion="t")).gives(expected)


@pytest.mark.parametrize(
    ("disputed", "expected"), [(4, ""), (5, 'd.csv: on the occasion "2", every rating is the same')]
)
def test_a_copied_occasion_takes_five_disputed_items_that_were_read_twice(read, disputed, expected):
    """Each is disputed by three raters, and others were read on the second occasion only."""
    rows = [f"{n},{when},x,y,x" for n in range(disputed) for when in (1, 2)] + [f"{n},2,y,x,y" for n in range(10, 16)]
    keys = with_columns(WIDE, occasion="t") | {"raters": ["A", "B", "C"]}
    assert read(" / ".join(["id,t,A,B,C", *rows]), keys).gives(expected)


@pytest.mark.parametrize("facet", ["round", "occasion"])
@pytest.mark.parametrize(("when", "item", "expected"), [(1, 0, '…"Marai"…"Maria"'), (1, 1, ""), (2, 0, "")])
def test_a_rare_name_is_a_slip_only_where_the_usual_one_is_absent(read, facet, when, item, expected):
    cases = [
        (n, at, who) for n in range(8) for at in (1, 2) for who in ("Maria", "Ben") if (n, at, who) != (0, 1, "Maria")
    ]
    rows = [f"{n},{at},{who},{'xy'[(n + at) % 2]}" for n, at, who in [*cases, (item, when, "Marai")]]
    keys = (
        with_columns(LONG, **{facet: "t"}) | {"overlap": "partial"} | ({"same_items": True} if facet == "round" else {})
    )
    assert read(" / ".join(["id,t,who,v", *rows]), keys).gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (
            "id,who,p,q / 1,A,x,x / 1,B,y,y / 1,A,,y",
            {"variables": ["p", "q"], "columns": {"item": "id", "rater": "who"}},
            'd.csv, variable "q": 1 repeated',
        ),
        ("id,who,v / 1,A,x / 1,B,y / 1,A,y", {}, 'd.csv: 1 repeated…item "1", rater "A": d.csv, lines 2 and 4'),
        (
            "id,t,v / 1,a,x / 1,b,y / 1,b,x",
            {"columns": {"item": "id", "occasion": "t", "rating": "v"}},
            '…item "1", occasion "b": d.csv, lines 3 and 4',
        ),
    ],
)
def test_a_repeat_is_named_by_its_variable_and_by_whose_it_is(read, text, keys, expected):
    assert read(text, LONG | keys).gives(expected)


def test_free_text_is_shown_in_its_own_column(read):
    rows = [f"{n},{'xy'[n % 2]},note {n},x" for n in range(3_000)]
    assert read(" / ".join(["id,A,B,C", *rows]), WIDE, raters=["A", "B", "C"]).gives('d.csv, column "B": ')


def test_stacked_titles_under_a_heading(read):
    text = "Study,, / ,, / id,rater,rater / ,A,B / 1,x,y / 2,y,y"
    found = read(text, WIDE, header_rows=2, raters=["rater A", "rater B"])
    assert found.items() == "1: rater A=x rater B=y / 2: rater A=y rater B=y"


def test_only_the_first_line_may_name_the_separator(read):
    assert read("sep=, / id,A,B / 1,x,y / sep=2,y,y", WIDE).items() == "1: A=x B=y / sep=2: A=y B=y"


def test_one_rater_on_two_rows_makes_no_round_an_items_own(read):
    text = "r,id,who,v / 1,1,A,x / 1,1,A,x / 1,2,A,x / 1,2,B,y / 2,1,A,x / 2,1,B,y / 2,2,A,x / 2,2,B,y"
    found = read(text, with_columns(LONG, round="r"), cumulative=True, duplicates="first")
    assert found.items() == "2 1: A=x B=y / 1 2: A=x B=y"


def test_a_reference_file_serves_an_item_in_each_of_its_arms(read):
    files = {"d.csv": "id,site,A,B / 1,u,x,y / 1,v,y,y / 2,u,x,x / 2,v,x,y", "g.csv": "id,G / 2,x / 1,y / 9,y"}
    found = read(files, with_columns(WIDE, arm="site"), same_items=True, reference={"file": "g.csv", "column": "G"})
    assert found.items() == "1 u: A=x B=y G=y / 1 v: A=y B=y G=y / 2 u: A=x B=x G=x / 2 v: A=x B=y G=x"
    assert found.account.left_out == {"not_rated": 1}


@pytest.mark.parametrize(
    ("shared", "keys", "is_refused"), [(1, {}, True), (1, {"overlap": "partial"}, False), (20, {}, False)]
)
def test_a_reference_that_shares_few_ids_must_be_meant(read, shared, keys, is_refused):
    files = {"d.csv": " / ".join(["id,A,B", *(f"{n},x,y" for n in range(20))])}
    files["g.csv"] = " / ".join(["id,G", *(f"{n + 20 - shared},x" for n in range(20))])
    found = read(files, WIDE | keys, reference={"file": "g.csv", "column": "G"})
    assert found.gives("g.csv…only 1 of the reference's 20 ids" if is_refused else "")


@pytest.mark.parametrize("scale", [1e-20, 1, -1e9])
def test_means_keep_their_figures_at_any_size(read, scale):
    rows = [
        f"{n},{who},{x * scale!r}"
        for n, who, x in [(1, "A", 1.25), (1, "A", 1.5), (1, "B", 2), (2, "A", 3), (2, "B", 4)]
    ]
    scores = read(" / ".join(["id,who,v", *rows]), LONG | SCORES, duplicates="mean").data.ratings.scores
    assert sorted(scores / scale) == pytest.approx([1.375, 2, 3, 4], rel=1e-12)


def test_an_item_in_two_clusters_is_shown_on_both_lines(read):
    text = "id,who,v,p / 1,A,x,k / 2,A,x,k / 1,B,y,k / 2,B,y,l"
    assert read(text, with_columns(LONG, cluster="p")).gives(
        'd.csv, lines 3 and 5: item "2" is in two clusters (1 case'
    )


def test_one_variable_whose_blanks_count_keeps_a_row_without_any_rating(read):
    variables = {"p": {"categories": ["x", ""]}, "q": XY}
    found = read("n,p_A,p_B,q_A,q_B / 1,x,,x,y / 2,,,, / 3,x,x,y,y", {"raters": ["A", "B"]}, variables=variables)
    assert [(data.account.used, data.account.missing) for data in found.dataset.variables] == [(6, 0), (4, 2)]


def test_true_labels_for_only_one_of_the_variables(read):
    text = "id,who,p,q,g / 1,A,x,x,y / 1,B,y,x,y / 2,A,y,y,x / 2,B,y,x,x"
    keys = {"columns": {"item": "id", "rater": "who"}, "variables": {"p": {"reference": {"column": "g"}}, "q": XY}}
    found = read(text, XY | keys)
    assert [data.account.used for data in found.dataset.variables] == [6, 4]


def test_a_true_label_lends_no_occasion_to_a_raters_row(read):
    text = "id,who,t,v,g / 1,A,1,x,x / 1,B,1,y,x / 1,A,2,y,x / 1,B,,y,x"
    assert read(text, with_columns(LONG, occasion="t"), reference={"column": "g"}).gives("d.csv, line 5: …occasion")


def test_rows_of_items_on_two_occasions_keep_their_raters(read):
    files = {
        f"{who}{when}.csv": f"who,t,p,q / {who},{when},x,{label}" for who, when, label in ("A1x", "A2y", "B1y", "B2y")
    }
    found = read(files, XY, ratings=list(files), columns={"rater": "who", "occasion": "t"}, items=["p", "q"])
    assert (found.items(), found.account.used) == ("p: A=x B=x / q: A=x B=y", 8)


def test_the_distinct_items_of_several_arms_are_paired_without_the_reference(read):
    text = "id,site,A,B,G / 1,u,x,y,x / 1,v,x,,x / 2,u,x,,y / 2,v,,y,y / 3,u,x,x, / 4,v,,,x"
    found = read(text, with_columns(WIDE, arm="site"), same_items=True, reference="G")
    assert found.data.distinct == ((4, 2, 2),)


def test_raters_arrive_in_the_order_of_the_file(read):
    rows = [f"{n // 2},{who},x" for n, who in enumerate(["kim", "al", "zoe", "kim", "bo", "al"])]
    assert read(" / ".join(["id,who,v", *rows]), LONG).dataset.arrivals == ("kim", "al", "zoe", "bo")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"rounds": ["1", "2"]}, "rounds: "),
        ({"columns": {"rating": "{rater}_{occasion}"}}, "columns.rating: "),
        ({"columns": {"rating": "{rater}_{occasion}", "occasion": "t"}, "occasions": ["1", "2"]}, "columns.occasion: "),
        ({"ratings": ["{round}.csv", "d.csv"]}, "ratings: "),
    ],
)
def test_levels_must_come_from_one_place(read, keys, expected):
    with pytest.raises(InputError, match=expected):
        read({"d.csv": "A_1,A_2,B_1,B_2,t / x,y,x,y,1"}, XY | {"raters": ["A", "B"]} | keys)


@pytest.mark.parametrize("word", ["anonymous", "Anonymous"])
def test_anonymous_raters_in_any_case(read, word):
    assert read("id,v / 1,x / 1,y", XY, raters=word, columns={"item": "id", "rating": "v"}).items() == "1: x y"


def test_a_table_of_counts_beside_a_file_of_ratings(read):
    arms = {"u": {"counts": [[3, 1], [0, 2]]}, "v": "d.csv"}
    found = read("A,B / x,y / y,y", XY, ratings=None, arms=arms, raters=["A", "B"])
    assert (found.study.is_counted, found.data.ratings.per_group(1).tolist(), found.account.used) == (False, [6, 2], 16)
