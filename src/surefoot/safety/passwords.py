"""Finding the passwords that an instruction spells out, before it is shown or sent anywhere.

Each word of the instruction becomes one letter for its kind, and short patterns over those letters tell
where a password stands. Where they are unsure they hide too much, since that is the lesser harm.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from surefoot.core.screen import Screen, per_screen
from surefoot.core.task import Input
from surefoot.language.lexicon import english_words, mentions, word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import INPUT_NAME, mask, unquote
from surefoot.language.text import HAN, fold, has_han
from surefoot.language.values import text_for

_LISTED = {
    "password": "P",
    "password_or_verb": "p",
    "sign_in": "S",
    "filler": "f",
    "link": "l",
    "giving": "g",
    "into": "i",
    "as": "a",
    "owner": "o",
    "it": "t",
    "joining": "j",
    "pointing": "c",
    "naming": "n",
    "about": "b",
    "tab_key": "T",
}
# The other kinds are a quotation (Q), a quoted name of a password field (L), a word with digits or marks
# in it (V), a number (N), an address (A), any other word (w) and the end of a sentence (.).
_VALUE = "[QLVNAw]"
_WORDS = "[QL]|[VNAw][VNAwf]*(?<!f)"
_UNBOUND = "(?![af]*i|f*l)"  # no other field is named for it
_WHOSE = f"(?:[oi]f*(?:n*{_VALUE}[nf]*|n++)|jf+)"
_AS_A_NOUN = re.compile("p(?=[QVN]|f*[lg]f*[QVN]|lw)|(?<=[gfi])p")

_PLACES = [
    re.compile(pattern)
    for pattern in (
        # password for bob is "x"; change the password from a1 to b2
        rf"[PL]f*{_WHOSE}?(?:j[flga]*(?=.{_UNBOUND})|[flgab]*)([QLVNA])(?:[jf]*[lg]+([QLVN]){_UNBOUND})?",
        # with password open sesame, but not: open the password vault
        rf"(?:^|[^cfil])f*[PL]f*(?:{_WHOSE}(?=[lg]))?[flga]*({_WORDS})(?:l({_WORDS}))?",
        rf"[PL]f*{_WHOSE}?(?:l[flg]*|g|l+bl)({_WORDS})(?=$|[j.S])",
        r"[PL]f*[lg]+(n)(?=$|[j.S])|gf*P(n)(?=$|[j.S])",
        r"gf*P([cn]w)(?=$|[j.S])",
        # the password that you need is x; user and password are ann and x
        rf"[PL](?!b[^f])(?:[fwbtlioa]|j(?=[ftl])){{1,6}}?l[lf]*({_WORDS})(?=$|[j.S])",
        rf"nj?Pf*l{_VALUE}[jl]({_VALUE})(?=$|[j.S])",
        # type x into the admin password field; use x as the password; x is the password
        rf"gf*({_WORDS})f*[iao][fwnP]{{0,4}}[PL]",
        rf"c({_VALUE})[ao]f*P(?![wb])",
        r"(?:^|[^c])([QLVN])f*[ialo][fwn]{0,4}[PL]",
        r"(?:^|[fj.])(w)f*[ial]f*P(?![wbS])",
        # the password is a1; change it to b2
        rf"[PL].*?[gb]f*tf*[la]?({_WORDS})",
        # sign in as ann with x; sign in with "ann" and "x"; 用 ann 和 x 登录
        rf"S(?:[^.cPj]|j(?!g)){{0,8}}?{_VALUE}f*(?:j?g|[jl])f*([QLVN]){_UNBOUND}",
        r"S[lgaf]+n?[QVNAwn]f*[gl]f*([wn])(?=$|[j.])|S[lf]*gf*[QVNAwn]j([wn])(?=$|[j.])",
        rf"gn?[QVNAwn][jl]({_VALUE})S",
    )
]
_TYPED_AT_THE_FOCUS = rf"[jf.]*gi?f*({_WORDS})(?=$|[j.f])"
# Next to talk of a password or of signing in, whatever looks like one and is not said to be anything else.
_LOOSE = re.compile(r"[nc][flga]*[QVN]|[Si][fa]*[QVN]|o[fa]*[QN]|[QVN]f*[ib]|([QVN])")
# A password itself is spoken of, and not a control or a page that has the word in its name.
_A_PASSWORD = re.compile(r"(?:^|[j.])(?!f*c)[^j.]*P(?!b)")
_UNPLACED = re.compile(r"(?:[oncP]|S[la])f*w|(w)")  # not said to be a user, a control or the like
_ADDRESS = re.compile(r"\w+://\S+|/\S*|[\w.+-]+@[\w-]+(?:\.[a-z]+)+|(?:css|testid)=\S+|e\d+", re.I)
_IN_ADDRESS = re.compile(r"://[^\s/:@]*:([^\s/]+)@")
_LATIN = re.compile("[!-~]{3,}")
_PAIR = re.compile(r"[^/:]+[/:](.+)")


class _Reading(NamedTuple):
    passwords: tuple[str, ...]
    is_mentioned: bool = False
    leaves_focus: bool = False  # it may leave the focus in a password field
    strange: tuple[str, ...] = ()  # words that may be the password for all that is known of them


class _Word(NamedTuple):
    kind: str
    start: int
    end: int


def passwords_in(instructions: Iterable[str], screen: Screen, inputs: Sequence[Input]) -> Iterator[str]:
    """Values that the wording, or a password field on this screen, shows to be passwords.

    The first instruction is the one in hand, so what it types with no target goes to the focus.
    """
    labels, focused = _password_fields(screen)
    for text in instructions:
        phrases, is_mentioned, focused, strange = _read(text, labels, focused)
        given = [each for each in inputs if is_mentioned and _names_one(identifier_words(each.name))]
        if strange and not given:
            shown = terms(" ".join(each.name for each in screen.elements))
            yield from (word for word in strange if not terms(word) <= shown)
        for phrase in phrases:
            value = text_for(phrase, inputs).value
            if value.strip() and not (value == unquote(phrase) and INPUT_NAME.fullmatch(value)):
                yield value
        yield from (each.value for each in given)


def _names_one(words: str) -> bool:
    return any(mentions(words, "passwords", key) for key in ("password", "password_or_verb"))


@per_screen
def _password_fields(screen: Screen) -> tuple[frozenset[str], bool]:
    """What an instruction may call this screen's password fields, and whether one of them has the focus."""
    fields = [each for each in screen.controls if "password" in each.states]
    if not fields:
        return frozenset(), False
    names = {fold(name).strip(" :*") for each in fields for name in (each.name, each.description)}
    others = (each.name for each in screen.controls if each.takes_text and "password" not in each.states)
    parts = set(" ".join(names).split()) - set(fold(" ".join(others)).split()) - _kinds().keys()
    for each in fields:
        names |= {each.ref, *(mark + fold(each.identifier) for mark in ("", "testid=", "css=#"))}
    return frozenset(names | parts) - {""}, any("focused" in each.states for each in fields)


