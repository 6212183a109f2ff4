"""How often a check stops a clean, simulated study. Run by `make stops`; prints Markdown."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from interjuge import InputError
from interjuge.config import from_settings
from interjuge.read import load

FIRST_NAMES = (
    "Ann Anna Ben Carl Carla Chen Dan Elise Eva Fatima Hugo Ines Jean Joan Karim Lea Li Louis Lucy Maria Mario Max "
    "Nadia Noel Olga Omar Paul Priya Rosa Sam Sara Sofia Theo Tom Ugo Vera Wei Yann Yuki Zoe"
)


def item_count(random):
    return int(random.choice([8, 12, 20, 30, 50, 100, 300]))


def scored(random, shape):
    items, raters = item_count(random), int(random.choice([2, 2, 3, 5]))
    error = random.normal(0, random.choice([0, 0.15, 0.3, 0.6]), (items, raters))
    latent, scale = random.normal(size=(items, 1)) + error, 10 ** random.uniform(0, 3)
    scores = {
        "normal scores": lambda: scale * (random.choice([0, 2, 5]) + latent),
        "lognormal scores": lambda: scale * np.exp(random.choice([0.5, 1, 1.5]) * latent),
        "scores out of 100": lambda: np.clip(random.uniform(10, 90) + random.uniform(8, 30) * latent, 0, 100),
        "five-point and ten-point scores": lambda: np.clip(
            random.uniform(1, 5) + 1.5 * latent, 0, random.choice([4, 10])
        ),
        "counts with many zeros": lambda: np.floor(np.exp(random.uniform(-1, 1) + latent)),
    }[shape]()
    decimals = 0 if "point" in shape or "100" in shape else int(random.choice([0, 1, 2]))
    return scores.round(decimals) + 0.0, {"type": "continuous"}


def classified(random, items=None):
    levels, raters = int(random.choice([2, 3, 5])), int(random.choice([2, 2, 3, 6]))
    shares, skill = random.dirichlet(np.ones(levels)), random.choice([0.6, 0.8, 0.9, 0.97, 1])
    truth = random.choice(levels, (items or item_count(random), 1), p=shares)

    def again():
        guesses = random.choice(levels, (len(truth), raters), p=shares)
        return np.where(random.random(guesses.shape) < skill, truth, guesses).astype(float)

    return again, {"categories": list(range(levels))}


def written(random, folder, grid, shape=None, round_=""):
    """In one of the three shapes, under one of the usual ways to name raters and items, with some ratings missing."""
    items, raters = grid.shape
    names = [
        [f"rater{n + 1}" for n in range(raters)],
        [f"Dr {letter}" for letter in "ABCDEFGH"[:raters]],
        list(map(str, random.choice(FIRST_NAMES.split(), raters, replace=False))),
    ][random.integers(3) if shape is None else 0]
    form = random.choice(["{}", "P{:03}", "case {}"]) if shape is None else "{}"
    gaps = random.random(grid.shape) < random.choice([0, 0, 0.05, 0.2])
    table = pl.DataFrame(np.where(gaps, np.nan, grid), names).fill_nan(None)
    table.insert_column(0, pl.Series("id", [form.format(n + 1) for n in range(items)]))
    shape = shape or random.choice(["wide", "bare", "long", "files"])
    if shape in ("wide", "bare"):
        table.select(table.columns[int(shape == "bare") :]).write_csv(folder / f"d{round_}.csv")
        return {"ratings": "d.csv", "raters": names, "columns": {"item": "id"} if shape == "wide" else None}
    long = table.unpivot(index="id", variable_name="rater").drop_nulls()
    if shape == "long":
        long.write_csv(folder / "d.csv")
        return {"ratings": "d.csv", "columns": {"item": "id", "rater": "rater"}}
    for (name,), own in long.partition_by("rater", as_dict=True, include_key=False).items():
        own.write_csv(folder / f"r_{name}.csv")
    return {"ratings": "r_{rater}.csv", "columns": {"item": "id"}}


def of_scores(shape):
    def study(random, folder):
        grid, keys = scored(random, shape)
        return written(random, folder, grid) | keys

    return study


def of_categories(random, folder):
    again, keys = classified(random)
    return written(random, folder, again()) | keys


def of_rounds(random, folder):
    again, keys = classified(random)
    for round_ in (1, 2, 3):
        keys |= written(random, folder, again(), "wide", round_)
    return keys | {"ratings": "d{round}.csv", "same_items": True}


def of_a_pool(random, folder):
    """Two or three raters for each item, with very uneven workloads."""
    again, keys = classified(random, int(random.choice([60, 200, 500])))
    grid, pool = again()[:, :3], int(random.choice([5, 8, 20, 100]))
    names = FIRST_NAMES.split() if pool <= 20 else [f"A{n:X}" for n in random.integers(16**8, size=pool)]
    names, loads = random.choice(names, pool, replace=False), random.dirichlet(np.ones(pool))
    rows = [
        (item, str(who), label)
        for item, labels in enumerate(grid.tolist())
        for who, label in zip(random.choice(names, len(labels), replace=False, p=loads), labels, strict=True)
    ]
    pl.DataFrame(rows, ["id", "rater", "value"], orient="row").write_csv(folder / "d.csv")
    return keys | {"ratings": "d.csv", "columns": {"item": "id", "rater": "rater"}}


SHAPES = ("normal scores", "lognormal scores", "scores out of 100", "five-point and ten-point scores")
KINDS = {
    **{shape: of_scores(shape) for shape in (*SHAPES, "counts with many zeros")},
    "categories": of_categories,
    "the same items in three rounds": of_rounds,
    "a pool of raters with uneven workloads": of_a_pool,
}


def stops(kind, seeds):
    """The message of each study that is stopped."""
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            keys = KINDS[kind](np.random.default_rng([list(KINDS).index(kind), seed]), Path(folder))
            try:
                load(from_settings(keys | {"ratings": str(Path(folder) / keys["ratings"])}, has_data=False))
            except InputError as error:
                yield f"{seed}: {error}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--messages", action="store_true")
    options = parser.parse_args()
    print("| Clean studies | Simulated | Stopped |\n|---|--:|--:|")
    for kind in KINDS:
        found = list(stops(kind, range(options.first_seed, options.first_seed + options.studies)))
        print(f"| {kind.capitalize()} | {options.studies:,} | {len(found) / options.studies:.2%} |", flush=True)
        print(*(found if options.messages else ()), sep="\n", end="\n" * bool(found and options.messages))


if __name__ == "__main__":
    main()
