"""Line ends that offsets count, names that are not text, long facts, and catalogues that are broken."""

import pytest

from interjuge.language import phrasebook, problems
from interjuge.language.decoding import decoded, legible
from interjuge.language.phrasebook import CatalogueError, Phrasebook


@pytest.mark.parametrize(("data", "text"), [(b"a\r\nb\rc\n", "a\r\nb\rc\n"), (b"a\rb\r", "a\nb\n")])
def test_line_ends_are_kept_on_request_unless_none_is_a_line_feed(data, text):
    assert decoded("a.csv", b"\xef\xbb\xbf" + data, "utf_8", keeps_line_ends=True) == text


def test_each_odd_byte_of_a_name_is_spelt_out():
    assert legible(b"caf\xe9 \x80\xc3\xa9.csv".decode("utf-8", "surrogateescape")) == r"caf\xe9 \x80é.csv"


@pytest.mark.parametrize(
    ("form", "fact", "text"),
    [
        ("quoted", "a" * 60, f'"{"a" * 60}"'),
        ("quoted", "a" * 61, f'"{"a" * 60}..."'),
        ("typed", 'a"b\\c\n', r'"a\"b\\c\n"'),
        ("typed", "a" * 61, f'"{"a" * 60}..."'),
        ("listed", [], "none"),
        ("either", ["a"], "a"),
        ("either", ["a", "b", "c"], "a, b or c"),
    ],
)
def test_a_fact_fits_on_a_line(form, fact, text):
    assert problems._Blanks().format(f"{{fact:{form}}}", fact=fact) == text


@pytest.mark.parametrize(
    ("language", "text"), [("de", 'a: "open'), ("de", "a: [1]\ntypography: {x: y}"), ("zz", "a: b")]
)
def test_a_catalogue_that_cannot_be_read_is_named(language, text, tmp_path, monkeypatch):
    (tmp_path / f"{language}.yaml").write_text(text, "utf-8")
    monkeypatch.setattr(phrasebook, "MESSAGES", tmp_path)
    monkeypatch.setattr(phrasebook, "catalogue", phrasebook.catalogue.__wrapped__)
    with pytest.raises(CatalogueError, match=rf"messages/{language}\.yaml cannot be read"):
        Phrasebook(language)


@pytest.mark.parametrize("message", ["{text", "{text.nothing}"])
def test_a_message_with_a_broken_blank_is_named(message):
    words = Phrasebook("fr")
    words.messages = {"format.quote": message}
    with pytest.raises(CatalogueError, match=r"messages/fr\.yaml cannot word format\.quote"):
        words.quote("a")
