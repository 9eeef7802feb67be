"""Judging an expectation about a request or a download, by what the step before it caused."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from surefoot.checks.matching import has_words
from surefoot.checks.scene import Finding, decided, unsure
from surefoot.core.deadline import Deadline
from surefoot.core.protocols import SeesTraffic
from surefoot.core.screen import Element, fact
from surefoot.core.traffic import Download, Request
from surefoot.expectations.syntax import Amount, require_address
from surefoot.language.templates import fill
from surefoot.language.text import fold
from surefoot.steps.rules import Slots

T = TypeVar("T", Request, Download)

_SECONDS_TO_BEGIN = 1.0
_SECONDS_TO_END = 30.0
_MOST_LISTED = 5
_LARGEST_READ = 32 << 20


def _wildcard(written: str, values: Mapping[str, str]) -> re.Pattern[str]:
    """A * that comes from a value stands for itself."""
    pieces = (re.escape(fill(each, values)) for each in written.split("*"))
    return re.compile(".*".join(pieces), re.DOTALL)


@dataclass
class TrafficJudge:
    slots: Slots
    values: Mapping[str, str]
    surface: SeesTraffic
    deadline: Deadline

    def request(self) -> Finding:
        goes_there, status, amount = self._request_test(), self.slots.get("status"), Amount.of(self.slots)
        # Where none may be made, a status narrows which are meant. Otherwise it is what they must get.
        is_narrowed = status is not None and not amount.high

        def fits(request: Request) -> bool:
            return goes_there(request) and (not is_narrowed or request.status in (status, None))

        def is_open(request: Request) -> bool:
            return request.status is None and (is_narrowed or amount.high > 0)

        if not (found := self._awaited(Request, fits, is_open)):
            sent = [each.describe() for each in self._latest(Request) if each.is_for_data]
            return self._none(Request, fits, "request", sent)
        told, last = ", ".join(map(Request.describe, found[:_MOST_LISTED])), fact(found[-1].describe())
        if any(map(is_open, found)):
            return Finding(None, last, why=f"A request has not been answered ({told}).")
        if not amount.low <= len(found) <= amount.high:
            return decided(False, f"The step before made {len(found)} of them ({told}).", last)
        good = [each for each in found if (each.status == status if status else not each.has_failed)]
        # A try that failed may have been followed by one that did not.
        if len(good) < max(amount.low, 1):
            return decided(False, f"The request was made, but not answered as expected ({told}).", last)
        self.surface.traffic().expected.update(found)
        # A failure that was asked for is the app's complaint, which the loop then lets stand.
        witness = Element("", "alert" if good[0].has_failed else "text", good[0].describe())
        return decided(True, f"The request was made ({witness.name}).", witness)

    def download(self) -> Finding:
        name = _wildcard(self.slots.get("name", "*"), self.values)

        def fits(download: Download) -> bool:
            return name.fullmatch(download.name) is not None

        found, amount = self._awaited(Download, fits, _is_under_way), Amount.of(self.slots)
        if not found:
            return self._none(
                Download, fits, "download", [f'"{each.name}"' for each in self._latest(Download)]
            )
        if waiting := next(filter(_is_under_way, found), None):
            return unsure(f'The download of "{waiting.name}" has not ended.')
        faults = {each: self._fault_of(each) for each in found}
        good = [each for each in found if not faults[each]]
        if None in faults.values():
            return unsure(f'"{found[0].name}" is no UTF-8 text of up to 32 MiB, so it was not searched.')
        # Of "no file", one that began and failed still speaks against it.
        counted = found if not amount.high and "text" not in self.slots else good
        names = ", ".join(
            f'"{each.name}" {faults[each] or "was downloaded"}' for each in found[:_MOST_LISTED]
        )
        if holds := amount.low <= len(counted) <= amount.high:
            self.surface.traffic().expected.update(found)
        return decided(holds, f"{names}.")

    def _fault_of(self, download: Download) -> str | None:
        """Empty if it is as expected, and None if that cannot be told."""
        try:
            size = download.file.stat().st_size if download.file else 0
            if download.file is None or not size:
                return "was empty" if download.file else "failed"
            if "text" not in self.slots:
                return ""
            content = download.file.read_text("utf-8-sig") if size <= _LARGEST_READ else None
        except (OSError, UnicodeDecodeError):
            return None
        wanted = fill(self.slots["text"], self.values)
        if content is None:
            return None
        # A comma or a tab in a file parts its fields, where on a screen it may stand inside a figure.
        lines = (line for line in content.splitlines() if fold(wanted) in fold(line))
        is_there = any(
            has_words(text, wanted) for line in lines for text in (line, *re.split("[,;\t]", line))
        )
        return "" if is_there else f'does not contain "{wanted}"'

    def _request_test(self) -> Callable[[Request], bool]:
        require_address(fill(self.slots["address"], self.values))
        written, _, query = self.slots["address"].partition("?")
        place, method = _wildcard(unquote(written), self.values), self.slots.get("method")
        wanted = [
            (key, _wildcard(each, self.values)) for key, each in parse_qsl(query, keep_blank_values=True)
        ]

        def fits(request: Request) -> bool:
            url = urlsplit(request.url)
            given = parse_qsl(url.query, keep_blank_values=True)
            spellings = (url.path, f"{url.scheme}://{url.netloc}{url.path}")
            return (
                method in (None, request.method)
                and any(place.fullmatch(unquote(each)) for each in spellings)
                and all(
                    any(key == name and value.fullmatch(text) for name, text in given)
                    for key, value in wanted
                )
            )

        return fits

    def _latest(self, kind: type[T]) -> list[T]:
        traffic = self.surface.traffic()
        return [each for each in traffic.between(traffic.step_began) if isinstance(each, kind)]

    def _awaited(self, kind: type[T], fits: Callable[[T], bool], is_open: Callable[[T], bool]) -> list[T]:
        """What a page has only begun to send is given a moment, also before it is called absent."""
        amount = Amount.of(self.slots)

        def found() -> list[T]:
            return list(filter(fits, self._latest(kind)))

        self.surface.await_traffic(
            lambda: len(found()) >= max(amount.low, 1), self.deadline.cap(_SECONDS_TO_BEGIN)
        )
        patience = min(_SECONDS_TO_END, self.deadline.remaining / 2)
        self.surface.await_traffic(lambda: not any(map(is_open, found())), patience)
        return found()

    def _none(self, kind: type[T], fits: Callable[[T], bool], noun: str, others: Sequence[str]) -> Finding:
        """One from an earlier step leaves it open which of the steps was meant."""
        traffic = self.surface.traffic()
        why = f"The step before caused no such {noun}."
        earlier = (each for each in traffic.between(0, traffic.step_began) if isinstance(each, kind))
        if any(fits(each) and each not in traffic.expected for each in earlier):
            return unsure(f"{why} An earlier step did; expect that one straight after its own step.")
        if traffic.lost > traffic.step_began:
            return unsure(f"{why} But there were too many to keep them all.")
        if Amount.of(self.slots).low <= 0:
            return decided(True, why, absence=True)
        return decided(False, why + (f" It caused {', '.join(others[:_MOST_LISTED])}." if others else ""))


def _is_under_way(download: Download) -> bool:
    return download.file is None and not download.has_failed
