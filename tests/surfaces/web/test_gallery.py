"""The quick part of the widget gallery. `python -m benchmarks.widgets` runs the whole."""

from dataclasses import replace
from shutil import which

import pytest

from benchmarks.widgets.cases import GALLERY, attempt, read_cases, served

CASES = {str(case): case for case in read_cases(GALLERY) if case.quick}


def outcome_of(case, page, folder):
    if case.page.with_suffix(".jsx").exists() and not which("npm"):
        pytest.skip("npm is not installed")
    with served(case.page) as url:
        return attempt(case, url, page, folder)


@pytest.mark.parametrize("name", CASES)
def test_a_case_holds(page, tmp_path, name):
    outcome = outcome_of(CASES[name], page, tmp_path)
    assert outcome.kind == "held", outcome


def test_a_pass_that_the_page_does_not_bear_out_is_false(page, tmp_path):
    case = replace(CASES["by_hand: the row of a card"], state={})
    assert outcome_of(case, page, tmp_path).kind == "false PASS"
