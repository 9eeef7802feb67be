"""`surefoot doctor`: one check for each thing that a run depends on. A key's value is never shown."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Literal, NamedTuple

from surefoot.api.deciders import CHAT_SERVICES, chat_model, decider_name, general_keys
from surefoot.api.devices import examine_maestro
from surefoot.api.eyes import EYES
from surefoot.api.options import Options
from surefoot.api.planning import PLANNERS
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SetupError, SurefootError
from surefoot.deciders.jev.service import SERVICES, jev_key
from surefoot.vision.extra import INSTALL, has_ocr

_BROWSER_SECONDS = 60.0
_SERVICE_SECONDS = 15.0


class Finding(NamedTuple):
    status: Literal["ok", "note", "FAIL"]  # a note: something optional is missing
    message: str  # with the cure, unless it is ok


def _browser(options: Options) -> Finding:
    from surefoot.surfaces.web import find_browser, open_web

    program, deadline = find_browser(), Deadline(_BROWSER_SECONDS)
    with closing(open_web("about:blank", deadline=deadline)) as surface:
        surface.observe(deadline)
    return Finding("ok", f"{program} starts, and its page can be read.")


def _keys(options: Options) -> Finding:
    found = [f"{key.origin} is set, and selects Jev." for key in [jev_key()] if key]
    found += [f"{name} is set, for --decider {use}." for name, use in general_keys().items()]
    return Finding("ok", " ".join(found) or "None is set, and none is needed; TYPESAFE_API_KEY selects Jev.")


def _service(options: Options) -> Finding:
    """One tiny question, since only that tests the key, the model and the credit together."""
    name = decider_name(options)
    if name not in SERVICES:
        return Finding("ok", f"The decider is {name}, so Jev is not asked.")
    from surefoot.deciders.jev.client import Client
    from surefoot.deciders.jev.questions import is_alive

    service = SERVICES[name](options.model, options.max_options)
    with closing(Client(service)) as client:
        client.ask({"text": "Hello"}, {"alive": is_alive()}, Deadline(_SERVICE_SECONDS))
    return Finding("ok", f"{service.host} answers as {client.models[0]}.")


def _planner(options: Options) -> Finding:
    name = options.planner or "local"
    PLANNERS[name](options).close()
    return Finding("ok", f"With --plan, goals are split by {name}.")


def _chat(name: str, options: Options) -> Finding:
    uses = (
        (options.decider, options.model, "--model"),
        (options.vision, options.vision_model, "--vision-model"),
        (options.planner, options.planner_model, "--planner-model"),
    )
    answered: dict[str, str] = {}
    for model, flag in (use[1:] for use in uses if use[0] == name):
        with closing(chat_model(name, model, flag, options)) as client:
            service = client.service
            if service.model not in answered:
                seconds = options.max_seconds if service.is_own else _SERVICE_SECONDS
                client.write("Answer in one word.", "Hello", Deadline(seconds))
                answered[service.model] = client.models[0]
    if not answered:
        return Finding("ok", "No setting names it, so it is not asked.")
    return Finding("ok", f"{service.host} answers as {', '.join(answered.values())}.")


def _vision(options: Options) -> Finding:
    if options.vision and (eyes := EYES[options.vision](options)):
        eyes.close()
    if not has_ocr():
        return Finding(
            "note", f"Canvases and windows with no tree cannot be read; to read them, run: {INSTALL}"
        )
    from surefoot.vision.ocr import self_test

    self_test()
    return Finding("ok", "OCR reads a sample, on this machine.")


def _models(options: Options) -> Finding:
    from surefoot.deciders.reader.model import REPOSITORY
    from surefoot.deciders.reader.model.store import is_fetched

    if is_fetched():
        return Finding("ok", f"The reader's model is downloaded: {REPOSITORY}.")
    later = "It is fetched when free wording is first read with no key, or now by `surefoot fetch`."
    return Finding("note", f"The reader's model is not downloaded: {REPOSITORY}. {later}")


def _maestro(options: Options) -> Finding:
    is_well, message = examine_maestro()
    return Finding("ok" if is_well else "note", message)


def _desktop(options: Options) -> Finding:
    from surefoot.surfaces.desktop import describe_desktop

    try:
        return Finding("ok", f"Apps can be driven: {describe_desktop(Deadline(_SERVICE_SECONDS))}.")
    except SetupError as error:
        return Finding("note", str(error))


# A check returns its finding, or raises a SurefootError, whose sentence names the cure.
CHECKS: dict[str, Callable[[Options], Finding]] = {
    "browser": _browser,
    "keys": _keys,
    "service": _service,
    "planner": _planner,
    **{name: partial(_chat, name) for name in CHAT_SERVICES},
    "vision": _vision,
    "models": _models,
    "maestro": _maestro,
    "desktop": _desktop,
}


def examine(settings: Callable[[], tuple[Options, list[str]]]) -> Iterator[tuple[str, Finding]]:
    """Every check, whatever came of the ones before."""
    try:
        options, notes = settings()
    except SurefootError as error:
        # Broken settings may have meant to keep Jev off, so nothing is sent.
        options, finding = Options(decider="local"), Finding("FAIL", str(error))
    else:
        finding = Finding("note", " ".join(notes)) if notes else Finding("ok", "They are valid.")
    yield "settings", finding
    for name, check in CHECKS.items():
        try:
            finding = check(options)
        except SurefootError as error:
            finding = Finding("FAIL", str(error))
        except OutOfTime:
            finding = Finding("FAIL", "It did not answer in time; try again when the machine is less busy.")
        yield name, finding
