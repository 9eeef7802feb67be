"""`surefoot judge`: any noul, choice and score questions about any state."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from surefoot.api import values
from surefoot.api.deciders import DECIDERS, decider_name
from surefoot.api.options import Options
from surefoot.api.values import Invalid
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, UsageError
from surefoot.core.result import FORMAT_VERSION
from surefoot.deciders.jev.service import MOST_OPTIONS
from surefoot.loop.redaction import Redactor

MOST_LEVELS = 10
DEEPEST = 60
_FIELDS = {"type", "instructions", "criteria"}


@runtime_checkable
class AnswersQuestions(Protocol):
    def answer(self, state: object, questions: Mapping[str, Any], deadline: Deadline) -> dict[str, Any]: ...


def judge(state_file: Path, questions_file: Path, options: Options) -> dict[str, Any]:
    try:
        state = read_state(state_file)
    except Invalid as error:
        raise UsageError(f"--state {error}.") from None
    try:
        questions = read_questions(questions_file, options.max_options or MOST_OPTIONS)
    except Invalid as error:
        raise UsageError(f"--questions {error}.") from None
    redactor = Redactor()
    for given in options.inputs:
        redactor.add(given)
    with closing(DECIDERS[decider_name(options)](options)) as decider:
        if not isinstance(decider, AnswersQuestions):
            raise UsageError(f"The decider {decider.name} does not take questions; choose another --decider.")
        if decider.remote:
            state, questions = _redacted(state, redactor), _redacted(questions, redactor)
        try:
            answers = decider.answer(state, questions, Deadline(options.max_seconds))
        except OutOfTime:
            raise UsageError("The time ran out before the answers came; raise --max-seconds.") from None
        return {
            "version": FORMAT_VERSION,
            "decider": decider.name,
            "models": list(decider.models),
            "answers": answers if decider.remote else _redacted(answers, redactor),
            "usage": decider.usage.to_dict(),
            "notes": list(decider.notes),
        }


def _redacted(data: Any, redactor: Redactor) -> Any:
    """Here keys and numbers are the user's data too."""
    if isinstance(data, dict):
        return {redactor.text(key): _redacted(value, redactor) for key, value in data.items()}
    if isinstance(data, list):
        return [_redacted(each, redactor) for each in data]
    if isinstance(data, str) or (type(data) is int and redactor.is_secret(str(data))):
        return redactor.text(str(data))
    return data


def _text(file: Path) -> str:
    content = values.file_bytes(file)
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise Invalid("is not UTF-8; save the file as UTF-8") from None
    if not text.strip():
        raise Invalid(f"names {file}, which is empty")
    return text


def _json(text: str) -> object:
    try:
        data = json.loads(text)
        level = [data]
        for _ in range(DEEPEST):
            inner = (
                each.values() if isinstance(each, dict) else each
                for each in level
                if isinstance(each, dict | list)
            )
            level = [item for items in inner for item in items]
    except RecursionError:
        level = [text]
    if level:
        raise Invalid(f"is nested more than {DEEPEST} deep; flatten it")
    json.dumps(data, allow_nan=False)
    return data


def read_state(file: Path) -> object:
    """A JSON object or array as data; anything else, such as XML or prose, as text."""
    text = _text(file)
    try:
        data = _json(text)
    except ValueError:
        return text
    return data if isinstance(data, dict | list | str) else text


def read_questions(file: Path, most_options: int) -> dict[str, dict[str, Any]]:
    try:
        questions = _json(_text(file))
    except ValueError as error:
        raise Invalid(f"is not valid JSON ({error}); correct it") from None
    if not isinstance(questions, dict) or not questions:
        raise Invalid('must be an object such as {"empty": {"type": "noul", "instructions": "Is it empty?"}}')
    for name, question in questions.items():
        if problem := _problem(question, most_options) if name.strip() else "needs a name":
            raise Invalid(f'entry "{name[:60]}" {problem}')
    return questions


def _problem(question: object, most_options: int) -> str | None:
    if not isinstance(question, Mapping) or question.get("type") not in ("noul", "choice", "score"):
        return 'needs a "type" of noul, choice or score'
    if not set(question) <= _FIELDS:
        return "has an unknown key; use type, instructions and criteria"
    asked, criteria = question.get("instructions"), question.get("criteria")
    if not isinstance(asked, str | dict | list | None):
        return 'needs text for "instructions"'
    if question["type"] == "noul":
        if criteria is not None and not (isinstance(criteria, dict) and set(criteria) <= {"true", "false"}):
            return 'may have only "true" and "false" as its "criteria"'
        return None if asked or (criteria and any(criteria.values())) else 'needs "instructions"'
    if question["type"] == "choice":
        fits = isinstance(criteria, dict) and 1 <= len(criteria) <= most_options
        return None if fits else f'needs "criteria": an object of 1 to {most_options} options'
    fits = isinstance(criteria, list) and 2 <= len(criteria) <= MOST_LEVELS and all(criteria)
    return None if fits else f'needs "criteria": a list of 2 to {MOST_LEVELS} descriptions of levels'
