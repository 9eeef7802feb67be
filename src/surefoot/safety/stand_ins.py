"""Names for the secrets that an instruction spells out, and the way back from those names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.language.quoting import INPUT_NAME
from surefoot.language.values import text_of
from surefoot.safety.redaction import Redactor

_FIRST_MARK = 0xF0000  # private use: these stand in a text while the rest of it is redacted


class StandIns:
    """The redactor calls every password {password}. Here a second one is {password_2}, to tell them apart."""

    def __init__(self, said: Sequence[str], inputs: Sequence[Input], redactor: Redactor) -> None:
        self._inputs, self._redactor = inputs, redactor
        self.names: dict[str, str] = {}  # by the secret
        self._renamed: dict[str, str] = {}  # those that the redactor would call something else
        taken = {f"{{{each.name}}}" for each in inputs}
        for secret, usual in self._secrets_in("\n".join(said)):
            if secret not in self.names:
                numbered = (f"{usual[:-1]}_{number}}}" for number in count(2))
                name = usual if usual not in taken else next(each for each in numbered if each not in taken)
                taken.add(name)
                self.names[secret] = name
                if name != usual:
                    self._renamed[secret] = name
        self._said = [self.told(each) for each in said]

    def _pattern(self, others: Sequence[str]) -> str:
        """Every secret is in it, so that one inside another is not taken out of that."""
        secrets = sorted({*self._redactor.values, *others}, key=len, reverse=True)
        spelled = (rf"(?<![A-Za-z0-9]){re.escape(each)}(?![A-Za-z0-9])" for each in secrets)
        return "|".join((INPUT_NAME.pattern, *spelled))

    def _secrets_in(self, words: str) -> Iterator[tuple[str, str]]:
        """Those that are no input, in the order of the words, each with the redactor's name for it."""
        redactor, given = self._redactor, {each.value.strip() for each in self._inputs}
        alike = redactor.likenesses(words)
        for found in re.finditer(self._pattern(alike), words):
            if found[0] not in given and (found[0] in redactor.values or found[0] in alike):
                if INPUT_NAME.fullmatch(usual := redactor.apply(Text(found[0])).value):
                    yield found[0], usual

    def told(self, words: str) -> str:
        """The user's words as the model gets them."""
        if not self._renamed:
            return self._redactor.text(words)
        marks = {secret: chr(_FIRST_MARK + at) for at, secret in enumerate(self._renamed)}
        marked = re.sub(self._pattern(list(marks)), lambda found: marks.get(found[0], found[0]), words)
        return self._redactor.text(marked).translate(
            {ord(marks[each]): self._renamed[each] for each in marks}
        )

    def real(self, told: str) -> Text:
        """The user's words are a template, in which a brace is doubled. Text from a screen is none."""
        inputs = [*self._inputs, *(Input(name[1:-1], secret) for secret, name in self.names.items())]
        if INPUT_NAME.fullmatch(told) or any(told in words for words in self._said):
            text = text_of(told, inputs)
            return text if any(each.name == text.input for each in self._inputs) else Text(text.value)
        values = {each.name: each.value for each in inputs}
        return Text(INPUT_NAME.sub(lambda name: values.get(name[1], name[0]), told))
