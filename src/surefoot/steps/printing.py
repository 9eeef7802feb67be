"""Writing a step in the step language, so that it is read back as the same step."""

from __future__ import annotations

from surefoot.core.step import Do, Scope, Step, Target
from surefoot.language.keys import is_key
from surefoot.steps.tokens import quote, tokenize

_JOINING = {Do.TYPE: "into", Do.APPEND: "to", Do.UPLOAD: "to", Do.SELECT: "from"}
_EDGES = {"up": "top", "down": "bottom", "left": "left end", "right": "right end"}
_ORDINALS = {0: "first", 1: "second", 2: "third", -1: "last"}


def show(step: Step) -> str:
    target = step.target and _target(step.target)

    def at(word: str) -> str:
        return f" {word} {target}" if target else ""

    match step.do:
        case Do.TYPE if target and not step.text:
            return f"clear {target}"
        case Do.TYPE | Do.APPEND | Do.UPLOAD | Do.SELECT:
            return f"{step.do} {_text(step.text)}{at(_JOINING[step.do])}"
        case Do.REPLACE:
            return f"replace {_text(step.old)} with {_text(step.text)}{at('in')}"
        case Do.PRESS:
            key = step.key if is_key(step.key, or_label=False) else f"the {quote(step.key)} key"
            return f"press {key}{at('in')}"
        case Do.SCROLL if step.to_end:
            return f"scroll to the {_EDGES[step.direction]}{at('of')}"
        case Do.SCROLL if step.destination:
            return f"scroll {step.direction} to {_target(step.destination)}{at('of')}"
        case Do.SCROLL:
            return f"scroll {step.direction}{at('in')}"
        case Do.DRAG if step.destination:
            return f"drag {target} to {_target(step.destination)}"
        case Do.REMEMBER:
            return f"remember {target} as {step.text}"
    return " ".join(filter(None, (step.do, target, _object(step))))


def _object(step: Step) -> str:
    if step.do is Do.WAIT:
        return f"until {step.text}" if step.text else f"{step.seconds:g} seconds" if step.seconds else ""
    is_one_word = step.do is Do.GO_TO and _is_one(step.text, "word")
    return step.text if step.do is Do.EXPECT or is_one_word else step.text and quote(step.text)


def _text(template: str) -> str:
    return template if template.startswith("{") and _is_one(template, "quoted") else quote(template)


def _is_one(text: str, kind: str) -> bool:
    return [(token.kind, token.start, token.end) for token in tokenize(text)] == [(kind, 0, len(text))]


def _target(target: Target) -> str:
    if target.by != "name":
        return target.name if target.by == "ref" else f"{target.by}={quote(target.name)}"
    return _thing(target) + (f" in {_thing(target.scope)}" if target.scope else "")


def _thing(thing: Target | Scope) -> str:
    words = (ordinal(thing.nth), thing.name and _text(thing.name), thing.kind)
    return " ".join(filter(None, ("the" if words[0] or thing.kind else "", *words)))


def ordinal(nth: int | None) -> str:
    if nth is None or nth in _ORDINALS:
        return "" if nth is None else _ORDINALS[nth]
    number = nth + 1
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
