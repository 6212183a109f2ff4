"""Around the PDF's engines: which is taken, and what is said of a missing one or of a missing font."""

import os
import platform
import shutil
import sys

import pytest

import interjuge
from interjuge.errors import OutputError
from interjuge.language.problems import worded
from interjuge.report.layouts import pdf
from interjuge.report.layouts.pdf import weasy
from interjuge.report.layouts.pdf.remedies import no_engine


def loading(monkeypatch, undrawn="", engines=pdf.ENGINES):
    """Each engine that loads prints its own name."""
    presses = {name: lambda html, name=name: (name.encode(), set(undrawn)) for name in engines}
    monkeypatch.setattr(pdf, "_loaded", presses.get)


def test_weasyprint_comes_first_and_no_engine_stands_in_for_the_one_asked_for(monkeypatch):
    loading(monkeypatch)
    assert [pdf.printed("", asked) for asked in (None, "plutoprint")] == [b"weasyprint", b"plutoprint"]
    loading(monkeypatch, engines=["weasyprint"])
    with pytest.raises(OutputError, match="`engine: plutoprint` cannot load"):
        pdf.printed("", "plutoprint")


@pytest.mark.parametrize(
    ("html", "undrawn", "named"),
    [
        ("<p>a long 甲乙</p><td>z&amp;甲乙<td>b&amp;甲乙<td>丁</td>", "甲乙丙", '"丙", "b&甲乙"'),
        ("<p>x</p>", "123456789", '"1", "2", "3", "4", "5", "6", "7", "8"'),
    ],
)
def test_each_character_without_a_font_is_shown_in_its_shortest_text(monkeypatch, html, undrawn, named):
    loading(monkeypatch, undrawn)
    with pytest.raises(interjuge.InputError) as error:
        pdf.printed(html)
    assert str(error.value).startswith(f"No installed font can draw {named}, and the PDF would show boxes.")


@pytest.mark.parametrize(
    ("managers", "asked", "command"),
    [
        (["pacman", "apk"], None, "sudo pacman -S pango"),
        (["zypper"], "weasyprint", "sudo zypper install libpango-1_0-0"),
        (["apk"], None, "apk add pango harfbuzz-subset"),
        ([], "weasyprint", "conda install -c conda-forge pango"),
    ],
)
def test_the_command_on_other_linux_systems(tmp_path, monkeypatch, managers, asked, command):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "mac_ver", lambda: ("", (), ""))
    monkeypatch.setattr(shutil, "which", managers.__contains__)
    assert worded(no_engine(asked)).splitlines()[1].strip() == command


def test_the_environment_is_restored_after_a_failure(monkeypatch):
    monkeypatch.setenv("OURS_SET", "before")
    monkeypatch.delenv("OURS_UNSET", raising=False)

    def failing():
        with weasy._environment({"OURS_SET": "a", "OURS_UNSET": "b"}):
            raise OSError(os.environ["OURS_SET"] + os.environ["OURS_UNSET"])

    with pytest.raises(OSError, match="ab"):
        failing()
    assert (os.environ["OURS_SET"], os.environ.get("OURS_UNSET")) == ("before", None)
