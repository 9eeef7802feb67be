"""Whether one record bears out a statement, however that is worded.

Every word must be a value or a label of the record, or only frame them, and each label must go with its own
value. A word that is neither ("will", "over", "before", another name) leaves the statement open.
"""

from __future__ import annotations

import re
from itertools import islice

from surefoot.checks.criteria.framing import Index, Words
from surefoot.checks.criteria.parts import Statement
from surefoot.checks.layout.records import Fact, Record, open_record, rows_as_records
from surefoot.checks.loose.record_reading import RecordReading
from surefoot.checks.loose.segmentation import segmentations
from surefoot.checks.matching import marked_words, signs_in
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View
from surefoot.language.text import fold

_MOST_WORDS = 60
_MOST_TRIED = 4  # each is weighed against every other row
_UNREAD_MARKS = re.compile("[<>≠≤≥~?]|!=")


def match_record(view: View, statement: Statement) -> Finding | None:
    """It can find that a statement holds, and never that it does not."""
    words = Words(statement)
    if len(words.words) > _MOST_WORDS or view.is_error_page:
        return None
    index, rows = Index(words), list(rows_as_records(view))

    def reading(record: Record) -> RecordReading | None:
        readings = (
            RecordReading(words, segments, record) for segments in segmentations(words, index, record)
        )
        return next((each for each in readings if each.is_sound() and _has_marks(statement, each)), None)

    for found in islice(filter(None, map(reading, (*rows, open_record(view)))), _MOST_TRIED):
        is_undisputed = all(found.agrees_with(reading(rival)) for rival in found.rivals(rows))
        if is_undisputed and (witness := found.witness(view)):
            said = ", ".join(f'"{text}"' for text in dict.fromkeys(map(_as_text, found.facts)))
            if not found.is_universal:
                return decided(True, f"{'A row' if found.record.is_row else 'The page'} has {said}.", witness)
            finding = view.by_absence(True, f"Every row has {said}.", any_page=True)
            return decided(True, finding.why, witness) if finding.holds else finding
    return None


def _as_text(fact: Fact) -> str:
    value = fact.value or ("yes" if fact.flag else "no")
    return f"{fact.label}: {value}" if fact.label else value


def unread_marks(text: str) -> set[str]:
    return signs_in(fold(text)) - {"#"} | set(_UNREAD_MARKS.findall(fold(text)))


def _has_marks(statement: Statement, reading: RecordReading) -> bool:
    """Signs are no part of a word, so they are accounted for apart."""
    shown = fold(" ".join(f"{each.label} {each.value}" for each in reading.facts))
    marks = unread_marks(statement.text)
    if marked_words(statement.text) != set().union(*(marked_words(each.value) for each in reading.facts)):
        return False
    return all(mark in shown for mark in marks) and signs_in(shown) & {"-", "−", "+", "✗", "✘"} <= marks
