"""The faults of test_faults.py, with a connection for each watch."""

import pytest

from test_faults import *  # noqa: F401, F403


@pytest.fixture
def http2():
    return False
