"""How the desktop's chores are worded."""

import pytest

from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.matching.files import file_to_save
from surefoot.language.sums import sum_in
from surefoot.surfaces.desktop.names import label


@pytest.mark.parametrize(
    ("sentence", "signs"),
    [
        ("calculate 12 * 7", "12*7"),
        ("Work out (3 + 4) × 2.5 on the calculator", "(3+4)*2.5"),
        ("use the calculator to compute 1,000 divided by 8", "1000/8"),
        ("what is 9 minus 11", "9-11"),
        ("subtract 3 from 10", "10-3"),
        ("multiply 6 by 7", "6*7"),
        ("add 5 and 3", "5+3"),
        ("计算 12 乘以 7", "12*7"),
        ("用計算機計算１００除以４的結果", "100/4"),
        ("求 3 和 4 的和", "3+4"),
        ("calculate the shipping", None),
        ("find 12", None),
        ("calculate 1 2 + 3", None),
        ("add 5 to the cart", None),
    ],
)
def test_sums(sentence, signs):
    assert sum_in(sentence) == signs


@pytest.mark.parametrize(
    ("sentence", "path"),
    [
        ("save it as notes.txt", "notes.txt"),
        ('Save the file as "My Notes.txt" in /tmp/out', "/tmp/out/My Notes.txt"),
        ("save the document to /tmp/a.txt using the Save As dialog", "/tmp/a.txt"),
        ("save it in /tmp as a.txt", "/tmp/a.txt"),
        ("save under the name a.txt", "a.txt"),
        ("把文件保存为 筆記.txt", "筆記.txt"),
        ("保存到 /tmp 目录，命名为“a.txt”", "/tmp/a.txt"),
        ("另存為「/tmp/a.txt」", "/tmp/a.txt"),
        ("save", None),
        ("保存", None),
    ],
)
def test_files(sentence, path):
    found = file_to_save(sentence, ())
    assert (found and found.value) == path


@pytest.mark.parametrize(
    "goal",
    [
        "Open the calculator, calculate 1 + 2, copy the result and paste it into the editor",
        "切换到计算器，计算 1 加 2，复制结果，然后粘贴到编辑器",
    ],
)
def test_each_chore_is_a_clause(goal):
    assert len(read_instructions([goal])[0]) == 4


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
