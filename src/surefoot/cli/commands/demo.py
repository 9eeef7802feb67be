import sys
from argparse import Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs, terminal

TOPICS = (Topic.BROWSER, Topic.TIME, Topic.ARTIFACTS)

GOAL = "Book a guided hike on Eagle Ridge"
STEPS = (
    "Sign in",
    "Click Book in the row of Eagle Ridge",
    'Select "Saturday" from Day and tick "Add a guide"',
    'Click "Save booking"',
)
CRITERION = '"Eagle Ridge is booked for Saturday, with a guide" is shown'
INPUTS = {"email": "hiker@example.com", "password": "switchback-42"}


def run(arguments: Namespace) -> int:
    from surefoot.cli.demo_app import serving

    terminal.say(f"Goal:      {GOAL}")
    terminal.say(f"Criterion: {CRITERION}")
    terminal.say("")
    task = {"goal": GOAL, "steps": STEPS, "criterion": CRITERION, "inputs": INPUTS}
    with (
        serving() as url,
        runs.session(arguments, url=url, pictures=True, decider="local", **task) as session,
    ):
        # On a terminal, the JSON would push the steps out of sight.
        code = runs.report(session.do(), with_json=not sys.stdout.isatty())
    terminal.say("")
    terminal.say('Now your own app: surefoot verify --url URL --goal "..." --criterion "..."')
    return code
