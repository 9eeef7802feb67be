"""The file of taught buttons. A run writes it once in a long while, so here a process does nothing else."""

import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from surefoot import SurefootError
from surefoot.core.lesson import Lesson
from surefoot.records.taught import TaughtButtons

from .harms import fill


def faults(disk: Path, chance: Random, *, disk_fills: bool) -> list[str]:
    """Every lesson that the writer was told had been kept must be there after its death."""
    with patch.dict(os.environ, SUREFOOT_DATA=str(disk)):
        with subprocess.Popen([sys.executable, "-m", __name__], stdout=subprocess.PIPE, text=True) as writer:
            kept = [writer.stdout.readline()]
            time.sleep(chance.uniform(0, 0.1))
            if disk_fills:
                fill(disk, chance.choice((0, 4096)))
                time.sleep(0.1)
            writer.kill()
            kept += writer.stdout.readlines()
        try:
            stored = {lesson.label for lesson in TaughtButtons().read()}
        except SurefootError as error:
            return [str(error)]
    return [f"{label} was lost" for label in map(str.strip, kept) if label not in stored]


if __name__ == "__main__":
    for label in (f"Button {number}" for number in count()):
        memory = TaughtButtons()
        memory.add(Lesson("example.test", label, label, "forward", ""))
        if not memory.notes:
            print(label, flush=True)
