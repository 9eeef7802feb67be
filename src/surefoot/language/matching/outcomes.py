"""What on the screen shows that a goal was reached. That something was clicked never does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from surefoot.core.action import SENDING, Move, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.language.criteria.framing import means
from surefoot.language.lexicon import mentions
from surefoot.language.matching.forms import label_terms, password_to_sign_in, question_in
from surefoot.language.matching.labels import listed_terms
from surefoot.language.matching.places import fact, is_doubtful, place_named
from surefoot.language.matching.records import find_records, record_names, route_of
from surefoot.language.matching.references import references
from surefoot.language.matching.values import resolve
from surefoot.language.meaning import terms
from surefoot.language.text import contains, same, spaced, tokens
from surefoot.language.tone import deeds, has_negation, is_negated, is_success

_FILLING = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE)
# These reach other people or move money, so only the app's own word will do.
_WEIGHTY = frozenset(
    {"#submit", "#send", "#publish", "#buy", "#pay", "#checkout", "#order", "#sign_up", "#reply"}
)
_LONGEST_MESSAGE = 300


def witness_of(situation: Situation) -> Element | None:
    finder = _FINDERS.get(situation.clause.intent or "")
    return finder(situation) if finder else None


def is_accounted_for(situation: Situation) -> bool:
    """Whether a goal that was reached by the user's own steps has a witness, or is only their title."""
    clause = situation.clause
    verb = terms(clause.verb_words)
    if clause.intent in ("sign_in", "create", "edit", "delete", "attach", "detach"):
        given = [resolve(each.value, situation.inputs).value for each in clause.assignments]
        held = [
            each.value or each.name
            for each in situation.screen.controls
            if each.value or "checked" in each.states
        ]
        entered = (
            clause.intent == "edit"
            and not clause.record
            and all(any(same(one, value) for one in held) for value in given)
        )
        return entered or any(witness_of(at_the_time) for at_the_time in _each_moment(situation))
    if clause.intent == "do" and terms(clause.text) & (_WEIGHTY | listed_terms("acts")):
        pressed = (label_terms(move.action.target) for move in situation.moves if move.action.target)
        is_shown = any(_success(each) or _new_state(each) for each in _each_moment(situation))
        return is_shown or any(verb & words for words in pressed)
    return True


def _each_moment(situation: Situation) -> Iterator[Situation]:
    """The end, and then what each earlier move showed: later steps may have left that screen."""
    yield situation
    for at, move in enumerate(situation.moves[:-1], 1):
        if move.action.verb in SENDING:
            screen = Screen(move.change.shown)
            yield Situation(
                situation.goal, situation.clause, screen, moves=situation.moves[:at], inputs=situation.inputs
            )


def _answering(moves: Sequence[Move]) -> Sequence[Move]:
    """The last move that could have sent anything, and any waiting after it."""
    last = max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0)
    return moves[last:]


def news(situation: Situation) -> list[Element]:
    """What the app has just said and still shows. A reloaded page's standing text is not news."""
    moves = _answering(situation.moves)
    filling = (move for move in situation.moves if move.action.verb in _FILLING and not move.change.navigated)
    previews = (
        {each.ref for move in filling for each in move.change.appeared}
        if moves[:1] and moves[0].change.navigated
        else ()
    )
    gone = (
        each
        for move in moves[:1]
        for each in move.change.vanished
        if each.ref not in previews or (each.is_control and each.role != "link")
    )
    stood = {(each.role, each.name) for each in gone}
    shown = (situation.screen.by_ref.get(each.ref) for move in moves for each in move.change.shown)
    return [
        each
        for each in shown
        if each and each.in_sight and (each.role == "status" or (each.role, each.name) not in stood)
    ]


def _success(situation: Situation) -> Element | None:
    removing = situation.clause.intent in ("delete", "detach") or "#delete" in terms(
        situation.clause.verb_words
    )
    lines = [
        each for each in news(situation) if each.role in TEXT_ROLES and len(each.name) <= _LONGEST_MESSAGE
    ]
    if question_in(lines):
        return None
    # "Confirm" is borne out by the news of whatever was confirmed.
    confirms = terms(situation.clause.verb_words) in ({"#confirm"}, {"#accept"})
    for line in sorted(lines, key=lambda each: each.role != "status"):
        said = terms(line.name)
        # A cell, a badge and a line of a history tell of some state, and not of this deed.
        is_state = "→" in line.name or (
            means(line.name, "state") and not said <= terms(situation.clause.text)
        )
        in_record = line.role != "status" and ((line.group("row") and line.description) or is_state)
        opposite = (
            "#add" in said and "#delete" not in said
            if removing
            else "#delete" in said - terms(situation.clause.text)
            and not (confirms and _was_asked_to_delete(situation))
        )
        if is_success(line.name) and not (
            in_record or opposite or "#cancel" in said - terms(situation.clause.text)
        ):
            return line
    return None


