"""Checking that answers make sense. The SDK checks only their shape."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from surefoot.core.errors import ServiceError

Question = dict[str, Any]  # as on the wire: type, instructions, criteria
Answer = dict[str, Any]

_NOISE = 1e-6
_ROUNDING = 0.005  # probabilities come in steps of 0.01
_SLACK = 0.03


class _Nonsense(Exception):
    pass


def checked(questions: Mapping[str, Question], answers: object, host: str) -> dict[str, Answer]:
    """An answer to each question. A choice always comes with `probabilities`."""
    sound = {}
    for name, question in questions.items():
        try:
            sound[name] = _answer(question, answers.get(name) if isinstance(answers, dict) else None)
        except _Nonsense as problem:
            raise ServiceError(
                f'{host} {problem} the question "{name}", so its reply was not used; '
                "try again, or choose another --model."
            ) from None
    return sound


def _answer(question: Question, answer: object) -> Answer:
    if not isinstance(answer, dict):
        raise _Nonsense("did not answer")
    if answer.get("type") == "refusal":
        raise _Nonsense("refused")
    kind = question["type"]
    if answer.get("type") != kind:
        raise _Nonsense("gave another type of answer to")
    if kind == "noul":
        return {"type": kind, "noul": _number(answer.get("noul"))}
    if kind == "box":
        box = answer["box"] if isinstance(answer.get("box"), dict) else {}
        return {
            "type": kind,
            "box": {edge: _number(box.get(edge)) for edge in ("left", "top", "right", "bottom")},
        }
    known: Answer = {} if answer.get("confidence") is None else {"confidence": _number(answer["confidence"])}
    if kind == "choice":
        return {"type": kind, **_choice(answer, question["criteria"]), **known}
    legend = {str(level): description for level, description in enumerate(question["criteria"])}
    if answer.get("probabilities") is not None:
        known |= {"probabilities": _distribution(answer["probabilities"], legend)}
    return {"type": kind, "score": _number(answer.get("score"), len(legend) - 1), "legend": legend, **known}


def _choice(answer: Answer, options: Collection[str]) -> Answer:
    choice, given = answer.get("choice"), answer.get("probabilities")
    if not isinstance(choice, str) or choice not in options:
        raise _Nonsense("chose an option that was never offered for")
    if given is None:  # optional on OpenRouter; confidence is the top probability, rescaled
        chance = 1 / len(options)
        given = {choice: chance + (1 - chance) * _number(answer.get("confidence"))}
    probabilities = _distribution(given, options)
    if probabilities.get(choice, -1) < max(probabilities.values(), default=0) - 2 * _ROUNDING - _NOISE:
        raise _Nonsense("chose against its own probabilities for")
    return {"choice": choice, "probabilities": probabilities}


def _distribution(given: object, options: Collection[str]) -> dict[str, float]:
    if not isinstance(given, dict) or any(option not in options for option in given):
        raise _Nonsense("rated an option that was never offered for")
    probabilities = {option: _number(probability) for option, probability in given.items()}
    if sum(max(each - _ROUNDING, 0) for each in probabilities.values()) > 1 + _SLACK:
        raise _Nonsense("gave probabilities that add up to more than 1 for")
    return probabilities


def _number(given: object, most: float = 1) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not -_NOISE <= given <= most + _NOISE:
        raise _Nonsense("gave an impossible number for")
    return min(max(float(given), 0.0), most)


def ranked(answer: Answer) -> list[tuple[str, float]]:
    """A choice's options that have any chance, best first. The service's own pick wins a tie."""
    rated = [(option, chance) for option, chance in answer["probabilities"].items() if chance > 0]
    return sorted(rated, key=lambda pair: (-pair[1], pair[0] != answer["choice"], pair[0]))
