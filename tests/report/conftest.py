import pytest

from interjuge.report.layouts import pdf


@pytest.fixture(params=pdf.ENGINES)
def engine(request):
    if not pdf._loaded(request.param):
        pytest.skip(f"{request.param} does not load here")
    return request.param
