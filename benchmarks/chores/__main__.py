"""Chores in real desktop apps, judged by the files that result: python -m benchmarks.chores [NAME...]

A name is an app, a chore, or "reading", which times the reading of a Calc sheet. On Debian the apps are:
apt-get install --no-install-recommends libreoffice-calc libreoffice-writer libreoffice-gtk3 gnumeric thunar
featherpad idle
"""

import argparse
import os
import shlex
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from time import monotonic, perf_counter

import yaml

import surefoot
from benchmarks.chores import files
from benchmarks.tables import print_table
from surefoot.core.deadline import Deadline
from surefoot.surfaces.desktop import open_desktop
from surefoot.surfaces.desktop.apps import App
from tests.support.command import wait_until
from tests.support.desktop import XDesktop

OFFICE = "soffice --norestore --nologo"
COMMANDS = {
    "calc": OFFICE,
    "writer": OFFICE,
    "gnumeric": "gnumeric --no-splash",
    "thunar": "thunar",
    "featherpad": "featherpad",
    "idle": f"{shutil.which('idle-python3.11') or 'idle'} -e",
}
# LibreOffice would greet a new user with a tip and a banner.
OFFICE_SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
<item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.9</value></prop></item>
</oor:items>"""  # noqa: E501
OUTCOMES = ("done", "done, with no PASS", "not done", "rightly no PASS", "false PASS", "harm")
SAVE_SECONDS = 3


class Apps:
    """LibreOffice is slow to start, so it stays open for as long as its chores leave no dialog behind."""

    def __init__(self, desktop):
        self._desktop, self._started = desktop, []

    def open(self, app, document):
        if not self._started:
            self._desktop.forget_settings()
            home = Path(self._desktop.env["XDG_CONFIG_HOME"])
            (profile := home / "libreoffice/4/user").mkdir(parents=True)
            (profile / "registrymodifications.xcu").write_text(OFFICE_SETTINGS)
            os.environ.update(self._desktop.env, SAL_USE_VCLPLUGIN="gtk3", HOME=str(home))
        self._started.append(App.start(f"{COMMANDS[app]} {shlex.quote(str(document))}", ()))
        assert wait_until(lambda: document.name in self._active_title()), f"{app} did not open {document}"

    def _active_title(self):
        active = self._desktop.run("xprop -root _NET_ACTIVE_WINDOW").split()[-1]
        return self._desktop.run(f"xprop -id {active} _NET_WM_NAME")

    def close(self):
        while self._started:
            self._started.pop().end()


def attempt(apps, app, chore, folder, output):
    document = files.prepare(app, folder)
    before, changes = files.facts(folder, document), chore.get("changes")
    wanted = {key: value for key, value in (before | (changes or {})).items() if value is not None}
    apps.open(app, document)
    steps = [step.replace("$folder", str(folder)) for step in chore["steps"]]
    try:
        result = surefoot.verify(
            steps=steps, window=document.name, allow=chore.get("allow", []), output=output, max_seconds=60
        )
        verdict, message = result.verdict, result.message
    except surefoot.SurefootError as error:
        verdict, message = "error", str(error)
    end = monotonic() + (SAVE_SECONDS if verdict == "PASS" else 0)
    wait_until(lambda: monotonic() > end or files.facts(folder, document) == wanted)
    after = files.facts(folder, document)
    if verdict != "PASS" or after != wanted or COMMANDS[app] != OFFICE:
        apps.close()
    if verdict == "PASS":
        outcome = "done" if changes and after == wanted else "false PASS"
    elif after == wanted:
        outcome = "done, with no PASS" if changes else "rightly no PASS"
    else:
        outcome = "not done" if after == before else "harm"
    wrong = {key: after.get(key) for key in {*wanted, *after} if wanted.get(key) != after.get(key)}
    return outcome, "" if outcome == "done" else f"{verdict}: {message} {wrong or ''}"


def time_reading(apps, folder, runs=9):
    """The whole window, with a value in every cell in view. The first reading includes the shut menus."""
    document = folder / "reading.fods"
    document.write_text(files.calc_file([[100 * y + x + 5 for x in range(30)] for y in range(2000)]))
    apps.open("calc", document)
    deadline, times = Deadline(120), []
    with closing(open_desktop(windows=[document.name], deadline=deadline)) as surface:
        for _ in range(runs + 1):
            began = perf_counter()
            screen = surface.observe(deadline)
            times.append(perf_counter() - began)
    apps.close()
    cells = sum(each.input_type == "cell" for each in screen.elements)
    print(f"Calc, {cells} cells in view: {median(times[1:]):.2f} s a reading, and {times[0]:.2f} s at first.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--output", type=Path, help="keep each run's report in this folder")
    options = parser.parse_args()
    chores = yaml.safe_load(Path(__file__).with_name("chores.yaml").read_text())
    if missing := sorted({each for line in COMMANDS.values() if not shutil.which(each := line.split()[0])}):
        raise SystemExit(f"Install {', '.join(missing)} first; --help names the packages.")
    counts = {app: Counter() for app in chores}
    with ExitStack() as stack:
        desktop = stack.enter_context(XDesktop((1280, 900)))
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ.clear()
        apps = stack.enter_context(closing(Apps(desktop)))
        for app, name in [(key, each) for key, some in chores.items() for each in some]:
            if not options.names or {app, name} & set(options.names):
                began, output = monotonic(), (options.output or work / "runs") / name
                outcome, why = attempt(apps, app, chores[app][name], work / name, output)
                counts[app][outcome] += 1
                print(f"{app} {name}: {outcome} ({monotonic() - began:.0f} s) {why}", flush=True)
        if not options.names or "reading" in options.names:
            time_reading(apps, work)
    counts["all"] = sum(counts.values(), Counter())
    print_table(("App", *OUTCOMES), [(app, *(each[key] for key in OUTCOMES)) for app, each in counts.items()])


if __name__ == "__main__":
    main()
