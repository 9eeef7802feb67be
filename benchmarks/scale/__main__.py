"""Runs five kinds of job at the usual size and at ten times that, for how time and memory grow.

python -m benchmarks.scale [--kinds KIND...]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.scale import desktop, web
from benchmarks.scale.meter import measure
from benchmarks.tables import print_table

KINDS = {
    "elements": ("10,000 and 100,000 elements", web.elements, (10_000, 100_000)),
    "frames": ("5 and 50 frames", web.frames, (5, 50)),
    "steps": ("50 and 500 steps", web.steps, (50, 500)),
    "answers": ("500 and 5,000 answers", web.answers, (500, 5000)),
    "screen": ("1216x684 and 3840x2160 pixels", desktop.screen, ((1216, 684), (3840, 2160))),
}
MOST_GROWTH = 10


def in_a_fresh_process(job, size):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, job, size).result()


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__.splitlines()[0])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    rows, worst = [], 0
    for title, job, sizes in map(KINDS.get, parser.parse_args().kinds):
        print(f"Measuring {title}...", file=sys.stderr)
        usual, tenfold = (in_a_fresh_process(job, size) for size in sizes)
        for number, name in enumerate(usual):
            growth = tenfold[name] / usual[name]
            worst = max(worst, growth)
            figures = f"{usual[name]:,.0f}", f"{tenfold[name]:,.0f}", f"{growth:.1f}x"
            rows.append(["" if number else title, name, *figures])
    print_table(["Job", "Measured", "Usual", "Ten times", "Growth"], rows)
    print(f"\nThe most growth is {worst:.1f}x, and the aim is at most {MOST_GROWTH}x.")


if __name__ == "__main__":
    main()
