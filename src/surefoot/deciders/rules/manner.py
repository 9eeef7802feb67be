"""How an instruction is put: as steps, in a sentence that a pattern reads, or freely."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.clauses import NAME_FIELD, TOPIC
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.literals import is_kind_word, is_of_another
from surefoot.deciders.rules.gist.orders import switching_in
from surefoot.deciders.rules.gist.words import Word, pieces_of, words_of
from surefoot.language.meaning import terms
from surefoot.language.phrasing import cuts_in, patterns_of, reading

# Only patterns read these.
STANDING_ALONE = ("expect", "sign_in", "fill")
# No name or value has words of these lists.
_OF_A_SENTENCE = ("stating", "wish", "then", "giving", "serving", "former", "trailing", "speaking")
_CHORES = ("save_as", "save", "open_file", "close_dialog", "menu_path", "sum", "read", "paste")
_LONGEST_GOAL = 3  # orders


def spells_out_steps(instruction: str, sentences: Sequence[Clause]) -> bool:
    """Whether it names operations, rather than an outcome."""
    said = [each for each in sentences if each.text and not each.negated]
    if any(each.verb for each in said) or cuts_in(instruction, TOPIC, "listing"):
        return True
    words = words_of(instruction)
    pieces = pieces_of(words)
    if len(said) > 1 and any(word.has("past_step") for word in words):
        if reading(instruction, TOPIC, "inverted"):  # "do B after you have ticked A"
            return True
    if any(word.has("press", "widget") and not word.has("edit", "command", "han") for word in words):
        return True
    if len(pieces) > 2 and _only_saves(pieces[-1]):
        return True
    if len(pieces) > _LONGEST_GOAL and not any(map(is_statement, pieces)):
        return not any(word.has("create", "new", "make") for word in pieces[0])  # with its many values
    return sum(not is_statement(words_of(each.text)) for each in said) > _LONGEST_GOAL


def _only_saves(piece: Sequence[Word]) -> bool:
    says_when = all(word.has("aside", "done") for word in piece[1:])
    return says_when and words_of(piece[0].text.lower())[0].has("saving", "agree")


def needs_gist(text: str, clauses: Sequence[Clause]) -> bool:
    """Patterns know nothing of remarks, and stretch their slots over what they do not know."""
    closes = len(clauses) > 1 and reading(clauses[-1].text, TOPIC, "closing") is not None
    orders = clauses[:-1] if closes else clauses
    if any(map(_has_reader_of_its_own, orders)):
        return False
    pieces = pieces_of(words_of(text))
    has_remark = len(pieces) > 1 and any(map(is_statement, pieces))
    repeats = len({(each.intent, each.record, each.assignments) for each in clauses if each.record}) < sum(
        bool(each.record) for each in clauses
    )
    return bool(pieces) and (has_remark or repeats or not all(map(is_plainly_read, orders)))


def is_preference(text: str) -> bool:
    """A wish about how the app behaves, which names no record: "let visitors comment"."""
    words = words_of(text)
    has_name = any(word.is_proper or word.has("quoted", "email", "url") for word in words)
    return not has_name and (any(word.has("preferring") for word in words) or bool(switching_in(text)))


def _has_reader_of_its_own(clause: Clause) -> bool:
    """ "Finish the course" and "save it as a.txt" are about no record."""
    aims = (("course", key) for key in patterns_of("course").keys("goal_"))
    lists = (*aims, *(("chores", key) for key in _CHORES))
    is_of_record = clause.intent not in ("do", "open", None) or bool(clause.assignments)
    is_of_record |= any(
        each.text.islower() and mark.has("becoming", "wish") and mark.has("mark")
        for each, mark in pairwise(words_of(clause.text))
    )
    return not is_of_record and any(reading(clause.text, topic, key) is not None for topic, key in lists)


def is_plainly_read(clause: Clause) -> bool:
    """Whether each of a pattern's slots holds a name or a value, and no more of the sentence."""
    has_fields = any(each.field for each in clause.assignments)
    match clause.intent:
        case "do" if clause.verb_words != "edit" and not any(
            word.has("command") for word in words_of(clause.verb_words)[:1]
        ):
            return False
        case "create" if clause.assignments and not has_fields and "://" not in clause.assignments[0].value:
            return False
        case "create" if any(word.has("current", "number") for word in words_of(clause.target)):
            return False
        case "attach" | "detach" if any(
            word.has("owning") and not word.has("han") for word in words_of(clause.destination)
        ):
            return False
        case "attach" if _is_all_of_a_kind(clause.destination):
            return False
        case "delete" if is_of_another(clause.record):
            return False
        case "edit" | "delete" if clause.record and not terms(clause.record):
            return False
    slots = (
        clause.record,
        clause.target,
        clause.destination,
        *(each for pair in clause.assignments for each in pair),
    )
    words = (word for slot in slots for word in words_of(slot.strip(NAME_FIELD)) if not word.is_literal)
    may_list_records = clause.intent in ("edit", "delete") and not has_fields
    spare = ("owning", "and") if may_list_records else ("owning",)
    return not any(word.has(*_OF_A_SENTENCE) and not word.has(*spare) for word in words)


def _is_all_of_a_kind(place: str) -> bool:
    """To add something to "the keywords" is to make one."""
    words = words_of(place)
    is_plural = bool(words) and is_kind_word(words[-1]) and words[-1].text.endswith("s")
    return is_plural and not any(word.is_proper for word in words)
