"""A run as a person watching the terminal sees it."""

from __future__ import annotations

from surefoot.api.wording import closing_details, guessed_readings
from surefoot.cli.media_bar import MediaBar
from surefoot.cli.terminal import say
from surefoot.core.events import Event, MediaProgress, RunStarted, SegmentFinished, StepFinished
from surefoot.core.result import Result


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
    witness = f"<{result.witness.role}> {result.witness.name}" if result.witness else ""
    readings = [("reading", "; ".join(each)) for each in guessed_readings(result)]
    for label, detail in [("witness", witness), *readings, *closing_details(result)]:
        if detail:
            say(f"  {label:<11}{detail}")
