"""What an app's question or message is about: the record that was acted on, another, or more than one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.records import topic
from surefoot.language.lexicon import mentions, starts_with, up_to
from surefoot.language.meaning import term_list, terms
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import contains, has_han, spaced, tokens
from surefoot.screens.forms import question_in
from surefoot.screens.labels import listed_terms
from surefoot.screens.names import name_key
from surefoot.screens.rows import in_menu, own_names, rows_of

_CLAUSE_END = re.compile(r"[.,:;!?](?:\s|$)|[，。：；！？()（）\n]")
_DESTROYING = frozenset({"#delete", "#clear"})


def asks_about_another(shown: Sequence[Element], attempt: Attempt) -> bool:
    """Whether the confirmation that these elements make up goes beyond the record that was acted on."""
    question, record = question_in(shown), attempt.words("r")
    if question and _names_another(question.name, attempt):
        return True
    if not record:
        return False
    verb = terms(attempt.words("c"))
    deeds = _DESTROYING | (verb if len(verb) == 1 else frozenset())
    lines = [each for each in shown if each.role in TEXT_ROLES and not in_menu(each)]
    is_named = any(contains(each.name, record) for each in lines)
    for line in (each.name for each in lines if not attempt.is_listed(each)):
        for deed, thing in _objects(line, deeds):
            if _is_many(thing, attempt, is_named) or _is_longer_name(thing, line, attempt):
                return True
            if not is_named and deed in _DESTROYING and _is_something_else(thing, attempt):
                return True
    return False


def tells_of_another(message: str, attempt: Attempt) -> bool:
    """Whether it names another record of the list, and the goal's own at most as a part of that name."""
    record, screen = attempt.words("r"), attempt.screen
    names = (name for row in rows_of(screen) for name in own_names(row, screen)) if record else ()
    said = " , ".join([attempt.text, *(move.action.text.value for move in attempt.moves if move.action.text)])
    for name in (each for each in names if contains(message, each) and _is_anothers(each, attempt)):
        is_ours_too = contains(spaced(message).replace(spaced(name), " "), record)
        if not (is_ours_too or contains(said, name) or all(each[0] == "#" for each in terms(name))):
            return True
    return False


def _own_words(attempt: Attempt) -> list[str]:
    """The record's name, the cells of its row, and the labels of what was pressed."""
    pressed = (move.action.target.name for move in attempt.moves if move.action.target)
    cells = (cell for move in attempt.moves for cell in move.context.split(" | "))
    return [each for each in (*cells, *pressed, attempt.words("r")) if name_key(each)]


def _is_anothers(name: str, attempt: Attempt) -> bool:
    """A row's "Delete" or "User" is in every question."""
    is_common = len(terms(name)) == 1 and terms(name) <= listed_terms("acts") | listed_terms("kind")
    return len(name) > 2 and not is_common and name_key(name) not in map(name_key, _own_words(attempt))


def _names_another(question: str, attempt: Attempt) -> bool:
    """It quotes a name, or has that of a row behind it, which is not of the record that was acted on."""
    if (quoted := quotations(question)) and attempt.act.first("r"):
        # An app may put the kind or a number before the name, but "Blue Mug XL" is not "Blue Mug".
        ours = tuple(map(name_key, _own_words(attempt)))
        return not any(name_key(unquote(each)).endswith(ours) for each in quoted)
    # A modal dialog covers the rows, so they are not in sight.
    listed = (each for each in attempt.screen.elements if each.group("row") and not each.group("dialog"))
    others = (each.name for each in listed if each.role in ("text", "link", "heading") and not in_menu(each))
    return any(contains(question, each) and _is_anothers(each, attempt) for each in others)


def _objects(line: str, deeds: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each clause's deed, and what that is done to: the words after it, or before it in the passive."""
    for words in map(tokens, _CLAUSE_END.split(line)):
        for at, word in enumerate(words):
            end = at + 1 + has_han(word)  # a Chinese verb has two characters
            deed = min(terms(" ".join(words[at:end])) & deeds, default="")
            before, after = " ".join(words[:at]), " ".join(words[end:])
            is_noun = words[:at][-1:] == ("the",)
            begins_later = has_han(word) and not deeds.isdisjoint(terms(" ".join(words[at + 1 : end])))
            if deed and not (is_noun or begins_later):
                is_passive = mentions(" ".join(words[:at][-3:]), "labels", "passive")
                yield deed, up_to(before if is_passive else after, "labels", "after_object")
                break


def _kinds(attempt: Attempt) -> frozenset[str]:
    """What the goal, the pressed controls and the list call such a record."""
    targets = [move.action.target for move in attempt.moves if move.action.target]
    lists = [group.name for each in targets if (group := each.group("list")) and group.name]
    headings = (each.name for each in attempt.screen.elements if each.role == "heading" and not each.groups)
    return terms(" , ".join([attempt.words("k"), *(each.name for each in targets), *(lists or headings)]))


def _is_many(thing: str, attempt: Attempt, is_named: bool) -> bool:
    """ "All environments" and "3 items" are. "All its comments" only go with the record."""
    said, own = term_list(thing), terms(" , ".join(_own_words(attempt)))
    if not said or mentions(thing, "labels", "belonging"):
        return False
    is_count = said[0].isdecimal() and int(said[0]) > 1 and said[0] not in own
    if not (is_count or said[0] == "#all") or said[0] in terms(attempt.text):
        return False
    counted = {each for each in said[1:] if not each.isdecimal()} - listed_terms("idle")
    return bool(counted & _kinds(attempt)) or (not is_named and counted <= listed_terms("any_kind"))


def _is_longer_name(thing: str, line: str, attempt: Attempt) -> bool:
    """The name goes on inside its quotation, or with a word that is written as no ordinary one is."""
    record = attempt.words("r")
    if any(contains(each, record) for each in quotations(line)):
        return _names_another(line, attempt)
    rest = spaced(thing).partition(spaced(record))[2]
    word = next(iter(rest.split()), "")
    if has_han(word):  # with no capitals to go by, any word that is not known may be more of the name
        following = term_list(rest)[:1]
        return any(each[0] == word and each not in _expected(attempt) for each in following)
    return bool(word) and not (word.isalpha() and word in line) and not terms(word) <= _expected(attempt)


def _is_something_else(thing: str, attempt: Attempt) -> bool:
    """What holds the record, as "this project" does, or words that nothing about the record explains."""
    said = terms(" ".join(word for word in thing.split() if not word.endswith("ly")))
    if not (said - _kinds(attempt)).isdisjoint(listed_terms("holder")):
        return True
    points_at_it = starts_with(thing, "labels", "pointing") or mentions(thing, "labels", "belonging")
    return not (points_at_it or "#all" in said or said <= _expected(attempt))


def _expected(attempt: Attempt) -> frozenset[str]:
    """The words that a question about this record may use for it."""
    around = [each for each in attempt.screen.elements if not (each.group("dialog") or in_menu(each))]
    headers = [each.description for each in around if each.group("row")]
    labels = [each.name for each in around if each.is_control and not each.group("row")]
    # A page of its own holds the question itself, which explains nothing.
    page = [] if attempt.last and attempt.last.change.navigated else [*headers, *labels]
    topics = [each for each in topic(attempt) if terms(each).isdisjoint(_DESTROYING)]
    general = listed_terms("kind") | listed_terms("any_kind") | listed_terms("idle") | {"1"}
    return general | _kinds(attempt) | terms(" , ".join([attempt.text, *_own_words(attempt), *topics, *page]))
