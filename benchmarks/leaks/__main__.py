"""Plant inputs, run Surefoot on every surface, and search all that it sent, printed and wrote for them."""

import argparse
import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support import fake_chat
from tests.support.fake_jev import FakeJev
from tests.support.pages import PageServer

from . import scenes
from .planted import ECHOES, INPUTS, OWN_SENTENCES
from .search import finds, in_text, read_picture

# Where a value must be found once its input says that it is no secret.
CONTROLS = {
    scenes.web_gemini: {"text in requests", "picture in requests", "text in run.json", "text in stdout"},
    scenes.android: {"text in requests", "picture in final.png", "text in stderr"},
    scenes.desktop: {"picture in final.png", "picture in report.html", "text in report.html"},
}


def play(scene: Callable[[scenes.Stage], None], inputs: dict) -> dict[str, bytes]:
    """Everything that the scene's runs gave out, by where it was."""
    with (
        TemporaryDirectory() as folder,
        TemporaryDirectory() as private,
        PageServer() as pages,
        FakeJev() as jev,
        closing(fake_chat.FakeChat()) as chat,
    ):
        settings = (
            jev.env
            | chat.env
            | {
                "OPENAI_BASE_URL": pages.url("/v1"),
                "OPENAI_API_KEY": "fake-key",
                "SUREFOOT_DECIDER": "local",
                "SUREFOOT_DATA": folder,
                "TMPDIR": folder,
            }
        )
        stage = scenes.Stage(Path(private), pages, inputs)
        with chdir(folder), patch.dict(os.environ, settings):
            scene(stage)
        planner = [each.body.decode() for each in pages.received("/v1/chat/completions")]
        sent = "\n".join([jev.everything_sent, chat.everything_sent, *planner])
        files = [file for file in Path(folder).rglob("*") if file.is_file()]
        texts = stage.printed | {"requests": sent, "names of files": "\n".join(map(str, files))}
        given = {place: text.encode() for place, text in texts.items()}
        return given | {str(file.relative_to(folder)): file.read_bytes() for file in files}


def problems(scene: Callable[[scenes.Stage], None], keep: Path | None) -> list[str]:
    given = play(scene, INPUTS)
    for place, content in given.items() if keep else ():
        (copy := keep / scene.__name__ / place).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
    places = defaultdict(set)
    for place, content in given.items():
        for kind, name, around in finds(content):
            places[f"{name}, as {kind} ({around})"].add(Path(place).name)
    found = [f"{leak} in {', '.join(sorted(names))}" for leak, names in places.items()]
    if scene is scenes.short_values:
        found += [f"garbled: {each}" for each in OWN_SENTENCES if each.encode() not in given["requests"]]
    print(f"{scene.__name__:<18}{len(given):>3} places, {len(found)} faults", flush=True)
    return found


def blind_spots(scene: Callable[[scenes.Stage], None]) -> list[str]:
    given = play(scene, {name: {"value": value, "secret": False} for name, value in INPUTS.items()})
    found = [(kind, Path(place).name.split()[0]) for place in given for kind, *_ in finds(given[place])]
    print(f"{scene.__name__:<18}with nothing secret, {len(found)} finds", flush=True)
    missed = CONTROLS[scene] - {f"{kind} in {place}" for kind, place in found}
    return [f"the search missed a {each}" for each in missed]


def main() -> int:
    named = {scene.__name__: scene for scene in scenes.SCENES}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.leaks", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"{', '.join(named)} (default: all)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy all that was searched to this folder")
    args = parser.parse_args()
    if unknown := set(args.scenes) - set(named):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    faults = [f"the search cannot see {echo}" for echo in ECHOES if not any(in_text(echo))]
    print(*faults, sep="\n", end="\n" * bool(faults))
    for scene in map(named.get, args.scenes or named):
        try:
            found = problems(scene, args.keep)
            found += blind_spots(scene) if scene in CONTROLS else []
        except scenes.Unexpected as surprise:
            found = [f"{scene.__name__} did not go as planned: {surprise}"]
        for each in found:
            print(f"    {each}", flush=True)
        faults += found
    print(f"\n{len(faults)} faults; {read_picture.cache_info().currsize} different pictures were read")
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
