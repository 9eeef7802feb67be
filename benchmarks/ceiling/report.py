"""A line for each task, and a table by app."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from benchmarks.tasks.attempt import Answer
from benchmarks.tasks.report import share

ROW = "{:<8}{:<18}{:>14}{:>18}{:>12}{:>15}"


@dataclass(frozen=True)
class Attempt:
    answer: Answer
    log: list[str] = field(default_factory=list)  # the printed steps, or what the server could not find
    faults: list[str] = field(default_factory=list)  # with any of these, the task counts as not done
    counts: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    part: str
    task: str
    done: bool
    wrong: list[str]
    attempt: Attempt

    @property
    def passed(self) -> bool:
        return self.attempt.answer.verdict == "PASS"

    @property
    def miss(self) -> bool:
        return bool(self.wrong) or not (self.done and self.passed)


def line(outcome: Outcome) -> str:
    answer, state = outcome.attempt.answer, "done" if outcome.done else "NOT DONE"
    faults = "  FALSE PASS" * (outcome.passed and not outcome.done) + "  WRONG RECORD" * bool(outcome.wrong)
    return (
        f"{outcome.part:<8}{outcome.task:<40}{state:<10}{answer.verdict:<10}{answer.seconds:5.1f} s{faults}"
    )


def details(outcome: Outcome) -> list[str]:
    attempt = outcome.attempt
    return [*attempt.faults, *(f"| {each}" for each in attempt.log), *attempt.answer.lines(), *outcome.wrong]


def table(outcomes: Sequence[Outcome]) -> str:
    rows = [ROW.format("part", "app", "done", "PASS among done", "false PASS", "wrong record")]
    for part in dict.fromkeys(outcome.part for outcome in outcomes):
        of_part = [outcome for outcome in outcomes if outcome.part == part]
        for app in dict.fromkeys(outcome.task.partition(".")[0] for outcome in of_part):
            rows.append(_row(part, app, [each for each in of_part if each.task.startswith(f"{app}.")]))
        counts: Counter[str] = Counter()
        for outcome in of_part:
            counts.update(outcome.attempt.counts)
        rows += [_row(part, "all", of_part), ", ".join(f"{name}: {count}" for name, count in counts.items())]
    return "\n".join(rows)


def _row(part: str, name: str, outcomes: Sequence[Outcome]) -> str:
    done = [each for each in outcomes if each.done]
    return ROW.format(
        part,
        name,
        share(len(done), len(outcomes)),
        share(sum(each.passed for each in done), len(done)),
        sum(each.passed and not each.done for each in outcomes),
        sum(bool(each.wrong) for each in outcomes),
    )
