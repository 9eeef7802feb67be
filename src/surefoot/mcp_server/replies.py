"""What a calling agent is told: short, since it pays for every word, and with the rest left in files."""

from __future__ import annotations

from typing import Any

from surefoot.api.wording import alternative_in_words, in_words, step_in_words
from surefoot.core.inert import inert
from surefoot.core.person import Need, Question
from surefoot.core.result import Reason, Result
from surefoot.core.screen import Screen
from surefoot.language.text import fold
from surefoot.loop.describe import listing

Reply = dict[str, Any]

MOST_STEPS = 12
MOST_ELEMENTS = 120
_LONGEST_LINE = 200
_LONGEST_MESSAGE = 1000
_HOW_TO_ANSWER = {
    Need.PICK: "Call answer with pick (one number), text (a hint in plain words) or give_up.",
    Need.ANSWER: "Ask your user unless they have told you; do not guess. Call answer with pick or text.",
    Need.SIGN_IN: (
        "Call verify or do again with the credentials as inputs; or, once your user has got past this "
        "in the app's window, call answer with no arguments."
    ),
}
_NO_CONSENT = "Only your user can allow this, by starting the server with --allow or --yes. Tell them."


def _line(text: str, longest: int = _LONGEST_LINE) -> str:
    return inert(text if len(text) <= longest else f"{text[:longest]}…")


def _without_blanks(reply: Reply) -> Reply:
    return {key: value for key, value in reply.items() if value}


def of_result(result: Result, refused: Question | None) -> Reply:
    failed = result.failed_segment if len(result.segments) > 1 or result.steps else None
    lacks_consent = refused and result.reason is Reason.NEEDS_CONFIRMATION
    message = f"Stopped for lack of consent. {refused.text}" if refused and lacks_consent else result.message
    return _without_blanks(
        {
            "verdict": result.verdict.value,
            "reason": result.reason.value,
            "message": _line(message, _LONGEST_MESSAGE),
            "next": lacks_consent and _NO_CONSENT,
            "witness": _line(in_words(result.witness)),
            "stopped_in": failed is not None and _line(result.segments[failed].goal),
            "reading": [_line(step) for each in result.segments[-1:] for step in each.reading[-MOST_STEPS:]]
            if any(step.source == "decider" for step in result.steps)
            else None,
            "earlier_steps": max(0, len(result.steps) - MOST_STEPS),
            "steps": [_line(step_in_words(each)) for each in result.steps[-MOST_STEPS:]],
            "considered": [_line(alternative_in_words(each)) for each in result.considered],
            "notes": [_line(note, _LONGEST_MESSAGE) for note in result.notes],
            "downloads": result.downloads,
            "screenshot": result.artifacts.screenshot,
            "report": result.artifacts.report,
        }
    )


def of_question(question: Question) -> Reply:
    return _without_blanks(
        {
            "question": _line(question.text, _LONGEST_MESSAGE),
            "need": question.need.value,
            "options": [
                f"{at}. {_line(each, _LONGEST_MESSAGE)}" for at, each in enumerate(question.options, 1)
            ],
            "next": _HOW_TO_ANSWER[question.need],
        }
    )


def of_screen(screen: Screen, containing: str, start: int) -> Reply:
    wanted = fold(containing)
    lines = [line for line in listing(screen) if wanted in fold(line)]
    end = start + MOST_ELEMENTS
    return {
        "elements": [_line(each) for each in lines[start:end]],
        **_without_blanks(
            {
                "title": _line(screen.title),
                "url": _line(screen.url),
                "more": len(lines) > end and f"{len(lines) - end} more; give start={end}, or containing.",
                "gaps": sorted(screen.gaps),
            }
        ),
    }
