"""A run as a person watching the terminal sees it."""

from __future__ import annotations

from surefoot.cli.media_bar import MediaBar
from surefoot.cli.terminal import say
from surefoot.core.events import Event, MediaProgress, RunStarted, SegmentFinished, StepFinished
from surefoot.core.result import Named, Result


class Progress:
    """Shows an instruction only once it is over: until then, a text that it quotes may prove a password."""

    def __init__(self) -> None:
        self._instructions = 1
        self._media = MediaBar()

    def __call__(self, event: Event) -> None:
        if not isinstance(event, MediaProgress):
            self._media.close()
        match event:
            case RunStarted(plan=plan):
                self._instructions = len(plan.instructions)
            case StepFinished(number=number, summary=summary, step=step):
                outcome = f"{step.effect}: {step.obstacle}" if step.obstacle else step.effect
                say(f"{number:>4}. {summary} -> {outcome} ({step.source}, {step.ms.get('total', 0):.0f} ms)")
            case SegmentFinished(index=index, segment=segment) if self._instructions > 1:
                say(f" {index + 1}/{self._instructions} {segment.goal}", segment.verdict)
            case MediaProgress():
                self._media.show(event)


def summarise(result: Result) -> None:
    say("")
    say(f" {result.message} ({result.reason})", result.verdict)
    details = [("witness", _named(result.witness))]
    guessed = {step.segment for step in result.steps if step.source == "decider"}
    details += [
        ("reading", "; ".join(each.reading)) for at, each in enumerate(result.segments) if at in guessed
    ]
    details += [
        ("considered", f"{each.action} {_named(each.target)} ({each.probability:.2f})")
        for each in result.considered
    ]
    details += [("healed", each.message) for each in (result.replay.healed if result.replay else ())]
    details += [("download", file) for file in result.downloads]
    details += [("note", note) for note in result.notes]
    for label, detail in [*details, *result.artifacts.to_dict().items()]:
        if detail:
            say(f"  {label:<11}{detail}")


def _named(element: Named | None) -> str:
    return f"<{element.role}> {element.name}" if element else ""
