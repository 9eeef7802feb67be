"""The actions that a model may pick from, in words, and in the order of their promise."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import Element
from surefoot.deciders.prompting.general import general_actions, options_of, particular_actions
from surefoot.deciders.prompting.history import Spent
from surefoot.deciders.prompting.lines import Lines, clip, label_of, leads_to, named, phrase, size
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.language.text import tokens

_ALWAYS = 100.0
_SHORT_LIST = 8  # options; all of these are offered, and of a longer list as many relevant ones
_MOST_REVEALED = 6
_MOST_PANES = 2
_CROWD = 12  # this many like controls are a crowd, such as the squares of a heat map
_SAMPLES = 3  # of a crowd, which compete as other controls do


class Offer(NamedTuple):
    key: str
    action: Action
    words: str
    relevance: float
    promise: float  # relevance, and what any instruction is likely to need
    general: bool = False  # it stands for the actions that `offers_within` lists
    in_crowd: bool = False

    @property
    def size(self) -> int:
        return size(self.words) + len(self.key) + 4

    @property
    def needs_text(self) -> bool:
        return self.action.verb in (Verb.TYPE, Verb.UPLOAD)


class _Draft(NamedTuple):
    action: Action
    about: str  # the words that make it relevant
    prior: float
    note: str = ""
    general: str = ""  # the words for a general action


def offers_for(situation: Situation, lines: Lines) -> list[Offer]:
    """In the screen's order. Waiting is left to the asker."""
    return _offers("a", _Drafter(situation).drafts(), situation, lines)


def offers_within(general: Offer, situation: Situation, lines: Lines) -> list[Offer]:
    """The actions that a general one stands for."""
    drafts = []
    for action in particular_actions(general.action, situation):
        about = action.text.value if action.text else label_of(action.target) if action.target else action.key
        drafts.append(_Draft(action, clip(about), _prior(action.target) if action.target else 0.0))
    return _offers("b", drafts, situation, lines)


def _offers(prefix: str, drafted: Iterable[_Draft], situation: Situation, lines: Lines) -> list[Offer]:
    relevance, spent = Relevance.to(situation), Spent(situation.moves)
    drafts = [each for each in drafted if each.action not in spent]
    own = relevance.scores([draft.about for draft in drafts])
    of_rows = relevance.scores(
        [lines.row_of(each.action.target) if each.action.target else "" for each in drafts]
    )
    scores = [score + 0.8 * of_row for score, of_row in zip(own, of_rows, strict=True)]
    # Where the row is the more relevant, the instruction names the record and not this control of it.
    least = max(of_rows, default=0.0) / 2
    words = lines.told_apart(
        [
            (_words(draft, lines, by_row=of_row > max(score, least)), draft.action.target)
            for draft, score, of_row in zip(drafts, own, of_rows, strict=True)
        ]
    )
    crowded = _in_crowds(drafts, scores)
    return [
        Offer(
            f"{prefix}{at + 1}",
            draft.action,
            words[at],
            scores[at],
            scores[at] + (0.0 if at in crowded else draft.prior),
            bool(draft.general),
            at in crowded,
        )
        for at, draft in enumerate(drafts)
    ]


def _words(draft: _Draft, lines: Lines, *, by_row: bool) -> str:
    action, target = draft.action, draft.action.target
    if target is None or action.verb is Verb.SCROLL:
        where = named(target) if target and target.name else ""
    elif not target.is_control:
        where = lines.target(target)
    else:
        is_one_of_many = action.text and len(target.options) > _SHORT_LIST
        where = lines.control(target._replace(value=None) if is_one_of_many else target, placed=by_row)
    return (f"{draft.general} {where}".strip() if draft.general else phrase(action, where)) + draft.note


def _in_crowds(drafts: Sequence[_Draft], scores: Sequence[float]) -> set[int]:
    """The places of like controls past the first few. They have one role and share most of their words."""
    clicks = {
        at: (target.role, [word for word in tokens(label_of(target)) if word.isalpha()])
        for at, draft in enumerate(drafts)
        if (target := draft.action.target) and draft.action.verb not in (Verb.TYPE, Verb.SELECT, Verb.SCROLL)
    }
    uses = Counter((role, word) for role, words in clicks.values() for word in set(words))
    families: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for at, (role, words) in clicks.items():
        common = [(uses[role, word], word) for word in words if uses[role, word] >= _CROWD]
        if 2 * len(common) > len(words) or not words:
            families[role, max(common, default=(0, ""))[1]].append(at)
    crowds = (sorted(each, key=lambda at: -scores[at]) for each in families.values() if len(each) >= _CROWD)
    return {at for crowd in crowds for at in crowd[_SAMPLES:]}


