"""A mind for FakeJev that is told the right answers, and has to find them in what it was sent.

It keeps no memory and cannot see the app. So a run that it finishes shows that the right control, text and
witness were offered at each step. It shows nothing about how well Jev would choose.
"""

import re
from typing import NamedTuple


class Errand(NamedTuple):
    """All are regular expressions. Of the `actions`, the first that is on offer is chosen."""

    instruction: str
    actions: tuple = ()
    done: str = "(?!)"  # a line of the screen that shows the outcome
    texts: dict | None = None  # field: text


def first(pattern, lines):
    return next((key for key, line in lines.items() if line and re.search(pattern, line)), None)


class Oracle:
    def __init__(self, *errands, truths=None, irreversible=0.02, sign_in=0.02, compound=0.9):
        self.errands = errands
        self.truths = truths or {}  # statement: the line that shows it
        self.nouls = {"irreversible": irreversible, "sign_in": sign_in, "compound": compound}

    def __call__(self, state, name, question):
        name, asked = name.removeprefix("then_"), question["instructions"]
        if name in self.nouls:
            return self.nouls[name]
        instruction = state.get("next_instruction" if "`next_instruction`" in asked else "instruction", "")
        errand = next((each for each in self.errands if re.search(each.instruction, instruction)), Errand(""))
        options = question.get("criteria")
        if name.startswith(("next", "group")):
            return next(filter(None, (first(action, options) for action in errand.actions)), "none")
        if name.startswith("text"):
            texts = (text for field, text in (errand.texts or {}).items() if re.search(field, asked))
            return first(f"^{re.escape(next(texts, '?'))}$", options) or "none"
        shows = errand.done
        if name.startswith(("holds", "shown")):
            shows = next((line for claim, line in self.truths.items() if re.search(claim, asked)), "(?!)")
        if question["type"] == "noul":
            return 0.96 if first(shows, state["screen"]) else 0.04
        return first(shows, {key: state["screen"].get(key) for key in options}) or "none"
