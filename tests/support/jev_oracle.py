"""A mind for FakeJev that is told the right answers, and has to find them in what it was sent.

It keeps no memory and cannot see the app. So a run that it finishes shows that the right control, text and
witness were offered at each step. It shows nothing about how well Jev would choose.
"""

import re
from typing import NamedTuple

NEVER = "(?!)"


class Script(NamedTuple):
    """All but the texts are regular expressions. Of the `actions`, the first that is on offer is chosen."""

    instruction: str
    actions: tuple = ()
    done: str = NEVER  # a line of the screen that shows the outcome
    texts: dict | None = None  # field: text
    operated: str = NEVER  # the action that ends an instruction which only names controls
    how: str = NEVER  # the way in which a text goes into a field that holds one
    part: str = ""  # the text that it replaces
    onto: str = NEVER


def first(pattern, lines):
    return next((key for key, line in lines.items() if line and re.search(pattern, line)), None)


def _is_spelled(text, option):
    start, cut, end = option.partition(" […] ")
    if cut:
        return text.startswith(start) and text.endswith(end)
    return option == text or (text == "" and option.startswith("(no text"))


def _begins(text, option):
    if option.startswith("somewhere in "):
        return text in option
    return option.startswith(text) or (option.endswith("…") and text.startswith(option[:-1]))


class Oracle:
    def __init__(self, *scripts, truths=None, **nouls):
        self.scripts = scripts
        self.truths = truths or {}  # statement: the line that shows it
        self.nouls = dict.fromkeys(("irreversible", "sign_in", "unclear", "more"), 0.02)
        self.nouls |= {"compound": 0.9, "attempted": 0.9} | nouls

    def __call__(self, state, name, question):
        if name in self.nouls:
            return self.nouls[name]
        instruction, kind = state.get("instruction", ""), name.partition("_")[0]
        script = next((each for each in self.scripts if re.search(each.instruction, instruction)), Script(""))
        asked, options = question["instructions"], dict(question.get("criteria") or {})
        options.pop("none", None)
        if kind == "operated":
            return 0.96 if any(re.search(script.operated, each) for each in state["actions_done"]) else 0.04
        if kind in ("next", "group", "target", "key", "address", "option"):
            return next(filter(None, (first(action, options) for action in script.actions)), "none")
        if kind in ("how", "destination"):
            return first(script.how if kind == "how" else script.onto, options) or "none"
        if kind in ("text", "part", "begin"):
            texts = (text for field, text in (script.texts or {}).items() if re.search(field, asked))
            text = script.part if "which part" in asked else next(texts, "\0")
            fits = _begins if kind == "begin" else _is_spelled
            return next((key for key, option in options.items() if fits(text, option)), "none")
        shows = script.done
        if kind in ("holds", "shown"):
            shows = next((line for claim, line in self.truths.items() if re.search(claim, asked)), NEVER)
        if question["type"] == "noul":
            return 0.96 if first(shows, state["screen"]) else 0.04
        return first(shows, {key: state["screen"].get(key) for key in options}) or "none"
