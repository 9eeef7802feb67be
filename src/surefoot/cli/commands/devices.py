from argparse import ArgumentParser, Namespace

from surefoot.cli import terminal

TOPICS = ()
FORMAT_VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from surefoot.api.devices import known_devices

    devices = sorted(known_devices(), key=lambda device: not device.ready)
    if arguments.json:
        terminal.emit_json({"version": FORMAT_VERSION, "devices": [each._asdict() for each in devices]})
        return 0
    width = max((len(each.id) for each in devices), default=0)
    for each in devices:
        state = "ready" if each.ready else "not booted"
        terminal.emit_lines([f"{each.id:<{width}}  {each.platform:<7}  {state:<10}  {each.name}"])
    if not any(each.ready and each.platform != "web" for each in devices):
        terminal.say("No phone or simulator is connected; boot one, or plug one in.")
    return 0
