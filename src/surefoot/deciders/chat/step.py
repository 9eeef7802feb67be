"""One screen as a chat model is shown it, and what its answer amounts to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision, Judgement, Situation
from surefoot.deciders.chat import wording
from surefoot.deciders.chat.actions import ActionReader, Planned, may_be_followed
from surefoot.deciders.chat.answers import Answer, BadAnswer
from surefoot.deciders.chat.formats import Schema
from surefoot.deciders.prompting import texts
from surefoot.deciders.prompting.history import Spent, has_acted
from surefoot.deciders.prompting.lines import LINE, Lines, clip, leads_to
from surefoot.deciders.prompting.offers import Offer, offers_for, offers_within, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import (
    NEW,
    PARAGRAPH,
    Excerpt,
    excerpt,
    likely_claims,
    screen_facts,
    task_state,
)
from surefoot.screens.forms import holder_of
from surefoot.screens.rows import record_row

_WAIT = Offer("wait", Action(Verb.WAIT), "wait: the screen is still loading", 0, 0)
_MOST_NEWS = 4
_MOST_DISABLED = 4
_ADDRESS = re.compile(r"https?://(?:[^/?#]*@)?([^/?#]*)([^?#;]*)")


class Ending(NamedTuple):
    """The model has no more actions."""

    decision: Decision
    shown: Mapping[str, Judgement] = {}  # the parts of the criterion that it sees to be true


class More(NamedTuple):
    """The model needs other actions to pick from."""

    offers: list[Offer]
    closely: bool = False  # and all of the screen


def marked(shown: Excerpt) -> dict[str, str]:
    """The lines under their keys, with a star on those that may be a witness."""
    return {key + "*" * (key in shown.witnesses): line for key, line in shown.lines.items()}


def _with_offers(shown: Excerpt, offers: Mapping[str, Offer]) -> Excerpt:
    """A control is said once: its action takes the place of its line, as a witness too."""
    first: dict[str, str] = {}
    for key, offer in offers.items():
        # The options of a long list do not say what it holds.
        if (target := offer.action.target) and target.is_control and offer.action.verb is not Verb.SELECT:
            first.setdefault(target.ref, key)
    keys = {key: first.get(element.ref, key) for key, element in shown.elements.items()}
    lines = {
        keys[key]: NEW * line.startswith(NEW) + offers[keys[key]].words if keys[key] in offers else line
        for key, line in shown.lines.items()
    }
    elements = {keys[key]: element for key, element in shown.elements.items()}
    return shown._replace(elements=elements, lines=lines, witnesses=[keys[key] for key in shown.witnesses])


def _with_addresses(offers: Sequence[Offer], situation: Situation) -> Iterator[Offer]:
    """Where a link leads, if that is another site, tells it from a namesake or is in the instruction.

    The query is left out, since it may hold a token.
    """
    site, _ = _host_and_path(situation.screen.url)
    paths: defaultdict[str, set[str]] = defaultdict(set)
    for link in situation.screen.usable:
        paths[link.name].add(_host_and_path(leads_to(link))[1])
    for offer in offers:
        if target := offer.action.target:
            host, path = _host_and_path(leads_to(target))
            has_namesake = len(paths[target.name] - {""}) > 1 and not record_row(target, situation.screen)
            if host and (host != site or has_namesake or (path[1:] and path in situation.part.text)):
                address = path if host == site else host + path
                yield offer._replace(words=f"{offer.words} -> {clip(address)}")
                continue
        yield offer


def _host_and_path(url: str) -> tuple[str, str]:
    found = _ADDRESS.match(url)
    return (found[1], unquote(found[2])) if found else ("", "")


class Step:
    def __init__(self, situation: Situation, share: float, *, sees: bool) -> None:
        """`share` is how much of the usual request the model's context has room for."""
        self._situation, self._share, self._sees = situation, share, sees
        self._lines = Lines(situation.screen)
        self._statements = {f"s{number}": text for number, text in enumerate(likely_claims(situation), 1)}
        self._pages, self._closely = 0, False
        offers = _with_addresses(offers_for(situation, self._lines), situation)
        self.show(More([*offers, *self._disabled_buttons()]))

    def _disabled_buttons(self) -> list[Offer]:
        """Many a form's button is disabled until its fields are filled, which the same answer may do."""
        screen = self._situation.screen
        forms = {holder_of(each) for each in screen.usable if each.takes_text} - {None}
        disabled = (each for each in screen.controls if "disabled" in each.states and each.in_sight)
        buttons = [each for each in disabled if each.role == "button" and holder_of(each) in forms]
        clicks = (Action(Verb.CLICK, each) for each in buttons[:_MOST_DISABLED])
        words = (f"click, once enabled, {self._lines.control(each)}" for each in buttons)
        return [Offer(f"d{at}", *each, 0, 1) for at, each in enumerate(zip(clicks, words, strict=False), 1)]

    def show(self, more: More) -> None:
        situation = self._situation
        self._pages += 1
        self._closely |= more.closely
        room = int(wording.OFFER_BYTES * self._share)
        kept, self._left_out = shortlist(more.offers, room, wording.MOST_OFFERS)
        waiting = [] if _WAIT.action in Spent(situation.moves) else [_WAIT]
        self._offers = {each.key: each for each in (*kept, *waiting)}
        shown = excerpt(
            self._lines,
            situation.moves,
            Relevance.to(situation),
            int((wording.WHOLE_SCREEN_BYTES if self._closely else wording.SCREEN_BYTES) * self._share),
            witnesses=situation.witnesses,
            beside_options=True,
            longest=PARAGRAPH if self._closely else 2 * LINE,
        )
        self._shown = _with_offers(shown, self._offers)

    def schema(self, *, with_keys: bool) -> Schema:
        keys = (list(self._offers), self._shown.witnesses) if with_keys else ((), ())
        fields = {each.action.target for each in self._offers.values() if may_be_followed(each.action)}
        most = min(len(fields) + 1, wording.MOST_ACTIONS)
        return wording.step_schema(*keys, sees=self._sees, most=most, statements=len(self._statements))

    @property
    def observation(self) -> str:
        """What stays the same from turn to turn comes first."""
        situation = self._situation
        state = task_state(situation) | {
            "statements": self._statements,
            "today": f"{date.today():%A %Y-%m-%d}",
        }
        state |= screen_facts(situation.screen, situation.moves)
        left_out = {"lines": self._shown.left_out, "actions": len(self._left_out)}
        state["left_out"] = {name: number for name, number in left_out.items() if number}
        return wording.as_text(state | {"screen": self._in_reading_order()})

    def _in_reading_order(self) -> dict[str, str]:
        """A field's action stands beside its label and its error. Those on no element come last."""
        places = {each.ref: at for at, each in enumerate(self._situation.screen.elements)}
        lines = zip(marked(self._shown).items(), self._shown.elements.values(), strict=True)
        others = (each for each in self._offers.values() if each.key not in self._shown.lines)
        offers = (((each.key, each.words), each.action.target) for each in others)
        ordered = sorted(
            (*lines, *offers), key=lambda pair: places.get(pair[1].ref if pair[1] else "", len(places))
        )
        return dict(line for line, _ in ordered)

    @property
    def brief(self) -> str:
        """What is kept of the observation once it is history."""
        news = texts.read_texts(replace(self._situation, moves=(), earlier=()))[:_MOST_NEWS]
        where = " | ".join(clip(each) for each in (self._situation.screen.title, *news) if each)
        return f"For: {clip(self._situation.part.text, LINE)}. Screen: {where}"

    def read(self, answer: Answer) -> list[Planned] | Ending | More:
        status = answer.one_of("status", {each: each for each in wording.STATUSES})
        if status == "act":
            reader = ActionReader(
                self._situation, self._lines, self._offers, self._shown.elements, self._sees
            )
            found = reader.read(answer.parts("actions"), answer.share("confidence"))
            if isinstance(found, Offer):
                return self._next(More(offers_within(found, self._situation, self._lines)))
            return found
        if status == "more":
            if not self._left_out and (self._closely or not self._shown.left_out):
                raise BadAnswer("asked for more when nothing more can be shown")
            return self._next(More(self._left_out or [*self._offers.values()], bool(self._shown.left_out)))
        if answer.has("actions"):
            raise BadAnswer('gave "actions" with a "status" other than act')
        return self._done(answer) if status == "done" else Ending(self._stopped(status, answer))

    def _next(self, more: More) -> More | Ending:
        if self._pages < wording.MOST_PAGES:
            return more
        return Ending(Decision(why="the model finds no action that fits among the many on this screen"))

    def _done(self, answer: Answer) -> Ending:
        confidence, elements = answer.share("confidence"), self._shown.elements
        if confidence < wording.YES:
            return Ending(Decision(finished=True))
        witnesses = {key: elements[key] for key in self._shown.witnesses}
        witness = answer.one_of("witness", witnesses) if answer.has("witness") and witnesses else None
        operated = answer.flag("operated") and has_acted(self._situation.moves)
        shown = {
            statement: Judgement(True, confidence, line)
            for each in answer.parts("shown")
            if not self._shown.left_out  # otherwise it is judged on the whole screen
            if (statement := self._statements.get(each.text("statement") or ""))
            if (line := elements.get((each.text("witness") or "").rstrip("*")))
        }
        return Ending(Decision(finished=True, operated=operated, reached=confidence, witness=witness), shown)

    def _stopped(self, status: str, answer: Answer) -> Decision:
        was_tried = status == "failed" and has_acted(self._situation.moves)
        if status != "sign_in" and (self._situation.unmet or was_tried):
            return Decision(finished=True)  # with no witness: the criterion may still be one
        note = clip(answer.text("note") or "", LINE).rstrip(".。")
        why = f"the model says: {note}" if note else "the model finds no way on"
        return Decision(sign_in=status == "sign_in", why=why, unread=status == "unclear")
