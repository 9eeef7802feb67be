"""Draws ranker cases from data/meanings.txt, which lists the commonest meanings of labels."""

from __future__ import annotations

from random import Random

from training.corpus import DATA, Case

_OTHERS = 4


class Meanings:
    def __init__(self) -> None:
        self._meanings = []
        for block in (DATA / "meanings.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]:
            heading, *lines = block.splitlines()
            family = [[side.split(" | ") for side in line.split(" || ")] for line in lines]
            self._meanings += [(heading.split(), meaning, family) for meaning in family]

    def case(self, random: Random) -> Case:
        sorts, (labels, wordings), family = random.choice(self._meanings)
        others = [random.choice(each) for each, _ in random.sample(family, _OTHERS) if each is not labels]
        words = random.choice(labels + wordings * 2)
        return Case(random.choice(sorts), words, (random.choice(labels),), tuple(others))
