"""The faults of test_faults.py that touch a watch, with a connection for each watch."""

import pytest

from test_faults import *  # noqa: F401, F403

# These are faults of discovery and of lists, which always go over HTTP/1.1.
del (test_fault_01_a_kind_that_is_installed_later,  # noqa: F821
     test_fault_06_a_conversion_webhook_that_is_down,  # noqa: F821
     test_fault_08_a_list_that_expires_between_pages,  # noqa: F821
     test_fault_20_a_server_that_asks_to_wait,  # noqa: F821
     test_fault_21_a_selector_that_the_server_refuses,  # noqa: F821
     test_fault_23_an_aggregated_api_with_no_service)  # noqa: F821


@pytest.fixture
def http2():
    return False
