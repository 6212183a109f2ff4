"""When one file is taken for a copy of another. The ratings are synthetic."""

import pytest

from tests.read.loading import OWN, WIDE, XY

COPY = "{}.csv: this looks like a copy of {}.csv"


def own(changed=0, start=0, count=20):
    return "id,v / " + " / ".join(f"{n},{'xy'[(n + (n - start < changed)) % 2]}" for n in range(start, start + count))


@pytest.mark.parametrize(
    "mark",
    [
        *("copy", "copie", "copia", "Kopie", "old", "ancien", "ancienne", "bak", "backup", "sauvegarde", "orig"),
        *("original", "final", "new", "corrected", "conflicted", "v2", "(1)"),
    ],
)
def test_marks_of_a_copy(read, mark):
    assert read({"bob.csv": own(), f"bob {mark}.csv": own(19)}, OWN).gives(COPY.format(f"bob {mark}", "bob"))


@pytest.mark.parametrize(
    ("first", "second", "changed", "keys", "is_copy"),
    [
        ("bob", "bob_old", 20, {}, False),
        ("bob", "bobold", 0, {}, True),
        ("bob", "bob_older", 1, {}, False),
        ("bob", "bob 2", 0, {}, True),
        ("bob", "bob2", 0, {}, True),
        ("bob", "2 bob", 0, {}, True),
        ("bob", "old_bob", 19, {}, True),
        ("bob", "bob 2", 1, {}, False),
        ("bob", "bob 2", 0, {"raters": ["bob", "bob 2"]}, False),
        ("jean", "jean-luc", 0, {}, False),
        ("luc", "jean-luc", 0, {}, False),
        *((role, f"{role}2", 0, {}, False) for role in ("rater", "Coder", "reader", "reviewer", "observer", "judge")),
        *((role, f"{role}2", 0, {}, False) for role in ("annotator", "évaluateur", "lecteur", "codeur", "juge")),
        ("coder", "coder 2", 0, {}, True),
        # Two versions share three rows in five.
        ("bob_v1", "bob_v10", 8, {}, True),
        ("bob_v1", "bob_final", 8, {}, True),
        ("bob_v1", "bob_final", 9, {}, False),
        ("bob_v1", "copy of bob", 8, {}, True),
        ("bob_v1", "copie de bob", 8, {}, True),
        ("old", "new", 0, {}, False),
        ("b_ob", "bo_b", 0, {}, False),
        ("bob", "bob_old", 0, {"confirmed": ["copies"]}, False),
        ("bob", "bob_old", 0, {"ratings": {"a": "bob.csv", "b": "bob_old.csv"}}, False),
    ],
)
def test_two_raters_files(read, first, second, changed, keys, is_copy):
    found = read({f"{first}.csv": own(), f"{second}.csv": own(changed)}, OWN | keys)
    assert found.gives(COPY.format(second, first) if is_copy else "")


def test_the_file_of_an_unlisted_rater_is_no_copy(read):
    files = {"ann.csv": own(3), "bob.csv": own(), "bob_old.csv": own()}
    assert read(files, OWN, raters=["ann", "bob"]).raters == "ann bob"


def wide(start=0):
    return "id,A,B / " + " / ".join(f"{n},x,{'xy'[n % 2]}" for n in range(start, start + 20))


@pytest.mark.parametrize(
    ("second", "start", "keys", "is_copy"),
    [
        ("d_old", 8, {}, True),
        ("d_old", 9, {}, False),
        ("d_2", 1, {}, True),
        ("d_2", 2, {}, False),
        ("d_2", 0, {"ratings": "{arm}.csv", "same_items": False}, False),
        ("d_old", 0, {"ratings": "{arm}.csv", "same_items": False}, True),
    ],
)
def test_two_pieces_of_a_table(read, second, start, keys, is_copy):
    found = read(
        {"d.csv": wide(), f"{second}.csv": wide(start)}, WIDE | {"ratings": "*.csv", "duplicates": "last"} | keys
    )
    assert found.gives(COPY.format(second, "d") if is_copy else "")


@pytest.mark.parametrize("folder", ["backup/site", "site copy"])
def test_a_folder_that_was_copied(read, folder):
    found = read({"site/d.csv": wide(), f"{folder}/d.csv": wide(1)}, WIDE, ratings=["site/*.csv", f"{folder}/*.csv"])
    assert found.gives(f"{folder.split('/')[-1]}/d.csv: this looks like a copy of site/d.csv")


def bare(pattern):
    return "A,B / " + " / ".join(f"{label},x" for label in pattern)


IRREGULAR, NO_IDS = "xxyxyyyxxxxyxyyxyyxy", XY | {"raters": ["A", "B"], "ratings": "*.csv"}


@pytest.mark.parametrize(
    ("first", "second", "is_copy"),
    [
        (IRREGULAR, "yyy" + IRREGULAR + "y", True),
        (IRREGULAR, "yyyy" + IRREGULAR + "y", False),
        (IRREGULAR, "yyyyyy" + IRREGULAR, True),
        # Half of the rows match by chance, so 17 in 20 are seven tenths above it, and 15 are half.
        (IRREGULAR, "yyx" + IRREGULAR[3:], True),
        (IRREGULAR, "yyxyx" + IRREGULAR[5:], False),
        ("x" * 9, "x" * 9, True),
        ("x" * 8, "x" * 9, False),
    ],
)
def test_rows_without_ids_are_compared_in_place(read, first, second, is_copy):
    found = read({"d.csv": bare(first), "d_old.csv": bare(second)}, NO_IDS)
    assert found.gives(COPY.format("d_old", "d") if is_copy else "")


@pytest.mark.parametrize(
    ("text", "keys", "is_copy"),
    [
        (bare(IRREGULAR[:10]), {}, True),
        (bare(IRREGULAR[:9]), {}, False),
        (bare(IRREGULAR), {"confirmed": ["copies"]}, False),
        ("A,B,n / x,y,3", {"columns": {"frequency": "n"}}, True),
        (bare(IRREGULAR), {"ratings": "{arm}.csv"}, False),
        (wide(), {"columns": {"item": "id"}, "duplicates": "last"}, False),
    ],
    ids=["ten rows", "nine rows", "confirmed", "frequencies", "arms", "ids"],
)
def test_files_with_the_same_bytes(read, text, keys, is_copy):
    found = read({"p.csv": text, "q.csv": text}, NO_IDS | keys)
    assert found.gives("q.csv: the same ratings would be read twice, here and in p.csv." if is_copy else "")


def test_one_file_may_serve_two_raters_who_have_their_own_columns(read):
    keys = XY | {"ratings": {"A": "d.csv", "B": "d.csv"}, "columns": {"item": "id", "rating": "{rater}"}}
    assert read("id,A,B / 1,x,y", keys).items() == "1: A=x B=y"


def test_a_copy_whose_titles_are_in_another_case(read):
    files = {"bob.csv": own(), "bob_old.csv": own().replace("id,v", "ID,V")}
    assert read(files, OWN).gives(COPY.format("bob_old", "bob"))


def test_versions_may_be_rounds(read):
    files = {"d_v1.csv": wide(), "d_v2.csv": wide()}
    assert read(files, WIDE, ratings="d_v{round}.csv", same_items=True, cumulative=False).account.used == 80
