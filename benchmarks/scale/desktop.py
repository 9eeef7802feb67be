"""The job that grows with the screen: a window that fills it, with an accessibility tree and without."""

import os
from pathlib import Path

import surefoot
from benchmarks.scale.meter import Meter
from tests.support.desktop import SYSTEM_PYTHON, XDesktop

ROUNDS = 3


def screen(size: tuple[int, int], meter: Meter) -> None:
    with XDesktop(size) as desktop:
        os.environ.clear()
        os.environ.update(desktop.env)
        for toolkit, how in (("gtk", "by the tree"), ("tk", "by OCR")):
            app = f"{SYSTEM_PYTHON} {Path(__file__).with_name(f'{toolkit}_window.py')}"
            with surefoot.desktop(app, inputs={"code": "K7-4821"}) as ui:
                meter.time(f"The first step, {how}", lambda: ui.do('click "Add one"'))
                meter.time(f"A later step, {how}", lambda: ui.do('click "Add one"'), ROUNDS)
                meter.time(f"Check, {how}", lambda: ui.check(f'"Added: {1 + ROUNDS}" is shown'))
                meter.time(f"A masked screenshot, {how}", ui.screenshot)
            meter.own_memory(f"Our peak memory, {how}")
