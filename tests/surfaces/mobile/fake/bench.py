"""Setting the fake up, and looking at what happened to its phones."""

import json
import shlex
import sys
from pathlib import Path

from .flows import Failed, Player
from .phone import Phone

DEVICES = {"android": "emulator-5554", "ios": "5B6D77EF-2AE9-47D0-9A62-70A1ABBC5FA2"}
OTHER_SIMULATOR = "0C1D2E3F-2AE9-47D0-9A62-70A1ABBC5FA2"
LISTED = [
    {"device_id": DEVICES["android"], "name": "Pixel 8", "platform": "android", "connected": True},
    {"device_id": DEVICES["ios"], "name": "iPhone 16", "platform": "ios", "connected": True},
    {"device_id": OTHER_SIMULATOR, "name": "iPad", "platform": "ios", "connected": True},
    {"device_id": "Pixel_Fold", "name": "Pixel Fold", "platform": "android", "connected": False},
    {"device_id": "chromium", "name": "Chromium Web Browser", "platform": "web", "connected": False},
]


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.program = folder / "maestro"
        folder.mkdir(parents=True)
        python, home = shlex.quote(sys.executable), shlex.quote(str(Path(__file__).parents[1]))
        self.program.write_text(f'#!/bin/sh\nPYTHONPATH={home} exec {python} -m fake "$@"\n')
        self.program.chmod(0o755)
        self.env = {
            "SUREFOOT_MAESTRO": str(self.program),
            "FAKE_MAESTRO": str(folder),
            "XDG_STATE_HOME": str(folder),
        }
        self.configure()

    def configure(self, version="2.8.0", **settings):
        (self.folder / "settings.json").write_text(
            json.dumps({"version": version, "devices": LISTED, **settings})
        )

    def phone(self, platform):
        return Phone(platform, self.folder / f"{platform}.json")

    def start_at(self, platform, *stack, **state):
        """A phone as new, but for this."""
        file = self.folder / f"{platform}.json"
        file.write_text(json.dumps({"app": {"stack": stack or ["password"], **state}}))
        return DEVICES[platform]

    def calls(self, kind=None):
        file = self.folder / "calls.jsonl"
        entries = map(json.loads, file.read_text().splitlines() if file.exists() else [])
        return [each for each in entries if kind in (None, each["call"])]


def replay(flow, device, **variables):
    """Of a file or a text. None if the flow passes, or else what Maestro would say."""
    try:
        Player(device, variables).play(flow.read_text("utf-8") if isinstance(flow, Path) else flow)
    except Failed as error:
        return str(error)
    return None
