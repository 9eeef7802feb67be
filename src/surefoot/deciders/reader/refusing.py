"""Whether the model's readings of an instruction are sure enough to act on, and if not, why."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.deciders.reader.acts import Act, Reading, Span
from surefoot.language.quoting import quotations
from surefoot.language.tone import has_negation

_DOUBT = 0.2  # with this share on readings that cannot be honoured, nothing is done
_LEAST_SHARE = 0.05
# What the readings that can be carried out must add up to. Each further act spreads the probability thinner.
_ENOUGH, _FOR_EACH_ACT, _AT_LEAST = 0.45, 0.75, 0.15
_SURE_OF_NO_RECORD = 0.7
_RIVAL = 0.35  # a rival reading with this share of the chosen one's probability leaves it in doubt
_OPPOSITES = (("on", "off"), ("tick", "untick"), ("put_in", "take_out"), ("sort_up", "sort_down"))
_WRITING = ("create", "set", "type", "append", "replace")
_UNDOING = ("off", "take_out", "untick", "dismiss", "clear", "command", "expect", "wait")


def sound(readings: Sequence[Reading]) -> list[Reading]:
    """Those that could be carried out, and are not far-fetched."""
    least = _LEAST_SHARE * sum(each.probability for each in readings)
    usable = (each for each in readings if each.acts and not each.refused and each.probability >= least)
    return [each for each in usable if not any(map(_is_cut_badly, each.acts))]


def _is_cut_badly(act: Act) -> bool:
    """A value that begins with a quotation ends with it, and has both of a pair of brackets or neither."""
    values = [each.text for each in act.all("n", "v") if not (each.quoted or each.text.startswith("{"))]
    runs_on = any(text.startswith(first) for text in values for first in quotations(text)[:1])
    return runs_on or any(len(text) > 1 and text.count("(") != text.count(")") for text in values)


def certainty(act: Act, readings: Sequence[Reading]) -> float:
    """The probability that there is an act of this type on this record."""

    def agrees(other: Act) -> bool:
        return other.type == act.type and other.all("r") == act.all("r")

    return sum(each.probability for each in readings if any(map(agrees, each.acts)))


def refusal(text: str, readings: Sequence[Reading], chosen: Reading | None) -> str:
    """Empty if the chosen reading may be carried out."""
    barred = [each for each in readings if any(span.role == "x" for span in each.refused)]
    if barred and sum(each.probability for each in barred) >= _DOUBT * sum(
        each.probability for each in readings
    ):
        cause = "a condition, an exception, a question or a value to be worked out"
        return f"The keyless reader cannot honour {_words(barred[0])}, which it takes for {cause}."
    if readings[0].refused and (chosen is None or chosen.probability < readings[0].probability / 2):
        return f"The keyless reader cannot place {_words(readings[0])}."
    enough = max(_ENOUGH * _FOR_EACH_ACT ** (len(chosen.acts) - 1), _AT_LEAST) if chosen else 0.0
    if chosen is None or sum(each.probability for each in readings if not each.refused) < enough:
        return f"The keyless reader is not sure what `{text}` asks for."
    if any(_is_two_way(act, readings) for act in chosen.acts):
        return f"The keyless reader is not sure which way round `{text}` is meant."
    values = (span for act in chosen.acts for span in act.all("n", "v") if act.type in _WRITING)
    if vague := next((each for each in values if _may_run_over(each, readings)), None):
        return f"The keyless reader is not sure that all of `{vague.text}` is the value; put it in quotes."
    verbs = (span for act in chosen.acts if act.type not in _UNDOING for span in act.all("a"))
    if denied := next((each for each in verbs if has_negation(each.text)), None):
        return f"The keyless reader cannot honour `{denied.text}`, which says what is not to be."
    # If the words that seem a remark name the record after all, the goal would go to whichever one is open.
    unaimed = (act for act in chosen.acts if act.type in ("set", "command") and not act.first("r", "o"))
    if chosen.remarks and any(certainty(act, readings) < _SURE_OF_NO_RECORD for act in unaimed):
        return f"The keyless reader is not sure that `{chosen.remarks[0].text}` is only a remark."
    return ""


def _is_two_way(act: Act, readings: Sequence[Reading]) -> bool:
    """The screen would bear out the opposite just as well."""
    opposite = next((pair[1 - pair.index(act.type)] for pair in _OPPOSITES if act.type in pair), "")

    def share(kind: str) -> float:
        alike = (
            each
            for each in readings
            if any(other.type == kind and set(other.spans) & set(act.spans) for other in each.acts)
        )
        return sum(each.probability for each in alike)

    return share(opposite) > _RIVAL * share(act.type)


def _may_run_over(value: Span, readings: Sequence[Reading]) -> bool:
    """Whatever is typed would be saved, so nothing but the reading can tell where a bare value ends."""
    if value.quoted or " " not in value.text:
        return False

    def share(*, whole: bool) -> float:
        def fits(span: Span) -> bool:
            is_within = value.start <= span.start and span.end <= value.end
            return is_within and (span.text == value.text) == whole

        return sum(
            each.probability
            for each in readings
            if any(fits(span) for act in each.acts for span in act.all("n", "v"))
        )

    return share(whole=False) > _RIVAL * share(whole=True) or (value.role == "n" and "(" in value.text)


def _words(reading: Reading) -> str:
    return ", ".join(f"`{span.text}`" for span in reading.refused)
