"""SPSS and Stata files. A coded value is read as its label, which is what the user sees."""

import io

import polars as pl

from interjuge.errors import InputError
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import File, reading
from interjuge.spelling import Matcher


def read(file: File, options: Reading) -> Sheet:
    try:
        import pyreadstat
    except ImportError:
        raise InputError(
            f"{file.name}: SPSS and Stata files need the `spss` extra. Run  pip install pyreadstat  or save as CSV."
        ) from None
    reader = pyreadstat.read_dta if file.format == ".dta" else pyreadstat.read_sav
    with reading(file.name, pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError):
        frame, metadata = reader(io.BytesIO(file.content), output_format="polars", encoding=options.encoding)
    sheet = Sheet.of(file.name, frame, "case")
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
    return Sheet(file.name, sheet.header, sheet.frame.with_columns(named), unit="case")
