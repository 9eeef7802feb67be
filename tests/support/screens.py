"""Hand-built screens, for rules that need no app."""

from itertools import count

from surefoot.core.screen import Element, Group, Screen

_refs = count()


def element(role, name, *states, within=(), **details):
    return Element(f"e{next(_refs)}", role, name, states=frozenset(states), groups=tuple(within), **details)


def group(kind, *members, name=""):
    """The members, each now inside a new group."""
    holder = Group(f"g{next(_refs)}", kind, name)
    return [each._replace(groups=(*each.groups, holder)) for each in _flat(members)]


def screen(*elements, **details):
    return Screen(tuple(_flat(elements)), **details)


def _flat(members):
    for member in members:
        yield from member if isinstance(member, list) else [member]
