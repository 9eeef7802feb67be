"""The page scripts are linted as one, so that a name is followed from file to file."""

from pathlib import Path

import pytest

from scripts.lint_page import BIOME, faults_in

pytestmark = pytest.mark.skipif(not BIOME.exists(), reason="Biome is not installed; run `make setup`")


@pytest.mark.parametrize(
    ("first", "second", "place", "rule"),
    [
        ("const one = 1;", "alert(one + two);", "second.js:2", "noUndeclaredVariables"),
        ("const one = 1;", "alert(2);", "first.js:1", "noUnusedVariables"),
        ("function one() {}", "function one() {} one();", "second.js:2", "noRedeclare"),
        ("alert(two);", "const two = 2;", "first.js:1", "noInvalidUseBeforeDeclaration"),
        ("const one = 1;", "alert(one + name);", "second.js:2", "noRestrictedGlobals"),
    ],
)
def test_a_fault_is_reported_at_its_own_file_and_line(first, second, place, rule):
    parts = [(Path("first.js"), f"(() => {{ {first}\n"), (Path("second.js"), f"\n{second}\n}})();")]
    assert any(fault.startswith(f"{place}:") and rule in fault for fault in faults_in(parts))
