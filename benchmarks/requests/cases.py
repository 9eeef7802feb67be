"""The tasks, each with what the fake is told and the target that it must meet."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.step.pages import medium
from tests.support.django_scripts import oracle
from tests.support.jev_oracle import Oracle, Script

STEP_CHARACTERS = 6000


class Case(NamedTuple):
    name: str
    options: dict
    mind: Oracle
    is_done: Callable  # of the result; by the app's own state where it has one
    target: Callable  # of the number of actions and the requests' sizes


def one_a_step(actions, sizes):
    return len(sizes) <= actions + 1


def cases(server, admin):
    yield from _django(admin)
    yield from _medium(medium(server))
    yield from _large(server)


def _django(admin):
    inputs = {**admin.inputs, "new_password": "c0bble-st0nes!"}

    def case(name, steps, user, is_done, target=one_a_step):
        admin.reset()
        options = {"url": admin.url, "steps": steps, "inputs": inputs, "allow": ["delete"]}
        return Case(f"Django admin: {name}", options, oracle(user), lambda _: is_done(), target)

    explicit = [
        "Type {username} into Username",
        "Type {password} into Password",
        'Click "Log in"',
        'Click "Users"',
        'Click "Add user"',
        'Type "dana" into Username',
        "Type {new_password} into Password",
        "Type {new_password} into Password confirmation",
        'Click "Save"',
    ]
    yield case(
        "add a user, by explicit steps",
        explicit,
        "dana",
        lambda: "dana" in admin.users(),
        lambda actions, sizes: len(sizes) <= actions / 2,
    )
    yield case("log in", ["Log in, if you would be so kind"], "", admin.signed_in)
    adding = [
        "Add a user named dana with the password {new_password}",
        "Put the user dana in the group Editors",
    ]
    joined = {("dana", "Editors")}
    yield case("add a user to a group", ["Log in", *adding], "dana", lambda: admin.memberships() == joined)
    deleting = ["Log in", "Open the list of users", "Search for bob", "Delete the user bob"]
    yield case("find and delete a user", deleting, "bob", lambda: admin.changes() == ["bob"])


def _medium(url):
    def case(name, step, label, target):
        mind = Oracle(Script("", (f'click (link|button) "{label}"',), operated=label))
        return Case(
            f"Medium page: {name}",
            {"url": url, "steps": [step]},
            mind,
            lambda result: result.steps[-1].target.name == label,
            target,
        )

    def in_budget(actions, sizes):
        return one_a_step(actions, sizes) and max(sizes) <= STEP_CHARACTERS

    yield case("a button in view", "Click the control that counts up", "Add one", in_budget)
    yield case(
        "a link in the contents",
        "Click the link about mutually excluded options",
        "Mutual exclusion",
        in_budget,
    )
    yield case(
        "a link far down",
        "Click the link on upgrading from the older module",
        "Upgrading optparse code",
        in_budget,
    )
    yield case(
        "a link far down, with no word in common",
        "Click the link about bailing",
        "Exiting methods",
        lambda actions, sizes: len(sizes) <= 3,
    )


def _large(server):
    rows = "".join(
        f"<tr><td>Crate {n}<td><button onclick='out.textContent = \"Sent {n}\"'>Ship</button>"
        for n in range(1000)
    )
    url = server.add(f"<p id=out role=status></p><table>{rows}</table>")
    for name, step in (("the row is named", "for crate 777"), ("no word in common", "of the luckiest one")):
        yield Case(
            f"1,000 controls: {name}",
            {"url": url, "steps": [f"Click the dispatch control {step}"]},
            Oracle(Script("", ("Crate 777$",), operated="Ship")),
            lambda result: result.witness.name == "Sent 777",
            one_a_step,
        )
