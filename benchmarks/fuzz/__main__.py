"""Look for crashes and for inputs that take too long: python -m benchmarks.fuzz [TARGET...]"""

import argparse
import random
import signal
import time
import traceback
from pathlib import Path

from benchmarks.fuzz import flows, hierarchies, wordings

# Each makes an input from a random source, and returns it with what is to be called.
TARGETS = {
    "instructions": wordings.instruction,
    "criteria": wordings.criterion,
    "labels": wordings.label,
    "hierarchies": hierarchies.hierarchy,
    "flows": flows.route,
}
LONGEST_SECONDS = 2  # of CPU time, for one input


class TooSlow(BaseException):
    pass


def interrupt(*_):
    raise TooSlow


def fuzz(make, seconds, seed):
    """The number of inputs tried, and the shortest one for each place that failed."""
    faults, end, tried = {}, time.process_time() + seconds, 0
    while time.process_time() < end:
        given, call = make(random.Random(f"{seed} {tried}"))
        tried += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST_SECONDS)
        try:
            call()
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except (Exception, TooSlow) as error:  # noqa: BLE001 - each is a finding
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.name != "interrupt"]
            place = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[:-4:-1])
            key = f"{type(error).__name__} at {place}"
            faults[key] = min(faults.get(key, given), given, key=len)
    return tried, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time, for each target")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    signal.signal(signal.SIGVTALRM, interrupt)
    found = 0
    for name in arguments.targets or TARGETS:
        tried, faults = fuzz(TARGETS[name], arguments.seconds, arguments.seed)
        print(f"{name}: {tried:,} inputs, {len(faults)} faults")
        for key, given in faults.items():
            print(f"  {key}, {len(given):,} characters: {given[:200]!r}")
        found += len(faults)
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
