import subprocess
import sys

import surefoot


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_public_names():
    errors = {"SurefootError", "UsageError", "SetupError", "SurfaceError", "ServiceError"}
    types = {"Result", "Verdict", "Reason", "Screen", "Element", "Session"}
    assert set(surefoot.__all__) == {"verify", "desktop", "mobile", "web"} | errors | types
    assert all(getattr(surefoot, name).__name__ == name for name in surefoot.__all__)
    assert not hasattr(surefoot, "resolve")


def test_importing_loads_nothing_else():
    assert {name for name in loaded_by("import surefoot") if name.startswith("surefoot")} == {"surefoot"}


def test_reading_the_command_line_loads_nothing_heavy():
    loaded = loaded_by("from surefoot.cli.parser import parse; parse(['verify'])")
    assert not loaded & {"playwright", "rich", "pydantic", "PIL", "surefoot.loop", "surefoot.surfaces"}


def test_the_list_of_commands_loads_none_of_them():
    loaded = loaded_by("from surefoot.cli import main; main([])")
    assert "surefoot.cli.parser" in loaded
    assert not loaded & {"surefoot.api", "surefoot.cli.commands", "dataclasses"}


def test_a_command_starts_and_ends_without_searching_for_garbage():
    script = """
import atexit, gc
atexit.register(lambda: print(len(passes), len(gc.get_objects())))
from surefoot.cli import main
passes = []
gc.callbacks.append(lambda phase, _: phase == "start" and passes.append(phase))
main(["check", "--screen", "missing.xml", "--criterion", "done"])
"""
    passes, to_search_at_exit = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert passes <= 3
    assert to_search_at_exit < 100
