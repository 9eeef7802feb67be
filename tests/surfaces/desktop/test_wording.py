"""Sums as the user says them, and names as the toolkits give them."""

import pytest

from surefoot.language.sums import signs_of
from surefoot.surfaces.desktop.names import label


@pytest.mark.parametrize(
    ("verb", "said", "signs"),
    [
        ("calculate", "12 * 7", "12*7"),
        ("Work out", "(3 + 4) × 2.5", "(3+4)*2.5"),
        ("compute", "1,000 divided by 8", "1000/8"),
        ("what is", "9 minus 11", "9-11"),
        ("subtract", "3 from 10", "10-3"),
        ("multiply", "6 by 7", "6*7"),
        ("add", "5 and 3", "5+3"),
        ("计算", "12 乘以 7", "12*7"),
        ("計算", "１００除以４", "100/4"),
        ("求", "3 和 4 的和", "3+4"),
        ("calculate", "shipping", None),
        ("find", "12", None),
        ("calculate", "1 2 + 3", None),
    ],
)
def test_sums(verb, said, signs):
    assert signs_of(said, f"{verb} {said}") == signs


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("Open...      ", "Open..."),
        ("7 7", "7"),
        ("GtkMenuButton", ""),
        ("Next (F3)", "Next"),
        ("保存(S)", "保存"),
    ],
)
def test_names_are_tidied(given, name):
    assert label(given) == name