def shortlist(offers: Sequence[Offer], room: int, most: int) -> tuple[list[Offer], list[Offer]]:
    """The most promising that fit in so many bytes, and the rest; both in the screen's order."""
    kept: set[str] = set()
    for offer in sorted(offers, key=lambda each: -each.promise)[:most]:
        room -= offer.size
        if room < 0 and kept:
            break
        kept.add(offer.key)
    return [each for each in offers if each.key in kept], [each for each in offers if each.key not in kept]


def _prior(target: Element) -> float:
    signs = (
        (0.6, target.group("dialog") or target.group("menu")),
        (0.5, "default" in target.states or "highlighted" in target.states),
        (0.3, target.role != "link" and not target.group("row")),
        (0.2, "offscreen" not in target.states),
        (0.2, target.group("nav")),
    )
    return 0.01 + sum(weight for weight, holds in signs if holds)


class _Drafter:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._screen = situation, situation.screen
        self._relevance, self._spent = Relevance.to(situation), Spent(situation.moves)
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
                yield _Draft(action, "", _ALWAYS if scrolls <= 2 * _MOST_PANES else 0)
            elif action.verb is Verb.PRESS and target:
                yield _Draft(action, label_of(target), self._prior(target))
            elif target and (not leads_to(target) or (target.name, target.href) not in links):
                links.add((target.name, target.href))
                yield from self._on_control(action, target)
        yield from (_Draft(way, "", _ALWAYS) for way in self._ways_out() if way.verb in self._situation.verbs)
        for action, words in general_actions(self._situation):
            yield _Draft(action, "", _ALWAYS / 2, general=words)

    def _on_control(self, action: Action, target: Element) -> Iterator[_Draft]:
        prior, hidden = self._prior(target), self._behind.get(target.ref)
        about = f"{label_of(target)} {target.description if target.takes_text else ''}"
        opening = self._opening(action, target) if hidden else None
        if action.verb is Verb.SELECT:
            yield from self._options(target, prior)
        elif action != opening:
            yield _Draft(action, about, prior)
        if hidden and opening:
            labels = (clip(label_of(each), 30) + " [on]" * ("checked" in each.states) for each in hidden)
            names = list(dict.fromkeys(labels))
            listed = ", ".join(names[:_MOST_REVEALED]) + ", …" * bool(names[_MOST_REVEALED:])
            yield _Draft(opening, f"{about} {listed}", prior, f" to show: {listed}")
        elif action.verb is Verb.TYPE and target.role == "combobox":
            yield _Draft(Action(Verb.CLICK, target), about, prior)

    def _opening(self, plain: Action, opener: Element) -> Action:
        """A link that leads somewhere shows its menu to a hover, and so may what a click did not open."""
        click = plain if plain.verb is Verb.TOGGLE else Action(Verb.CLICK, opener)
        may_hover = Verb.HOVER in self._situation.verbs and (leads_to(opener) or click in self._spent)
        return Action(Verb.HOVER, opener) if may_hover else click

    def _options(self, target: Element, prior: float) -> Iterator[_Draft]:
        options = options_of(target)
        if len(target.options) > _SHORT_LIST:
            rated = sorted(
                zip(self._relevance.scores(options), options, strict=True), key=lambda pair: -pair[0]
            )
            options = [option for score, option in rated[:_SHORT_LIST] if score]
            listed = f" ({len(target.options)} options)"
            yield _Draft(Action(Verb.SELECT, target), target.name, prior, listed, "select another option in")
        for option in options:
            yield _Draft(Action(Verb.SELECT, target, Text(option)), f"{option} {target.name}", prior)

    def _ways_out(self) -> Iterator[Action]:
        if any("covered" in each.states for each in self._screen.controls):
            yield from (Action(Verb.HIDE_KEYBOARD), Action(Verb.PRESS, key="Escape"))
        yield from (Action(Verb.BACK), Action(Verb.RELOAD))

    def _prior(self, target: Element) -> float:
        is_in_form = target.group("form") in self._forms and not target.group("row")
        return _prior(target) + 1.0 * (target.ref in self._new) + 0.4 * is_in_form
