"""What the command says of conflicts, decisions and the workbook."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from interjuge.analyses.conflicts import Conflicts
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.output import SUFFIXES
from interjuge.results import Results

MOST_STALE = 10


def of_the_round(results: Results) -> Iterator[Problem]:
    study = results.study
    if study.decisions:
        wholes = results.overall if study.same_items else [own for own in results.analyses if own.arm is None]
        found = [part for reading in wholes if (part := reading.part(Conflicts))]
        count, settled = sum(own.count for own in found), sum(own.settled for own in found)
        yield problem("decisions.counts", count=count, settled=settled, left=count - settled)
        if not study.decisions.files:
            yield problem("decisions.none_yet", patterns=study.decisions.patterns)
    yield from results.stale[:MOST_STALE]
    if len(results.stale) > MOST_STALE:
        yield problem("command.more", count=len(results.stale) - MOST_STALE)
    for name, listing in results.listings.items() if "xlsx" in study.outputs else ():
        if listing.found > len(listing.rows):
            yield problem(f"decisions.capped.{name}", shown=len(listing.rows), count=listing.found)


def of_kept_file(path: Path, study: Study) -> Iterator[Problem]:
    """Where it is now; and for a workbook, whether its decisions count."""
    yield problem("command.kept", path=path)
    if path.suffix != ".xlsx" or not study.path:
        return
    own = path.with_name(study.path.stem + SUFFIXES["xlsx"])
    if study.decisions and own.resolve() in [file.path and file.path.resolve() for file in study.decisions.files]:
        yield problem("decisions.read")
        return
    near = (
        os.path.relpath(own, study.path.parent) if own.resolve().drive == study.path.resolve().drive else own.resolve()
    )
    key = "unread" if study.decisions is None else "unlisted"
    yield problem(
        f"decisions.{key}", config=study.path.name, path=json.dumps(Path(near).as_posix(), ensure_ascii=False)
    )
