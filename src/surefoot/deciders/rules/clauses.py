"""Reading one clause of an instruction."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Direction, Verb
from surefoot.deciders.rules.clause import Assignment, Clause, Intent
from surefoot.language.keys import key_name
from surefoot.language.lexicon import word_lists
from surefoot.language.phrasing import languages_of, patterns_of, reading, readings, split
from surefoot.language.quoting import is_quoted, quotations, unquote
from surefoot.language.text import fold

TOPIC = "clauses"
# Stands for the field that names a record, whatever the app calls it.
NAME_FIELD = "*"

_OPERATIONS: dict[str, tuple[Verb | None, Intent | None, bool | None]] = {
    **{verb.value: (verb, None, None) for verb in Verb},
    "empty": (Verb.TYPE, None, None),
    "tick": (Verb.TOGGLE, None, True),
    "untick": (Verb.TOGGLE, None, False),
    "turn_on": (None, "edit", True),
    "turn_off": (None, "edit", False),
    "finish": (None, "edit", None),
    "rename": (None, "edit", None),
    "edit": (None, "edit", None),
    "sign_in": (None, "sign_in", None),
    "fill": (None, "fill", None),
    "create": (None, "create", None),
    "delete": (None, "delete", None),
    "attach": (None, "attach", None),
    "detach": (None, "detach", None),
    "search": (None, "search", None),
    "find": (None, "search", None),
    "open": (None, "open", None),
    "filter": (None, "filter", None),
    "sort": (None, "sort", None),
    "expect": (None, "expect", None),
    "do": (None, "do", None),
}
_REREAD = (None, "attach", "do", "open")
_DIRECTIONS: tuple[Direction, ...] = ("up", "left", "right")


def read_clause(sentence: str) -> Clause:
    text = trim(sentence)
    if negation := reading(text, TOPIC, "negation"):
        return replace(read_clause(negation["core"]), text=text, negated=True)
    if placed := reading(text, TOPIC, "placed"):
        return replace(_in_place(read_clause(placed["core"]), placed["place"]), text=text)
    rules = [(name, key) for name in languages_of(text) for key in patterns_of(TOPIC, name).keys("rule.")]
    for language, key in sorted(rules, key=lambda rule: rule[1] == "rule.do"):
        for parts in readings(text, TOPIC, key, language):
            if not any(_swallows(parts.get(group, ""), key) for group in ("name", "value")):
                return _build(key.split(".")[1], text, parts)
    return Clause(text, intent="do", record=text)


def _in_place(clause: Clause, place: str) -> Clause:
    """What "In the sidebar, ..." adds to the clause after it."""
    given = clause.assignments[0] if clause.assignments else None
    if clause.verb in (Verb.TYPE, Verb.SELECT) and given and not given.field:
        return replace(clause, assignments=(given._replace(field=place),))
    if clause.verb in (Verb.CLICK, Verb.TOGGLE, Verb.DOUBLE_CLICK) or (
        clause.intent == "edit" and not clause.record
    ):
        return replace(clause, record=place)
    return clause if clause.target else replace(clause, target=place)


def other_readings(clause: Clause) -> list[Clause]:
    """Operations on a control that the same words could also mean. Only a screen can make them likely."""
    if (
        clause.verb not in (None, Verb.CLICK, Verb.TYPE, Verb.SELECT, Verb.TOGGLE)
        or clause.intent not in _REREAD
    ):
        return []
    found = (
        _build(key.split(".")[1], clause.text, parts)
        for language in languages_of(clause.text)
        for key in patterns_of(TOPIC, language).keys("maybe.")
        for parts in readings(clause.text, TOPIC, key, language)
    )
    if clause.intent == "open":  # only where it says by what means
        found = (each for each in found if each.verb is Verb.CLICK and each.verb_words == clause.verb_words)
    return [replace(each, record=clause.record) if clause.verb else each for each in found if each != clause]


def _swallows(value: str, rule: str) -> bool:
    """An unquoted value with a quotation inside has run on into the rest of the sentence."""
    if rule.endswith(("select", "search", "find", "filter", "upload")):  # the "Gold" option; the user "bob"
        return False
    quoted = [each for each in quotations(value) if not each.startswith("{")]
    return bool(quoted) and not all(map(is_quoted, split(value, TOPIC, "list_separator")))


def trim(sentence: str) -> str:
    """Without its "please", its numbering and its full stop."""
    return (reading(sentence.strip(), TOPIC, "padding") or {}).get("core") or sentence.strip()


def _build(kind: str, text: str, parts: dict[str, str]) -> Clause:
    verb, intent, turn_on = _OPERATIONS[kind]
    return Clause(
        text=text,
        verb=verb,
        intent=intent,
        verb_words=parts.get("verb", ""),
        target=parts.get("target") or parts.get("pane") or parts.get("place", ""),
        record=parts.get("record", ""),
        assignments=_assignments(kind, parts),
        turn_on=turn_on,
        key=key_name(unquote(parts["key"])) if "key" in parts else "",
        direction=_direction(parts.get("direction", "")),
        destination=parts.get("destination", ""),
        seconds=float(fold(parts["seconds"])) if "seconds" in parts else None,
    )


def _assignments(kind: str, parts: dict[str, str]) -> tuple[Assignment, ...]:
    if kind == "finish":
        return (Assignment("", word_lists("concepts")["complete"][0]),)
    found = []
    if "name" in parts:
        found.append(Assignment(NAME_FIELD, parts["name"]))
    if "password" in parts:
        found.append(Assignment("password", parts["password"]))
    if "value" in parts or "field" in parts:
        found.append(Assignment(parts.get("field", ""), parts.get("value", '""')))
    for details in (parts.get("more"), parts.get("details")):
        found += read_assignments(details or "", value_first=kind in ("type", "select"))
    if holder := parts.get("holder"):
        return tuple(_within(each, holder) for each in found)
    return tuple(found)


def _within(given: Assignment, holder: str) -> Assignment:
    field, value = given if given.field else given.value.partition(" ")[::2]
    return Assignment(f"{field} in {holder}", value)


def read_assignments(details: str, *, value_first: bool = False) -> list[Assignment]:
    """Each piece of: with the title "Crash", high priority and ann as the owner."""
    pieces = (
        (value_first and reading(piece, TOPIC, "typed")) or reading(piece, TOPIC, "assignment") or {}
        for piece in split(details, TOPIC, "list_separator")
    )
    return [
        Assignment(NAME_FIELD, piece["name"])
        if "name" in piece
        else Assignment(piece.get("field", ""), piece["value"])
        for piece in pieces
        if piece
    ]


def _direction(word: str) -> Direction:
    words = word_lists("keys")
    return next((way for way in _DIRECTIONS if fold(word) in words[f"toward_{way}"]), "down")
