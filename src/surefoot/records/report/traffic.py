"""The requests and console errors of a trace, as a report and a test's failure show them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from surefoot.core.traffic import Request
from surefoot.records.report.markup import Content, counted, duration, tag

Data = Mapping[str, Any]


def _answer(request: Data) -> str:
    status = request["status"]
    return str(status or ("unanswered" if status is None else request["error"] or "no answer"))


def _tone(request: Data) -> str:
    sent = Request(**request)
    return "fail" if sent.went_wrong else "pass" if sent.status and not sent.has_failed else "uncertain"


def troubles(trace: Data) -> dict[int, Data]:
    """The traffic that went wrong or was never answered, by the number of its step."""
    found: dict[int, Data] = {}
    for number, traffic in trace.get("traffic", {}).items():
        failed = [each for each in traffic["requests"] if _tone(each) == "fail" or each["status"] is None]
        if failed or traffic["console"]:
            found[int(number)] = {**traffic, "requests": failed, "other_requests": 0}
    return found


def trouble_in_words(trace: Data) -> Iterator[tuple[str, str]]:
    for number, traffic in troubles(trace).items():
        when = f"at step {number}" if number else "before the first step"
        for each in traffic["requests"]:
            yield "request", f"{each['method']} {each['url']} -> {_answer(each)} ({when})"
        for each in traffic["console"]:
            first_line = each["text"].partition("\n")[0]
            yield "console", f"{first_line} ({when})"


def traffic_view(traffic: Data | None) -> Content:
    if not traffic:
        return None
    rows = [
        tag(
            f"tr.{_tone(each)}",
            tag("td.method", each["method"]),
            tag("td", each["url"]),
            tag("td.status", _answer(each)),
            tag("td.ms", "" if each["ms"] is None else duration(each["ms"] / 1000)),
        )
        for each in traffic["requests"]
    ]
    others = traffic["other_requests"]
    return (
        tag("table.requests", rows, aria_label="Requests") if rows else None,
        tag("p.commands", f"{counted(others, 'other request')}, such as for scripts and pictures")
        if others
        else None,
        [
            tag(
                "pre.console",
                each["text"],
                tag("small", each["source"], f" · {each['count']} times" if each["count"] > 1 else ""),
            )
            for each in traffic["console"]
        ],
    )
