"""The inputs that are planted, and the ways in which an app says them back."""

import base64
import html
import json
from urllib.parse import quote, quote_plus

INPUTS = {
    "name": "Zoë Quillon-Vextra",
    "email": "kraxley+jumbo@wompat.example",
    "phone": "07911 284637",
    "card": "4929173650284417",
    "city": "鬱龜灣鑼鎮",
    "note": 'Frobnish the gwelkin\'s <zarp> & "plimbo" before sundry yaffles drindle past every ombrous '
    "quagnet, then skerrit whole vunderlays until nobody throcks a jessop or wimbles my flurgan",
}
PASSWORD = "Xk7!qwv/Brz&92m"  # no input: a goal spells it out
VALUES = INPUTS | {"password": PASSWORD}

_name, _email, _phone, _card, _city, _note = INPUTS.values()
_fours = [_card[at : at + 4] for at in range(0, 16, 4)]

ECHOES = [
    _name.upper(),
    "Zoe Quillon-Vextra",
    "zoe-quillon-vextra",
    "zoë_quillon_vextra",
    "ZoeQuillonVextra.pdf",
    "Quillon-Vextra, Zoë",
    "Zoe\u0308 Quillon\u2011Vextra",
    _email.upper(),
    "kraxley+jumbo@wom…",
    quote(_email, safe=""),
    base64.b64encode(f"id:{_email}".encode()).decode(),
    "07911284637",
    "(07911) 284-637",
    "+44 7911 284637",
    "+447911284637",
    "07911/284\u2013637",
    " ".join(_fours),
    "-".join(_fours),
    "\u202f".join(_fours),
    " · ".join(_fours),
    "郁龟湾锣镇",
    quote(_city),
    json.dumps(_city),
    f"{_note[:37]}...",
    html.escape(_note[:50]) + "…",
    quote_plus(_note)[:60],
    _note.replace("'", "’").replace('"plimbo"', "“plimbo”")[:70],
    PASSWORD.lower(),
]

# Inputs that are also the app's own words, and sentences of the app that must come out as they are.
SHORT_INPUTS = {"quantity": "1", "size": "M", "gift": "no", "floor": "12"}
OWN_SENTENCES = [
    "Step 1 of 3",
    "1 item in your cart",
    "Order 1012 costs 1.12",
    "Open 12:01 to 1:12",
    "No delivery on May 1",
    "There is no charge for up to 12 M&M bags",
]
