"""Where a study's files go."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from interjuge.core.problem import problem
from interjuge.core.study import Output, Study
from interjuge.errors import InputError

SUFFIXES: dict[Output, str] = {
    "pdf": ".pdf",
    "html": ".html",
    "docx": ".methods.docx",
    "tex": ".macros.tex",
    "xlsx": ".disagreements.xlsx",
    "labels": ".labels.csv",
    "csv": ".results.csv",
    "figures": ".figures",
    "json": ".results.json",
}


def folder_of(config: Path, out: Path | None) -> Path:
    return config.parent / "reports" if out is None else out


def targets(study: Study, out: Path | None) -> dict[Output, Path]:
    """Where each output goes. The JSON is always among them, and last, so that it marks a finished run."""
    paths = {output: path for output, path in _paths(study, out).items() if output in (*study.outputs, "json")}
    for path in paths.values():
        if _is_input(path, study):
            raise InputError(problem("output.over_input", str(path)))
    return paths


def not_renewed(study: Study, out: Path | None) -> list[Path]:
    """The outputs of an earlier run that this one does not ask for."""
    others = (path for output, path in _paths(study, out).items() if output not in (*study.outputs, "json"))
    return [
        path
        for path in others
        if (os.path.isdir if path.suffix == SUFFIXES["figures"] else os.path.isfile)(path)
        and not _is_input(path, study)
    ]


def _paths(study: Study, out: Path | None) -> dict[Output, Path]:
    assert study.path
    return {output: folder_of(study.path, out) / (study.path.stem + suffix) for output, suffix in SUFFIXES.items()}


def _is_input(path: Path, study: Study) -> bool:
    """A workbook of decisions is not, as it is renamed. A path that cannot be looked at fails later, with its cause."""
    inputs = replace(study, decisions=None).inputs if path.suffix == ".xlsx" else study.inputs
    with suppress(OSError):
        return any(map(path.samefile, inputs))
    return False
