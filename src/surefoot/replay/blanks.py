"""Putting "{name}" where an input's value or a quoted password stands, and the value back in later."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from surefoot.core.action import Text
from surefoot.core.recording import RecordedInstruction, Target
from surefoot.core.task import Input
from surefoot.language.meaning import identifier_words
from surefoot.language.quoting import INPUT_NAME
from surefoot.language.templates import names_in
from surefoot.language.text import HAN, contains, fold
from surefoot.safety.redaction import PASSWORD, Redactor

_LETTER = rf"[^\W_{HAN}]"
_PASSWORD_NAME = re.compile(rf"{PASSWORD}(?: \d+)?")
_OPENING_QUOTES = tuple("\"'“‘「『`")
_SHORTEST_TRACE = 3


class Blanks:
    """Unlike a result, a recording or a test hides even the inputs that are no secret: they will vary."""

    def __init__(self, inputs: Sequence[Input], redactor: Redactor) -> None:
        self._inputs = {each.name: each.value for each in inputs}
        self.passwords: dict[str, str] = {}  # those that the instructions spell out
        self._redactor, self._public = redactor, Redactor()
        for each in inputs:
            if not each.secret:
                self._public.add(replace(each, secret=True))

    @property
    def values(self) -> dict[str, str]:
        return self._inputs | self.passwords

    def learn_passwords(self, instructions: Iterable[str]) -> None:
        said = "\n".join(instructions)
        known = {value.strip() for value in self.values.values()}
        known |= set(filter(self._redactor.is_everyday_input, self._redactor.values))
        spelled = (each for each in self._redactor.values if each not in known and _token(each).search(said))
        names = (PASSWORD if number == 1 else f"{PASSWORD} {number}" for number in count(1))
        for value in sorted(spelled, key=said.find):
            self.passwords[next(name for name in names if name not in self.values)] = value

    def named_in(self, words: str) -> set[str]:
        """The inputs that these words are about, by name or by value."""
        return {
            name
            for name, value in self._inputs.items()
            if f"{{{name}}}" in words or contains(words, value) or contains(words, identifier_words(name))
        }

    def blank(self, text: str, certain: Collection[str] = ()) -> str:
        """An everyday value may be the app's own word, unless it is one of the `certain` inputs."""
        values = self.values
        for name in sorted(certain, key=lambda name: -len(values[name])):
            if value := values[name].strip():
                pieces = re.split(f"({self._any_blank()})", text)
                pieces[::2] = (f"{{{name}}}".join(_token(value).split(each)) for each in pieces[::2])
                text = "".join(pieces)
        return self._public.text(self._redactor.text(text))

    def blank_seen(self, text: str, *, is_data: bool, about: str | None = None) -> str:
        """Text from the screen. In data, an input that the user's words are `about` is always that input."""
        named = set(self._inputs) if about is None else self.named_in(about)
        equal = {name for name, value in self.values.items() if fold(value) == fold(text)}
        return self.blank(text, named | equal if is_data else named & equal)

    def blank_cell(self, cell: str, about: str | None = None) -> str:
        """What a cell says beyond the input that names it is another record's next time: "{user} (…"."""
        blanked = self.blank_seen(cell, is_data=True, about=about)
        found = [each for each in INPUT_NAME.finditer(blanked) if each[1] in self._inputs]
        if not found:
            return blanked
        start, end = found[0].start(), found[-1].end()
        head = re.sub(r"(?s)^.*\w", "…", blanked[:start])
        return head + blanked[start:end] + re.sub(r"(?s)\w.*$", "…", blanked[end:])

    def blank_words(self, words: str) -> str:
        """The user's own words, in which every value is meant as that value."""
        return self.blank(words, self.values)

    def blank_typed(self, text: Text) -> str:
        name = text.input or next((name for name, value in self.values.items() if value == text.value), None)
        return f"{{{name}}}" if name and text.value else self.blank_words(text.value)

    def blank_handle(self, handle: str) -> str:
        """An id or an address may hold a value in a spelling of its own. Such a one is not kept."""
        bare = _squeezed(handle)
        traces = (_squeezed(value) for value in (*self.values.values(), *self._redactor.values))
        holds = any(len(trace) >= _SHORTEST_TRACE and trace in bare for trace in traces)
        return "" if holds or self.blank(handle) != handle else handle

    @property
    def _hidden(self) -> dict[str, str]:
        """Also the inputs of a suite's sign-in, which a test hides though it is not given them."""
        return {**self._redactor.inputs, **self.values}

    def fill(self, text: str) -> str:
        return _filled(text, self._hidden)

    def fill_given(self, text: str) -> str:
        """With only the values that this run may type."""
        return _filled(text, self.values)

    def spelled_out(self, words: str, given: Collection[str]) -> str:
        """The user's words again. A `given` input keeps its {name}, which is read as its value."""
        return _filled(words, {name: value for name, value in self._hidden.items() if name not in given})

    def as_said(self, recorded: RecordedInstruction, words: str, given: Collection[str]) -> list[str] | None:
        """Each part in the user's own `words`, since a blank keeps neither their case nor their meaning.

        None if a part has a name that stands for nothing, and would be compared as it is written.
        """
        blanks, hidden = list(INPUT_NAME.finditer(recorded.text)), self._hidden
        first, *between = map(re.escape, INPUT_NAME.split(recorded.text)[::2])
        ways = (f"{re.escape(each[0])}|(?i:{re.escape(hidden.get(each[1], each[0]))})|.+?" for each in blanks)
        pattern = first + "".join(f"({way}){text}" for way, text in zip(ways, between, strict=True))
        match = re.fullmatch(pattern, words, re.DOTALL)

        def in_words(match: re.Match[str], at: int) -> int:
            ends = [(each.end(), match.end(nth)) for nth, each in enumerate(blanks, 1) if each.end() <= at]
            there, here = ends[-1] if ends else (0, 0)
            return here + at - there

        texts, end = [], 0
        for part in recorded.parts:
            start = recorded.text.find(part.text, end)
            start = recorded.text.rfind(part.text) if start < 0 else start  # "twice" gives two parts
            if match and start >= 0:
                end = start + len(part.text)
                texts.append(words[in_words(match, start) : in_words(match, end)])
            elif len(recorded.parts) == 1 and (part.text == recorded.text or not part.steps):
                texts.append(words)
            else:
                texts.append(self.spelled_out(part.text, given))
        known = {*given, *names_in(words)}
        return texts if all(known.issuperset(names_in(each)) for each in texts) else None

    def fill_typed(self, text: str) -> Text:
        whole = INPUT_NAME.fullmatch(text)
        return Text(self.fill_given(text), whole[1] if whole and whole[1] in self._inputs else None)

    def blanks_in(self, text: str) -> list[str]:
        return [name for name in INPUT_NAME.findall(text) if name in self.values]

    def fits(self, recorded: str, words: str) -> bool:
        """Whether the user's words are those recorded. Takes note of the passwords that they spell out."""
        pieces, found, pattern = INPUT_NAME.split(recorded), [], ""
        for at, piece in enumerate(pieces):
            if at % 2 and piece in self.values:
                pattern += f"(?:{re.escape(f'{{{piece}}}')}|(?i:{re.escape(self.values[piece].strip())}))"
            elif at % 2 and _PASSWORD_NAME.fullmatch(piece):
                quoted = pieces[at - 1].endswith(_OPENING_QUOTES) and pieces[at + 1]
                pattern += f"([^{re.escape(pieces[at + 1][0])}]+)" if quoted else r"([!-~]+)"
                found.append(piece)
            else:
                pattern += re.escape(f"{{{piece}}}" if at % 2 else piece)
        match = re.fullmatch(pattern, words)
        if match is None:
            return self.blank_words(words) == recorded
        self.passwords |= zip(found, match.groups(), strict=True)
        return True

    def _any_blank(self) -> str:
        return "|".join(re.escape(f"{{{name}}}") for name in self.values)


def reworded(target: Target, change: Callable[[str], str]) -> Target:
    """With each of its texts from the screen changed."""
    return replace(
        target,
        name=change(target.name),
        hint=change(target.hint),
        beside=tuple(map(change, target.beside)),
        row=tuple(map(change, target.row)),
        under=change(target.under),
        names=change(target.names),
        caption=change(target.caption),
        after=change(target.after),
        before=change(target.before),
    )


def _filled(text: str, values: Mapping[str, str]) -> str:
    return INPUT_NAME.sub(lambda blank: values.get(blank[1], blank[0]), text)


def _token(value: str) -> re.Pattern[str]:
    """The value as a whole token: "bob" is not in "bobby", nor "1" in "1.50"."""
    start = rf"(?<!{_LETTER})(?<!\d[.,:])" if re.match(_LETTER, value[0]) else ""
    end = rf"(?!{_LETTER}|[.,:]\d)" if re.match(_LETTER, value[-1]) else ""
    return re.compile(f"{start}{re.escape(value)}{end}", re.IGNORECASE)


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
