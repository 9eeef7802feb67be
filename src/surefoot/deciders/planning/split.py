"""What a generative planner is asked, and the check of what it answers. The same for every provider."""

from __future__ import annotations

import json
import re

from surefoot.core.errors import ServiceError
from surefoot.language.quoting import INPUT_NAME

MOST_STEPS = 50
LONGEST_STEP = 1000
PROMPT = """\
Split the user's goal for an app into the fewest instructions that each bring about one outcome, in order.
Keep the goal's language and words, and add nothing that it does not ask for. Each instruction must make \
sense alone, so replace pronouns. Filling in a form and saving it is one instruction. Keep quotations, and \
names in braces such as {password}, exactly as they are. Keep a prohibition with what it limits.
Answer with JSON alone: {"steps": ["...", "..."]}"""
_FENCE = re.compile(r"\A```(?:json)?|```\Z")


def read_split(reply: object, goal: str, planner: str) -> list[str]:
    def malformed(problem: str) -> ServiceError:
        return ServiceError(
            f"The split that {planner} gave {problem}, so nothing was done; try again, or give --steps."
        )

    try:
        data = json.loads(_FENCE.sub("", reply.strip()) if isinstance(reply, str) else "")
    except (ValueError, RecursionError):
        raise malformed("is not JSON") from None
    steps = data.get("steps") if isinstance(data, dict) else data
    if not isinstance(steps, list) or not 0 < len(steps) <= MOST_STEPS:
        raise malformed(f"is not a list of 1 to {MOST_STEPS} instructions")
    if not all(isinstance(step, str) and 0 < len(step.strip()) <= LONGEST_STEP for step in steps):
        raise malformed("has an instruction that is empty, too long or not text")
    if re.search("[\ud800-\udfff]", "".join(steps)):
        raise malformed("is not valid Unicode")
    if {name for step in steps for name in INPUT_NAME.findall(step)} != set(INPUT_NAME.findall(goal)):
        raise malformed("drops or invents a {name}")
    return [step.strip() for step in steps]
