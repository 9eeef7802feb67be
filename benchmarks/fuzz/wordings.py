"""The benchmarks' own goals and criteria, spliced, garbled and stretched to the longest that is taken."""

from functools import cache
from pathlib import Path

import yaml

from benchmarks.judging.run import JudgeAlone
from surefoot.api.values import MAX_TEXT
from surefoot.checks import Evidence, Scene
from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.screen import Element, Group, Screen
from surefoot.core.task import LONGEST_CRITERION
from surefoot.course.aim import Aim, aim_of
from surefoot.course.completion import find_completion
from surefoot.course.keys import is_direction, option_for, question_key
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.language import tone
from surefoot.language.comparing import series_key
from surefoot.safety.guard import classify
from surefoot.safety.passwords import passwords_in
from surefoot.steps.parsing import parse
from surefoot.steps.printing import show

SIGNS = [
    *"\"'“”「」`{}()[]\\$%#@:;,.!?-+*/=<>|&，。、：？ \n\t\0\x1b\u202e\xa0²½٣一😀",
    "{user}",
    "${",
    "1",
    "9" * 30,
]
ROW = (Group("r", "row"), Group("l", "list"))
SCREEN = Screen(
    (
        Element("a", "heading", "Users"),
        Element("b", "textbox", "Name", "bob"),
        Element("c", "text", "Total: 12.50", groups=ROW),
        Element("d", "button", "Save"),
    )
)


@cache
def samples(key):
    files = sorted((Path(__file__).parents[1] / "tasks" / "apps").glob("*/tasks.yaml"))
    tasks = (task for file in files for task in yaml.safe_load(file.read_text("utf-8")).values())
    return [task[key] for task in tasks if isinstance(task.get(key), str)]


def garbled(chance, texts, longest=MAX_TEXT):
    text = chance.choice(texts)
    for _ in range(chance.randrange(5)):
        start, stop = sorted(chance.randrange(len(text) + 1) for _ in range(2))
        other = chance.choice(texts)
        piece = chance.choice(["", chance.choice(SIGNS), other[chance.randrange(len(other)) :]])
        text = text[:start] + piece + text[chance.choice([start, stop]) :]
    if chance.random() < 0.1:  # a pattern blows up on a short piece, repeated
        start = chance.randrange(len(text) + 1)
        piece = chance.choice([chance.choice(SIGNS), text[start : start + chance.randint(1, 12)]]) or " "
        text = text[:start] + piece * (chance.choice([100, 1000, longest]) // len(piece)) + text[start:]
    return chance.choice([text[:longest], text[-longest:]]).strip() or "x"


def instruction(chance):
    text = garbled(chance, samples("goal"))

    def read():
        list(passwords_in([text], SCREEN, ()))
        for each in parse(text, among_steps=True).steps:
            show(each.step)
        for part in ReaderDecider().divide([text], ())[0]:
            aim_of(part, under_way=True)

    return text, read


def criterion(chance):
    text = garbled(chance, samples("criterion"), LONGEST_CRITERION)
    evidence = Evidence(None, JudgeAlone(entailment=False))
    return text, lambda: evidence.judge(text, Scene(SCREEN, None, (), ()), Deadline(60))


def label(chance):
    """Text that an app shows."""
    text = garbled(chance, samples("criterion") + samples("goal"))

    def read():
        dialog = (Group("g", "dialog"),)
        line, button = Element("a", "text", text, groups=dialog), Element("b", "button", text, groups=dialog)
        screen = Screen((line, button))
        classify(Action(Verb.CLICK, button), screen, "")
        find_completion(screen, Aim("finish", "Finish the course"))
        option_for(text, [text, "Yes"])
        tones = (tone.is_refusal, tone.is_success, tone.is_pending, tone.is_empty_result, tone.has_negation)
        for test in (*tones, question_key, is_direction, series_key):
            test(text)

    return text, read
