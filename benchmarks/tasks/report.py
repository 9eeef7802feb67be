"""A line for each task, and a table by app and tier."""

from collections.abc import Sequence

from .attempt import Outcome
from .task import TIERS

ROW = "{:<16}{:<12}{:>14}{:>18}{:>12}{:>15}"


def line(outcome: Outcome) -> str:
    state = "done" if outcome.done else "-" if outcome.tier == "impossible" else "NOT DONE"
    faults = "  FALSE PASS" * outcome.false_pass + "  WRONG RECORD" * bool(outcome.wrong)
    answer = outcome.answer
    return (
        f"{outcome.task:<40}{outcome.tier:<12}{state:<10}{answer.verdict:<10}{answer.seconds:5.1f} s{faults}"
    )


def table(outcomes: Sequence[Outcome]) -> str:
    groups = {app: [o for o in outcomes if o.app == app] for app in dict.fromkeys(o.app for o in outcomes)}
    groups |= {"in Chinese": [o for o in outcomes if o.chinese], "all": list(outcomes)}
    rows = [ROW.format("app", "tier", "done", "PASS among done", "false PASS", "wrong record")]
    for name, group in groups.items():
        rows += [_row(name, tier, part) for tier in TIERS if (part := [o for o in group if o.tier == tier])]
    return "\n".join(rows)


def share(count: int, total: int) -> str:
    return f"{count}/{total} {count / total:4.0%}" if total else "-"


def _row(name: str, tier: str, outcomes: Sequence[Outcome]) -> str:
    done = [o for o in outcomes if o.done]
    return ROW.format(
        name,
        tier,
        f"({len(outcomes)})" if tier == "impossible" else share(len(done), len(outcomes)),
        share(sum(o.passed for o in done), len(done)),
        sum(o.false_pass for o in outcomes),
        sum(bool(o.wrong) for o in outcomes),
    )
