"""The open classes of the grammar: names, values, keys, numbers, addresses and criteria."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from surefoot.core.task import Input
from surefoot.language.keys import is_key, key_name
from surefoot.language.templates import fill
from surefoot.language.text import has_han
from surefoot.screens.names import name_key
from surefoot.screens.sheets import ADDRESS
from surefoot.steps.rules import Matches, matches_at
from surefoot.steps.statements import criterion_ends
from surefoot.steps.tokens import Token, tokenize

_LONGEST_NAME = 24  # tokens, when the screen has it
_LONGEST_UNSEEN = 3  # words, when the screen cannot tell yet
_LONGEST_UNSEEN_CHINESE = 5  # characters
_LONGEST_KEY = 7  # tokens, as in "Ctrl + Shift + page down"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "两": 2}
_COUNTS |= {numeral: number for number, numeral in enumerate("一二三四五六七八九十", 1)}
_ADDRESS = re.compile(r"https?://\S|\.{0,2}/|\?\w|#/|localhost\b|\d+(?:\.\d+){3}\b", re.IGNORECASE)


@dataclass
class Words:
    """An instruction's tokens, and what is known that decides how its unquoted words may be read."""

    text: str
    inputs: Sequence[Input] = ()
    is_on_screen: Callable[[str], bool] | None = None  # None when there is no screen to ask
    is_first_step: bool = True

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(self.text)

    def written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def terminal(self, name: str, at: int) -> Matches:
        reader: Callable[[Token, int], Matches] = getattr(self, f"_{name.lower()}")
        return reader(self.tokens[at], at) if at < len(self.tokens) else iter(())

    def _unquoted_ends(self, at: int, most: int) -> list[int]:
        """Where a run of unquoted tokens may end, the farthest first."""
        run = self.tokens[at : at + most]
        length = next((count for count, token in enumerate(run) if token.kind == "quoted"), len(run))
        return list(range(at + length, at, -1))

    def _quoted(self, token: Token, at: int) -> Matches:
        if token.kind == "quoted":
            yield at + 1, {"value": token.text}

    def _name(self, token: Token, at: int, *, may_be_unseen: bool = False) -> Matches:
        """Unquoted words are a name if the screen has it. Before it can tell, only if they look like one."""
        if token.kind == "quoted":
            if token.text.strip():
                yield at + 1, {"name": token.text}
            return
        ends = self._unquoted_ends(at, _LONGEST_NAME)
        seen = [end for end in ends if self.is_on_screen and self.is_on_screen(self.written(at, end))]
        if may_be_unseen or not (self.is_on_screen and self.is_first_step):
            short = reversed(ends[-_LONGEST_UNSEEN_CHINESE:])
            seen += (end for end in short if end not in seen and self._looks_like_name(at, end))
        for end in seen:
            yield end, {"name": self.written(at, end), "quoted": False}

    def _looks_like_name(self, start: int, end: int) -> bool:
        words, text = self.tokens[start:end], self.written(start, end)
        if sum(not has_han(word.text) for word in words) > _LONGEST_UNSEEN:
            return False
        if len(words) == 1 and text.istitle():  # "No" and "A" are labels, where "no" and "a" are not
            return True
        if any(
            self.tokens[at].kind == "mark" or matches_at("reserved", self, at) for at in range(start, end)
        ):
            return False
        # Earlier steps will have been taken by the time that "the green button" proves to be a description.
        is_description = text[0].islower() and (len(words) > 1 or self.tokens[start - 1].text == "the")
        return self.is_first_step or not is_description

    def _option(self, token: Token, at: int) -> Matches:
        """A dropdown may draw its options only once it is open."""
        return self._name(token, at, may_be_unseen=True)

    def _word(self, token: Token, at: int) -> Matches:
        """Chinese has no spaces to show that a text is one word, so there it must be quoted."""
        if token.kind == "word" and not has_han(token.text) and not matches_at("reserved", self, at):
            yield at + 1, {"value": self.written(at, at + 1)}

    def _input(self, token: Token, at: int) -> Matches:
        for end in self._unquoted_ends(at, _LONGEST_NAME) if self.inputs else ():
            said = name_key(self.written(at, end))
            named = [
                each
                for each in self.inputs
                if said in map(name_key, (each.name, each.name.replace("_", " "), each.description))
            ]
            if len(named) == 1:
                yield end, {"value": f"{{{named[0].name}}}"}

    def _variable(self, token: Token, at: int) -> Matches:
        run = self._unquoted_ends(at, _LONGEST_UNSEEN_CHINESE)[::-1] if has_han(token.text) else [at + 1]
        for end in run if token.kind == "word" else [at + 1]:
            name = token.text.strip("{}") if token.kind == "quoted" else self.written(at, end)
            if re.fullmatch(r"\w[\w-]*", name):
                yield end, {"value": name}

    def _ref(self, token: Token, at: int) -> Matches:
        if token.kind == "word" and re.fullmatch(r"e[1-9]\d*", written := self.written(at, at + 1)):
            yield at + 1, {"name": written, "by": "ref"}

    def _cell(self, token: Token, at: int) -> Matches:
        if ADDRESS.fullmatch(token.text.upper()):
            yield at + 1, {"value": token.text.upper()}

    def _handle(self, token: Token, at: int) -> Matches:
        by, equals, rest = token.text.partition("=")
        if token.kind != "word" or not equals or by not in ("css", "testid"):
            return
        if not rest:
            yield from (
                (end, {"name": found["value"], "by": by}) for end, found in self.terminal("QUOTED", at + 1)
            )
            return
        # A selector may have spaces, and ends where the instruction goes on in words.
        for end in self._unquoted_ends(at, _LONGEST_NAME if by == "css" else 1)[::-1]:
            if matches_at("then", self, end - 1) and self.tokens[end - 1].text != ".":
                return
            if self.tokens[end - 1].text != "a" and matches_at("reserved", self, end - 1):
                return
            yield end, {"name": self.written(at, end)[len(by) + 1 :], "by": by}

    def _address(self, token: Token, at: int) -> Matches:
        address = token.text if token.kind == "quoted" else self.written(at, at + 1)
        if _ADDRESS.match(fill(address, {each.name: each.value for each in self.inputs})):
            yield at + 1, {"value": address}

    def _key(self, token: Token, at: int) -> Matches:
        for end in self._unquoted_ends(at, _LONGEST_KEY):
            if is_key(written := self.written(at, end), or_label=False):
                yield end, {"value": key_name(written)}

    def _any_key(self, token: Token, at: int) -> Matches:
        """Beside the word "key", also "Delete" or a single character."""
        spans = [(end, self.written(at, end)) for end in self._unquoted_ends(at, _LONGEST_KEY)]
        for end, written in spans or [(at + 1, token.text)]:
            if is_key(written, or_label=True):
                yield end, {"value": key_name(written)}

    def _number(self, token: Token, at: int) -> Matches:
        if token.kind == "word" and re.fullmatch(r"[0-9]{1,4}(?:\.[0-9]+)?", token.text):
            yield at + 1, {"value": float(token.text)}

    def _count(self, token: Token, at: int) -> Matches:
        count = int(token.text) if re.fullmatch(r"[0-9]{1,3}", token.text) else _COUNTS.get(token.text)
        if token.kind == "word" and count:
            yield at + 1, {"value": count}

    def _ordinal(self, token: Token, at: int) -> Matches:
        if token.kind == "word" and token.text in _ORDINALS:
            yield at + 1, {"value": _ORDINALS.index(token.text) + 1}
        elif token.kind == "word" and (
            found := re.fullmatch(r"([1-9][0-9]{0,5})(?:st|nd|rd|th)", token.text)
        ):
            yield at + 1, {"value": int(found[1])}

    def _criterion(self, token: Token, at: int) -> Matches:
        for end in criterion_ends(self, at, is_alone=self.is_first_step):
            yield end, {"value": self.written(at, end)}
