"""Times the desktop surface on a desktop of its own: python -m benchmarks.desktop [--runs N]

Rivals take turns within each round, so that a busy machine slows all alike. It needs scikit-image.
"""

import argparse
import os
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from time import perf_counter

import surefoot
from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box
from surefoot.surfaces.desktop import open_desktop
from surefoot.surfaces.desktop.camera import Camera
from surefoot.surfaces.desktop.desk import Brake
from surefoot.surfaces.desktop.opening import connect
from surefoot.vision.change import changes
from tests.support.desktop import SYSTEM_PYTHON, XDesktop

APPS = ("mousepad", "featherpad", "galculator", "gnome-calculator")
STEPS = {
    "mousepad": ['type "Hello {n}"', 'click "Edit"', "press Escape"],
    "featherpad": ['type "你好 {n}"', 'click "Options"', 'toggle "Line Numbers"'],
    "gnome-calculator": ['click "7"', 'click "+"', 'click "2"', 'click "="'],
}
FULL_HD = Box(0, 0, 1920, 1080)


def timed(work):
    began = perf_counter()
    outcome = work()
    return perf_counter() - began, outcome


def medians(rivals, runs):
    """Each rival gives its seconds and its outcome. The first round only warms up."""
    rounds = [[rival() for rival in rivals] for _ in range(runs + 1)]
    return [
        (1000 * median(each[0] for each in turns[1:]), turns[-1][1]) for turns in zip(*rounds, strict=True)
    ]


def read_by_xa11y(element):
    """The same facts, and the same subtrees skipped."""
    bounds = element.bounds
    if not element.visible or (bounds and bounds.x < -(1 << 30)):
        return 0
    _ = element.role, element.name, element.value, element.enabled, element.checked
    return 1 + sum(map(read_by_xa11y, element.children()))


def snapshots(app, pyatspi, runs):
    import xa11y

    deadline = Deadline(600)
    with closing(open_desktop([app], deadline=deadline)) as surface, ExitStack() as closers:
        surface.observe(deadline)
        system = connect(closers, Brake(), deadline)
        window = next(each for each in system.windowing.windows(deadline) if each.active)
        theirs = xa11y.App.by_pid(window.pid)

        def ours():
            return system.trees.read(window, (), deadline)

        def by_pyatspi():
            print(window.pid, file=pyatspi.stdin, flush=True)
            seconds, count = pyatspi.stdout.readline().split()
            return float(seconds), int(count)

        first = 1000 * timed(ours)[0]
        rivals = (lambda: timed(ours), lambda: timed(lambda: read_by_xa11y(theirs.children()[0])), by_pyatspi)
        (own, _), (other, _), (reference, nodes) = medians(rivals, runs)
    print(
        f"| {app} | {nodes} | {first:.0f} | {own:.1f} | {other:.1f} | {reference:.1f} "
        f"| {other / own:.1f}x | {reference / own:.1f}x |"
    )


def change_check(runs):
    from skimage.metrics import structural_similarity

    deadline = Deadline(600)
    with closing(open_desktop(["mousepad"], deadline=deadline)) as surface, closing(Camera(print)) as camera:
        field = next(each for each in surface.observe(deadline).usable if each.takes_text)
        frames = []
        for text in ("12", "123"):
            surface.act(Action(Verb.TYPE, field, Text(text)), deadline)
            surface.settle(deadline)
            frames.append(camera.grab(FULL_HD).pixels)
    greys = [frame[..., :3].mean(axis=2).astype("uint8") for frame in frames]
    rivals = (lambda: timed(lambda: changes(*frames)), lambda: timed(lambda: structural_similarity(*greys)))
    (own, regions), (whole, score) = medians(rivals, runs)
    print(f"\nOne digit typed, 1920x1080: {own:.1f} ms to find {len(regions)} changed region(s).")
    print(f"Whole-screen SSIM: {whole:.0f} ms, {whole / own:.0f}x as long, and it scores {score:.5f}.")


def steps(app, runs, output):
    goals = [goal.format(n=n) for n in range(runs) for goal in STEPS[app]]
    result = surefoot.verify(steps=goals, app=app, output=output)
    if not result:
        raise SystemExit(f"{app}: {result.message}")
    times = sorted(step.ms["total"] for step in result.steps)
    print(f"| {app} | {len(times)} | {median(times):.0f} | {times[len(times) * 9 // 10]:.0f} |")
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs = parser.parse_args().runs
    with XDesktop() as desktop, tempfile.TemporaryDirectory() as output:
        os.environ.clear()
        os.environ.update(desktop.env)
        reader = [SYSTEM_PYTHON, Path(__file__).with_name("pyatspi_reader.py")]
        print(
            "| Snapshot, ms | Nodes | Ours, first | Ours | xa11y | pyatspi | xa11y ÷ ours | pyatspi ÷ ours |"
        )
        print("|---" * 8 + "|")
        with subprocess.Popen(
            reader, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as pyatspi:
            for app in APPS:
                snapshots(app, pyatspi, runs)
        change_check(runs)
        print("\n| Verified step, ms | Steps | Median | 90th percentile |\n" + "|---" * 4 + "|")
        times = []
        for app in STEPS:
            desktop.forget_settings()
            os.environ.update(desktop.env)
            times += steps(app, runs, output)
        print(f"| all | {len(times)} | {median(times):.0f} | |")


if __name__ == "__main__":
    main()
