"""Varies an instruction without changing its acts, and makes up the screen and inputs that go with it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from opencc import OpenCC

from surefoot.core.task import Input
from surefoot.deciders.reader.model.words import split
from surefoot.language.text import HAN, has_han
from training import values
from training.joining import is_han, tidy
from training.markup import Line, Part

# How often a span of each role is replaced by a real label or a made-up value.
_SPLICED = {"t": 0.55, "s": 0.5, "f": 0.4, "v": 0.55, "w": 0.5, "r": 0.55, "n": 0.6, "p": 0.35, "k": 0.12}
# In these types, what a span says tells the type, so it is swapped only with its own kind.
_OWN_KIND = ("press", "wait", "calculate", "open_file", "save_as", "upload", "course", "sign_in", "copy")
_QUOTES = (('""', '""', '""', '""', "''", "“”", "``"), ("“”", "“”", "“”", "「」", '""', "【】", "《》", "‘’"))
_ON_SCREEN = {
    "t": 0.8,
    "s": 0.7,
    "f": 0.65,
    "r": 0.5,
    "p": 0.6,
    "v": 0.15,
    "k": 0.3,
    "c": 0.35,
    "a": 0.12,
    "i": 0.6,
}
_USUAL_INPUTS = ("username", "password", "email", "name", "title", "code")
_AT_SCRIPT_CHANGE = re.compile(f"(?<=[{HAN}]) ?(?=[A-Za-z0-9])|(?<=[A-Za-z0-9]) ?(?=[{HAN}])")


class Varier:
    def __init__(
        self, lines: Sequence[Line], translations: Sequence[tuple[str, str]], random: Random
    ) -> None:
        self._random = random
        self._traditional = OpenCC("s2twp").convert
        self._texts = [sorted({pair[han] for pair in translations}) for han in (False, True)]
        self._labels = [[text for text in texts if _is_short(text)] for texts in self._texts]
        self._words = [text for text in self._labels[0] if text.isalpha() and text.isascii()]
        self._nouns = [self._words, [text for text in self._labels[1] if len(text) <= 3]]
        self._written: dict[object, list[str]] = defaultdict(list)
        for line in lines:
            for index, part in enumerate(line.parts):
                if part.act:
                    self._written[_kind_of(line, index)].append(part.text)

    def vary(self, line: Line) -> Line:
        random, han = self._random, is_han(line)
        parts = list(line.parts)
        boldness = random.choice((0.3, 1.0, 1.0, 1.3))
        for index, part in enumerate(line.parts):
            if part.act and random.random() < boldness * _SPLICED.get(part.role, 0):
                parts[index] = replace(part, text=self._spliced(line, index))
            elif part.act and random.random() < 0.3:
                parts[index] = replace(part, text=self._swapped(line, index))
        line = self._requoted(tidy(parts, line.types), han)
        return self._restyled(line, han)

    def screen(self, line: Line) -> list[str]:
        """Some of the line's own labels, since later screens are not yet in sight, and misleading ones."""
        random = self._random
        if random.random() < 0.35:
            return []
        seen = random.choice((0.0, 0.5, 1.0, 1.2, 1.2))
        labels = [part.text for part in line.parts if random.random() < seen * _ON_SCREEN.get(part.role, 0)]
        words, text = split(line.text), line.text
        for _ in range(random.randint(0, 1 + len(words) // 7)):
            start = random.randrange(len(words))
            end = min(len(words) - 1, start + words[start].is_han + random.choice((0, 0, 0, 0, 1)))
            labels.append(text[words[start].start : words[end].end])
        return [*labels, "Home"]

    def inputs(self, line: Line) -> list[Input]:
        random = self._random
        meant = [part.text for part in line.parts if part.role == "i"]
        if random.random() > (0.85 if meant else 0.35):
            return []
        meant += [part.text for part in line.parts if part.role == "f" and random.random() < 0.15]
        inputs = [Input(name, "") for name in random.sample(_USUAL_INPUTS, random.randint(1, 2))]
        for text in meant:
            if not has_han(text) and random.random() < 0.75:
                inputs.append(Input(text, ""))
            elif random.random() < 0.5:
                inputs.append(
                    Input(
                        "value", "", random.choice(("{}", "the {} of the account", "要填的{}")).format(text)
                    )
                )
        return inputs

    def _swapped(self, line: Line, index: int) -> str:
        own = line.parts[index].text
        other = self._random.choice(self._written.get(_kind_of(line, index)) or [own])
        if line.parts[index].role in "ac":
            return (other[0].upper() if own[0].isupper() else other[0].lower()) + other[1:]
        return other

    def _spliced(self, line: Line, index: int) -> str:
        random, part = self._random, line.parts[index]
        if line.types[part.act - 1] in _OWN_KIND or (
            part.role == "f" and line.types[part.act - 1] in ("on", "off")
        ):
            if part.role != "f" or random.random() < 0.6:
                return self._swapped(line, index)
        han = has_han(part.text) != (random.random() < (0.3 if has_han(part.text) else 0.05))
        if part.role == "k":
            return random.choice(self._nouns[han]).lower()
        draw, words = random.random(), random.sample(self._words, random.choice((1, 2, 2)))
        if part.role in "vwrns":
            if draw < 0.2:
                return values.person(random, han)
            if draw < 0.4:
                return values.identifier(random, words)
            if draw < 0.6 and part.role == "v":
                return values.value(random, words)
        long = random.random() < (0.5 if line.is_quoted(index) else 0.06 * (part.role in "rnv"))
        label = random.choice((self._texts if long else self._labels)[han])
        return label[0].upper() + label[1:] if part.role != "v" and random.random() < 0.7 else label

    def _requoted(self, line: Line, han: bool) -> Line:
        random, parts = self._random, list(line.parts)
        manner, marks = random.random(), random.choice(_QUOTES[han])
        adding = 0.9 if manner < 0.14 else 0.3 if manner < 0.3 else 0.0
        wrapped: set[int] = set()
        for index, part in enumerate(line.parts):
            if part.role not in ("t", "s", "f", "v", "w", "r", "n", "p"):
                continue
            if not line.is_quoted(index):
                if random.random() < adding and "{" not in part.text:
                    wrapped.add(index)
            elif manner > 0.8 and _is_short(part.text):
                parts[index - 1] = Part(parts[index - 1].text[:-1])
                parts[index + 1] = Part(parts[index + 1].text[1:])
        groups = (
            (Part(marks[0]), part, Part(marks[1])) if at in wrapped else (part,)
            for at, part in enumerate(parts)
        )
        return tidy([part for group in groups for part in group], line.types)

    def _restyled(self, line: Line, han: bool) -> Line:
        random, parts = self._random, list(line.parts)
        changes = (
            (0.13, str.lower),
            (0.005, str.upper),
            (0.15 * han, self._traditional),
            (0.1 * han, lambda text: text.replace("，", random.choice(",  "))),
        )
        for chance, change in changes:
            if random.random() < chance:
                parts = [replace(part, text=change(part.text)) for part in parts]
        if random.random() < 0.08:
            index = random.randrange(len(parts))
            parts[index] = replace(parts[index], text=self._mistyped(parts[index].text))
        if random.random() < 0.5 and parts[0].role in ("", "a", "c", "x", "h"):
            parts[0] = replace(parts[0], text=parts[0].text[0].upper() + parts[0].text[1:])
        if random.random() < 0.3 and line.text[-1] not in ".。!！?？":
            parts.append(Part(random.choice("。。。。！" if han else "....!")))
        return _spaced(tidy(parts, line.types), random.random() < 0.5)

    def _mistyped(self, text: str) -> str:
        words = list(re.finditer("[a-z]{4,}", text))
        if not words:
            return text
        word = self._random.choice(words)
        at = self._random.randrange(word.start() + 1, word.end() - 1)
        slip = self._random.choice((text[at + 1] + text[at], text[at + 1], text[at] * 2 + text[at + 1]))
        return text[:at] + slip + text[at + 2 :]


def _is_short(text: str) -> bool:
    """Whether it could stand in a sentence without quotation marks."""
    return len(split(text)) <= (7 if has_han(text) else 4) and not re.search("[,，]", text)


def _kind_of(line: Line, index: int) -> object:
    """Spans of one kind can stand in for each other."""
    part = line.parts[index]
    kind = line.types[part.act - 1]
    if part.role not in "ac":
        return part.role, kind, has_han(part.text), line.is_quoted(index)
    roles = [each.role for each in line.parts if each.act == part.act]
    if sum(role in "ac" for role in roles) > 1:
        return part.text, kind
    first = next(at for at, each in enumerate(line.parts) if each.act == part.act)
    last = max(at for at, each in enumerate(line.parts) if each.act == part.act)
    glue = [re.sub(r"\bthe\b|\W", "", each.text) for each in line.parts[first:last] if not each.role]
    form = re.findall(r"(?:ing|ed)\b", part.text)
    return kind, has_han(part.text), "".join(roles), "".join(glue), *form


def _spaced(line: Line, at_script_changes: bool) -> Line:
    """Keeps two Latin words from running together, and in some lines parts them from Chinese."""
    parts = [line.parts[0]]
    for part in line.parts[1:]:
        seam = parts[-1].text[-1] + part.text[0]
        if (seam.isascii() and seam.isalnum()) or (at_script_changes and _AT_SCRIPT_CHANGE.search(seam)):
            parts.append(Part(" "))
        parts.append(part)
    return tidy(parts, line.types)
