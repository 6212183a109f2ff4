"""A study whose workbook is filled in as a person would, with another program."""

from pathlib import Path

import openpyxl

import interjuge
from tests.support import write

RATINGS = "id,text,A,B,C\n007,one,x,x,x\n7,two,x,x,y\n=1+1,three,x,y,z\né 4,four,y,z,\n5,five,z,,\n6,six,,,\n"
KEYS = {"ratings": "d.csv", "raters": ["A", "B", "C"], "categories": ["x", "y", "z"], "columns": {"item": "id"}}
BOOK = "reports/study.disagreements.xlsx"


class Round:
    def __init__(self, folder, ratings=RATINGS, **keys):
        self.folder, self.book = Path(folder), Path(folder, BOOK)
        self.config = write(
            folder, {"d.csv": ratings}, **KEYS | {"decisions": BOOK, "outputs": ["xlsx", "labels"]} | keys
        )
        self.results = self.run()

    def run(self, ratings=None, **options):
        if ratings:
            (self.folder / "d.csv").write_text(ratings, "utf-8")
        self.results = interjuge.run(self.config, **options)
        return self.results

    def rows(self, sheet=0):
        titles, *rows = openpyxl.load_workbook(self.book).worksheets[sheet].values
        return [dict(zip(titles, row, strict=True)) for row in rows]

    def decide(self, decisions, to=None, edit=lambda _sheet: None):
        """By the item's id, or by a function of the row's cells. The rows are then put in the opposite order."""
        book = openpyxl.load_workbook(self.book)
        sheet = book.worksheets[0]
        titles, *rows = sheet.values
        last = next(at for at, title in enumerate(titles) if title in ("Decision", "Décision"))
        for line, row in enumerate(reversed(rows), 2):
            chosen = decisions(row) if callable(decisions) else decisions.get(row[0])
            for column, value in enumerate([*row[:last], chosen], 1):
                sheet.cell(line, column).value = value
                if isinstance(value, str):
                    sheet.cell(line, column).data_type = "s"
        edit(sheet)
        book.save(self.folder / (to or BOOK))
        return self

    def labels(self, *columns):
        return self.results.labels().select(columns or ("id", "label", "status")).rows()

    def conflicts(self):
        return self.results.to_dict()["analyses"][0]["conflicts"]
