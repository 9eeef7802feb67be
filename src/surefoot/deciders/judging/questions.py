"""Answers to noul, choice and score questions in System One's format. The numbers are not calibrated."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import Any

from surefoot.deciders.judging.models import Models
from surefoot.deciders.judging.sense import WORDS
from surefoot.language import tone
from surefoot.language.meaning import coverage, identifier_words
from surefoot.language.text import fold, tokens

_PASSAGE_TOKENS = 60
_MOST_PASSAGES = 3
_MOST_ENTAILED_OPTIONS = 12
_SHARPNESS = 6.0
_NONE_OF_THEM = 0.2  # the fit that an option must beat to be likelier than "none"


class Answerer(Models):
    def answer(self, state: object, question: Mapping[str, Any]) -> dict[str, Any]:
        facts = list(_facts(state))
        asked = _as_text(question.get("instructions"))
        criteria = question.get("criteria")
        if question["type"] == "noul":
            wanted = _as_text((criteria or {}).get("true"))
            claims = filter(None, (_as_statement(asked), wanted))
            return {
                "type": "noul",
                "noul": round(max((self._support(facts, each) for each in claims), default=0), 2),
            }
        if question["type"] == "choice":
            return self._choice(facts, asked, criteria or {})
        return self._score(facts, asked, criteria or [])

    def _choice(
        self, facts: list[tuple[str, str]], asked: str, options: Mapping[str, object]
    ) -> dict[str, Any]:
        named = dict(facts)
        if any(name in named for name in options):
            asked = WORDS.drop("which_one", fold(asked))
            # The options are parts of the state, so the question is about them and not about the rest.
            fits = self._closeness(
                asked, [f"{named.get(name, '')} {_as_text(options[name])}" for name in options]
            )
        else:
            fits = self._fits(
                facts, asked, [_as_text(text) or identifier_words(name) for name, text in options.items()]
            )
        fits = [
            _NONE_OF_THEM if WORDS.fits("no_option", name) else fit
            for name, fit in zip(options, fits, strict=True)
        ]
        shares = dict(zip(options, _shares(fits), strict=True))
        best = max(shares, key=shares.__getitem__)
        chance = 1 / len(shares)
        return {
            "type": "choice",
            "choice": best,
            "confidence": round((shares[best] - chance) / (1 - chance), 2) if chance < 1 else 1.0,
            "probabilities": {name: round(share, 2) for name, share in shares.items()},
        }

    def _score(self, facts: list[tuple[str, str]], asked: str, levels: Sequence[object]) -> dict[str, Any]:
        shares = _shares(self._fits(facts, asked, list(map(_as_text, levels))))
        mode, middle = shares.index(max(shares)), (len(shares) - 1) / 2
        spread = sum(share * abs(level - mode) for level, share in enumerate(shares))
        even_spread = sum(abs(level - middle) for level in range(len(shares))) / len(shares)
        return {
            "type": "score",
            "score": round(sum(level * share for level, share in enumerate(shares)), 2),
            "confidence": round(max(0.0, 1 - spread / even_spread), 2) if even_spread else 1.0,
            "probabilities": {str(level): round(share, 2) for level, share in enumerate(shares)},
            "legend": {str(level): text for level, text in enumerate(levels)},
        }

    def _fits(self, facts: list[tuple[str, str]], asked: str, options: list[str]) -> list[float]:
        """How well each option describes the state: by closeness, and for the closest also by entailment."""
        close = self._closeness(" ".join(self._passages(facts, f"{asked} {' '.join(options)}")), options)
        least = sorted(close, reverse=True)[:_MOST_ENTAILED_OPTIONS][-1]
        budget = iter(range(_MOST_ENTAILED_OPTIONS))
        return [
            fit / 2 + (self._support(facts, option) if fit >= least and next(budget, None) is not None else 0)
            for option, fit in zip(options, close, strict=True)
        ]

    def _closeness(self, query: str, texts: list[str]) -> list[float]:
        shared = [coverage(text, query) for text in texts]
        similar = self.similarities(query, texts) or shared
        return [cosine + share / 4 for share, cosine in zip(shared, similar, strict=True)]

    def _support(self, facts: list[tuple[str, str]], claim: str) -> float:
        return max((self._implies(each, claim) for each in self._passages(facts, claim)), default=0.0)

    def _implies(self, passage: str, claim: str) -> float:
        probability = self.entailment(passage, claim)
        if probability is not None:
            return probability
        agrees = tone.has_negation(passage) == tone.has_negation(claim)
        return 0.8 * coverage(claim, passage) ** 2 * agrees

    @staticmethod
    def _passages(facts: list[tuple[str, str]], about: str) -> list[str]:
        """The state in pieces that the model can read whole, the most relevant first."""
        passages = [""]
        for key, value in facts:
            for sentence in tone.sentences(f"{identifier_words(key)}: {value}" if key else value):
                if len(tokens(passages[-1])) + len(tokens(sentence)) > _PASSAGE_TOKENS:
                    passages.append("")
                passages[-1] += f"{sentence.rstrip('.。')}. "
        return sorted(filter(None, passages), key=lambda each: -coverage(about, each))[:_MOST_PASSAGES]


def _facts(state: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value of the state, with the key that it stands under."""
    if isinstance(state, Mapping):
        for name, value in state.items():
            is_record = isinstance(value, Mapping) and all(isinstance(each, str) for each in value.values())
            if is_record and any(character.isdigit() for character in name):
                yield name, " ".join(value.values())
            else:
                yield from _facts(value, name)
    elif isinstance(state, list):
        for value in state:
            yield from _facts(value, key)
        if not state:
            yield key, "[]"
    else:
        yield key, state if isinstance(state, str) else json.dumps(state)


def _as_text(value: object) -> str:
    return "" if value is None else " ".join(text for _, text in _facts(value))


def _as_statement(question: str) -> str:
    """ "Is the cart empty?" as "the cart is empty", since the model judges statements."""
    text = WORDS.drop("question_frame", fold(question))
    caught = next(WORDS.readings("inverted", text), None)
    return " ".join(caught.get(part, [""])[0] for part in ("subject", "verb", "rest")) if caught else text


def _shares(fits: list[float]) -> list[float]:
    weights = [exp(_SHARPNESS * fit) for fit in fits]
    return [weight / sum(weights) for weight in weights]
