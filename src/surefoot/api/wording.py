"""The parts of a result, each in one line."""

from surefoot.core.result import Alternative, Named, Step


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
