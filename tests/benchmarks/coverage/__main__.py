"""Runs the parts of the coverage study that the command line asks for."""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from tests.benchmarks import coverage
from tests.benchmarks.coverage import (
    alphas,
    arms,
    crowds,
    iccs,
    labels,
    measurement,
    readers,
    scorers,
    sets,
    spans,
    trials,
)
from tests.benchmarks.coverage.figures import Pass

MODULES = (labels, sets, spans, alphas, iccs, measurement, readers, scorers, trials, crowds, arms)
GRIDS = {part: cells for module in MODULES for part, cells in module.GRIDS.items()}
"""Each part is a function of a cell and a generator, which yields the names of rows with their figures."""


def run(job):
    part, seed, cell = job
    with np.errstate(all="ignore"):  # as in a run, where what divides by zero is undefined
        return cell, list(part(cell, np.random.default_rng(seed)))


def results(jobs, workers):
    if workers == 1:
        yield from map(run, jobs)
    else:
        with ProcessPoolExecutor(workers) as pool:
            yield from pool.map(run, jobs)


def main():
    known = {part.__name__: part for part in GRIDS}
    parser = argparse.ArgumentParser(description=coverage.__doc__)
    parser.add_argument("parts", nargs="*", help="some of: " + ", ".join(known))
    parser.add_argument("--every", type=int, default=1, help="run only every n-th cell")
    parser.add_argument("--workers", type=int, help="processes; by default, one for each core")
    parser.add_argument("--cells", action="store_true", help="also write each cell's figures to standard error")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known):
        parser.error("no such part: " + ", ".join(sorted(unknown)))
    header = None
    for part in map(known.get, options.parts or known):
        rows = defaultdict(list)
        jobs = [(part, *job) for job in enumerate(GRIDS[part])][:: options.every]
        for cell, found in results(jobs, options.workers):
            for name, figures in found:
                rows[name].append(figures)
                if options.cells:
                    print(name, " ".join(f"{x:.3f}" for x in figures), cell, sep="\t", file=sys.stderr)
        for name, cells in sorted(rows.items(), key=lambda row: isinstance(row[1][0], Pass)):  # verdicts last
            kind = type(cells[0])
            if header != kind.header:
                print("", header := kind.header, "|---|" + "--:|" * (header.count("|") - 2), sep="\n")
            print(f"| {name} | {len(cells)} | {kind(*np.array(cells).T).summary()} |", flush=True)


if __name__ == "__main__":
    main()
