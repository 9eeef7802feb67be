"""Give the answer to the request that was last shown, if there is one, and print the next request."""

import argparse
import json
import sys
import time
from pathlib import Path

FINISHED = "finished"
_SHOWN = "shown"  # holds the name of the request that was printed last
_PATIENCE_SECONDS = 100


def waiting(folder: Path) -> list[Path]:
    return [each for each in sorted(folder.glob("*.request")) if not each.with_suffix(".answer").exists()]


def write(file: Path, text: str) -> None:
    """The other side never sees half a file."""
    draft = file.with_suffix(".draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(file)


def _messages(request: Path) -> list[dict[str, str]]:
    return json.loads(request.read_text("utf-8"))["messages"]


def _printed(request: Path, previous: Path | None) -> str:
    system, *turns = _messages(request)
    if previous and _messages(previous)[0] == system:
        system = {**system, "content": "(the same as in the request before)"}
    parts = (f"[{each['role']}]\n{each['content']}" for each in (system, *turns))
    return "\n".join((f"REQUEST {int(request.stem)}", *parts))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("answer", nargs="?", help="the model's answer, or - to read it from standard input")
    args = parser.parse_args()
    folder, shown, answered = args.folder, args.folder / _SHOWN, None
    if args.answer is not None:
        answered = folder / shown.read_text() if shown.exists() else None
        if answered not in waiting(folder):
            parser.error("no request that was shown is waiting; run this without an answer to see the next")
        write(answered.with_suffix(".answer"), sys.stdin.read() if args.answer == "-" else args.answer)
    end = time.monotonic() + _PATIENCE_SECONDS
    while not (folder / FINISHED).exists() and time.monotonic() < end:
        for request in waiting(folder):
            write(shown, request.name)
            print(_printed(request, answered))
            return 0
        time.sleep(0.1)
    print("FINISHED" if (folder / FINISHED).exists() else "NO REQUEST YET: run this again without an answer")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
