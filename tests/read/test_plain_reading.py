"""Untidy synthetic studies, with many keys at once, against a plain reading of their rows."""

import random
from collections import Counter, defaultdict
from itertools import product

import pytest

from interjuge.core.dataset import Account
from tests.support import csv_text

NAMES, TRUTH = ["ann", "bo", "cy", "model", "out"], "gold"
VARIABLES = {
    "p": {"categories": ["x", "y", "z"], "recode": {"w": "z", "v": "x"}, "missing": ["?"]},
    "q": {"categories": ["n", "m"], "recode": {"o": "m"}},
}
CELLS = {"p": ["x", "x", "y", "z", "w", "v", "?", ""], "q": ["n", "m", "m", "o", "NA", ""]}
APART = {"exclude": "out", "candidates": "model", "reference": TRUTH}
FACETS = {"round": "12", "arm": "uvw", "occasion": "123"}
OPTIONS = ["round", "arm", "occasion", "cluster", "where", "exclude", "candidates", "reference", "last"]


def drawn(seed):
    """Some of the options, and rows in no order, of which some are absent and some come twice."""
    draws = random.Random(seed)
    options = {option for option in OPTIONS if draws.random() < 0.6}
    levels = [FACETS[facet] if facet in options else "1" for facet in FACETS]
    rows = [
        dict(zip(FACETS, own, strict=True))
        | {"id": f"i{item}", "who": who, "cluster": f"c{item // 3}", "k": draws.choice(["in"] * 6 + ["off"])}
        | {name: draws.choice(cells) for name, cells in CELLS.items()}
        for item, who, *own in product(range(7), [*NAMES, TRUTH], *levels)
        if who != TRUTH or own[2] == "1"
        for _ in range(draws.choice([0, 0, 1, 1, 1, 2]))
    ]
    draws.shuffle(rows)
    return options, rows


def written(options, rows):
    """In two files, whose columns are in opposite orders. The second has an empty line."""
    titles = list(rows[0])
    files = {
        name: csv_text(own, [[row[title] for title in own] if row else [] for row in part]).encode()
        for name, own, part in (("a.csv", titles, rows[:20]), ("b.csv", titles[::-1], [rows[20], None, *rows[21:]]))
    }
    optional = {"where": {"k": "in"}, "exclude": ["out"], "candidates": ["model"], "reference": TRUTH}
    keys = {key: own for key, own in optional.items() if key in options}
    keys |= {"same_items": True} if options & {"round", "arm"} else {}
    columns = {"item": "id", "rater": "who"} | {key: key for key in (*FACETS, "cluster") if key in options}
    duplicates = "last" if "last" in options else "first"
    return files, keys | {"ratings": list(files), "columns": columns, "variables": VARIABLES, "duplicates": duplicates}


def label(row, name):
    found = VARIABLES[name]["recode"].get(row[name], row[name])
    return found if found in VARIABLES[name]["categories"] else None


def plain_items(rows, name, options):
    """Each item in each round and arm, with its label by rater and occasion."""
    items = defaultdict(dict)
    for row in rows:
        own, seat = items[row["id"], row["round"], row["arm"]], (row["who"], row["occasion"])
        if label(row, name) and (seat not in own or "last" in options):
            own[seat] = label(row, name)
    return items


def plain_patterns(items):
    return Counter((when, arm, frozenset(own.items())) for (_, when, arm), own in items.items())


def patterns(dataset, data):
    ratings, found = data.ratings, Counter()
    given = [{} for _ in ratings.size]
    for at, unit in enumerate(ratings.unit):
        when = "1" if ratings.occasion is None else ratings.occasions[ratings.occasion[at]]
        given[unit][ratings.raters[ratings.rater[at]], when] = data.variable.categories[ratings.value[at]]
    for own, group, frequency in zip(given, ratings.group, ratings.frequency, strict=True):
        place = list(dataset.slices)[group]
        found[place.whole or "1", place.part or "1", frozenset(own.items())] += frequency
    return found


def first_raters(own, without):
    return {who for who, when in own if when == "1"} - without


@pytest.mark.parametrize("seed", range(16))
def test_ratings_and_their_account(read, seed):
    options, rows = drawn(seed)
    found = read(*written(options, rows), keeps=[None, "items", "ids"][seed % 3])
    assert found.said == ""
    out, model, truth = ({who} if key in options else set() for key, who in APART.items())
    wanted = [row for row in rows if row["k"] == "in" or "where" not in options]
    raters = [row for row in wanted if row["who"] not in out]
    panel = [row for row in raters if row["who"] not in model]
    left_out = Counter(other_raters=len(wanted) - len(raters), candidates=len(raters) - len(panel))
    for name, data in zip(VARIABLES, found.dataset.variables, strict=True):
        items = plain_items(panel, name, options)
        assert patterns(found.dataset, data) == plain_patterns(items)
        given, used = sum(bool(label(row, name)) for row in panel), sum(map(len, items.values()))
        recoded = Counter(row[name] for row in panel if row[name] in VARIABLES[name]["recode"])
        assert data.account == Account(
            rows=len(rows) + 1,
            empty_rows=1,
            filtered_rows=len(rows) - len(wanted),
            kept_rows=len(panel),
            places=len(panel),
            missing=len(panel) - given,
            repeats=given - used,
            used=used,
            left_out=+left_out,
            recoded=data.account.recoded if model else recoded,
            excluded_raters=len(out),
            excluded_ratings=sum(bool(label(row, name)) for row in wanted if row["who"] in out),
        )
        if "arm" in options:
            most = defaultdict(dict)
            for (item, when, _), own in items.items():
                most[when][item] = max(most[when].get(item, 0), len(first_raters(own, truth)))
            everyone = len({*NAMES, TRUTH} - out - model - truth)
            assert data.distinct == tuple(
                tuple(sum(size >= least for size in most[when].values()) for least in (0, 2, everyone))
                for when in sorted(most)
            )
        else:
            assert data.distinct is None
        if model:
            tried = {
                key: {(who, "1"): own[who, "1"] for who in first_raters(own, truth)}
                for key, own in plain_items(raters, name, options).items()
                if len(first_raters(own, truth | model)) > 1
            }
            assert patterns(found.dataset, data.trial) == plain_patterns(tried)
    arrivals = dict.fromkeys(row["who"] for row in sorted(panel, key=lambda row: row["round"]))
    assert found.dataset.arrivals == tuple(arrivals)
