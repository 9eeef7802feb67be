"""Locators and assertions as the source of a Playwright test."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote, urlsplit

from surefoot.core.action import Verb
from surefoot.core.route import Call, Chain, Checkpoint, RouteStep, Sighting
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import LIKENESS
from surefoot.language.quoting import quotations
from surefoot.language.quoting import unquote as bare
from surefoot.language.text import contains, fold, tells_time, without_age
from surefoot.records.flows.generated import has_id, may_vary, split_at_ids
from surefoot.records.flows.maestro_flow import Inexpressible
from surefoot.records.flows.python import Blanking, Environment, literal

_SPECIAL = re.compile(r"[\\^$.|?*+()\[\]{}/]")
_MOST_SIGNS = 2


class Source:
    def __init__(self, blanks: Blanking, environment: Environment) -> None:
        self._blanks, self._environment = blanks, environment
        self._cells: set[str] = set()  # by which rows are picked

    @property
    def _picked(self) -> str:
        return "".join(f"\n{each}" for each in self._cells)

    def text(self, text: str, *, is_data: bool = True) -> str:
        return self._environment.expression(_fillable(self._blanks.blank_seen(text, is_data=is_data)))

    def locator(self, chain: Chain, *, is_data: bool, said: str | None = None) -> str:
        """With `said`, a number that those words lack may be another next time, like a date or an order's."""
        if said is None:
            self._cells |= {str(call.argument) for call in chain if call.keyword}
        return "page" + "".join(f".{self._call(call, is_data, said)}" for call in chain)

    def _call(self, call: Call, is_data: bool, said: str | None) -> str:
        argument = str(call.argument)
        if call.method == "content_frame":
            return call.method
        if call.method in ("nth", "locator", "get_by_test_id"):
            return f"{call.method}({argument if call.method == 'nth' else literal(argument)})"
        if call.keyword == "has":
            return f"filter(has=page.get_by_text({self._matcher(argument, True, None, exact=True)}))"
        if call.keyword:
            return f"filter(has_text={self._matcher(argument, True, said, exact=False)})"
        if call.method != "get_by_role":
            return f"{call.method}({self._matcher(argument, is_data, said, exact=call.exact)})"
        name = f", name={self._matcher(call.name, is_data, said, exact=call.exact)}" if call.name else ""
        return f"get_by_role({literal(argument)}{name})"

    def _matcher(self, text: str, is_data: bool, said: str | None, *, exact: bool) -> str:
        blanked = self._blanks.blank_seen(text, is_data=is_data)
        cell = self._blanks.blank_cell(text) if text in self._cells and said is None else blanked
        parts = self._environment.split(_fillable(cell) if said is None else cell)
        plain = [_escaped(part) for part in parts[::2]]
        loose = list(plain) if said is None else [_loosened(part, said) for part in parts[::2]]
        if cell != blanked:
            loose[0] = re.sub("^…(.*)", r"(?:.*\1)?", loose[0])
            loose[-1] = re.sub("(.*)…$", r"(?:\1.*)?", loose[-1])
        if loose == plain and self._blanks.fill_given(blanked) == text:
            return self._environment.expression(blanked) + (", exact=True" if exact else "")
        # The app shows an input in its own case.
        loose = [part.replace(" ", r"\s+") for part in loose]
        if exact:
            loose[0] = rf"^\s*{loose[0]}"
            loose[-1] += r"\s*$"
        terms = [literal(loose[0])]
        for name, after in zip(parts[1::2], loose[1:], strict=True):
            terms += [f"re.escape({self._environment.lookup(name)})", literal(after)]
        return f"re.compile({' + '.join(each for each in terms if each != literal(''))}, re.IGNORECASE)"

    def assertions(self, checkpoint: Checkpoint, acts: Sequence[RouteStep], start: Screen) -> list[str]:
        """`acts` led from `start` to it. What must be there comes first, since an absence holds at once."""
        said = self._blanks.fill_given(checkpoint.statement)
        pressed = [act.move.action.target for act in acts[-1:] if act.move.action.verb is Verb.CLICK]
        # A button that was pressed is there, or gone, whether or not it worked.
        telling = [
            each
            for each in checkpoint.witnesses
            if each.element.ref in checkpoint.screen.by_ref
            and each.element not in pressed
            and any(split_at_ids(each.element.name or "?", said))  # an id alone shows nothing next time
        ]
        shown = [
            line for each in telling for line in self._witness(each, said + _recount(each.element, acts))
        ]
        is_whole = checkpoint.shown_whole and len(shown) == len(checkpoint.witnesses)
        lines = [*self._address(checkpoint.screen, start, with_query=not is_whole), *shown]
        is_stale = bool(acts) and all(_stood(each.element, acts[-1].before) for each in telling)
        if is_stale or not is_whole:
            lines += self._title(checkpoint.screen, said)
            lines += self._came(checkpoint.screen, acts, said) if is_stale or not shown else ()
            lines += self._went(checkpoint.screen, acts, said)
        return list(dict.fromkeys(lines or self._spent(checkpoint.screen, acts)))

    def _spent(self, screen: Screen, acts: Sequence[RouteStep]) -> Iterator[str]:
        """Where no words came or went: a button that has nothing left to do."""
        for act in acts:
            now = act.move.action.target and screen.by_ref.get(act.move.action.target.ref)
            if now and "disabled" in now.states and act.locators:
                yield f"expect({self.locator(act.locators[0].chain, is_data=False)}).to_be_disabled()"

    def _witness(self, sighting: Sighting, said: str) -> Iterator[str]:
        element = sighting.element
        for locator in (each for each in sighting.locators[:1] if each.chain):
            found = self.locator(
                locator.chain, is_data=True, said="" if "ticking" in element.states else said
            )
            if (
                re.search(r"\\d\+|\\w-", found) and not element.is_control
            ):  # with any number, it may fit other lines too
                found += ".filter(visible=True).first" if locator.shown else ".first"
            if element.role in TOGGLE_ROLES:
                found += '.locator("input:is([type=checkbox], [type=radio])")' if locator.wraps else ""
                yield f"expect({found}).{'' if 'checked' in element.states else 'not_'}to_be_checked()"
            elif element.options and element.value:
                chosen = ", ".join(map(self.text, element.value.split("\n")))
                yield f'expect({found}.locator("option:checked")).to_have_text([{chosen}])'
            elif element.takes_text and locator.holds == "drawing":
                for line in filter(str.strip, (element.value or "").splitlines()):
                    yield f"expect({found}).to_contain_text({self.text(line)})"
            elif element.takes_text and "password" not in element.states:
                yield f"expect({found}).to_have_{locator.holds}({self.text(element.value or '')})"
            else:
                yield f"expect({found}).to_be_{'visible' if locator.shown else 'attached'}()"

    def _address(self, screen: Screen, start: Screen, *, with_query: bool) -> Iterator[str]:
        here, there = urlsplit(screen.url), urlsplit(start.url)

        def pattern(text: str) -> str:
            return re.sub(r"[^/&=?]+", lambda part: self._address_part(part[0]), text).replace("?", r"\?")

        if here.scheme.startswith("http") and (here.path, here.fragment) != (there.path, there.fragment):
            ending = f"#{pattern(here.fragment)}$" if here.fragment else "([?#]|$)"
            between = r"(\?.*)?" if here.fragment else ""
            yield f"expect(page).to_have_url(re.compile({literal(pattern(here.path) + between + ending)}))"
        if with_query and here.query and here.query != there.query:
            yield f"expect(page).to_have_url(re.compile({literal(pattern('?' + here.query))}))"

    def _address_part(self, part: str) -> str:
        is_steady = not re.search(r"\d", part) and self._blanks.blank_handle(unquote(part))
        return _escaped(part) if is_steady else "[^/]+"

    def _title(self, screen: Screen, said: str) -> Iterator[str]:
        quoted = [bare(each) for each in quotations(said)]
        if any(contains(screen.title, each) for each in quoted):
            yield f"expect(page).to_have_title({self.text(screen.title)})"

    def _came(self, screen: Screen, acts: Sequence[RouteStep], said: str) -> Iterator[str]:
        """No one element shows a count or an absence. This and `_went` are what the actions changed."""
        now = [each for each in screen.elements if _is_steady(each)]
        old = {fold(each.name) for each in _seen_before(acts)}
        came = [each for each in now if fold(each.name) not in old or contains(said, each.name)]
        came = [each for each in came if not tells_time(each.name) and not _is_made_up(each, said)]
        came.sort(key=lambda each: (not contains(said, each.name), each.role == "text", len(each.name)))
        for each in came[:_MOST_SIGNS]:
            line = without_age(each.name)
            words = self._matcher(line, True, said + _recount(each, acts), exact=False)
            yield f"expect(page.get_by_text({words}).filter(visible=True).first).to_be_visible()"

    def _went(self, screen: Screen, acts: Sequence[RouteStep], said: str) -> Iterator[str]:
        earlier, new = _seen_before(acts), {fold(each.name) for each in screen.elements}
        left = {
            each.name
            for act in acts[-1:]
            if not act.move.change.navigated
            for each in act.move.change.vanished
        }
        acted_on = {cell for act in acts for cell in act.move.context.split(" | ")} | left
        gone = (each for each in earlier if fold(each.name) not in new and _is_steady(each, is_gone=True))
        named = (
            each
            for each in gone
            if contains(said, each.name)
            or (each.group("row") and each.name in acted_on and not _is_made_up(each, said + self._picked))
        )
        for name in list(dict.fromkeys(each.name for each in named))[:_MOST_SIGNS]:
            words = self._matcher(name, True, None, exact=True)
            yield f"expect(page.get_by_text({words}).filter(visible=True)).to_have_count(0)"


