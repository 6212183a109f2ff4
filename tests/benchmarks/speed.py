"""Whole-process times and peak memory. Run by `make bench`; prints Markdown.

`baselines` runs each workload in turn with the scripts that a user could write, from ../shared/bench.
`calls` times `cohen_kappa` beside other libraries.
`features` times everything else, at a size and at a tenth of it.
`shapes` reads ten million ratings in each shape, and `huge` 100 million.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median

BENCH = Path(__file__).parents[3] / "shared" / "bench"
COMMAND = [str(Path(sys.executable).with_name("interjuge"))]
SCALE = "categories: [absent, léger, modéré, sévère, très sévère]\n"
WIDE = "ratings: data.csv\nraters: [rater_a, rater_b]\ncolumns: {item: item, arm: arm}\n" + SCALE
LONG = "ratings: data.csv\ncolumns: {item: item, rater: rater, rating: label, arm: arm}\n" + SCALE
TO_JSON = ["run", "study.yaml", "--outputs", "json"]
R, R_LIBRARIES = "R with data.table", ["Rscript", "-e", "library(data.table); library(vcd)"]
REPORT = {"pandas, matplotlib and WeasyPrint": [sys.executable, BENCH / "peer_report.py", "data.csv", "peer.pdf"]}


def scripts(kind, method):
    found = {
        "Polars": [sys.executable, BENCH / "peer_polars.py"],
        "pandas with pyarrow": [sys.executable, BENCH / "peer_python.py", method],
    }
    if kind != "crowd":
        found[R] = ["Rscript", BENCH / "peer_r.R", "vcd"]
    return {name: [*command, kind, "data.csv"] for name, command in found.items()}


WORKLOADS = (
    ("300 items, four arms, to PDF", "wide", 300, "", REPORT),
    ("The same, with `engine: plutoprint`", "wide", 300, "engine: plutoprint\n", REPORT),
    ("10M wide items, to JSON", "wide", 10**7, "outputs: json\n", scripts("wide", "statsmodels_cat")),
    ("4M long ratings, to JSON", "long", 4 * 10**6, "outputs: json\n", scripts("long", "statsmodels_cat")),
    (
        "5M ratings, 2,000 raters, to JSON",
        "crowd",
        5 * 10**6,
        "outputs: json\n",
        scripts("crowd", "krippendorff_counts"),
    ),
)
MAKER = [sys.executable, "-m", "tests.benchmarks.workloads"]


def timed(command, folder, status=0):
    """Seconds, and megabytes at the peak of the largest process."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, ended, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(ended)
        if process.returncode != status:
            errors.seek(0)
            sys.exit(f"{command} exited with {process.returncode}:\n{errors.read().decode()}")
    return seconds, usage.ru_maxrss / 1024


def in_turn(commands, folder, runs, status=0):
    """For each command, the medians of its seconds and of its megabytes."""
    found = [[timed(command, folder, status) for command in commands] for _ in range(runs)]
    return [tuple(map(median, zip(*own, strict=True))) for own in zip(*found, strict=True)]


def generated(folder, kind, size, keys=""):
    subprocess.run([sys.executable, BENCH / "gen_data.py", kind, str(size), folder / "data.csv"], check=True)
    (folder / "study.yaml").write_text((WIDE if kind == "wide" else LONG) + keys, "utf-8")


def side_by_side(name, ours, theirs, folder, runs):
    """A row for each of `theirs`, the fastest first."""
    in_turn(commands := [ours, *theirs.values()], folder, 1)  # to fill the system's caches
    (seconds, memory), *others = in_turn(commands, folder, runs)
    for (their_seconds, their_memory), baseline in sorted(zip(others, theirs, strict=True)):
        print(
            f"| {name} | {seconds:.2f} s | {baseline} | {their_seconds:.2f} s | {their_seconds / seconds:.2f} "
            f"| {memory:,.0f} MB | {their_memory:,.0f} MB |",
            flush=True,
        )


