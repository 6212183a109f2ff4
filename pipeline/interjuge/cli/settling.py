"""What the command says of conflicts, decisions and the workbook."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from interjuge.analyses.conflicts import Conflicts
from interjuge.core.problem import Problem, problem
from interjuge.output import SUFFIXES
from interjuge.results import Results

MOST_STALE = 10


def of_the_round(results: Results) -> Iterator[Problem]:
    study = results.study
    if study.decisions:
        found = Conflicts.summed(
            [part for own in results.analyses if own.arm is None and (part := own.part(Conflicts))]
        )
        yield problem("decisions.counts", count=found.count - found.superseded, settled=found.settled, left=found.open)
        if not study.decisions.files:
            yield problem("decisions.none_yet", patterns=study.decisions.patterns)
        yield from (problem("decisions.passed_over", path=path) for path in study.decisions.passed_over)
    if results.decisions and results.decisions.outdated:
        yield problem("decisions.outdated", count=results.decisions.outdated)
    yield from results.stale[:MOST_STALE]
    if len(results.stale) > MOST_STALE:
        yield problem("command.more", count=len(results.stale) - MOST_STALE)
    for name, listing in results.listings.items() if "xlsx" in study.outputs else ():
        if listing.found > len(listing.rows):
            yield problem(f"decisions.capped.{name}", shown=len(listing.rows), count=listing.found)


def of_kept_file(path: Path, results: Results) -> Iterator[Problem]:
    """Where it is now; and for a workbook, whether its decisions count."""
    yield problem("command.kept", path=path)
    study = results.study
    if path.suffix != ".xlsx" or not study.path or study.has_spans:
        return
    own = path.with_name(study.path.stem + SUFFIXES["xlsx"])
    if (count := results.decisions.rows.get(own.resolve()) if results.decisions else None) is not None:
        yield problem(f"decisions.{'read' if count else 'blank'}", count=count)
        return
    near = (
        os.path.relpath(own, study.path.parent) if own.resolve().drive == study.path.resolve().drive else own.resolve()
    )
    key = "unread" if study.decisions is None else "unlisted"
    yield problem(
        f"decisions.{key}", config=study.path.name, path=json.dumps(Path(near).as_posix(), ensure_ascii=False)
    )
