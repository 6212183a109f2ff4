"""The filled-in workbooks that a config names."""

import glob
import re
from dataclasses import replace
from pathlib import Path

from interjuge.config.complaints import Complaints
from interjuge.config.schema import Keys
from interjuge.config.sources import is_pattern, located, matching, not_found
from interjuge.core.problem import problem
from interjuge.core.spelling import natural
from interjuge.core.study import Source, Study, Workbooks
from interjuge.output import SUFFIXES
from interjuge.output.seals import is_untouched

LOCK_FILES = re.compile(r"^(~\$|\.~lock)")


def with_decisions(study: Study, config: Keys, folder: Path, complaints: Complaints) -> Study:
    """A pattern may find nothing yet, and the study's own workbook need not have been written."""
    if not config.decisions:
        return study
    has_ids = study.columns.item or study.tool or study.items
    if not has_ids or study.columns.frequency or any(source.is_table for source in study.sources):
        complaints.add(("decisions",), problem("config.decisions.no_ids"), "columns", "tool", "items")
    own = study.path and study.path.stem + SUFFIXES["xlsx"]
    found: dict[Path, Source] = {}
    copies: list[Path] = []
    for name in config.decisions:
        path, files = located(name, folder), matching(name, folder, Source(), LOCK_FILES)
        if not (files or is_pattern(name) or path.name == own):
            complaints.add(("decisions",), not_found(name, folder))
        for named in (path, *(file.path for file in files if file.path)):
            files += [Source(aside, pattern=name) for aside in _beside(named, ".edited-*.xlsx")]
            copies += _beside(named, "*")
        found |= {file.path.resolve(): file for file in files if file.path and not is_untouched(file.path)}
    unread = (path for path in dict.fromkeys(copies) if path.resolve() not in found and not is_untouched(path))
    return replace(study, decisions=Workbooks(tuple(found.values()), config.decisions, tuple(unread)))


def _beside(path: Path, ending: str) -> list[Path]:
    """The files named after a study's workbook. A run renames one that was filled in, and its decisions still hold."""
    if not path.name.endswith(SUFFIXES["xlsx"]):
        return []
    return sorted(path.parent.glob(glob.escape(path.stem) + ending), key=lambda own: natural(own.name))
