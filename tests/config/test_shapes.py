"""Keys that mean nothing in a shape of file, and those that a shape needs."""

import pytest

from tests.config.typed import FILE, OWN_FILES, assert_says, problems, short

ANONYMOUS, ITEMS = "raters: anonymous | ", "items: [p, q] | "
UNNAMED, IN_ROWS, NO_IDS = "this needs to know who", "this does not go with `items`", "items can only be matched"
COUNTS = "counts: [[1, 2], [3, 4]] | categories: [yes, no] | "
TRUTHS = "reference: {file: study.yaml, column: t} | "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FILE + ANONYMOUS + "columns: {item: id, rater: who}", [f"4, columns.rater: {UNNAMED}"]),
        (OWN_FILES + ANONYMOUS, [f"1, ratings: {UNNAMED}"]),
        (COUNTS + ANONYMOUS, [f"1, counts: {UNNAMED}"]),
        *(
            (FILE + ANONYMOUS + f"{key}: {value}", [f"4, {key}: {UNNAMED}"])
            for key, value in {"reference": "a", "tool": "prodigy", "exclude": "a", "duplicates": "last"}.items()
        ),
        (FILE + "raters: [a, b] | columns: {votes: [p, q]}", [f"3, raters: {UNNAMED}"]),
        *(
            (FILE + ITEMS + f"columns: {{{key}: c}}", [f"4, columns.{key}: {IN_ROWS}"])
            for key in ("item", "cluster", "frequency")
        ),
        (FILE + ITEMS + "columns: {votes: [a, b]}", [f"4, columns.votes: {IN_ROWS}"]),
        (FILE + ITEMS + "reference: {column: t}", [f"4, reference.column: {IN_ROWS}"]),
        (FILE + ITEMS + "tool: prodigy", [f"4, tool: {IN_ROWS}"]),
        (COUNTS + ITEMS, [f"1, counts: {IN_ROWS}"]),
        (OWN_FILES + ITEMS + "pair_by: row", [f"4, pair_by: {IN_ROWS}"]),
        (FILE + ITEMS + "columns: {rating: p}", ["4, columns.rating: with `items`, this must be a pattern"]),
        (FILE + ITEMS + "columns: {rating: '{item} p'}", []),
        *(
            (FILE + f"raters: [a, b] | columns: {{item: id, round: r, frequency: n}} | {key}: true", [f"5, {key}: "])
            for key in ("same_items", "cumulative")
        ),
        (OWN_FILES + "columns: {item: id, frequency: n}", ["1, ratings: "]),
        (OWN_FILES + "columns: {frequency: n} | pair_by: row", ["1, ratings: ", "4, pair_by: "]),
        ("ratings: study.yaml | type: continuous | columns: {votes: [p, q]}", ["3, columns.votes: votes are counted"]),
        (FILE + "raters: [a, b] | " + TRUTHS, [f"4, reference: {NO_IDS}"]),
        (FILE + "raters: [a, b] | " + TRUTHS + "columns: {item: id}", []),
        (OWN_FILES + TRUTHS + "pair_by: row", []),
        (FILE + "raters: [a, b] | reference: {column: t}", []),
        (FILE + "raters: [a, b] | columns: {arm: c} | same_items: true", [f"5, same_items: {NO_IDS}"]),
        (FILE + "raters: [a, b] | arms: [p, q] | columns: {rating: '{rater}{arm}'}", [f"5, columns: {NO_IDS}"]),
        *((FILE + f"raters: ['{name}']", []) for name in ("R*", "$B:$C")),
        (FILE + "raters: [$B]", ["3, raters: agreement takes two raters"]),
        *((FILE + f"columns: {{rater: {who}, rating: [p, q]}}", []) for who in ("[a, b]", "'R*'", "'$B:$C'")),
        (FILE + "columns: {rater: [a, b]}", ["3, columns.rater: several columns name the raters"]),
        (FILE + "raters: [a, b] | columns: {rating: [p, q]}", []),
        (FILE + "raters: [a, b] | columns: {rating: {yes: '{rater}y', no: n}}", ["4, columns.rating: without"]),
    ],
    ids=short,
)
def test_keys_and_shapes(tmp_path, text, expected):
    assert_says(problems(tmp_path, text), expected)
