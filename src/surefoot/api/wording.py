"""The parts of a result, each in one line."""

from collections.abc import Sequence

from surefoot.core.result import Alternative, Named, Result, Step


def in_words(element: Named | None) -> str:
    if element is None:
        return ""
    return f"<{element.role}> {element.name}" + (f" = {element.value}" if element.value else "")


def step_in_words(step: Step) -> str:
    deed = " ".join(filter(None, (step.action, step.text and f'"{step.text}"', in_words(step.target))))
    outcome = f"{step.effect}: {step.obstacle}" if step.obstacle else step.effect
    return f"{deed} -> {outcome} ({step.source})"


def alternative_in_words(choice: Alternative) -> str:
    return f"{choice.action} {in_words(choice.target)} ({choice.probability:.2f})"


def guessed_readings(result: Result) -> list[Sequence[str]]:
    """For each instruction whose actions a decider chose, the steps that it was taken to mean."""
    guessed = {step.segment for step in result.steps if step.source == "decider"}
    return [each.reading for at, each in enumerate(result.segments) if at in guessed]


def closing_details(result: Result) -> list[tuple[str, str]]:
    """The labelled lines with which every account of a result ends."""
    return [
        *(("considered", alternative_in_words(each)) for each in result.considered),
        *(("healed", each.message) for each in (result.replay.healed if result.replay else ())),
        *(("download", file) for file in result.downloads),
        *(("note", note) for note in result.notes),
        *result.artifacts.to_dict().items(),
    ]
