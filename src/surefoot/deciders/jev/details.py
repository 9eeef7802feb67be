"""The follow-up requests that complete a chosen action: its text, its target, its key or its destination."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Situation
from surefoot.core.screen import Element
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.rounds import Picker, Wording
from surefoot.deciders.prompting import spans, texts
from surefoot.deciders.prompting.general import things_on
from surefoot.deciders.prompting.history import Spent
from surefoot.deciders.prompting.lines import LINE, Lines, clip, size
from surefoot.deciders.prompting.offers import Offer, offers_within
from surefoot.deciders.prompting.state import PARAGRAPH

_SHORT_TEXT = 80  # characters of a line on the screen that is offered as it stands
_MOST_LINES = 300
_NAMES = {Verb.PRESS: "key", Verb.GO_TO: "address", Verb.SELECT: "option"}


def fits(text: Text, action: Action, situation: Situation, spent: Spent) -> bool:
    return texts.suits(text, action.target, situation) and action._replace(text=text) not in spent


class Details:
    def __init__(self, situation: Situation, lines: Lines, picker: Picker) -> None:
        self._situation, self._lines, self._picker = situation, lines, picker

    def of_general(self, general: Offer) -> Choice | None:
        offers = sorted(offers_within(general, self._situation, self._lines), key=lambda each: -each.promise)
        name, wording = (
            _NAMES.get(general.action.verb, "target"),
            partial(ask.best_of_group, self._picker.state),
        )
        if (
            picked := self._picker.pick(name, wording, ((each.words, each.action) for each in offers))
        ) is None:
            return None
        action, chance = picked
        if action.verb is not Verb.DRAG or action.target is None:
            return Choice(action, chance)
        places = [each for each in things_on(self._situation.screen) if each != action.target]
        words = self._lines.told_apart([(self._lines.target(each), each) for each in places])
        wording = partial(ask.destination, self._lines.target(action.target))
        onto = self._picker.pick("destination", wording, zip(words, places, strict=True))
        return onto and Choice(action._replace(destination=onto[0]), min(chance, onto[1]))

    def of_typing(self, action: Action, field: Element, words: str) -> Choice | None:
        """`words` describe the field."""
        situation, held = self._situation, field.value or ""
        if is_edit := texts.can_be_edited(field):
            lined = "multiline" in field.states
            ways = {key: way for key, (way, result) in texts.ADDING.items() if lined or "\n" not in result}
            state = {
                **self._picker.state,
                "field_holds": held if len(held) <= PARAGRAPH else spans.spelled(held),
            }
            self._picker = replace(self._picker, state=state, along={"how": ask.how(words, ways)})
        allowed = partial(fits, action=action, situation=situation, spent=Spent(situation.moves))
        said, read = (
            ([], []) if field.role == "file" else (texts.said(situation), texts.read_texts(situation))
        )
        short = _within((each for each in read if len(each) <= _SHORT_TEXT), ask.FOLLOW_UP_BYTES // 5)
        clearing = [Text("")] if held and field.takes_text else []
        known = [*texts.sure_texts(situation), *clearing, *map(Text, short)]
        picked = self._span("text", partial(ask.text_for, words), said, allowed, known, read[:_MOST_LINES])
        if picked is None:
            return None
        text, chance = picked
        if is_edit:
            answer = self._picker.answers["how"]
            how, chance = (
                answer["choice"],
                min(chance, _chance_of_way(answer["choice"], answer["probabilities"])),
            )
            if how == ask.PART:
                if (part := self._span("part", partial(ask.part_of, words), [held], lambda _: True)) is None:
                    return None
                text, chance = Text(spans.replaced(held, part[0].value, text.value)), min(chance, part[1])
            elif how != ask.NONE:
                text = texts.added(field, text.value, how)
        return Choice(action._replace(text=text), chance)

    def _span(
        self,
        name: str,
        wording: Wording,
        sources: Sequence[str],
        allowed: Callable[[Text], bool],
        known: Sequence[Text] = (),
        lines: Sequence[str] = (),
    ) -> tuple[Text, float] | None:
        """One of the `known` texts or a likely span; failing that, any span of the sources or of a line."""

        def pick(options: Iterable[Text]) -> tuple[Text, float] | None:
            worded = ((spans.spelled(each.value) or ask.NO_TEXT, each) for each in options if allowed(each))
            return self._picker.pick(name, wording, worded)

        room = min(ask.FOLLOW_UP_BYTES, self._picker.limits.request_bytes // 4)
        # The first source is the instruction, which gets as much room as all the others.
        shares = (room, *[room // 2 // len(sources)] * (len(sources) - 1)) if sources else ()
        likely = (
            _within(spans.likely_spans(each), share) for each, share in zip(sources, shares, strict=True)
        )
        if picked := pick(texts.distinct((*known, *map(Text, chain.from_iterable(likely))))):
            return picked
        places: dict[str, tuple[str, int | None]] = {**spans.beginnings(sources)}
        places |= {f'somewhere in "{clip(line, LINE)}"': (line, None) for line in lines}
        if (place := self._picker.pick("begin", partial(ask.beginning, wording({})), places.items())) is None:
            return None
        (source, start), chance = place
        if start is None:
            picked = self._span(name, wording, [source], allowed)
        else:
            picked = pick(map(Text, spans.spans_from(source, start)))
        return picked and (picked[0], min(chance, picked[1]))


def _within(options: Iterable[str], room: int) -> Iterator[str]:
    """The first of them that fit in so many bytes, with their keys."""
    for option in options:
        room -= size(spans.spelled(option)) + 8
        if room < 0:
            return
        yield option


def _chance_of_way(chosen: str, probabilities: dict[str, float]) -> float:
    """Ways that differ only in the separator share the probability of adding at that end."""
    end = chosen.partition("_")[0]
    return min(sum(chance for way, chance in probabilities.items() if way.partition("_")[0] == end), 1.0)
