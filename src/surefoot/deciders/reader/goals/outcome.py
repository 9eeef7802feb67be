"""What shows that a goal was reached. That something was clicked never does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from surefoot.checks import Scene
from surefoot.checks.outcomes import witnesses_of
from surefoot.checks.view import View
from surefoot.core.action import SENDING, Action, Move, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, FILL, OPERATE, WAITING
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Screen, fact
from surefoot.deciders.reader.attempt import Attempt, do
from surefoot.deciders.reader.goals.subjects import tells_of_another
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains
from surefoot.language.tone import is_refusal, is_success, sentences
from surefoot.screens.forms import label_terms, password_to_sign_in, question_in
from surefoot.screens.labels import listed_terms, names_state
from surefoot.screens.names import name_key
from surefoot.screens.rows import listed_titles, own_names
from surefoot.steps.scopes import rows_named
from surefoot.steps.signing_in import signed_in

CHANGING = ("create", "set", "on", "off", "command", "put_in", "take_out", "sign_in", "sign_out")
_FEW_LINES = 3  # more new text than this is a page's content, and no answer
_LONGEST_STATE = 30  # characters
_MOST_WAITS = 3
_SURE = 0.8


def conclude(attempt: Attempt, witness: Element | None = None) -> Decision:
    """There is nothing more to do. Whether it worked is for the screen to say."""
    witness = witness or witness_of(attempt)
    if witness is None and "loading" in attempt.screen.gaps and len(attempt.did(WAITING)) < _MOST_WAITS:
        return do(Action(Verb.WAIT, seconds=5.0), WAITING)
    return Decision(finished=True, reached=0.9 if witness else None, witness=witness)


def witness_of(attempt: Attempt) -> Element | None:
    """Among what the last action brought: the app's word, the new values, or the record's new state."""
    screen, kind = attempt.screen, attempt.act.type
    if kind == "sign_in":
        return signed_in(screen, attempt.moves)
    acted = [at for at, move in enumerate(attempt.moves) if move.action.verb is not Verb.WAIT]
    if kind == "open" and attempt.act.first("r") and attempt.did(ENTER) and attempt.last:
        return _page_of(attempt.words("r"), attempt) if attempt.last.change.navigated else None
    if kind not in CHANGING or not acted:
        return None
    answer = attempt.moves[acted[-1] :]
    if kind == "sign_out":
        offers = password_to_sign_in(screen) or any(
            mentions(each.name, "labels", "sign_in") for each in screen.usable
        )
        stays = any(mentions(each.name, "labels", "sign_out") for each in screen.controls)
        return fact("The app offers to sign in again") if offers and not stays else None
    before = _before(screen, answer)
    scene = Scene(screen, before, answer, attempt.situation.inputs, attempt.moves[: acted[-1]])
    news = witnesses_of(View(scene, screen, bool))
    if question_in(attempt.brought_by(answer)) or any(
        each.role == "alert" and is_refusal(each.name) for each in news
    ):
        return None
    if _is_still_listed(attempt):
        return None
    signs = _signs(attempt, answer[0], news)
    own = (
        each
        for each in signs
        if not each.ref or each.group("row") or not tells_of_another(each.name, attempt)
    )
    return next(own, None)


def _is_still_listed(attempt: Attempt) -> bool:
    """Whatever a message says, a record whose row stands as it did has not been deleted."""
    if attempt.act.type != "command" or "#delete" not in terms(attempt.words("c")):
        return False
    screen, rows = attempt.screen, rows_named(attempt.words("r"), attempt.screen)
    standing = (row for row in rows if all("struck" not in each.states for each in screen.members(row)))
    # A namesake in another list may stand there all along.
    before = _before(screen, attempt.moves[-1:])
    return len(rows) >= len(rows_named(attempt.words("r"), _uncovered(before))) and any(
        text == move.context for text in map(screen.text_of, standing) for move in attempt.moves
    )


def _uncovered(screen: Screen) -> Screen:
    return Screen(tuple(each._replace(states=each.states - {"covered"}) for each in screen.elements))


def _page_of(record: str, attempt: Attempt) -> Element | None:
    """The record's name on a page that lists no others."""
    screen = attempt.screen
    named = (
        each
        for each in screen.elements
        if each.in_sight and name_key(record) in (name_key(each.name), name_key(each.value or ""))
    )
    return next(
        (each for each in named if not attempt.is_listed(each) or not listed_titles(screen)[1:]), None
    )


def _before(screen: Screen, moves: tuple[Move, ...]) -> Screen:
    """The screen on which the first of these moves was made."""
    elements = dict(screen.by_ref)
    for change in (move.change for move in reversed(moves)):
        elements = (
            {ref: each for ref, each in elements.items() if ref not in {new.ref for new in change.appeared}}
            if change.appeared
            else elements
        )
        elements |= {each.ref: each for each in change.replaced}
    return replace(screen, elements=tuple(elements.values()), url=moves[0].url, theme="")


