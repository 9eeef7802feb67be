"""The actions that a model may pick from, in words, and in the order of their promise."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import Element
from surefoot.deciders.prompting.lines import Lines, clip, label_of, leads_to, named, phrase, size
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.texts import texts_for_field, texts_of
from surefoot.steps.reaching import way_to

_ALWAYS = 100.0
_SHORT_LIST = 8  # options; all of these are offered, and of a longer list the relevant ones first
_MOST_REVEALED = 4
_MOST_PANES = 2
_MOST_PLAIN_TARGETS = 8
_ON_ANYTHING = (Verb.DOUBLE_CLICK, Verb.RIGHT_CLICK, Verb.HOVER, Verb.DRAG)
_BOX_VERBS = (Verb.TYPE, Verb.UPLOAD)


class Offer(NamedTuple):
    key: str
    action: Action  # without its text, where there are `texts` to pick from
    words: str
    relevance: float
    promise: float  # relevance, and what any instruction is likely to need
    texts: tuple[Text, ...] = ()
    leads_on: bool = False  # it only brings another control within reach

    @property
    def size(self) -> int:
        return size(self.words) + len(self.key) + 4


class _Draft(NamedTuple):
    action: Action
    about: str  # the words that make it relevant
    prior: float
    note: str = ""
    texts: tuple[Text, ...] = ()
    leads_on: bool = False


def offers_for(situation: Situation, lines: Lines) -> list[Offer]:
    """In the screen's order. Waiting is left to the asker, who always offers it."""
    relevance = Relevance.to(situation)
    drafts = list(_Drafter(situation, relevance).drafts())
    own = relevance.scores([draft.about for draft in drafts])
    rows = [lines.row_of(draft.action.target) if draft.action.target else "" for draft in drafts]
    offers: list[Offer] = []
    for draft, score, of_row in zip(drafts, own, relevance.scores(rows), strict=True):
        target = draft.action.target
        if target is None or draft.action.verb is Verb.SCROLL:
            where = named(target) if target and target.name else ""
        else:
            by_row = of_row > score  # the instruction names the record, not this control of it
            where = lines.control(target._replace(value=None) if _is_long(target) else target, placed=by_row)
        score += 0.8 * of_row
        words, key = phrase(draft.action, where) + draft.note, f"a{len(offers) + 1}"
        offers.append(
            Offer(key, draft.action, words, score, score + draft.prior, draft.texts, draft.leads_on)
        )
    return offers


def _is_long(target: Element) -> bool:
    return len(target.options) > _SHORT_LIST


def shortlist(offers: Sequence[Offer], room: int, most: int) -> tuple[list[Offer], list[Offer]]:
    """The most promising that fit in so many bytes, and the rest; both in the screen's order."""
    kept: set[str] = set()
    for offer in sorted(offers, key=lambda each: -each.promise)[:most]:
        room -= offer.size
        if room < 0 and kept:
            break
        kept.add(offer.key)
    return [each for each in offers if each.key in kept], [each for each in offers if each.key not in kept]


