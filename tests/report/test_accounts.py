"""What the report says of the files and of what they held."""

import io
import re
import zipfile
from dataclasses import replace

import pytest

from tests.support import rated, said, study

KEYS = {"columns": {"item": "id", "rating": "label"}, "categories": ["x", "y"]}


def ratings(*labels):
    return "id,label\n" + "".join(f"{index},{label}\n" for index, label in enumerate(labels))


@pytest.mark.parametrize("raters", [None, ["one", "two"]])
def test_a_patterns_files_are_numbered(tmp_path, raters):
    files = {
        f"notes{name}.csv": ratings("x", "y", last) for name, last in zip(("one", "two", "Zoé"), "xyx", strict=True)
    }
    results = study(tmp_path, files, ratings="notes{rater}.csv", raters=raters, **KEYS)
    word = zipfile.ZipFile(io.BytesIO(results.render("docx")))
    texts = [results.page(), results.render("tex").decode(), *(str(word.read(name)) for name in word.namelist())]
    assert not re.search("Zoé|notes(one|two|Zo)", " ".join(texts))
    assert re.findall(r"file (\d) SHA-256", said(results)[0]) == ["1", "2", "3"]
    assert "fichier 3 SHA-256" in said(results, "fr")[0]
    assert {file["name"] for file in results.to_dict()["provenance"]["files"]} == files.keys()


def test_a_file_that_the_config_spells_is_named(tmp_path):
    files = {"first.csv": ratings("x", "y", "x"), "second.csv": ratings("x", "y", "y")}
    text = said(study(tmp_path, files, ratings={"A": "first.csv", "B": "second.csv"}, **KEYS))[0]
    assert "second.csv SHA-256" in text
    assert "Numbered files" not in text


def with_account(**changes):
    results = rated("x y x", "x y y", categories=["x", "y"])
    return replace(results, accounts={None: replace(results.accounts[None], **changes)})


def test_hidden_rows():
    assert "The 2 hidden rows of the workbook were read too." in said(with_account(hidden_rows=2))[0]
    assert "Une ligne masquée du classeur a aussi été lue." in said(with_account(hidden_rows=1), "fr")[0]
    assert "hidden" not in said(with_account())[0]


def test_answers_that_were_not_analysed():
    results = with_account(unanalysed={"regions": 12, "questions": 1})
    sentences = {
        "en": "were not analysed: 12 spans, regions or boxes and one answer to another question.",
        "fr": "pas été analysées : 12 segments, régions ou cadres et une réponse à une autre question.",
    }
    for language, sentence in sentences.items():
        assert [text.count(sentence) for text in said(results, language)] == [2, 1]
    assert "not analysed" not in said(with_account())[0]


def test_rows_set_aside():
    results = with_account(rows=9, left_out={"notes": 2, "earlier_rounds": 3, "regions": 1})
    assert "2 lines of notes under the table, 3 rows repeated from another round" in said(results)[0]
    assert "2 lignes de notes sous le tableau, 3 lignes reprises d’un autre tour" in said(results, "fr")[0]


def test_each_variables_ratings_are_accounted_for(tmp_path):
    rows = ["1,a,x,x", "1,a,y,y", "1,b,x,", "2,a,y,", "2,b,y,y", "3,a,x,x", "3,b,y,x"]
    results = study(
        tmp_path,
        {"d.csv": "\n".join(["id,who,size,shape", *rows])},
        ratings="d.csv",
        columns={"item": "id", "rater": "who"},
        categories=["x", "y"],
        variables=["size", "shape"],
        duplicates="first",
    )
    assert "In all Missing Repeats dropped Kept size 7 0 1 6 shape 7 2 1 4" in said(results)[0]