@lru_cache(maxsize=1024)
def _read(text: str, labels: frozenset[str], focused: bool) -> _Reading:
    if not (labels or focused or _may_hold_one(text)):
        return _Reading(tuple(_IN_ADDRESS.findall(text)))
    words = list(_words(text, labels))
    kinds = _AS_A_NOUN.sub("P", "".join(word.kind for word in words)).replace("p", "w")
    to_field = "[ci][fw]*[PL]f*" + ("|T" if labels else "")
    at_focus = re.compile(f"(?:{to_field}{'|^' if focused else ''}){_TYPED_AT_THE_FOCUS}")
    spans = {span for pattern in (*_PLACES, at_focus) for span in _captured(pattern, kinds)}
    if near := re.match(".*[PL].*", kinds) or re.search("S[^jc.]*", kinds):
        # Quotations and numbers are mostly something else, so they count only for want of a better find.
        wanted = "QVN" if "P" in kinds and not spans else "V"
        spans |= {
            each.span(1) for each in _LOOSE.finditer(kinds, *near.span()) if each[1] and each[1] in wanted
        }
    phrases = [text[words[first].start : words[last - 1].end] for first, last in sorted(spans)]
    for pair in re.finditer("S[lgaf]*(V)|g(V)S", kinds):  # log in as ann/x
        word = words[pair.start(pair.lastindex or 0)]
        if halves := _PAIR.fullmatch(text, word.start, word.end):
            phrases = [*(each for each in phrases if each != halves[0]), halves[1]]
    # With no spaces to go by, Chinese words beside a Latin password may have been taken with it.
    phrases += [
        run for each in phrases if has_han(each) and each == unquote(each) for run in _LATIN.findall(each)
    ]
    # A closing "!" may belong to the password or to the sentence.
    phrases += [each.rstrip("!?") for each in phrases] + _IN_ADDRESS.findall(text)
    leaves_focus = re.search(rf"(?:{to_field})\.?$", kinds) is not None and "i" not in kinds
    return _Reading(
        tuple(dict.fromkeys(phrases)),
        bool(re.search("[PL]", kinds)),
        leaves_focus,
        _unplaced(text, words, kinds, spans),
    )


