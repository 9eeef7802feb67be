"""Checks the data, trains the two networks side by side on a core each, exports them and measures them."""

from __future__ import annotations

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from surefoot.deciders.reader.model import store
from training import corpus, evaluation, ranker, tagger

STEPS = {"tagger": 4400, "ranker": 1500}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "--output", type=Path, default=store.TRAINED, help="default: the package's own folder"
    )
    for name, steps in STEPS.items():
        parser.add_argument(f"--{name}-steps", type=int, default=steps, help="0 keeps the one that is there")
    parser.add_argument(
        "--resume",
        type=float,
        default=0.0,
        metavar="SHARE",
        help="go on from the tagger that is there, at this share of the learning rate",
    )
    arguments = parser.parse_args()
    if faults := corpus.faults():
        print(
            f"Skipping {len(faults)} malformed lines; `python -m training.corpus` lists them.",
            file=sys.stderr,
        )
    store.base_file()
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    work = (
        (partial(tagger.train, resume=arguments.resume), arguments.tagger_steps, corpus.instructions()),
        (ranker.train, arguments.ranker_steps, corpus.cases()),
    )
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for job in [
            pool.submit(train, arguments.output, steps, data) for train, steps, data in work if steps
        ]:
            job.result()
    evaluation.report(arguments.output)


if __name__ == "__main__":
    main()
