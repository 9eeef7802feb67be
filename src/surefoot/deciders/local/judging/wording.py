"""Whether a line says what the claim says, as far as words and a vocabulary can tell."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise

from surefoot.core.screen import MESSAGE_ROLES, Element
from surefoot.deciders.local.judging.lines import Line, Page
from surefoot.deciders.local.judging.sense import WORDS, Mood
from surefoot.language import tone
from surefoot.language.criteria.things import GRAMMAR
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list, terms
from surefoot.language.text import contains, same, spaced

_NO_SUBJECT = frozenset({"#success", "#open", "#page", "#error"})


@cache
def _equivalents(key: str) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    pairs = (entry.split(" => ") for entry in word_lists("claims")[key])
    return [(_whole(claimed), _whole(said)) for claimed, said in pairs]


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])")


def says(page: Page, line: Line) -> bool:
    mood = page.sense.mood
    if mood is Mood.DONE:
        return line.mood is Mood.DONE and _same_deed(page, line) and _same_subject(page, line)
    if mood is Mood.REFUSED:
        return _same_refusal(page, line)
    if mood is Mood.EMPTY:
        return _same_emptiness(page, line)
    return _restates(page, line)


def does_another_deed(page: Page, line: Line) -> bool:
    """ "Order cancelled" is good news about the order, and not that it was placed."""
    return line.mood is Mood.DONE and bool(_deeds(line.text)) and not _same_deed(page, line)


def _deeds(text: str) -> frozenset[str]:
    """What was done, less the words that say only that it went well."""
    deeds = (deed for deed in tone.deeds(text) if not WORDS.fits("went_well", deed))
    return frozenset(term for deed in deeds for term in terms(deed))


def _same_deed(page: Page, line: Line) -> bool:
    claim = page.sense.text
    claimed, said = _deeds(claim), _deeds(line.text)
    alike: set[str] = set()
    for ours, theirs in _equivalents("same_deed"):
        if any(terms(deed) <= terms(ours.pattern) for deed in tone.deeds(claim)) or ours.search(claim):
            alike |= (
                terms(theirs.pattern) if theirs.search(line.text) or said & terms(theirs.pattern) else set()
            )
    if not said <= terms(claim) | alike:
        return False
    if claimed:
        return claimed <= terms(line.text) or bool(alike)
    return bool(said or alike) or WORDS.search("went_well", line.text)


def _subject(text: str) -> frozenset[str]:
    for deed in tone.deeds(text):
        text = text.replace(deed, " ")
    return terms(WORDS.drop("went_well", text)) - _NO_SUBJECT


def _same_subject(page: Page, line: Line) -> bool:
    sense = page.sense
    wanted = _subject(WORDS.drop("anything", sense.text)) - terms(" ".join(sense.names))
    said = terms(line.text)
    if names_another_thing(page, line):
        return False
    if wanted and wanted <= said:
        return True
    others = {term for term in _subject(WORDS.drop("anything", line.text)) if term.startswith("#")} - terms(
        sense.text
    )
    is_news = (
        line.element.role in MESSAGE_ROLES or line.element.ref in page.fresh or line.element.role == "heading"
    )
    if not wanted:
        return is_news or bool(sense.names) or terms(sense.text) <= said
    return is_news and not others and wanted <= said | terms(page.topic) and not _has_other_noun(page, line)


def _has_other_noun(page: Page, line: Line) -> bool:
    """Whether the sentence opens with a noun that the claim lacks, as in "Avatar updated"."""
    opening = re.split(r'[,"]', line.text)[0]
    unknown = _subject(WORDS.drop("anything", opening)) - terms(page.sense.text)
    return any(term.isalpha() for term in unknown)


def names_another_thing(page: Page, line: Line) -> bool:
    """ "Payment method saved" is not about the payment."""
    wanted, deeds = terms(page.sense.text), terms(" ".join(tone.deeds(line.text)))
    words = spaced(line.text)
    for match in WORDS.any("other_thing").finditer(line.text):
        before = term_list(line.text[: match.start()])[-1:]
        if wanted.issuperset(before) and before and not terms(match[0]) <= wanted:
            return True
    return any(
        first in wanted - deeds - _NO_SUBJECT
        and second.startswith("#")
        and second not in wanted | deeds | _NO_SUBJECT | {"#complete", "#confirm", "#details"}
        and any(term_list(f"{a} {b}") == (first, second) for a, b in pairwise(words.split()))
        for first, second in pairwise(term_list(line.text))
    )


def _same_refusal(page: Page, line: Line) -> bool:
    claim = page.sense.text
    pairs = _equivalents("same_complaint")
    half = len(word_lists("claims", "en")["same_complaint"])
    for at, (ours, _) in enumerate(pairs):
        if ours.search(WORDS.drop("refusing", claim)):
            # The lists of both languages are in the same order.
            if not any(theirs.search(line.text) for _, theirs in pairs[at % half :: half]):
                return False
            claim = ours.sub(" ", claim)
    wanted = (
        terms(WORDS.drop("anything", WORDS.drop("refusing", claim)))
        - _NO_SUBJECT
        - {"#field", "field", "attempt"}
    )
    said = terms(f"{line.text} {_field_by(page, line.element)}")
    if "#username" in said:
        said |= {"#name", "#user"}
    if claim != page.sense.text or not WORDS.search("failed", claim):
        return (
            wanted <= said
            and (claim != page.sense.text or bool(wanted) or line.element.role == "alert")
            and _keeps_reason(page, line)
        )
    return (wanted <= said | terms(page.topic) and line.element.role in MESSAGE_ROLES) or (
        bool(wanted) and wanted <= said
    )


def _keeps_reason(page: Page, line: Line) -> bool:
    return (
        tone.has_negation(line.text)
        or not tone.has_negation(WORDS.drop("refusing", page.sense.text))
        or any(ours.search(page.sense.text) for ours, _ in _equivalents("same_complaint"))
    )


def _field_by(page: Page, line: Element) -> str:
    """The name of the invalid field that a complaint stands next to."""
    elements = page.claim.screen.elements
    at = elements.index(line)
    near = (each for each in elements[max(0, at - 2) : at + 3] if "invalid" in each.states)
    return " ".join(field.name for field in near)


def _same_emptiness(page: Page, line: Line) -> bool:
    def topic(text: str) -> frozenset[str]:
        for key in ("emptiness_word", "generic_word", "count_padding"):
            text = GRAMMAR.drop(key, text)
        return terms(text) - {"0", "#list", "#search", "#open", "#page", "#previous", "#table"}

    wanted, said = topic(page.sense.text), topic(line.text)
    if wanted:
        return wanted <= said or (not said and wanted <= terms(page.topic) and not _has_rows(page))
    return not _has_rows(page) and (
        not said or said <= terms(page.topic) or tone.is_echo(line.text, line.text.split()[-1])
    )


def _has_rows(page: Page) -> bool:
    return any(
        each.role == "text"
        and each.group("row")
        and not each.group("nav")
        and not tone.is_empty_result(each.name)
        for each in page.claim.evidence
    )


def _restates(page: Page, line: Line) -> bool:
    """The same terms in the same order, in a line that asserts something."""
    claim = page.sense.text
    wanted, said = term_list(claim), term_list(line.text)
    if len(wanted) < 2 and not same(claim, line.text):
        return False
    if (state := WORDS.any("unknown_state").search(claim)) and not spaced(line.text).endswith(
        spaced(state[0])
    ):
        return False
    asserts = (
        WORDS.search("copula", line.text)
        or line.element.role in MESSAGE_ROLES
        or not WORDS.search("copula", claim)
    )
    remaining = iter(said)
    in_order = all(term in remaining for term in wanted)
    if page.sense.mood is Mood.DENIED and not _denies_the_same(claim, line.text):
        return False
    return (
        bool(wanted)
        and in_order
        and (asserts or said == wanted)
        and len(said) <= len(wanted) + 3
        and not tone.is_rule(line.text)
    )


def _denies_the_same(claim: str, text: str) -> bool:
    return any(tone.is_negated(claim, word) and tone.is_negated(text, word) for word in spaced(claim).split())


def row_that_says(page: Page) -> Element | None:
    """ "Order 1001 is shipped": the one row with that name has a cell that is the rest of the claim."""
    sense = page.sense
    keys = sense.names or tuple(re.findall(r"\d+", sense.text))
    if not keys or sense.mood not in (Mood.PLAIN, Mood.DONE, Mood.PENDING):
        return None
    screen = page.claim.screen
    rows = {
        row for each in page.claim.evidence if (row := each.group("row")) and contains(each.name, keys[0])
    }
    if len(rows) != 1:
        return None
    cells = [
        each for each in screen.members(rows.pop()) if each.role in ("text", "status") or each.role == "link"
    ]
    wanted = terms(sense.text) - terms(" ".join(keys))
    if not all(any(contains(cell.name, key) for cell in cells) for key in keys):
        return None
    for cell in cells:
        own = terms(cell.name)
        is_label = cell.role != "link" and own and own <= wanted and term_list(sense.text)[-1] in own
        if (
            is_label
            and not tone.has_negation(cell.name)
            and wanted <= own | terms(f"{cell.description} {page.topic}")
        ):
            return cell
    return None