def _unplaced(
    text: str, words: Sequence[_Word], kinds: str, found: Iterable[tuple[int, int]]
) -> tuple[str, ...]:
    """When a password is spoken of and none stands in a usual place, any strange word may be it."""

    def strange(at: int) -> str:
        word = text[words[at].start : words[at].end].rstrip("!?")
        return "" if has_han(word) or terms(word) <= _known_terms() else word

    placed = (at for span in found for at in range(*span))
    if "L" in kinds or not _A_PASSWORD.search(kinds) or any(kinds[at] != "w" or strange(at) for at in placed):
        return ()
    return tuple(filter(None, (strange(each.start(1)) for each in _UNPLACED.finditer(kinds) if each[1])))


@cache
def _known_terms() -> frozenset[str]:
    return frozenset().union(*map(terms, english_words()))


def _may_hold_one(text: str) -> bool:
    """Most instructions do not, and are spared the patterns."""
    folded = fold(text)
    return any(word in folded for word, kind in _kinds().items() if kind in "PpS")


def _captured(pattern: re.Pattern[str], kinds: str) -> Iterator[tuple[int, int]]:
    """The groups of every match, also of those that overlap."""
    at = 0
    while at < len(kinds) and (found := pattern.search(kinds, at)):
        yield from (found.span(group + 1) for group, held in enumerate(found.groups()) if held)
        at = found.start() + 1


@cache
def _kinds() -> dict[str, str]:
    return {word: kind for key, kind in _LISTED.items() for word in word_lists("passwords")[key]}


@lru_cache(maxsize=32)
def _splitter(labels: frozenset[str]) -> re.Pattern[str]:
    """It runs on lower-case text: ignoring case would make the Chinese ranges slow to compile."""
    known = sorted(_kinds().keys() | labels, key=len, reverse=True)
    unspaced = [word for word in known if has_han(word) or word in ",()=:→—、"]
    anywhere = "|".join(map(re.escape, unspaced))
    whole = "|".join(re.escape(word) for word in known if word not in unspaced)
    gap = rf'$|[\s{HAN}。、]|"\ue000'
    return re.compile(
        rf'(?P<quoted>"\ue000*")'
        rf"|(?P<listed>{anywhere}|(?:{whole})(?=(?:'s)?[,.;:!?)]*(?:{gap})|[:=]))"
        r"|(?P<end>[.;!?](?![!-~])|[。\n])"
        rf"|(?:(?!{anywhere})[{HAN}])+|\S+?(?=[,.;:)]*(?:{gap}))"
    )


def _words(text: str, labels: frozenset[str]) -> Iterator[_Word]:
    lowered = "".join(each.lower()[0] for each in mask(text))
    for found in _splitter(labels).finditer(lowered):
        word = found[0]
        if found["quoted"]:
            name = fold(unquote(text[found.start() : found.end()])).strip(" :*")
            kind = "L" if name in labels or (_names_one(name) and "{" not in name) else "Q"
        elif word in ("->", "→") and text.count(word) > 1:
            kind = "j"  # several arrows join steps, where one gives a value
        elif found["listed"]:
            kind = "P" if word in labels else _kinds().get(word, "w")
        elif found["end"]:
            kind = "."
        elif _ADDRESS.fullmatch(word):
            kind = "A"
        elif word.isdigit():
            kind = "N"
        else:
            kind = "w" if re.fullmatch(r"[^\W\d_]+(?:['-][^\W\d_]+)*[!?]?|\w+'s", word) else "V"
        yield _Word(kind, *found.span())