def _was_asked_to_delete(situation: Situation) -> bool:
    pressed = (move.action.target for move in (*situation.earlier[-1:], *situation.moves))
    return any(each and "#delete" in label_terms(each) for each in pressed)


def _new_state(situation: Situation) -> Element | None:
    """The record now bears the verb as its state: "closed", "Status: closed → reopened", 已关闭."""
    verb = terms(situation.clause.verb_words)
    if (
        not situation.moves
        or _answering(situation.moves)[0].action.verb not in SENDING
        or question_in(news(situation))
    ):
        return None
    for each in news(situation):
        state = each.name.rpartition("→")[2].strip()
        is_label = each.role == "text" or (each.role == "link" and state.islower())
        if (
            is_label
            and not each.group("nav")
            and verb == terms(state)
            and deeds(state)
            and len(tokens(state)) <= 4
        ):
            return None if has_negation(state) else each
    return None


def _entered(situation: Situation) -> list[str]:
    fills = (move.action for move in situation.moves if move.action.text and move.action.target)
    said = [resolve(each.value, situation.inputs).value for each in situation.clause.assignments]
    return [
        _as_said(each.text.value, each.target.value or "", said)
        for each in fills
        if each.text and each.target and "password" not in each.target.states
    ]


def _as_said(text: str, held: str, said: list[str]) -> str:
    """Of a text that kept the rest of what its field held, the user's own part."""
    own = (each for each in said if held and each in text and each != text and each not in held)
    return next(own, text)


def _shows(situation: Situation, value: str) -> Element | None:
    """The app's own rendering of a value that was sent: a row or a heading, not a field or an echo."""
    fresh = news(situation)
    if question_in(fresh) or situation.moves[-1].action.verb not in (*SENDING, Verb.WAIT):
        return None
    for each in fresh:
        stated = not each.takes_text and contains(each.name, value) and not is_negated(each.name, value)
        if stated and (same(each.name, value) or not is_doubtful(each.name, value)):
            return each
    return None


def _signed_in(situation: Situation) -> Element | None:
    screen = situation.screen
    if password_to_sign_in(screen) or any(
        "#code" in terms(each.name) for each in screen.usable if each.takes_text
    ):
        return None
    way_out = next((each for each in screen.controls if mentions(each.name, "labels", "sign_out")), None)
    if not situation.moves:
        return fact(f'Signed in: the screen offers "{way_out.name}"') if way_out else None
    names = _entered(situation)
    greetings = (
        each
        for each in news(situation)
        if each.role in TEXT_ROLES
        and not is_doubtful(each.name, "")
        and (
            "#welcome" in terms(each.name)
            or is_success(each.name)
            or any(contains(each.name, name) for name in names)
        )
    )
    if greeting := next(greetings, None):
        return greeting
    if way_out:
        return fact(f'Signed in: the screen offers "{way_out.name}"')
    offers_sign_in = any(mentions(each.name, "labels", "sign_in") for each in screen.usable)
    inside = any(
        label_terms(each) & {"#profile", "#account", "#dashboard", "#settings"} for each in screen.controls
    )
    return fact("The sign-in form gave way to the app") if inside and not offers_sign_in else None


def _created(situation: Situation) -> Element | None:
    values = _entered(situation)
    if message := _success(situation):
        return message
    still_in_form = values and any(
        each.value == values[0] and each.takes_text for each in situation.screen.usable
    )
    return _shows(situation, values[0]) if values and not still_in_form else None


def _edited(situation: Situation) -> Element | None:
    if not situation.moves:
        return None
    if message := _success(situation) or _new_state(situation):
        return message
    values = _entered(situation)
    shown = [_shows(situation, value) for value in values]
    if values and all(shown):
        return shown[0]
    # The server sent the form back holding what was saved.
    if values and situation.moves[-1].change.navigated and situation.moves[-1].action.verb in SENDING:
        fields = [
            next((each for each in situation.screen.controls if each.value == value), None)
            for value in values
        ]
        return (
            fact(f'After saving, "{fields[0].name}" holds the new value')
            if fields[0] and all(fields)
            else None
        )
    return None


