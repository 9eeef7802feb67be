"""An order that is put in the passive: "the ticket should be closed"."""

from __future__ import annotations

from functools import cache

from surefoot.deciders.rules.clauses import TOPIC, trim
from surefoot.deciders.rules.gist.words import TOPIC as GIST
from surefoot.deciders.rules.gist.words import words_of
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import stems
from surefoot.language.phrasing import reading

_IRREGULAR = {"hidden": "hide", "taken": "take", "made": "make", "sent": "send", "placed": "put"}


@cache
def _verbs() -> dict[tuple[str, ...], str]:
    lists = word_lists(GIST, "en")
    return {stems(verb): verb for verb in reversed((*lists["command"], "add", "rename", "put", "take"))}


def in_active_voice(instruction: str) -> str:
    """With its verb first, where that is a command. Other verbs are read as they stand."""
    parts = reading(trim(instruction), TOPIC, "passive")
    verb = _verbs().get(stems(_IRREGULAR.get(parts["verb"], parts["verb"]))) if parts else None
    if parts is None or verb is None:
        return instruction
    record, rest = parts["record"], parts["rest"]
    if any(word.has("stating", "unsure", "not", "then") for word in words_of(record)):
        return instruction
    if words_of(record)[0].has("glue"):
        record = record[0].lower() + record[1:]
    joint = "to " if verb == "rename" and not any(word.has("to") for word in words_of(rest)[:1]) else ""
    return f"{verb} {record} {joint}{rest}".strip()
