"""Figures compare by value, or not at all. True is PASS, False is FAIL and None is UNCERTAIN."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.checks.matching import has_words, same
from surefoot.checks.quantities import compare, read_quantity
from tests.checks.scenes import table, text
from tests.support.screens import screen

seeded = settings(derandomize=True, max_examples=200, deadline=None)


@pytest.mark.parametrize(
    ("shown", "wanted", "holds"),
    [
        ("-$48.00", "$48.00", False),
        ("-$48.00", "-48", True),
        ("$-48.00", "over 0", False),
        ("48.00-", "48", False),
        ("($12.50)", "$12.50", False),
        ("($12.50)", "under 0", True),
        ("($12.50)", '"$12.50"', False),
        ("(12)", "12", None),
        ("12.50 DR", "12.50", None),
        ("£7.00", "$7.00", False),
        ("£7.00", "over $5", None),
        ("HK$7.00", "$7.00", None),
        ("7 USD", "$7", True),
        ("2.400,75 €", "2400.75", True),
        ("2.400,75 €", "under 3", False),
        ("2 400,75 €", "over 2000", True),
        ("2.400", "under 3", None),
        ("2,400", "over 2000", True),
        ("1,20,000", "120000", True),
        ("15k", "15", False),
        ("15k", "15,000", True),
        ("15k", "under 100", False),
        ("15k", "over 15,200", None),
        ("3.1M", "over 900k", True),
        ("$2.5 million", "under 10", False),
        ("3.5万", "3.5", False),
        ("3.5万", "35000", True),
        ("1.2亿", "over 9000万", True),
        ("¥1.2万", "12000元", True),
        ("99+", "99", None),
        ("2-4 days", "2", None),
        ("about 40", "40", None),
        ("750 MB", "over 2 GB", False),
        ("750 MB", "over 20 KB", True),
        ("750 MB", "over 2", None),
        ("1 GB", "1024 MB", None),
        ("80 Mb", "80 MB", None),
        ("80 Mb", "80 Mb", True),
        ("80 Mb", "over 20 MB", None),
        ("9 lb", "9 kg", None),
        ("9 lb", "under 10", True),
        ("1 h 30 min", "90 minutes", True),
        ("45 s", "over 2 min", False),
        ("3 h", "under 20", None),
        ("01:30:00", "over 1 hour", True),
        ("4 days ago", "over 2 days", None),
        ("v2.10", "over v2.9", True),
        ("3.10.1", "under 3.9.0", False),
        ("Aug 9, 2026", "2026-08-09", True),
        ("Aug 9, 2026", "after 2026-12-01", False),
        ("2026年8月9日", "before 2026-12-01", True),
        ("2026-08-09 14:05", "2026-08-09", True),
        ("2026-08-09 14:05", "after 2026-08-09", False),
        ("08/09/2026", "2026-08-09", None),
        ("08/29/2026", "2026-08-29", True),
        ("Aug 9, 2026", "9", None),
        ("20%", "20%", True),
        ("20", "20%", None),
        ("4 of 5", "4", True),
    ],
)
def test_a_value(judge, shown, wanted, holds):
    for page in (screen(text(f"Reading: {shown}")), screen(table(("Name", "Reading"), ("Probe", shown)))):
        assert judge(f"the reading is {wanted}", page).holds is holds


def test_a_label_says_that_a_figure_is_a_version(judge):
    page = screen(text("Version: 2.10"), text("Ratio: 2.10"))
    criteria = ("the version is 2.1", "the version is over 2.9", "the ratio is 2.1")
    assert [judge(each, page).holds for each in criteria] == [False, True, True]


def test_chinese_comparisons(judge):
    page = screen(text("销量：3.5万"), text("余额：-¥20.00"))
    criteria = ("销量超过3万", "销量小于100", "销量为3.5", "余额为20元", "余额小于0")
    assert [judge(each, page).holds for each in criteria] == [True, False, False, False, True]


@pytest.mark.parametrize(
    ("line", "quotation", "is_there"),
    [
        ("Owed: -$48.00", "$48.00", None),
        ("Owed: − $48.00", "$48.00", None),
        ("Owed: ($48.00)", "$48.00", None),
        ("$(48.00)", "48.00", None),
        ("Raised $4 million", "$4", None),
        ("3.5万", "3.5", None),
        ("99+ unread", "99", None),
        ("Paid $48.00, change -2", "-$48.00", False),
        ("€48.00 or $50.00", "$48.00", False),
        ("C++ basics", "C#", False),
        ("Grade A-", "Grade A+", False),
        ("Shipping ($48.00)", "$48.00", True),
        ("Lamp - $48.00", "$48.00", True),
        ("$10-$48.00", "$48.00", True),
        ("Owed: -$48.00", "-$48.00", True),
        ("Learn C#, then F#", "C#", True),
    ],
)
def test_a_sign_is_part_of_what_is_quoted(judge, line, quotation, is_there):
    page = screen(text(line))
    assert judge(f'"{quotation}" is shown', page).holds is is_there
    assert judge(f'"{quotation}" is not shown', page).holds is (None if is_there is None else not is_there)


@pytest.mark.parametrize(
    ("header", "values", "way"),
    [
        ("Size", "2 GB, 40 KB, 600 MB", 0),
        ("Size", "40 KB, 600 MB, 2 GB", 1),
        ("Took", "3 h, 8 min, 45 s", -1),
        ("Stars", "3M, 40k, 700", -1),
        ("销量", "2亿, 30万, 400", -1),
        ("Balance", "$5.00, ($10.00), $20.00", 0),
        ("Balance", "($10.00), -$2.00, $5.00", 1),
        ("Price", "$5, €6, £7", None),
        ("Weight", "2 kg, 30 g, 400 mg", None),
        ("Version", "2.10, 2.3, 2.8", 0),
        ("Version", "2.3, 2.8, 2.10", 1),
        ("Python", "3.10, 3.8, 3.9", None),
        ("Tag", "v1.0.0-rc1, v1.0.0, v1.0.10", 1),
        ("Score", "4.25, 4.50, 4.75", 1),
        ("Due", "Apr 1 2027, Dec 5 2025, Jan 3 2026", 0),
        ("Due", "Dec 5 2025, Jan 3 2026, Apr 1 2027", 1),
        ("Due", "01/20/2027, 02/21/2026, 03/22/2025", -1),
        ("Due", "20/01/2026, 01/02/2026, 02/03/2026", 1),
        ("Due", "01/03/2026, 02/01/2026, 03/02/2026", None),
        ("Due", "Apr 1, Dec 5, Jan 3", None),
        ("Seen", "2 days ago, 5 hours ago, 9 minutes ago", None),
        ("Priority", "High, Low, Medium", None),
        ("Name", "Room 1, Room 10, Room 2", None),
        ("Name", "Ada, bea, Cy", 1),
    ],
)
def test_the_order_of_a_column(judge, header, values, way):
    page = screen(table((header,), *((each,) for each in values.split(", "))))
    found = [judge(f"the table is sorted by {header}{end}", page).holds for end in (", ascending", "")]
    assert found[0] is (None if way is None else way == 1)
    assert found[1] is (None if way is None else way != 0)


@seeded
@given(st.decimals(-(10**7), 10**7, places=2), st.decimals(-(10**7), 10**7, places=2))
def test_prices_compare_as_their_values_do_however_they_are_written(one, two):
    english = f"{abs(one):,.2f}"
    continental = english.translate(str.maketrans(",.", ".,"))
    forms = (
        (f"-€{english}", f"(€{english})", f"-{continental} €") if one < 0 else (f"€{english}", continental)
    )
    for form in forms:
        assert compare(read_quantity(form), read_quantity(str(two))) == {(one > two) - (one < two)}


@seeded
@given(*[st.dates(date(1990, 1, 1), date(2060, 1, 1))] * 2)
def test_the_true_order_of_two_dates_is_never_ruled_out(one, two):
    for form in ("%Y-%m-%d", "%b %d, %Y", "%d %B %Y", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y"):
        signs = compare(read_quantity(one.strftime(form)), read_quantity(two.isoformat()))
        assert (one > two) - (one < two) in signs
        assert len(signs) == 1 or ("/" in form and one.day <= 12)


@seeded
@given(st.text("0123456789 .,:/-+()$€%#kMBhv万年月日Jan", max_size=14))
def test_any_text_is_read_without_error_and_has_its_own_words(words):
    quantity = read_quantity(words)
    assert quantity is None or 0 in compare(quantity, quantity)
    assert same(words, words)
    assert has_words(words, words) or not words.strip()
