"""Picking a control from an observation, as a model would."""

import re


def reads_as(name, label):
    return label.replace("\N{ZERO WIDTH SPACE}", "").strip().casefold() == name.casefold()


def ref_of(name, snapshot):
    """In Playwright's AI snapshot, an element with that name, or else one that holds that text."""
    name = re.escape(name)
    named = re.search(rf'"{name}".*?\[ref=(\w+)\]', snapshot)
    found = named or re.search(rf"\[ref=(\w+)\].*: {name}$", snapshot, re.MULTILINE)
    return found and found[1]