def baselines(options):
    if not find_spec("pyarrow"):
        sys.exit("pandas is slower without pyarrow, which would flatter us. Install the `bench` extra.")
    print("| Workload | interjuge | Baseline | Its time | Ratio | Our memory | Its memory |")
    print("|---|--:|---|--:|--:|--:|--:|")
    has_r = shutil.which("Rscript") and not subprocess.run(R_LIBRARIES, capture_output=True).returncode
    for name, kind, size, keys, peers in WORKLOADS:
        if options.only in name and ("plutoprint" not in keys or find_spec("plutoprint")):
            theirs = {peer: command for peer, command in peers.items() if has_r or peer != R}
            with tempfile.TemporaryDirectory() as folder:
                generated(Path(folder), kind, size, keys)
                side_by_side(name, COMMAND + TO_JSON[:2], theirs, folder, options.runs)
    if options.only in (name := "5,000 documents in brat, by three raters") and shutil.which("brat-iaa"):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.check_output([*MAKER, name, "1", folder])
            side_by_side(name, COMMAND + TO_JSON, {"bratiaa": ["brat-iaa", "-s", "project"]}, folder, options.runs)


def calls(_options):
    subprocess.run([sys.executable, "-m", "tests.benchmarks.calls"], check=True)


def features(options):
    """Inputs are made in another process: a child's peak memory starts from its parent's."""
    print("| Feature | Time | Memory | With `interjuge.run` | At a tenth of the size |\n|---|--:|--:|--:|--:|")
    for name in subprocess.check_output(MAKER, text=True).splitlines():
        if options.only in name:
            (seconds, memory), *from_python = _feature(name, 1, options)
            small = _feature(name, 10, options) if name[0].isdigit() else []
            cells = " | ".join(f"{own[0][0]:.2f} s" if own else "" for own in (from_python, small))
            print(f"| {name} | {seconds:.2f} s | {memory:,.0f} MB | {cells} |", flush=True)


def _feature(name, divisor, options):
    with tempfile.TemporaryDirectory() as folder:
        status, *arguments = subprocess.check_output([*MAKER, name, str(divisor), folder], text=True).splitlines()
        commands = [[sys.executable, *arguments] if arguments[0] == "-c" else COMMAND + arguments]
        if arguments[:2] == TO_JSON[:2] and (status, divisor) == ("0", 1):
            outputs = arguments[3:] or None
            commands.append([sys.executable, "-c", f"import interjuge; interjuge.run('study.yaml', {outputs=})"])
        return in_turn(commands, folder, min(options.runs, 3), int(status))


def shapes(options):
    print("| 10M ratings | Time | Against a long file | Memory |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as root:
        names = subprocess.check_output([sys.executable, "-m", "tests.benchmarks.shapes", root], text=True).splitlines()
        times = []
        for number, name in enumerate(names):
            [(seconds, memory)] = in_turn([COMMAND + TO_JSON], Path(root, str(number)), min(options.runs, 3))
            times.append(seconds)
            print(f"| {name} | {seconds:.1f} s | {seconds / times[0]:.1f}× | {memory:,.0f} MB |", flush=True)


def huge(_options):
    print("| 100 million ratings | Time | Memory |\n|---|--:|--:|")
    for kind, size in (("wide", 5 * 10**7), ("long", 10**8), ("crowd", 10**8)):
        with tempfile.TemporaryDirectory() as folder:
            generated(Path(folder), kind, size)
            seconds, memory = timed(COMMAND + TO_JSON, folder)
        print(f"| {kind} | {seconds:.1f} s | {memory:,.0f} MB |", flush=True)


def main():
    parts = {part.__name__: part for part in (baselines, calls, features, shapes, huge)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=["baselines", "calls", "features"], help="some of: " + ", ".join(parts)
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="", help="the workloads whose name holds this")
    options = parser.parse_args()
    compileall.compile_dir(Path(__file__).parents[2] / "pipeline", quiet=1)  # as an installed package is
    for name in options.parts:
        if name in ("baselines", "huge") and not BENCH.exists():
            sys.exit(f"`{name}` needs the generator and the baselines in {BENCH}.")
        parts[name](options)
        print()


if __name__ == "__main__":
    main()
