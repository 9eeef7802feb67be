from argparse import ArgumentParser, Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs, terminal

TOPICS = (Topic.DECIDER, Topic.VISION)
FORMAT_VERSION = 1
SOMETHING_FAILED = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from surefoot.api.doctor import examine

    findings = []
    for name, finding in examine(lambda: runs.options(arguments)):
        findings.append({"name": name, **finding._asdict()})
        if not arguments.json:
            terminal.emit_lines([f"{finding.status:<5} {name:<9} {finding.message}"])
    healthy = all(each["status"] != "FAIL" for each in findings)
    if arguments.json:
        terminal.emit_json({"version": FORMAT_VERSION, "ok": healthy, "checks": findings})
    return 0 if healthy else SOMETHING_FAILED
