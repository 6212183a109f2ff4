"""SPSS and Stata files. A coded value is read as its label, which is what the user sees."""

from pathlib import Path

import polars as pl

from interjuge.errors import InputError
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import format_of, reading
from interjuge.spelling import Matcher


def read(path: Path, options: Reading) -> Sheet:
    try:
        import pyreadstat
    except ImportError:
        raise InputError(
            f"{path.name}: SPSS and Stata files need the `spss` extra. Run  pip install pyreadstat  or save as CSV."
        ) from None
    reader = pyreadstat.read_dta if format_of(path) == ".dta" else pyreadstat.read_sav
    with reading(path.name, pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError):
        frame, metadata = reader(str(path), output_format="polars", encoding=options.encoding)
    sheet = Sheet.of(path.name, frame, "case")
    declared, keys = Matcher(options.categories), Matcher(options.keys)
    named = []
    for index, column in enumerate(sheet.header):
        labels = {
            str(code).removesuffix(".0"): label
            for code, label in metadata.variable_value_labels.get(column, {}).items()
        }
        # Ratings keep their codes if they are scores, or if the config declares the codes and not the labels.
        coded = options.has_scores or any(map(declared.candidates, labels))
        by_code = coded and not keys.candidates(column) and not any(map(declared.candidates, labels.values()))
        if labels and not by_code:
            named.append(pl.col(str(index)).replace(labels))
    return Sheet(path.name, sheet.header, sheet.frame.with_columns(named), unit="case")