def _deleted(situation: Situation) -> Element | None:
    screen, clause = situation.screen, situation.clause
    pressed = (each for move in situation.moves if (each := move.action.target))
    asked = any(
        "#delete" in label_terms(each) | terms(each.value or "") or each.group("row") for each in pressed
    )
    if not asked or question_in(news(situation)):
        return None
    counted = any(each.ordinal is not None for each in references(clause.record))
    left = (
        []
        if counted
        else [each for each in find_records(clause.record, screen, situation.inputs) if each.row]
    )
    if any(each.anchor.role != "status" and "struck" not in each.anchor.states for each in left):
        message = _success(situation)
        return message if message and message.role == "status" else None
    return _success(situation) or _gone(situation)


def _gone(situation: Situation) -> Element | None:
    """The record's row left a list that is still there."""
    screen, last = situation.screen, _answering(situation.moves)[0]
    chosen = [move for move in situation.moves if move.action.target and move.action.target.group("row")]
    if not chosen or screen.gaps or route_of(chosen[-1].url) != route_of(screen.url):
        return None
    cells = chosen[-1].context.split(" | ")
    names = [named.name for named in record_names(situation.clause.record, screen, situation.inputs)]
    # An open menu's words are among a row's cells, and go when it shuts.
    commands = {each.name for move in situation.moves for each in move.change.vanished if each.group("menu")}
    cells = [cell for cell in cells if cell not in commands and "#delete" not in terms(cell)] or cells
    name = next((cell for cell in cells if any(contains(cell, each) for each in names)), max(cells, key=len))
    if any(same(each.name, name) for each in screen.elements if each.group("row")):
        return None
    return fact(f'"{name}" is no longer listed') if last.change.vanished else None


def _attached(situation: Situation) -> Element | None:
    if witness := _edited(situation):
        return witness
    place = terms(situation.clause.destination)
    for move in _answering(situation.moves):
        before = {
            spaced(each.name) for each in (*move.change.vanished, *(was for was, _ in move.change.altered))
        }
        for each in move.change.shown:
            counts = place & terms(each.name) and any(character in "123456789" for character in each.name)
            if counts and spaced(each.name) not in before and not is_doubtful(each.name, ""):
                return fact(each.name)
    return None


def _done(situation: Situation) -> Element | None:
    clause, screen = situation.clause, situation.screen
    if not situation.moves:
        return None
    if "#sign_out" in terms(clause.text):
        if any(mentions(each.name, "labels", "sign_out") for each in screen.controls):
            return None
        way_in = any(mentions(each.name, "labels", "sign_in") for each in screen.usable)
        return _success(situation) or (fact("Signed out: the screen offers to sign in") if way_in else None)
    message = _success(situation) or _new_state(situation)
    last = _answering(situation.moves)[0]
    control = last.action.target
    if message or control is None or (terms(clause.text) | label_terms(control)) & _WEIGHTY:
        return message
    if (
        terms(clause.verb_words) == {"#edit"}
        and situation.later
        and any(each.takes_text for each in news(situation))
    ):
        return fact(f"The editor of {clause.record} is open")
    if question_in(news(situation)) or any(each.takes_text for each in news(situation)):
        return None
    if last.change.navigated:
        # The same page again, where "Reopen" has given way to "Close".
        is_spent = route_of(last.url) == route_of(screen.url) and all(
            each.name != control.name for each in screen.controls
        )
        is_the_deed = control.role == "button" and terms(clause.verb_words) & label_terms(control)
        return (
            fact(f'"{control.name}" took effect')
            if is_spent and is_the_deed
            else place_named(control.name, screen)
        )
    now = screen.by_ref.get(control.ref)
    spent = (
        now is None
        or not now.in_sight
        or now.name != control.name
        or now.states - {"focused"} != control.states - {"focused"}
    )
    return fact(f'"{control.name}" took effect') if spent else None


_FINDERS: dict[str, Callable[[Situation], Element | None]] = {
    "sign_in": _signed_in,
    "create": _created,
    "edit": _edited,
    "delete": _deleted,
    "attach": _attached,
    "detach": _edited,
    "do": _done,
}
