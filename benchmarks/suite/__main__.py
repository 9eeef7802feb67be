"""python -m benchmarks.suite [--tests N]. Exits with 1 if any check fails."""

import argparse
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.suite import depot

WORKERS = 2
MOST_GROWTH = 1.1  # from the second quarter of a run, when the caches are warm, to the last
FEWEST_WEIGHINGS = 8


@contextmanager
def gateway(folder):
    """A worker with a folder of its own, as on another machine."""
    folder.mkdir()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with (
        (log := folder / "log").open("w") as stream,
        subprocess.Popen(command, cwd=folder, stdout=stream) as server,
    ):
        try:
            while "Accept" not in log.read_text() and server.poll() is None:
                time.sleep(0.05)
            yield f"--tx=socket={address}"
        finally:
            server.terminate()


def run(title, project, app, tests, *flags):
    """Prints the figures, and returns what each check found."""
    app.packed, app.sign_ins = [], 0
    command = [sys.executable, "-m", "surefoot", "test", "suite", "--junit=junit.xml", "--report=report.html"]
    began = time.monotonic()
    done = subprocess.run([*command, *flags], cwd=project, capture_output=True, text=True, check=False)
    seconds = time.monotonic() - began
    if not (project / "report.json").exists():
        sys.exit(done.stdout + done.stderr)
    summary = json.loads((project / "report.json").read_bytes())
    cases = list(ElementTree.parse(project / "junit.xml").iter("testcase"))
    page = (project / "report.html").read_text("utf-8")
    (project / "report.json").unlink()
    wanted = {f"p{number}": depot.expected(number) for number in range(tests)}
    in_junit = {each.get("name"): _property(each, "surefoot_verdict") for each in cases}
    failures = {each.get("name") for each in cases if each.find("failure") is not None}
    passing = [number for number in range(tests) if depot.expected(number) == "PASS"]
    print(f"{title}: {seconds:.1f} s, {tests / seconds:.1f} tests a second, {summary['counts']}")
    return {
        "the expected verdicts": {each["name"]: each["verdict"] for each in summary["tests"]} == wanted,
        "the app did each passing task once": sorted(app.packed) == passing,
        "one sign-in for each worker": app.sign_ins == WORKERS,
        "one report, with every test": page.count('<details class="test') == tests,
        "JUnit agrees": in_junit == wanted
        and failures == {name for name in wanted if wanted[name] != "PASS"},
        "flat memory": _is_flat(cases),
    }


def _property(case, name):
    found = case.find(f"properties/property[@name='{name}']")
    return None if found is None else found.get("value")


def _is_flat(cases):
    """By the floor of each quarter, which garbage and exiting renderers do not move. None: too few tests."""
    series, ratios = defaultdict(list), []
    for worker, *sizes in (text.split() for case in cases if (text := _property(case, "memory"))):
        for part, size in zip(("itself", "Playwright's driver", "the browser"), sizes, strict=True):
            series[f"{worker}, {part}"].append(int(size) >> 20)
        series[f"{worker}, in all"].append(sum(map(int, sizes)) >> 20)
    for name, sizes in sorted(series.items()):
        if (count := len(sizes)) >= FEWEST_WEIGHINGS:
            sizes = [min(sizes[at * count // 4 : (at + 1) * count // 4]) for at in range(4)]
            ratios += [sizes[3] / sizes[1]] if name.endswith(("itself", "in all")) else []
        print(f"  {name}: {', '.join(map(str, sizes))} MiB")
    return max(ratios) <= MOST_GROWTH if ratios else None


def _tell(checks):
    for name, outcome in checks.items():
        print(f"  { {True: 'ok', False: 'FAILED', None: 'too few tests'}[outcome] }: {name}")
    return False not in checks.values()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, default=200)
    tests = parser.parse_args().tests
    with tempfile.TemporaryDirectory() as scratch, depot.Depot() as app, ExitStack() as servers:
        (folder := (project := Path(scratch, "project")) / "suite").mkdir(parents=True)
        (folder / "depot.surefoot.yaml").write_text(depot.suite(app.url, tests))
        shutil.copy(Path(__file__).with_name("weighing.py"), folder / "conftest.py")

        def recordings():
            return {file.name: file.read_bytes() for file in sorted(folder.glob("depot.recordings/*"))}

        checks = run("Two local workers", project, app, tests, f"--workers={WORKERS}")
        first = recordings()
        passing = sum(depot.expected(number) == "PASS" for number in range(tests))
        readable = [json.loads(content) for content in first.values()]
        local = _tell(checks | {"a recording for each pass and the sign-in": len(readable) == passing + 1})

        for name in list(first)[::4]:  # these must be made again, and sent back
            (folder / "depot.recordings" / name).unlink()
        gateways = [servers.enter_context(gateway(Path(scratch, f"worker-{at}"))) for at in range(WORKERS)]
        flags = ("--", "--dist=load", "--rsyncdir=suite", *gateways)
        checks = run("Two socket gateways", project, app, tests, *flags)
        remote = _tell(checks | {"the same recordings, byte for byte": recordings() == first})
    return 0 if local and remote else 1


if __name__ == "__main__":
    sys.exit(main())
