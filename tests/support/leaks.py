"""Looking for a value in what was sent, in the encodings that a page or a client might give it."""

import base64
import html
import json
from urllib.parse import quote, quote_plus


def spellings_in(sent, value):
    spellings = {
        value,
        quote(value),
        quote(value, safe=""),
        quote_plus(value),
        html.escape(value),
        json.dumps(value)[1:-1],
        json.dumps(value, ensure_ascii=False)[1:-1],
        base64.b64encode(value.encode()).decode().rstrip("="),
        value.encode().hex(),
    }
    return sorted(spelling for spelling in spellings if spelling.lower() in sent.lower())