def _signs(attempt: Attempt, sent: Move, news: tuple[Element, ...]) -> Iterator[Element]:
    act, screen, target = attempt.act, attempt.screen, sent.action.target
    lines = [each for each in news if each.ref and not each.is_control]
    is_answer = not sent.change.navigated and len(lines) <= _FEW_LINES
    messages = (each for each in lines if (each.role in MESSAGE_ROLES or is_answer) and is_success(each.name))
    yield from (each for each in messages if not _tells_of_less(each.name, attempt))
    if sent.action.verb not in SENDING:  # a switch or a list that no button has to save
        yield from (
            now for each in [target] if each and (now := screen.by_ref.get(each.ref)) and sent.effect.verified
        )
    if sent.action.verb not in SENDING:
        return
    given = [text.value for span in act.all("n", "v", "i") if (text := attempt.value(span))]
    given = given or [
        move.action.text.value for move in attempt.moves if move.action.text and move.purpose == "fill"
    ]
    shown = [each for each in news if each.ref and not each.takes_text and each.role != "combobox"]
    if act.type in ("create", "set") and given:
        record = name_key(attempt.words("r"))
        for each in (each for each in shown if contains(each.name, given[0])):
            row = each.group("row") if attempt.is_listed(each) else None
            if not (row and record and not act.first("n")) or record in name_key(screen.text_of(row)):
                yield each
    if act.type in ("command", "take_out", "put_in"):
        yield from _of_command(attempt, target, news)


def _tells_of_less(message: str, attempt: Attempt) -> bool:
    """ "Saved as a draft" is no answer to Publish. A command that a form carried out is only saved."""
    pressed = [move.action.target for move in attempt.did(OPERATE) if move.action.target]
    if attempt.act.type != "command" or not pressed or attempt.did(FILL):
        return False
    meant = terms(attempt.words("c")) | label_terms(pressed[-1])
    done = terms(next(filter(is_success, sentences(message)), ""))
    return meant.isdisjoint(done) and not done.isdisjoint(listed_terms("acts") - {"#edit"} | {"#draft"})


def _of_command(attempt: Attempt, pressed: Element | None, news: tuple[Element, ...]) -> Iterator[Element]:
    screen, words = attempt.screen, attempt.words("c")
    cells = {cell for move in attempt.moves for cell in move.context.split(" | ")} | {attempt.words("r")}
    yield from (
        each
        for each in news
        if not each.ref and any(cell and each.name.startswith(f'"{cell}" is no') for cell in cells)
    )
    if "#delete" in terms(words):
        return
    for each in (each for each in news if each.ref and len(each.name) <= _LONGEST_STATE):
        if each.group("nav") or (each.group("list") and not each.group("row")):
            continue  # the name of a page or of a column is no record's state
        row = each.group("row") if attempt.is_listed(each) else None
        if row is None or not cells.isdisjoint(own_names(row, screen)):
            is_state = not each.is_control or names_state(each.name) or each.role in TOGGLE_ROLES
            state = each.name.rpartition("→")[2]  # in a record of a change, the new state comes last
            is_meant = (
                frozenset() < terms(words) <= terms(state) or attempt.means("option", words, [state]) >= _SURE
            )
            if is_state and is_meant:
                yield each


def _have_gone_about_it(attempt: Attempt) -> bool:
    """Steps that never met the goal's record, or deleted nothing, may bring a "Saved" all the same."""
    moves, record = attempt.moves, attempt.words("r")
    targets = [move.action.target for move in moves if move.action.target]
    met = (*targets, *attempt.screen.elements, *(each for move in moves for each in move.change.vanished))
    texts = (*(f"{each.name} {each.value or ''}" for each in met), *(move.context for move in moves))
    if record and not any(terms(record) <= terms(each) for each in texts):
        return False
    return "#delete" not in terms(attempt.words("c")) or any(
        "#delete" in label_terms(each) for each in targets
    )


def is_borne_out(attempt: Attempt) -> bool:
    """Whether the user's own steps show the goal's outcome at any point, or the goal is only their title."""
    act, moves = attempt.act, attempt.moves
    if act.type not in CHANGING or (act.type == "command" and not act.first("r")):
        return True
    if not _have_gone_about_it(attempt):
        return False
    given = [text.value for span in act.all("v", "n") if (text := attempt.value(span))]
    held = {
        name_key(each.value or each.name)
        for each in attempt.screen.controls
        if each.value or "checked" in each.states
    }
    if (
        act.type in ("set", "on", "off")
        and not act.first("r")
        and (given or act.type != "set")
        and all(name_key(each) in held for each in given)
    ):
        return True
    moments = (
        replace(attempt.situation, moves=moves[:at], screen=Screen(move.change.shown))
        for at, move in enumerate(moves[:-1], 1)
        if move.action.verb in SENDING
    )
    return any(witness_of(replace(attempt, situation=each)) for each in (attempt.situation, *moments))
