"""What the user has allowed and forbidden, from the words and marks of the instruction alone."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from surefoot.core.task import PlanSource, Sensitive, Task
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.quoting import mask, quotations
from surefoot.language.text import has_han, tokens
from surefoot.safety.guard import classes_leading, classes_named

_BY_INSTRUCTION = frozenset({Sensitive.SUBMIT, Sensitive.EXIT})
_BY_CONCEPT = {
    **dict.fromkeys(("#submit", "#send", "#publish"), Sensitive.SUBMIT),
    **dict.fromkeys(("#leave", "#sign_out"), Sensitive.EXIT),
    **dict.fromkeys(("#delete", "#reset", "#clear"), Sensitive.DELETE),
    **dict.fromkeys(("#pay", "#buy"), Sensitive.PAY),
}
_QUOTED = re.compile(r'"(\d+)"')
_ARROW = re.compile(r"-?>|→|›|»")


def consent(task: Task, instruction: str) -> frozenset[Sensitive]:
    """What may be done without asking while this instruction is carried out."""
    texts = [task.goal] if task.plan.source is PlanSource.PLANNER else [task.goal, instruction]
    asked, forbidden, outright = (frozenset().union(*each) for each in zip(*map(_read, texts), strict=True))
    # "Don't submit" outweighs a flag. "Don't delete bobby" leaves room for deleting bob.
    return (task.allow - outright) | (asked - forbidden if task.words_consent else frozenset())


@cache
def _words(key: str) -> re.Pattern[str]:
    words = sorted(word_lists("consent")[key], key=len, reverse=True)
    return re.compile("|".join(word if has_han(word) else rf"\b{word}(?![\w'-])" for word in words))


@lru_cache(maxsize=256)
def _read(text: str) -> tuple[set[Sensitive], set[Sensitive], set[Sensitive]]:
    """The classes that it asks for, that it forbids for something, and that it forbids altogether."""
    # Each quotation becomes its number, so that its words cannot be taken for the user's own.
    quoted = [each[1:-1] for each in quotations(text)]
    numbers = iter(range(len(quoted)))
    said = re.sub('"\ue000*"', lambda _: f'"{next(numbers)}"', mask(text).replace("\n", " ; ").lower())

    def spelled(words: str) -> str:
        return _QUOTED.sub(lambda number: " ".join(quoted[int(number[1]) :][:1]), words)

    asked: set[Sensitive] = set()
    forbidden: set[Sensitive] = set()
    outright: set[Sensitive] = set()
    unspecific = terms(" , ".join(word_lists("consent")["unspecific"]))
    for order, prohibition in _clauses(said):
        if label := _pressed(order):
            asked |= classes_named(spelled(label))
        else:
            asked |= _ordered(order)
        words = terms(spelled(prohibition))
        named = {kind for term, kind in _BY_CONCEPT.items() if term in words}
        forbidden |= named | classes_named(spelled(prohibition))
        outright |= named if words - _BY_CONCEPT.keys() <= unspecific else set()
    return asked & _BY_INSTRUCTION, forbidden, outright


def _clauses(said: str) -> Iterator[tuple[str, str]]:
    """Each clause as what it orders and what it forbids. Either may be empty."""
    pressing = False
    for sentence in re.split(
        rf"[;!?。]|\.(?!\w)|{_words('turning').pattern}", _words("reminder").sub("", said)
    ):
        negated = False
        for clause in re.split(rf"[,、()]|{_ARROW.pattern}|{_words('joining').pattern}", sentence):
            clause = re.sub(rf"^(?:[\s*-]|\d+[.:]|{_words('lead_in').pattern})+", "", clause).strip()
            if negation := _words("negation").search(clause):
                negated = True
                # The verb may come first in Chinese, and in "submit is not wanted".
                yield "", f"{clause[: negation.start()]} {clause[negation.end() :]}"
                yield "", clause[negation.end() :]
            elif negated:  # "Don't edit, send or publish" goes on forbidding, and other clauses are unclear.
                yield "", clause if _words("either").search(sentence) else ""
            elif clause:
                # A bare name is pressed in a path, and after another name that is: click "A", then "B".
                is_name = bool(_QUOTED.fullmatch(clause)) and (pressing or bool(_ARROW.search(sentence)))
                pressing = is_name or bool(_words("pressing").match(clause))
                order, *lacking = _words("lacking").split(f"click {clause}" if is_name else clause, 1)
                yield order, "".join(lacking)


def _pressed(clause: str) -> str:
    """The name of the control that the clause presses, without the row or section that holds it."""
    verb = _words("pressing").search(clause)
    if verb is None or (verb.start() and not (has_han(verb[0]) and _words("scope_first").match(clause))):
        return ""
    name = _words("scope").split(_words("scope_end").split(clause[verb.end() :])[-1])[0]
    return next((each[0] for each in _QUOTED.finditer(name)), name)


def _ordered(clause: str) -> frozenset[Sensitive]:
    """Only the verb counts: "open the post" and "leave the title blank" ask for nothing."""
    if _words("describing").search(clause):
        return frozenset()
    words = tokens(clause)
    starts = range(len(words)) if _words("object_first").match(clause) else (0,)
    return frozenset().union(*(classes_leading(" ".join(words[at:])) for at in starts))
