"""What an app's question or message is about: the record that was acted on, another, or more than one."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.records import topic
from surefoot.language.lexicon import mentions, starts_with
from surefoot.language.meaning import term_list, terms
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import contains, fold, has_han, spaced
from surefoot.screens.confirmations import DESTROYING, objects
from surefoot.screens.forms import question_in
from surefoot.screens.labels import listed_terms
from surefoot.screens.names import name_key
from surefoot.screens.rows import in_menu, own_names, rows_of
from surefoot.screens.subjects import is_telling


def asks_about_another(shown: Sequence[Element], attempt: Attempt) -> bool:
    """Whether the confirmation that these elements make up goes beyond the record that was acted on."""
    question, record = question_in(shown), attempt.words("r")
    if question and _names_another(question.name, attempt):
        return True
    if not record:
        return False
    verb = terms(attempt.words("c"))
    deeds = DESTROYING | (verb if len(verb) == 1 else frozenset())
    lines = [each for each in shown if each.role in TEXT_ROLES and not in_menu(each)]
    is_named = any(contains(each.name, record) for each in lines)
    for line in (each.name for each in lines if not attempt.is_listed(each)):
        for deed, thing in objects(line, deeds):
            if _is_many(thing, attempt, is_named) or _is_longer_name(thing, line, attempt):
                return True
            if not is_named and deed in DESTROYING and _is_something_else(thing, attempt):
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
    return is_telling(name) and name_key(name) not in map(name_key, _own_words(attempt))


def _names_another(question: str, attempt: Attempt) -> bool:
    """It quotes a name, or has that of a row behind it, which is not of the record that was acted on."""
    if (quoted := quotations(question)) and attempt.act.first("r"):
        return not any(_is_ours(unquote(each), attempt) for each in quoted)
    # A modal dialog covers the rows, so they are not in sight.
    listed = (each for each in attempt.screen.elements if each.group("row") and not each.group("dialog"))
    others = (each.name for each in listed if each.role in ("text", "link", "heading") and not in_menu(each))
    return any(contains(question, each) and _is_anothers(each, attempt) for each in others)


def _is_ours(quoted: str, attempt: Attempt) -> bool:
    """An app may put the kind, a number or a path before the name, but "Old Mug" is not "Mug"."""
    name = fold(quoted)
    ends = (each for each in map(fold, _own_words(attempt)) if name.endswith(each))
    leads = (name.removesuffix(each) for each in ends)
    return name_key(name) in map(name_key, _own_words(attempt)) or any(
        lead.endswith((": ", "/", "- ", "> ", "] ", "| ")) or _is_explained(lead, attempt) for lead in leads
    )


def _is_explained(lead: str, attempt: Attempt) -> bool:
    is_apart = not lead[-1:].isalnum() or has_han(lead[-1:])
    expected = _expected(attempt) - (listed_terms("idle") if lead.isascii() else frozenset())
    return is_apart and {each for each in terms(lead) if not each.isdecimal()} <= expected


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
    lead, _, rest = spaced(thing).partition(spaced(record))
    last = "".join(lead.split()[-1:]) if contains(thing, record) else ""
    if last and not (last.isascii() and last in line) and not _is_explained(f"{lead} ", attempt):
        return True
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
    topics = [each for each in topic(attempt) if terms(each).isdisjoint(DESTROYING)]
    general = listed_terms("kind") | listed_terms("any_kind") | listed_terms("idle") | {"1"}
    return general | _kinds(attempt) | terms(" , ".join([attempt.text, *_own_words(attempt), *topics, *page]))
