"""Whether an action goes to another site, or takes an input there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urljoin, urlsplit

from surefoot.core.action import SENDING, Action, Text, Verb
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.safety.redaction import Redactor

_ON_THE_PAGE = ("", "javascript", "blob", "about")
# Whatever may be a host with no scheme before it counts as one, even "orders.html".
_BARE_HOST = re.compile(r"[^/?#:]*[^/?#:.]\.|\[|localhost\b|[^/?#:]+:\d", re.IGNORECASE)


def leaves_site(action: Action, screen: Screen, home: str) -> bool:
    """Whether it follows a link or an address to a site that is neither the first nor the present one."""
    address = ""
    if action.verb is Verb.GO_TO and action.text:
        address = action.text.value
    elif action.verb in SENDING and (action.verb is not Verb.PRESS or action.key.endswith("Enter")):
        address = link.href if (link := acted_on(action, screen)) else ""
    sites = {home, screen.site, (action.target and action.target.site) or home}
    return bool(address) and not any(_is_on(site, address, screen) for site in sites)


def takes_input_offsite(action: Action, screen: Screen, home: str, inputs: Sequence[Input]) -> bool:
    if action.text is None:
        return False
    if action.verb is Verb.GO_TO:
        is_home = _is_on(home, action.text.value, screen)
    else:
        field = acted_on(action, screen)
        is_home = ((field and field.site) or screen.site) == home
    return not is_home and _holds_input(action.text, inputs)


def acted_on(action: Action, screen: Screen) -> Element | None:
    """With no target, keys and text go to the focus."""
    return action.target or next((each for each in screen.usable if "focused" in each.states), None)


def _is_on(site: str, address: str, screen: Screen) -> bool:
    # A browser drops tabs and line breaks, and reads a backslash as a slash, so "/\host" is another host.
    address = re.sub(r"[\t\r\n]", "", address).strip().replace("\\", "/")
    try:
        parts = urlsplit(urljoin(screen.url, f"//{address}" if _BARE_HOST.match(address) else address))
    except ValueError:
        return False
    if parts.hostname:
        return f".{parts.hostname}".endswith(f".{site}")
    return site == screen.site if parts.scheme in _ON_THE_PAGE else (parts.scheme, site) == ("file", "")


def _holds_input(text: Text, inputs: Sequence[Input]) -> bool:
    if text.input or any(len(each.value) > 3 and each.value in text.value for each in inputs):
        return True
    redactor = Redactor(replace(each, secret=True) for each in inputs)
    return redactor.text(text.value) != Redactor().text(text.value)
