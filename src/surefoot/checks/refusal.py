"""Whether the app said no to an action. This gives FAIL, so mere talk of errors must not count."""

from __future__ import annotations

from surefoot.checks.criteria import read_criterion
from surefoot.checks.criteria.parts import Explained, Joined, Part, Presence
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.view import page_of, record_of
from surefoot.core.action import Move, Verb
from surefoot.core.screen import MESSAGE_ROLES, TEXT_ROLES, Element, Screen
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold
from surefoot.screens.forms import question_in

_ANSWERED = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.PRESS, Verb.TOGGLE, Verb.SELECT, Verb.UPLOAD, Verb.DRAG)
_FEW_LINES = 6  # an answer is short; more new text than this is content
_LONGEST_ANSWER = 300


def find_refusal(move: Move, screen: Screen) -> Element | None:
    lines = [each for each in _newly_shown(move, screen) if each.role in TEXT_ROLES and each.name]
    lines = [line for line in lines if record_of(line) is None]
    if move.change.navigated and (screen.status or 0) >= 400:
        refusing = (line for line in lines if tone.is_refusal(line.name))
        return next(refusing, Element("", "text", f"HTTP status {screen.status}"))
    invalid = _newly_invalid(move, screen)
    if move.action.verb is Verb.TYPE:
        # A form complains of its other fields for as long as it is half filled in.
        is_own = move.action.target and any(field.ref == move.action.target.ref for field in invalid)
        return next((line for line in lines if tone.is_refusal(line.name)), None) if is_own else None
    if move.action.verb not in _ANSWERED:
        return None
    if not _commits(move):
        return _refusal_of_a_visit(move, lines)
    if any(tone.is_success(line.name) for line in lines if line.role in MESSAGE_ROLES) and not invalid:
        return None
    return _refusal_of_a_commit(move, screen, lines, invalid)


def _newly_shown(move: Move, screen: Screen) -> list[Element]:
    changed = [
        after
        for before, after in move.change.altered
        if before.name != after.name or "hidden" in before.states
    ]
    current = (screen.by_ref.get(element.ref) for element in (*move.change.appeared, *changed))
    return [each for each in current if each and each.in_sight and "ticking" not in each.states]


def _newly_invalid(move: Move, screen: Screen) -> list[Element]:
    turned = [after for before, after in move.change.altered if "invalid" not in before.states]
    # A form that has only just opened may mark its empty fields.
    reloaded = move.change.appeared if any(each.takes_text for each in move.change.vanished) else ()
    return [
        each
        for each in (*turned, *reloaded)
        if "invalid" in each.states and each.ref in screen.by_ref and each.in_sight
    ]


def _commits(move: Move) -> bool:
    """Whether the action asked the app to do something, and not just to show something."""
    target = move.action.target
    if target is None:
        return move.action.key == "Enter"
    if target.role in ("tab", "treeitem") or "collapsed" in target.states:
        return False
    if target.role == "searchbox" or terms(target.name) & {"#search", "#open", "#help", "#details"}:
        return False
    return target.role != "link" or not move.change.navigated


def _refusal_of_a_visit(move: Move, lines: list[Element]) -> Element | None:
    label = move.action.target.name if move.action.target else ""
    before = {element.name for element in move.change.vanished}
    for line in lines:
        if line.name in before or contains(line.name, label) or tone.is_empty_result(line.name):
            continue
        if line.role == "alert" and tone.is_refusal(line.name) and len(lines) <= _FEW_LINES:
            return line
        if tone.is_denial(line.name) and (line.role == "alert" or len(lines) <= _FEW_LINES // 2):
            return line
    return None


def _refusal_of_a_commit(
    move: Move, screen: Screen, lines: list[Element], invalid: list[Element]
) -> Element | None:
    target = move.action.target
    before = {element.name for element in move.change.vanished}
    sent = [each.value for each in move.change.replaced if each.value]
    stays = not move.change.navigated or page_of(move.url) == page_of(screen.url)
    # The same error again comes with the same form again; a banner stands on every page.
    repeats = stays and (not move.change.navigated or _has_form_again(target, screen))
    new = [line for line in lines if line.name not in before]
    asks = any(tone.is_pending(line.name) or _offers_to_replace(line) for line in new)
    opens_form = not move.change.navigated and any(each.takes_text for each in move.change.appeared)
    for line in sorted(lines, key=lambda line: line.role != "alert"):
        if line.name in before and not (
            repeats and line.role == "alert" and (invalid or _is_about_input(line))
        ):
            continue
        if _is_no_complaint(line) or _is_users_own(line, sent):
            continue
        if line.role == "alert" and not asks and stays and not opens_form and tone.is_trouble(line.name):
            return line
        is_answer = line.role in MESSAGE_ROLES or (len(new) <= _FEW_LINES and not asks and not opens_form)
        if is_answer and len(line.name) <= _LONGEST_ANSWER and tone.is_refusal(line.name):
            return line
    sends = move.action.key == "Enter" or (target is not None and target.role == "button")
    return invalid[0] if invalid and stays and sends else None


def _is_no_complaint(line: Element) -> bool:
    """ "No results" is an answer; the alert "No account found with that email" is a refusal."""
    refuses = line.role == "alert" and tone.is_refusal(line.name)
    return tone.is_success(line.name) or (tone.is_empty_result(line.name) and not refuses)


def _offers_to_replace(line: Element) -> bool:
    """ "That file already exists. Replace it?" refuses nothing."""
    return question_in([line]) is not None and mentions(line.name, "guard", "delete")


def _has_form_again(target: Element | None, screen: Screen) -> bool:
    return target is not None and any(
        each.name == target.name and each.role == target.role and each.group("form")
        for each in screen.controls
    )


def _is_about_input(line: Element) -> bool:
    return line.group("form") is not None or GRAMMAR.search("about_input", fold(line.name))


def _is_users_own(line: Element, sent: list[str]) -> bool:
    """A comment that says "Login failed" is not the app's refusal."""
    return line.role != "alert" and any(contains(line.name, text) and tone.is_refusal(text) for text in sent)


def asks_for_refusal(criterion: str) -> bool:
    """Whether the criterion wants an error or a rejection to be seen."""
    return _asks(read_criterion(criterion))


def _asks(part: Part) -> bool:
    if isinstance(part, Joined):
        return any(map(_asks, part.parts))
    if isinstance(part, Explained):
        return _asks(part.statement) or _asks(part.explanation)
    presences = [reading for reading in part.readings if isinstance(reading, Presence)]
    if any(each.negated and (each.thing.kind == "error" or each.thing.quoted) for each in presences):
        return False
    if any(tone.is_refusal(text) or tone.is_rule(text) for text in part.quotations) or tone.is_refusal(
        part.text
    ):
        return True
    own = fold(part.text)
    for quotation in part.quotations:
        own = own.replace(fold(quotation), "")
    if GRAMMAR.search("inability", own):
        return True
    return GRAMMAR.search("refusal_word", own) and not GRAMMAR.search("negative", own)
