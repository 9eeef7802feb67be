"""What a calling agent is told: short, since it pays for every word, and with the rest left in files."""

from __future__ import annotations

from typing import Any

from surefoot.api.wording import alternative_in_words, in_words, step_in_words
from surefoot.core.person import Need, Question
from surefoot.core.result import Reason
from surefoot.kept import replies
from surefoot.kept.listing import shortened
from surefoot.kept.replies import LONGEST_MESSAGE
from surefoot.kept.session import KeptSession

Reply = dict[str, Any]

MOST_STEPS = 12
MOST_ELEMENTS = 120
_HOW_TO_ANSWER = {
    Need.PICK: "Call answer with pick (one number), text (a hint in plain words) or give_up.",
    Need.ANSWER: "Ask your user unless they have told you; do not guess. Call answer with pick or text.",
    Need.SIGN_IN: (
        "Call verify or do again with the credentials as inputs; or, once your user has got past this "
        "in the app's window, call answer with no arguments."
    ),
}
_NO_CONSENT = "Only your user can allow this, by starting the server with --allow or --yes. Tell them."


def _without_blanks(reply: Reply) -> Reply:
    return {key: value for key, value in reply.items() if value}


def of_result(reply: replies.Reply, refused: Question | None) -> Reply:
    result = reply.result
    failed = result.failed_segment if len(result.segments) > 1 or result.steps else None
    lacks_consent = refused and result.reason is Reason.NEEDS_CONFIRMATION
    message = f"Stopped for lack of consent. {refused.text}" if refused and lacks_consent else result.message
    return _without_blanks(
        {
            "verdict": result.verdict.value,
            "reason": result.reason.value,
            "message": shortened(message, LONGEST_MESSAGE),
            "next": lacks_consent and _NO_CONSENT,
            "witness": shortened(in_words(result.witness)),
            "stopped_in": failed is not None and shortened(result.segments[failed].goal),
            "reading": reply.reading,
            "problems": reply.problems,
            "changed": reply.changed,
            "kept": {name: shortened(value) for name, value in reply.remembered.items()},
            "earlier_steps": max(0, len(result.steps) - MOST_STEPS),
            "steps": [shortened(step_in_words(each)) for each in result.steps[-MOST_STEPS:]],
            "considered": [shortened(alternative_in_words(each)) for each in result.considered],
            "notes": [shortened(note, LONGEST_MESSAGE) for note in reply.notes],
            "downloads": result.downloads,
            "screenshot": result.artifacts.screenshot,
            "report": result.artifacts.report,
        }
    )


def of_question(question: Question) -> Reply:
    return _without_blanks(
        {
            "question": shortened(question.text, LONGEST_MESSAGE),
            "need": question.need.value,
            "options": [
                f"{at}. {shortened(each, LONGEST_MESSAGE)}" for at, each in enumerate(question.options, 1)
            ],
            "next": _HOW_TO_ANSWER[question.need],
        }
    )


def of_screen(session: KeptSession, containing: str, start: int) -> Reply:
    listing, lines, more = session.inspect(containing, start, MOST_ELEMENTS)
    return {
        "elements": lines,
        **_without_blanks(
            {
                "title": listing.title,
                "url": listing.url,
                "more": more and f"{more} more; give start={start + MOST_ELEMENTS}, or containing.",
                "gaps": sorted(listing.screen.gaps),
                "problems": session.problems(),
            }
        ),
    }


def of_opening(session: KeptSession) -> Reply:
    return _without_blanks({"screen": session.changes(), "problems": session.problems()})
