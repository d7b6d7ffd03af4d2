"""Seeds that depend only on the running test, so that a failure comes again when it is rerun.

TEST_SEED in the environment gives every test other deals.
"""

import os
from collections import Counter

_given = Counter()


def next_seed():
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0]
    _given[test] += 1
    return f"{os.environ.get('TEST_SEED', '0')} {test} {_given[test]}"
