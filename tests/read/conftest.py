"""Files as a run reads them; and a study of one workbook, for the modules that say which `writer` makes it."""

import pytest

from tests.read.loading import Loaded
from tests.read.workbooks import KEYS, WRITERS
from tests.support import refusal, study


@pytest.fixture
def run(tmp_path, writer):
    name = WRITERS[writer]
    return lambda *pages, **keys: study(tmp_path, {name: writer(*pages)}, **KEYS | {"ratings": name} | keys)


@pytest.fixture
def refused(tmp_path, writer):
    name = WRITERS[writer]
    return lambda *pages, **keys: refusal(tmp_path, {name: writer(*pages)}, **KEYS | {"ratings": name} | keys)


@pytest.fixture
def read(tmp_path):
    return lambda files, keys, **more: Loaded(tmp_path, files, **keys | more)
