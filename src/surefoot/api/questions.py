"""`surefoot judge`: any noul, choice and score questions about any state."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from surefoot.api import values
from surefoot.api.deciders import decider_name
from surefoot.api.devices import saved_screen
from surefoot.api.json_text import NotJson, parse_json
from surefoot.api.options import Options
from surefoot.api.values import Invalid
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, UsageError
from surefoot.core.result import FORMAT_VERSION, Usage
from surefoot.deciders.jev.client import Client
from surefoot.deciders.jev.service import MOST_OPTIONS, SERVICES
from surefoot.loop.describe import describe
from surefoot.safety.redaction import Redactor

MOST_LEVELS = 10
DEEPEST = 60
_TOO_DEEP = f"is nested more than {DEEPEST} deep; flatten it"
_FIELDS = {"type", "instructions", "criteria"}

Questions = dict[str, dict[str, Any]]


class _Answered(NamedTuple):
    answers: dict[str, Any]
    models: list[str]
    notes: list[str]
    usage: Usage


def judge(state_file: Path, questions_file: Path, options: Options) -> dict[str, Any]:
    try:
        state = read_state(state_file)
    except Invalid as error:
        raise UsageError(f"--state {error}.") from None
    try:
        questions = read_questions(questions_file, options.max_options or MOST_OPTIONS)
    except Invalid as error:
        raise UsageError(f"--questions {error}.") from None
    redactor, name = Redactor(options.inputs), decider_name(options)
    if name in SERVICES:
        answered = _by_service(_redacted(state, redactor), _redacted(questions, redactor), name, options)
    elif name == "local":
        answered = _locally(state, questions)
    else:
        raise UsageError(f"The decider {name} does not take questions; use local, {' or '.join(SERVICES)}.")
    return {
        "version": FORMAT_VERSION,
        "decider": name,
        "models": answered.models,
        "answers": _redacted(answered.answers, redactor) if name == "local" else answered.answers,
        "usage": answered.usage.to_dict(),
        "notes": answered.notes,
    }


def _by_service(state: object, questions: Questions, name: str, options: Options) -> _Answered:
    with closing(Client(SERVICES[name](options.model, options.max_options))) as client:
        try:
            answers = client.ask(state, questions, Deadline(options.max_seconds))
        except OutOfTime:
            raise UsageError("The time ran out before the answers came; raise --max-seconds.") from None
    return _Answered(answers, client.models, [], client.usage)


def _locally(state: object, questions: Questions) -> _Answered:
    from surefoot.deciders.judging import Answerer

    answerer = Answerer()
    answers = {name: answerer.answer(state, question) for name, question in questions.items()}
    notes = ["The embedded judge's numbers are not calibrated probabilities.", *answerer.notes]
    return _Answered(answers, answerer.models, notes, Usage())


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
    data = parse_json(text, _TOO_DEEP)
    level = [data]
    for _ in range(DEEPEST):
        inner = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [item for items in inner for item in items]
    if level:
        raise Invalid(_TOO_DEEP)
    json.dumps(data, allow_nan=False)
    return data


def read_state(file: Path) -> object:
    """A phone's hierarchy as the loop sees it; other JSON as data; anything else, such as prose, as text."""
    with suppress(Invalid):
        screen = saved_screen(file)
        if screen.elements:
            passwords = Redactor()
            passwords.observe(screen)
            shown = passwords.apply(screen.elements)
            return {
                "title": screen.title,
                "screen": [describe(each, screen) for each in shown if each.in_sight],
            }
    text = _text(file)
    try:
        data = _json(text)
    except (NotJson, ValueError):
        return text
    return data if isinstance(data, dict | list | str) else text


def read_questions(file: Path, most_options: int) -> Questions:
    try:
        questions = _json(_text(file))
    except ValueError:
        raise Invalid("holds a number that JSON does not have; correct it") from None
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
