from argparse import ArgumentParser, Namespace
from pathlib import Path

from surefoot.cli import terminal
from surefoot.core.errors import SetupError, UsageError

TOPICS = ()
# Under the home folder or a repository. Codex and pi read the same one.
FOLDERS = {"claude": ".claude/skills", "codex": ".agents/skills", "pi": ".agents/skills"}
_DEEDS = "install|uninstall|show"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("deed", metavar=_DEEDS, help="show prints the skill")
    parser.add_argument("--agent", action="append", metavar="NAME", help=f"only for {', '.join(FOLDERS)}")
    parser.add_argument("--project", action="store_true", help="in the working folder, not your home folder")
    parser.add_argument("--dir", metavar="DIR", help="in this folder of skills, for any other agent")


def run(arguments: Namespace) -> int:
    from surefoot.cli import skill

    if arguments.deed == "show":
        terminal.emit_lines(skill.text().splitlines())
        return 0
    deeds = {"install": skill.install, "uninstall": skill.remove, "remove": skill.remove}
    if arguments.deed not in deeds:
        raise UsageError(f"Use `surefoot skill {_DEEDS}`.")
    refusals = []
    for folder in _folders(arguments):
        try:
            terminal.say(deeds[arguments.deed](folder))
        except SetupError as refusal:  # the other agents still get theirs
            refusals.append(str(refusal))
    if refusals:
        raise SetupError(" ".join(refusals))
    return 0


def _folders(arguments: Namespace) -> list[Path]:
    if arguments.dir:
        if arguments.agent or arguments.project:
            raise UsageError("--dir names the folder itself; leave out --agent and --project.")
        return [Path(arguments.dir).expanduser()]
    agents = ",".join(arguments.agent or FOLDERS).lower().replace("claude-code", "claude").split(",")
    if not set(agents) <= FOLDERS.keys():
        raise UsageError(f"--agent must be one of: {', '.join(FOLDERS)}; for another, give --dir.")
    root = Path.cwd() if arguments.project else Path.home()
    return list(dict.fromkeys(root / FOLDERS[agent] for agent in agents))
