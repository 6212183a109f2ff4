"""What is done to save time leaves the caller, and the results, as they were."""

import gc

import pytest
from pytest import approx

import interjuge
from interjuge.core.collector import SPARING, sparingly
from interjuge.report.writer import Writer
from tests.support import DOCTORS, TEXTBOOK, counted, frame, plain_kappa


@pytest.fixture
def pace():
    former = gc.get_threshold()
    yield gc.set_threshold
    gc.set_threshold(*former)


@pytest.mark.parametrize(("own", "within"), [((701, 9, 8), SPARING), ((0, 9, 8), None), ((10**7, 9, 8), None)])
def test_the_collector_is_only_ever_slowed_and_is_given_back(pace, own, within):
    pace(*own)
    with sparingly():
        with sparingly():
            pass
        assert gc.get_threshold() == (within or own)
    assert gc.get_threshold() == own


def test_a_refusal_gives_the_collector_back(pace):
    pace(701, 9, 8)
    with pytest.raises(interjuge.InputError):
        counted([[1, 2, 3]])
    assert gc.get_threshold() == (701, 9, 8)


def test_figures_alone_make_no_wording(monkeypatch):
    results = counted(TEXTBOOK)
    monkeypatch.setattr(Writer, "__init__", lambda *_: pytest.fail("a sentence was made"))
    assert results.to_frame().filter(statistic="cohen_kappa")["estimate"].item() == approx(0.7325, abs=1e-4)
    assert b"cohen_kappa" in results.render("csv")


def test_no_call_of_cohen_kappa_takes_the_settings_of_another():
    """Wald's limits are those of Fleiss, Cohen and Everitt's error, 0.0997."""
    for _ in range(2):
        for level, z in ((0.95, 1.96), (0.8, 1.2816)):
            kappa = interjuge.cohen_kappa(DOCTORS, interval="wald", confidence=level)
            assert (kappa.estimate, kappa.ci_high) == approx((0.6512, 0.6512 + z * 0.0997), abs=2e-4)
        assert interjuge.cohen_kappa(DOCTORS, "linear").estimate == approx(0.633, abs=5e-4)
        assert interjuge.cohen_kappa(DOCTORS).interval == "score"
        assert interjuge.cohen_kappa(TEXTBOOK).estimate == approx(0.7325, abs=1e-4)


@pytest.mark.parametrize("labels", [254, 255, 256, 257])
def test_codes_that_just_fit_a_byte_and_those_that_just_do_not(tmp_path, labels):
    first = [f"code {at % labels}" for at in range(80_000)]
    second = [label if at % 7 else first[at - 1] for at, label in enumerate(first)]
    frame(A=first, B=second).write_csv(path := tmp_path / "ratings.csv")
    results = interjuge.analyze(ratings=str(path), raters=["A", "B"], categories=first[:labels])
    assert results.analysis().statistics["cohen_kappa"].estimate == approx(plain_kappa(first, second))
