"""Several tables put end to end: their columns, and how well each way of reading them is supported."""

from dataclasses import replace
from pathlib import Path

import pytest

from interjuge.draft.parts import Parts
from interjuge.draft.readings import files
from tests.draft.made import ids, pair, rater, table, titled

A, B = pair(0.6, 40)
IDS = ids(40)


def parts(**tables):
    own = [replace(table(one), letters=dict.fromkeys(one, "$A")) for one in tables.values()]
    return Parts(own, [Path(f"{name}.csv") for name in tables])


def supports(**tables):
    return [
        f"{own.shape} {own.table.facet or ''} {own.support.name}".split() for own in files.readings(parts(**tables))
    ]


@pytest.mark.parametrize(
    ("first", "second", "titles", "partial"),
    [
        ({"mine": A}, {"ours": B}, "id rating", ""),
        ({"mine": A}, {"ours": "uv" * 20}, "id mine ours", "mine ours"),
        ({"mine": A}, {"ours": B, "more": B}, "id mine ours more", "mine ours more"),
        ({"mine": A}, {"ours": B, "more": "_" * 40}, "id rating", ""),
        ({"v": A, "mine": A}, {"v": "uv" * 20, "ours": B}, "id v mine ours", "mine ours"),
    ],
)
def test_columns_that_one_part_lacks(first, second, titles, partial):
    whole = parts(ann={"id": IDS} | first, bob={"id": IDS} | second).whole
    assert (" ".join(whole.titles.values()), " ".join(whole.partial)) == (titles, partial)


@pytest.mark.parametrize(("names", "title"), [("jo|al", "v {rater}"), ("j|a", "v j")])
def test_a_name_of_one_letter_may_be_in_a_title_by_chance(names, title):
    assert next(iter(parts(**{name: {f"v {name}": A, "w": A} for name in names.split("|")}).whole.titles)) == title


def test_only_the_keys_that_all_parts_share_are_kept():
    tables = [replace(table({"v": A}), keys={"header_rows": 0, "sheet": name}, letters={"v": "$A"}) for name in "pq"]
    paths = [Path("a"), Path("b")]
    assert Parts(tables, paths).whole.keys == {"ratings": paths, "header_rows": 0}


def test_the_sheets_that_are_read_are_not_left():
    tables = [replace(table({"v": A}), keys={"sheet": own}, letters={"v": "$A"}, left=["q", "z"]) for own in "pq"]
    whole = Parts(tables, [Path("a")]).whole
    assert (whole.keys, whole.left) == ({"ratings": Path("a")}, ["z"])
    assert Parts(tables, [Path("p"), Path("q")]).whole.left == ["q", "z"]


def test_files_named_as_rounds_may_be_arms():
    own = parts(round1={"v": A}, round2={"v": B}).as_levels("arm")
    assert (own.facet, own.keys) == (
        "arm",
        {"ratings": None, "arms": {f"round{n}": Path(f"round{n}.csv") for n in (1, 2)}},
    )


def own(kappa, items=40, names="ann|bob", **more):
    return titled(names, [{"id": ids(items), "v": cells} | more for cells in pair(kappa, items)])


@pytest.mark.parametrize(
    ("tables", "support"),
    [
        (own(0.25, 16), "SURE"),
        (own(0.125, 16), "POSSIBLE"),
        (own(0.16, 300), "SURE"),
        (titled("ann|bob", [{"v": cells} for cells in pair(0.4, 60)]), "SURE"),
        (titled("ann|bob", [{"v": cells, "thing": ids(60)} for cells in pair(0, 60)]), "POSSIBLE"),
        (
            titled("ann_ct|bob_ct|ann_mri|bob_mri", [{"id": IDS, "v": rater(4, 40, start=n)} for n in (0, 4, 8, 12)]),
            "POSSIBLE",
        ),
        (
            titled("ann_t1|bob_t1|ann_t2|bob_t2", [{"id": IDS, "v": rater(4, 40, start=n)} for n in (0, 4, 8, 12)]),
            "SURE",
        ),
        # Two columns that are titled as raters, unless the title holds the file's own.
        (
            {who: {"id": IDS, "nurse": one, "doctor": [x * 2 for x in one]} for who, one in (("ann", A), ("bob", B))},
            "POSSIBLE",
        ),
        (
            {
                who: {"id": IDS, f"nurse {who}": one, f"doctor {who}": [x * 2 for x in one]}
                for who, one in (("ann", A), ("bob", B))
            },
            "SURE",
        ),
    ],
)
def test_how_sure_it_is_that_the_files_are_raters(tables, support):
    assert supports(**tables)[0][-1] == support


@pytest.mark.parametrize(("shared", "is_offered"), [(12, True), (10, False)])
def test_files_that_share_few_untitled_ids(shared, is_offered):
    """Of 68 ids, or 70, in 80 rows."""
    found = files.readings(parts(ann={"thing": IDS, "v": A}, bob={"thing": ids(shared) + ids(40 - shared, 40), "v": A}))
    assert any(one.columns.get("item") == "thing" for one in found) is is_offered


@pytest.mark.parametrize("title", ["patient", "pair_id"])
def test_an_id_of_two_columns_pairs_the_files(title):
    facts = {title: [f"w{n % 8}" for n in range(40)], "site": [f"b{n // 8}" for n in range(40)]}
    (found,) = files.readings(parts(ann=facts | {"v": A}, bob=facts | {"v": B}))
    assert (found.columns["item"], found.keys["pair_by"]) == ([title, "site"], None)


def panel(start=0, wrong=0, titles="rater1|rater2", title="id"):
    return {title: ids(40, start)} | titled(titles, [rater(wrong, 40), rater(8, 40, start=20 + wrong)])


@pytest.mark.parametrize(
    ("tables", "found"),
    [
        ({"u": panel(), "v": panel(0, 2)}, ["files POSSIBLE", "wide round SURE", "wide arm SURE"]),
        ({"u": panel(), "v": panel(40, 2)}, ["files POSSIBLE", "wide SURE"]),
        ({"round1": panel(), "v": panel(40, 2)}, ["files POSSIBLE", "wide SURE"]),
        ({"round1": panel(), "round2": panel(40, 2)}, ["wide round SURE"]),
        (
            {"u": panel(titles="ana|ben"), "v": panel(0, 2, "ana|ben")},
            ["files POSSIBLE", "wide round LIKELY", "wide arm LIKELY"],
        ),
    ],
)
def test_files_that_hold_several_raters(tables, found):
    assert [" ".join(own) for own in supports(**tables) if own[0] != "anonymous"] == found
