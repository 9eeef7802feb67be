"""A stretch of a session's traffic as a trace holds it: redacted, and cut to what helps to find a fault."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from surefoot.core.traffic import ConsoleError, Entry, Request

MOST_REQUESTS = 50
MOST_ERRORS = 20
_LONGEST_TEXT = 1_000
_LONG_WORD = re.compile(r"(?<![\w./=-])[\w.=-]{20,}", re.ASCII)
# A query may hold anything that the page knows, so only its names stay, and a value that is all a {name}.
_QUERY = re.compile(r"(?<=[\w/}])\?(?:\{[^{}]*\}|[^\s'\"#])+")
_VALUE = re.compile(r"(?<==)(?!\{[^{}]*\}(?:&|$))[^&]+|(?<=[?&])[^&=]+(?=&|$)")


def summary_of(entries: Sequence[Entry], redact: Callable[[str], str]) -> dict[str, Any]:
    """Pictures, scripts and the like are listed only if they failed. Of too many, the failed stay."""
    sent = [each for each in entries if isinstance(each, Request)]
    telling = [each for each in sent if each.is_for_data or each.has_failed]
    kept = set(sorted(telling, key=lambda each: (not each.has_failed, not each.is_for_data))[:MOST_REQUESTS])
    errors = Counter((each.text, each.source) for each in entries if isinstance(each, ConsoleError))

    def short(text: str) -> str:
        """Cut only once it is redacted, or half of a secret could stay."""
        text = _QUERY.sub(lambda query: _VALUE.sub("…", query[0]), redact(text))
        return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"

    def without_tokens(text: str) -> str:
        """A page may log a token by itself, which is known for one as it would be in an address."""
        return _LONG_WORD.sub(lambda word: redact(f"/{word[0]}")[1:], redact(text))

    summary = {
        "requests": [{**vars(each), "url": short(each.url)} for each in telling if each in kept],
        "other_requests": len(sent) - len(kept),
        "console": [
            {"text": short(without_tokens(text)), "source": short(source), "count": count}
            for (text, source), count in list(errors.items())[:MOST_ERRORS]
        ],
    }
    return summary if any(summary.values()) else {}
