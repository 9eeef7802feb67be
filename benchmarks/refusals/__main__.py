"""Gives the held-out instructions to the keyless decider, and counts those on which it would not act."""

from __future__ import annotations

from pathlib import Path

from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.deciders.reader.model import Reader
from surefoot.steps.parsing import parse
from training import corpus


def is_refused(text: str) -> bool:
    return not parse(text).steps and bool(ReaderDecider().divide([text], ())[0][0].refusal)


def main() -> None:
    Reader().load()
    lines = corpus.instructions("held_out")
    for title, should in (("Cannot be honoured", True), ("Can be honoured", False)):
        texts = [line.text for line in lines if bool(line.reading().refused) == should]
        print(f"{title}: {sum(map(is_refused, texts))} of {len(texts)} refused")
    fresh = Path(__file__).with_name("fresh.txt").read_text(encoding="utf-8").splitlines()
    print(f"Fresh, and cannot be honoured: {sum(map(is_refused, fresh))} of {len(fresh)} refused")


if __name__ == "__main__":
    main()
