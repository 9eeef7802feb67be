"""A few seeded inputs from each of the fuzzer's targets. None may raise, and the flows check themselves."""

import random

import pytest

from benchmarks.fuzz.__main__ import TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_garbled_input_is_read_or_refused(target):
    for seed in range(60):
        _, call = TARGETS[target](random.Random(seed))
        call()
