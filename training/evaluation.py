"""Measures the exported model on data/held_out, and prints only totals. It needs no torch."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from surefoot.deciders.reader.acts import Reading
from surefoot.deciders.reader.model import store
from surefoot.deciders.reader.model.decoding import meaning
from surefoot.deciders.reader.model.networks import Embeddings, Tagger
from surefoot.deciders.reader.model.ranking import SORTS, Ranker
from training import corpus
from training.corpus import Case
from training.markup import Line

_OTHER_LABELS = 60


def screen(line: Line, lines: Sequence[Line], random: Random) -> list[str]:
    """The line's own controls and fields among those of other lines. A real screen shows fewer of its own."""
    shown = [line, *random.sample(list(lines), min(len(lines), _OTHER_LABELS))]
    return [part.text for each in shown for part in each.parts if part.role in ("t", "f", "s", "p")]


def is_right(reading: Reading, line: Line) -> bool:
    return not reading.refused and meaning(reading) == meaning(corpus.gold(line))


def report_tagger(tagger: Tagger, lines: Sequence[Line]) -> None:
    random = Random(0)
    for title, with_screen in (("From the text alone", False), ("With the labels on screen", True)):
        read = [
            (line, tagger.read(line.text, screen(line, lines, random) if with_screen else ()))
            for line in lines
        ]
        plain = [(line, readings) for line, readings in read if not line.reading().refused]
        to_refuse = [readings[0] for line, readings in read if line.reading().refused]
        print(title)
        _share("read exactly", [is_right(readings[0], line) for line, readings in plain])
        _share(
            "among the best three", [any(is_right(each, line) for each in best[:3]) for line, best in plain]
        )
        _share("refused, wrongly", [bool(readings[0].refused) for _, readings in plain])
        _share("refused, rightly", [bool(reading.refused) for reading in to_refuse])
        for least in (0.5, 0.9):
            sure = [
                (line, best[0])
                for line, best in plain
                if best[0].probability >= least and not best[0].refused
            ]
            _share(f"at {least} or more: exact", [is_right(reading, line) for line, reading in sure])
            _share(
                f"at {least} or more: too few acts", [len(best.acts) < len(line.types) for line, best in sure]
            )
            _share(
                f"at {least} or more: not refused, wrongly",
                [not reading.refused and reading.probability >= least for reading in to_refuse],
            )


def report_ranker(ranker: Ranker, cases: Sequence[Case], title: str = "The ranker") -> None:
    picks = []
    for case in cases:
        texts = [*case.others, *case.fitting]
        chances = ranker.fit(case.sort, case.words, texts)
        picks.append((case, chances.index(max(chances)) >= len(case.others), max(chances)))
    print(title)
    _share("the best label fits", [right for case, right, _ in picks if case.fitting])
    for sort in SORTS:
        _share(f"  {sort}", [right for case, right, _ in picks if case.fitting and case.sort == sort])
    for least in (0.3, 0.5, 0.8):
        _share(
            f"at {least}: abstains where none fits",
            [best < least for case, _, best in picks if not case.fitting],
        )
        _share(
            f"at {least}: answers where one fits", [best >= least for case, _, best in picks if case.fitting]
        )
        _share(f"at {least}: its answers are right", [right for _, right, best in picks if best >= least])


def report(folder: Path) -> None:
    embeddings = Embeddings()
    report_tagger(Tagger(embeddings, folder), corpus.instructions("held_out"))
    report_ranker(Ranker(embeddings, folder), corpus.cases("held_out"))


def _share(title: str, outcomes: Sequence[bool]) -> None:
    print(
        f"  {title:<42}{sum(outcomes):>4} of {len(outcomes):<4} {sum(outcomes) / max(1, len(outcomes)):.1%}"
    )


if __name__ == "__main__":
    report(Path(sys.argv[1]) if len(sys.argv) > 1 else store.TRAINED)