class _Drafter:
    def __init__(self, situation: Situation, relevance: Relevance) -> None:
        self._situation, self._screen, self._relevance = situation, situation.screen, relevance
        self._texts = texts_of(situation)
        last = situation.moves[-1:]
        self._new = {each.ref for move in last if not move.change.navigated for each in move.change.shown}
        self._forms = {move.action.target.group("form") for move in last if move.action.target} - {None}
        self._behind = self._hidden_by_opener()

    def _hidden_by_opener(self) -> dict[str, list[Element]]:
        """Under the control that starts the way to them, the most relevant first."""
        hidden = [each for each in self._screen.controls if "hidden" in each.states and each.opener]
        scores = self._relevance.scores([each.name for each in hidden])
        by_ref, behind = self._screen.by_ref, defaultdict(list)
        for _, control in sorted(zip(scores, hidden, strict=True), key=lambda pair: -pair[0]):
            outer, seen = control, set()
            while "hidden" in outer.states and outer.opener in by_ref and outer.ref not in seen:
                seen.add(outer.ref)
                outer = by_ref[outer.opener]
            behind[outer.ref].append(control)
        return behind

    def drafts(self) -> Iterator[_Draft]:
        links: set[tuple[str, str]] = set()
        scrolls = 0
        for action in self._situation.candidates:
            target = action.target
            if action.verb is Verb.SCROLL:
                scrolls += 1
                yield _Draft(action, "", _ALWAYS if scrolls <= 2 * _MOST_PANES else 0, leads_on=True)
            elif target and (not leads_to(target) or (target.name, target.href) not in links):
                links.add((target.name, target.href))
                yield from self._on_control(action, target)
        yield from self._on_plain_text()
        yield from (
            _Draft(action, "", _ALWAYS, leads_on=True)
            for action in self._ways_out()
            if action.verb in self._situation.verbs
        )

    def _on_control(self, action: Action, target: Element) -> Iterator[_Draft]:
        clause, prior = self._situation.clause, self._prior(target)
        about = f"{label_of(target)} {target.description if target.takes_text else ''}"
        if action.verb is Verb.PRESS:
            if clause.verb is not Verb.PRESS:
                yield _Draft(action, about, prior)
            return
        if clause.verb in (*_ON_ANYTHING, Verb.PRESS):
            yield _Draft(Action(clause.verb or Verb.CLICK, target, key=clause.key), about, prior)
        elif action.verb is Verb.SELECT:
            yield from self._options(target, prior)
        elif action.verb in _BOX_VERBS and clause.verb is not Verb.CLICK:
            texts = tuple(texts_for_field(target, self._texts, self._situation))
            if len(texts) == 1:
                yield _Draft(action._replace(text=texts[0]), about, prior)
            elif texts:
                yield _Draft(action, about, prior, texts=texts)
            if target.role == "combobox":
                yield _Draft(Action(Verb.CLICK, target), about, prior, leads_on=True)
        elif target.ref not in self._behind or leads_to(target):
            yield _Draft(Action(Verb.CLICK, target) if action.verb in _BOX_VERBS else action, about, prior)
        if hidden := self._behind.get(target.ref):
            way = way_to(hidden[0], self._situation) or Action(Verb.CLICK, target)
            names = ", ".join(clip(label_of(each), 30) for each in hidden[:_MOST_REVEALED])
            more = ", …" if hidden[_MOST_REVEALED:] else ""
            yield _Draft(way, f"{about} {names}", prior, f" to show: {names}{more}", leads_on=True)

    def _options(self, target: Element, prior: float) -> Iterator[_Draft]:
        held = (target.value or "").split("\n")
        for option in dict.fromkeys(target.options):
            if option.strip() and option not in held:
                action = Action(Verb.SELECT, target, Text(option))
                if _is_long(target):
                    yield _Draft(action, option, prior if option in target.options[:2] else 0.0)
                else:
                    yield _Draft(action, f"{option} {target.name}", prior)

    def _on_plain_text(self) -> Iterator[_Draft]:
        """Text may answer to the pointer without looking it, so the user's word for that is taken."""
        verb = self._situation.clause.verb
        if verb and verb in (Verb.CLICK, *_ON_ANYTHING):
            shown = [each for each in self._screen.elements if not each.is_control and each.in_sight]
            scores = self._relevance.scores([clip(each.name) for each in shown])
            best = sorted(zip(scores, shown, strict=True), key=lambda pair: -pair[0])[:_MOST_PLAIN_TARGETS]
            yield from (_Draft(Action(verb, each), clip(each.name), 0.0) for score, each in best if score)

    def _ways_out(self) -> Iterator[Action]:
        if any("covered" in each.states for each in self._screen.controls):
            yield from (Action(Verb.HIDE_KEYBOARD), Action(Verb.PRESS, key="Escape"))
        if "://" not in self._screen.url:  # pages have links; there, offering Back invites loops
            yield Action(Verb.BACK)

    def _prior(self, target: Element) -> float:
        signs = (
            (0.6, target.group("dialog") or target.group("menu")),
            (1.0, target.ref in self._new),
            (0.4, target.group("form") in self._forms and not target.group("row")),
            (0.5, "default" in target.states or "highlighted" in target.states),
            (0.3, target.role != "link" and not target.group("row")),
            (0.2, "offscreen" not in target.states),
            (0.1, target.group("nav")),
        )
        return 0.01 + sum(weight for weight, holds in signs if holds)
