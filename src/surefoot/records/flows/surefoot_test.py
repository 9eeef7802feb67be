"""A run on the desktop or a phone as a pytest test on Surefoot's own API."""

from __future__ import annotations

from collections.abc import Mapping

from surefoot.core.task import PlanSource, Task
from surefoot.records.flows.python import Blanking, Environment, function_name, literal


def write_test(
    task: Task, opener: str, target: Mapping[str, object], recording: str, blanks: Blanking
) -> str:
    """`target` holds the arguments of `surefoot.<opener>`; `recording` names a file beside the test."""
    environment = Environment(blanks.values)

    def source(value: object) -> str:
        if isinstance(value, list | tuple):
            return f"[{', '.join(map(source, value))}]"
        return environment.expression(blanks.blank_words(value)) if isinstance(value, str) else repr(value)

    def words(text: str | None) -> str:
        return literal(blanks.blank_words(text)) if text else "None"

    arguments = [words(task.goal)]
    if task.plan.source is PlanSource.STEPS:
        steps = (
            f'{{"goal": {words(each.goal)}, "criterion": {words(each.criterion)}}}'
            if each.criterion
            else words(each.goal)
            for each in task.plan.instructions
        )
        arguments.append(_block("steps=[", list(steps), "]"))
    arguments += ["plan=True"] if task.plan.source is PlanSource.PLANNER else []
    arguments += [f"criterion={words(task.criterion)}"] if task.criterion else []
    described = {each.name: each.description for each in task.inputs}
    inputs = [
        f'{literal(name)}: {{"env": {literal(environment.variable(name))}'
        + (f', "desc": {words(described[name])}}}' if described.get(name) else "}")
        for name in blanks.values
    ]
    arguments += [_block("inputs={", inputs, "}")] if inputs else []
    arguments += [f"allow=[{', '.join(map(literal, sorted(task.allow)))}]"] if task.allow else []
    expected = ", ".join(words(str(each)) for each in task.expected_failures)
    arguments += [f"expect_failure=[{expected}]"] if expected else []
    arguments.append(f"max_steps={task.max_steps}")
    arguments.append(f"recording=Path(__file__).with_name({literal(recording)})")
    opening = ", ".join(f"{name}={source(value)}" for name, value in target.items() if value)
    body = _block("result = ui.do(", arguments, ")").replace("\n", "\n        ")
    lines = [
        *environment.heading(),
        *(["import os"] if "os.environ[" in opening else []),
        "from pathlib import Path\n",
        "import surefoot\n\n",
        f"def {function_name(blanks.blank_words(task.goal))}():",
        f"    with surefoot.{opener}({opening}) as ui:",
        f"        {body}",
        '    assert result, f"{result.verdict}: {result.message}"',
    ]
    return "\n".join([*lines, ""])


def _block(opening: str, items: list[str], closing: str) -> str:
    inner = "".join(f"\n{item}," for item in items).replace("\n", "\n    ")
    return f"{opening}{inner}\n{closing}"
