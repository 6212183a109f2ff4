"""Writing a set of files: the folder of figures, the seals, and what a failure leaves and says."""

import errno
import io
import os
import stat
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest

from interjuge import InputError, OutputError
from interjuge.output import permissions, writing
from interjuge.output.seals import is_edited, is_untouched, sealed
from tests.support import posix

SVG = b"<svg/>"
FULL = OSError(errno.ENOSPC, "no room")


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def written(folder, *figures, others=(), run=b"1"):
    """Some figures, some other files, and last the results."""
    within = folder / "s.figures"
    files = {within / name: SVG + run for name in figures} | {folder / name: run for name in others}
    return writing.write(files | {folder / "s.results.json": run}, [within])


def refusing(monkeypatch, name, error):
    """The new file of that name cannot take its place."""
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda old, new: (Mock(side_effect=error) if new.name == name else replace)(old, new)
    )


def zipped(date, system):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in ("b.xml", "a/c.xml"):
            member = zipfile.ZipInfo(name, date)
            member.create_system = system
            archive.writestr(member, name * 50)
    return content.getvalue()


def test_only_our_own_figures_and_leftovers_are_swept(tmp_path):
    written(tmp_path, "kept.svg", "old.svg")
    figure = tree(tmp_path)["s.figures/old.svg"]
    theirs = {
        "s.figures/notes.txt": b"mine",
        "s.figures/copy of old.svg": figure,
        "s.figures/drafts.svg/old.svg": figure,
        "s.figures/.old.svg.part": b"",
        "old.svg": figure,
        ".s.pdf.12.part.bak": b"",
    }
    for name, content in (theirs | {"s.figures/.old.svg.12.part": b"", ".s.labels.csv.3.old.part": b""}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert written(tmp_path, "kept.svg", run=b"2") == []
    after = tree(tmp_path)
    assert after.pop("s.figures/kept.svg").startswith(SVG + b"2<!--")
    assert after == theirs | {"s.results.json": b"2"}


@pytest.mark.parametrize(
    ("error", "code", "fact", "name"),
    [
        (PermissionError(errno.EACCES, "held"), "output.in_use", "path", "s.results.json"),
        (FULL, "output.cannot_write", "folder", ""),
    ],
)
def test_a_failure_takes_new_files_away_and_brings_former_figures_back(tmp_path, monkeypatch, error, code, fact, name):
    written(tmp_path, "kept.svg", "old.svg")
    before = tree(tmp_path)
    refusing(monkeypatch, "s.results.json", error)
    with pytest.raises(OutputError) as failure:
        written(tmp_path, "new.svg", "kept.svg", others=["s.html"], run=b"2")
    assert [(own.code, own.facts) for own in failure.value.found] == [
        (code, {fact: tmp_path / name, "cause": error.strerror})
    ]
    assert tree(tmp_path) == before


def test_an_edited_file_takes_the_first_free_number(tmp_path):
    written(tmp_path, "a.b.svg")
    within = tmp_path / "s.figures"
    for name in ("a.b.svg", "a.b.edited-1.svg", "a.b.edited-3.svg"):
        (within / name).write_text(name)
    assert written(tmp_path, "a.b.svg") == [within / "a.b.edited-2.svg"]
    assert [(within / f"a.b.edited-{number}.svg").read_text() for number in (1, 2, 3)] == [
        *("a.b.edited-1.svg", "a.b.svg", "a.b.edited-3.svg")
    ]


@posix
def test_a_link_that_leads_nowhere_is_someones_file_too(tmp_path):
    (path := tmp_path / "a.docx").write_text("edited")
    (link := tmp_path / "a.edited-1.docx").symlink_to("elsewhere")
    kept = writing.write({path: zipped((2020, 1, 2, 3, 4, 6), 3)})
    assert (kept, link.is_symlink()) == ([tmp_path / "a.edited-2.docx"], True)
    with pytest.raises(InputError, match="this file exists"):
        writing.create(link, b"new")


def test_an_office_file_is_the_same_whenever_and_wherever_it_is_made(tmp_path):
    first = sealed(Path("a.docx"), zipped((2020, 1, 2, 3, 4, 6), 3))
    assert first == sealed(Path("b.xlsx"), zipped((2026, 7, 8, 9, 10, 12), 0))
    with zipfile.ZipFile(io.BytesIO(first)) as archive:
        assert [
            (own.filename, own.create_system, own.compress_type, archive.read(own)) for own in archive.filelist
        ] == [(name, 0, zipfile.ZIP_DEFLATED, name.encode() * 50) for name in ("b.xml", "a/c.xml")]
    (renamed := tmp_path / "renamed.docx").write_bytes(first)
    assert (is_untouched(renamed), is_edited(renamed)) == (True, False)
    renamed.write_bytes(first.replace(b"b.xml", b"d.xml"))
    assert (is_untouched(renamed), is_edited(renamed)) == (False, True)


def test_a_new_file_that_cannot_be_finished_is_not_left(tmp_path, monkeypatch):
    opened = Path.open

    class Full(io.BufferedWriter):
        write = Mock(side_effect=FULL)

    monkeypatch.setattr(Path, "open", lambda path, mode: Full(opened(path, mode, buffering=0)))
    with pytest.raises(OutputError) as failure:
        writing.create(path := tmp_path / "a/b/study.yaml", b"text")
    assert [(own.code, own.place.file, own.facts) for own in failure.value.found] == [
        ("command.cannot_write", str(path), {"cause": "no room"})
    ]
    assert list(path.parent.iterdir()) == []


@posix
def test_a_file_whose_rights_cannot_be_copied_stays_private_and_a_first_one_follows_the_mask(tmp_path, monkeypatch):
    mask = os.umask(0o022)
    try:
        written(tmp_path)
        monkeypatch.setattr(permissions, "_copy", Mock(side_effect=OSError(errno.ENOTSUP, "no permissions here")))
        written(tmp_path, others=["s.html"])
    finally:
        os.umask(mask)
    assert [stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("s.results.json", "s.html")] == [0o600, 0o644]
