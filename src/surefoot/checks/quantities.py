"""Numbers, prices, sizes, durations, versions and dates, compared by value.

"1.250", "03/04/2026" and "1 GB" each have two values, as conventions differ. A quantity keeps both, and a
comparison has an answer only when the conventions agree on it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from surefoot.language.lexicon import word_lists
from surefoot.language.text import fold

KNOWN_UNITS = ("", "%", "size", "bits", "duration", "date", "time", "version")

_LONGEST = 60
_CURRENCY = r"[a-z]{0,2}[$€£¥₹₩₽]|(?:usd|eur|gbp|cny|rmb)"
_FIGURE = re.compile(
    rf"(?P<sign>[-−+])? ?(?P<currency>{_CURRENCY})? ?(?P<inner>[-−])?"
    r"(?P<digits>\d+(?:[.,]\d+|[ ']\d{3}(?!\d))*|\.\d+)(?P<rest>[^\d()<>~≈+\-−]*)(?P<after>[-−])?"
)
_ENGLISH = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+|\d{1,3}(?:[ ']\d{3})+)(?:\.\d+)?")
_CONTINENTAL = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?")
_SIZE = re.compile(r"(?P<prefix>[kmgtp]?)(?P<binary>i?)b|bytes?|字节")
_BITS = re.compile(r"\d\s?[KMGTP]i?b(?:ps|/s)?\b")
_PIECE = re.compile(r"(\d+(?:\.\d+)?) ?([^\d\s,]+)[ ,]*")
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d)")
_DOTTED = re.compile(r"\d+\.(\d+)")
_VERSION = re.compile(r"v ?\d.*|\d+\.\d+\.\d+.*")
_DATE = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d|[a-z]{3}.*\d{4}|\d:\d\d"
)
_HAN_DATE = re.compile(r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号]")
_ASIDE = re.compile(r"(?<=\S) ?\(\D*\)$")
_DAY = 86400
_NO_FIGURE = Decimal("NaN")
_MONEY = frozenset("$€£¥₹₩₽")


class Point(NamedTuple):
    """A value as one convention reads it."""

    value: Any  # a Decimal, or a version
    rounding: Decimal = Decimal(0)  # "1.2k" may have been rounded or cut to the nearest hundred
    length: int = 0  # in seconds, of the day or the minute that a date names


class Quantity(NamedTuple):
    unit: str  # one of KNOWN_UNITS, a currency or another word
    english: Point | None  # a decimal point, the month first, a kilobyte of 1000, brackets for a debt
    other: Point | None  # a decimal comma, the day first, a kilobyte of 1024, brackets for a count
    written: Decimal | None = None  # the figure before a unit of size or time


@lru_cache(maxsize=4096)
def read_quantity(text: str) -> Quantity | None:
    """None unless the whole text is one quantity. A range, "99+" and "about 5" are not."""
    folded = _ASIDE.sub("", fold(text))
    if len(folded) > _LONGEST or not any(map(str.isdecimal, folded)):
        return None
    found = _duration(folded, is_million="M" in text) or _number(folded, is_capital=not text.islower())
    if found and _BITS.search(text):  # many write it for bytes too, so it compares only with its like
        return found._replace(unit="bits" if found.unit == "size" else f"{found.unit} in bits")
    return (
        found
        or _clock(folded)
        or _date(folded)
        or (read_version(folded) if _VERSION.fullmatch(folded) else None)
    )


def read_version(text: str) -> Quantity | None:
    from packaging.version import InvalidVersion, Version

    try:
        point = Point(Version(fold(text).replace(" ", "")))
    except InvalidVersion:
        return None
    return Quantity("version", point, point)


def may_be_versions(column: Sequence[str]) -> bool:
    """Decimals are mostly written to the same number of places, and "3.9, 3.10" are not."""
    fractions = [_DOTTED.fullmatch(value) for value in column]
    return all(fractions) and len({len(each[1]) for each in fractions if each}) > 1


def compare(shown: Quantity, wanted: Quantity) -> set[int]:
    """Each of -1, 0 and 1 that may be the sign of their difference."""
    if shown.written is not None and not wanted.unit and wanted.english:  # in which unit is "over 60"?
        return {0} if shown.written == wanted.english.value else {-1, 0, 1}
    if not _are_comparable(shown.unit, wanted.unit):
        return {-1, 1} if is_money(shown) and is_money(wanted) else {-1, 0, 1}
    # The criterion is in English or Chinese, whatever the convention of the screen.
    other = wanted.other if wanted.unit in ("size", "bits", "date") else wanted.english
    pairs = (
        (shown.english, wanted.english or wanted.other),
        (shown.other, other or wanted.english or wanted.other),
    )
    return {sign for one, two in pairs if one and two for sign in _signs(one, two)} or {-1, 0, 1}


def directions(column: Sequence[Quantity]) -> set[int] | None:
    """1 if they ascend, -1 if they descend and 0 if neither, by each convention that can read them all."""
    units = {each.unit for each in column} - ({""} if all(each.written is None for each in column) else set())
    if len(units) > 1 or not all(
        _are_comparable(each.unit, column[0].unit) or not each.unit for each in column
    ):
        return None
    readings = ([each.english for each in column], [each.other for each in column])
    return {direction([point.value for point in each if point]) for each in readings if all(each)} or None


def direction(values: Sequence[Any]) -> int:
    steps = {1 if first < second else -1 for first, second in pairwise(values) if first != second}
    return steps.pop() if len(steps) == 1 else 0


def differs_in_unit(one: str, other: str) -> bool:
    """Of two texts that are the same but for case: "80 Mb" and "80 MB"."""
    return bool(_BITS.search(one)) != bool(_BITS.search(other)) and not (one.islower() or other.islower())


def is_money(quantity: Quantity) -> bool:
    return quantity.unit in _MONEY


def multiplier_of(word: str) -> int | None:
    return _table("multipliers").get(word)


def _are_comparable(shown: str, wanted: str) -> bool:
    """A bare number may be compared with a price or with "5 items", and a price with a bare number."""
    if shown == wanted:
        return True
    is_bare = not wanted or (not shown and wanted in _MONEY)
    return is_bare and shown not in ("date", "time", "version")


def _signs(shown: Point, wanted: Point) -> set[int]:
    if shown.value == wanted.value and shown.length <= wanted.length:
        return {0}
    if shown.length or shown.rounding:
        gap = wanted.value - shown.value
        if shown.length <= wanted.length and 0 <= -gap < wanted.length:
            return {0}
        if (
            0 <= gap < shown.length
            or -shown.rounding / 2 < gap * (-1 if shown.value < 0 else 1) < shown.rounding
        ):
            return {-1, 0, 1}
    return {-1 if shown.value < wanted.value else 1}


@lru_cache
def _table(key: str) -> dict[str, int]:
    entries = (entry.split("=") for entry in word_lists("quantities")[key])
    return {word: int(value) for words, value in entries for word in words.split("|")}


def _number(text: str, is_capital: bool) -> Quantity | None:
    bracketed = re.fullmatch(rf"({_CURRENCY})? ?\((.+)\)", text)
    match = _FIGURE.fullmatch(f"{bracketed[1] or ''}{bracketed[2]}" if bracketed else text)
    if match is None:
        return None
    factors, unit = _scale(match["rest"], match["currency"] or "", is_capital)
    if unit is None:
        return None
    is_negative = any(match[mark] in ("-", "−") for mark in ("sign", "inner", "after"))
    may_be_count = bracketed is not None and bracketed[0][1:-1].isdecimal()
    signs = (
        -1 if is_negative or bracketed else 1,
        -1 if is_negative or (bracketed and not may_be_count) else 1,
    )
    digits = match["digits"]
    english = Decimal(re.sub(r"[, ']", "", digits)) if _ENGLISH.fullmatch(digits) else None
    other = (
        Decimal(re.sub(r"[. ']", "", digits).replace(",", ".")) if _CONTINENTAL.fullmatch(digits) else None
    )
    # "1,250" is taken for a thousand and more, unless the currency follows it as on the Continent.
    if english is not None and (other is None or ("," in digits and "€" not in match["rest"])):
        other = english
    figures = (other if english is None else english, other)
    points = [
        None if figure is None else Point(sign * figure * factor, _rounding(figure, factor))
        for figure, sign, factor in zip(figures, signs, factors, strict=True)
    ]
    return Quantity(unit, points[0], points[1], english if unit == "size" else None) if any(points) else None


def _rounding(figure: Decimal, factor: int) -> Decimal:
    return Decimal(factor).scaleb(int(figure.as_tuple().exponent)) if factor > 1 else Decimal(0)


def _scale(rest: str, currency: str, is_capital: bool) -> tuple[tuple[int, int], str | None]:
    """What the words after a figure multiply it by in each convention, and its unit."""
    words = rest.strip(" .")
    is_billion = rest == "b" and (bool(currency) or is_capital)
    if (size := _SIZE.fullmatch(words)) and not (currency or is_billion):
        power = " kmgtp".index(size["prefix"] or " ")
        return (1024**power if size["binary"] else 1000**power, 1024**power), "size"
    factor = 1
    while (lead := re.match(r"[a-z]+|.", words)) and (times := multiplier_of(lead[0])):
        if lead[0] in ("m", "b") and not (currency or is_capital):
            break  # metres
        factor, words = factor * times, words[lead.end() :].strip(" .")
    names = [entry.split("|") for entry in word_lists("quantities")["currencies"]]
    unit = next((each[0] for each in names if (currency or words) in each), currency or words)
    is_vague = any(
        words.startswith(each) or words.endswith(each) for each in word_lists("quantities")["vague"]
    )
    is_word = not words or words in ("%", *_MONEY) or re.fullmatch(r"/?[^\W_][\w /.²³]*|°[cf]?", words)
    return (factor, factor), unit if is_word and not is_vague else None


def _duration(text: str, is_million: bool) -> Quantity | None:
    pieces, units = _PIECE.findall(text), _table("milliseconds")
    if not pieces or _PIECE.sub("", text) or not all(unit in units for _, unit in pieces):
        return None
    if is_million and [unit for _, unit in pieces] == ["m"]:
        return None
    point = Point(sum(Decimal(figure) * units[unit] for figure, unit in pieces))
    return Quantity("duration", point, point, Decimal(pieces[0][0]) if len(pieces) == 1 else _NO_FIGURE)


def _clock(text: str) -> Quantity | None:
    """Nothing tells whether "10:30" begins with hours or minutes, so it compares only with its like."""
    if (clock := _CLOCK.fullmatch(text)) is None:
        return None
    hours, minutes, seconds = (int(part or 0) for part in clock.groups())
    point = Point(Decimal(((hours * 60 + minutes) * 60 + seconds) * 1000))
    return Quantity("duration" if clock[1] else "time", point, point, _NO_FIGURE)


def _date(text: str) -> Quantity | None:
    text = _HAN_DATE.sub(r"\1-\2-\3 ", text)
    if not _DATE.search(text):
        return None
    is_year_first = re.match(r"\d{4}", text) is not None
    english, other = (_instant(text, day_first and not is_year_first) for day_first in (False, True))
    if not is_year_first and (numbered := re.match(r"(\d\d?)[-/.](\d\d?)[-/.]", text)):
        # The library swaps a day and a month that do not fit, which would mix conventions in one column.
        english = english if int(numbered[1]) <= 12 and "." not in numbered[0] else None
        other = other if int(numbered[2]) <= 12 else None
    return Quantity("date", english, other) if english or other else None


def _instant(text: str, day_first: bool) -> Point | None:
    """None unless it has a year, a month and a day. Two defaults show which parts the text gave."""
    from dateutil import parser

    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3, 1, 1, 1))
    try:
        one, two = (parser.parse(text, default=each, dayfirst=day_first, ignoretz=True) for each in defaults)
    except (ValueError, OverflowError, ArithmeticError):
        return None
    has_zone = re.search(r":\d\d ?[-+]\d", text) is not None
    if one.date() != two.date() or has_zone:
        return None
    length = _DAY if one.hour != two.hour else 60 if one.second != two.second else 1
    return Point(Decimal(int((one - datetime.min).total_seconds())), length=length)
