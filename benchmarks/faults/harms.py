"""What is done to a run. Signals go only to processes that this benchmark, or its run, has started."""

import os
import signal
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from .errands import Window
from .trial import Trial

# How each victim is known by its command line.
VICTIMS = {
    "browser": lambda line: "--remote-debugging" in line and "--type=" not in line,
    "renderer": lambda line: "--type=renderer" in line,
    "driver": lambda line: "run-driver" in line,
    "maestro": lambda line: "-m fake " in line,
    "app": lambda line: "window.py" in line,
}
_OWN_MOUNTS = "SUREFOOT_BENCHMARK_OWN_MOUNTS"


def sending(number: signal.Signals, victim: str) -> Callable[[Trial], bool]:
    def strike(trial: Trial) -> bool:
        if victim == "surefoot":
            trial.killed_outright = number == signal.SIGKILL
            # A terminal sends Ctrl-C to the whole group.
            (os.killpg if number == signal.SIGINT else os.kill)(trial.process.pid, number)
            return True
        if isinstance(trial.errand, Window):
            trial.errand.process.send_signal(number)
            return True
        found = False
        for process in psutil.Process(trial.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                line = " ".join(process.cmdline())
                if VICTIMS[victim](line) and " verify " not in line:
                    process.send_signal(number)
                    found = True
        return found

    return strike


def enter_own_mounts(command: list[str]) -> None:
    """Start over where a mount is seen by nobody else, and ends with this process."""
    if _OWN_MOUNTS not in os.environ:
        os.execvpe(
            "unshare", ["unshare", "--map-root-user", "--mount", *command], os.environ | {_OWN_MOUNTS: "1"}
        )


@contextmanager
def small_disk() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk: Path, spare: int) -> bool:
    """Leave so many bytes free."""
    assert disk.is_mount()
    with (disk / "ballast").open("ab", buffering=0) as ballast:
        with suppress(OSError):
            while True:
                ballast.write(bytes(1 << 20))
        ballast.truncate(max(ballast.tell() - spare, 0))
    return True