def _seen_before(acts: Sequence[RouteStep]) -> list[Element]:
    return [each for act in acts for each in act.before.elements if each.in_sight and each.name]


def _recount(element: Element, acts: Sequence[RouteStep]) -> str:
    """Its text, if only the numbers in it are news. They may then not vary: "1-8 of 8" after "1-2 of 2"."""

    def wording(each: Element) -> str:
        return re.sub(r"\d+", "0", each.name)

    earlier = (each for act in acts[-1:] for each in act.before.elements if each.name != element.name)
    is_count = not (element.group("row") or tells_time(element.name))
    return f" {element.name}" if is_count and wording(element) in map(wording, earlier) else ""


def _stood(element: Element, screen: Screen) -> bool:
    """Whether Playwright, which sees through a dialog, would have found it there just as it is."""
    was = screen.by_ref.get(element.ref)
    if was is None or (was.name, was.value) != (element.name, element.value):
        return False
    return (was.states ^ element.states).isdisjoint({"hidden", "checked"})


def _is_steady(element: Element, *, is_gone: bool = False) -> bool:
    roles = ("heading", "status", "text", *(("link",) if is_gone else ()))
    return (
        element.role in roles and element.in_sight and "ticking" not in element.states and bool(element.name)
    )


def _is_made_up(element: Element, said: str) -> bool:
    return may_vary(element.name, said) if element.group("row") else has_id(element.name, said)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _fillable(blanked: str) -> str:
    if LIKENESS.search(blanked):
        raise Inexpressible("find text that shows an input in the app's own spelling")
    return blanked


def _loosened(text: str, said: str) -> str:
    kept = set(re.findall(r"\d+", said))

    def number(run: re.Match[str]) -> str:
        return run[0] if run[0] in kept or (said and len(run[0]) < 2) else r"\d+"

    def piece(text: str) -> str:
        return re.sub(r"\d+", number, ".+".join(map(_escaped, LIKENESS.split(text))))

    return r"[\w-]+".join(map(piece, split_at_ids(text, said)))
