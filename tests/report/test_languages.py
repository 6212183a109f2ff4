"""Each language writes its own numbers, and stands or falls alone."""

import shutil

import pytest

from interjuge.language import MESSAGES, phrasebook
from interjuge.language.phrasebook import CatalogueError, Phrasebook
from tests.support import TEXTBOOK, counted, study

DAMAGE = {
    "a missing message": lambda text: text.replace("\n  short:\n", "\n  shorter:\n"),
    "an unknown blank": lambda text: text.replace("{the_raters}", "{raters_typo}"),
    "an open brace": lambda text: text.replace("{the_raters}", "{the_raters"),
    "bad YAML": lambda text: text + '\n"open: [',
    "an empty file": lambda text: "",
}


@pytest.fixture(params=DAMAGE)
def broken_french(request, tmp_path, monkeypatch):
    folder = shutil.copytree(MESSAGES.parent, tmp_path / "templates") / "messages"
    (folder / "fr.yaml").write_text(DAMAGE[request.param]((folder / "fr.yaml").read_text("utf-8")), "utf-8")
    monkeypatch.setattr(phrasebook, "MESSAGES", folder)
    phrasebook.catalogue.cache_clear()
    yield
    phrasebook.catalogue.cache_clear()


@pytest.mark.usefixtures("broken_french")
def test_english_survives_a_broken_french_catalogue(tmp_path):
    with pytest.warns(UserWarning, match="fr.yaml cannot"):
        results = study(tmp_path, counts=TEXTBOOK, categories=["yes", "no"])
    with pytest.warns(UserWarning, match="fr.yaml cannot"):
        texts = results.to_dict()["analyses"][0]["wording"]
    assert texts["fr"] is None
    assert "Cohen’s kappa was 0.733" in texts["en"]["short"]
    assert "Cohen’s kappa is 0.73" in results.page()
    with pytest.raises(CatalogueError):
        counted(TEXTBOOK, language="fr").to_dict()


def test_digits_are_grouped_as_each_language_does():
    english, french = Phrasebook("en"), Phrasebook("fr")
    assert (english.number(-1234567.125, 2), english.integer(1000)) == ("−1,234,567.13", "1,000")
    assert (french.number(-1234567.125, 2), french.exact(0.00001)) == ("−1\u202f234\u202f567,13", "0,00001")
    assert english.exact(1e30) == "1" + ",000" * 10
