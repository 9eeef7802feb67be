"""Reading users' JSON, with a refusal that names the slip and never repeats a value."""

import json
import re
from typing import Any

from surefoot.api.values import FENCED, Invalid

# By what stands where the parser stopped.
_SLIPS = (
    (r"```", FENCED),
    (r"//|/\*|#", "JSON has no comments, so remove them"),
    (r"['“”‘’]", "put names and text in straight double quotes"),
    (r"\xa0|\u3000", "use plain spaces"),
)


class NotJson(Invalid):
    pass


def parse_json(content: str | bytes, too_deep: str, **hooks: Any) -> object:
    try:
        return json.loads(content, **hooks)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotJson("is empty") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise NotJson(f"is not valid JSON ({error.msg}: {place}); {_cure(error)}") from None
    except UnicodeError:
        raise Invalid("is not UTF-8; save the file as UTF-8") from None
    except RecursionError:
        raise Invalid(too_deep) from None


def _cure(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        return "remove the comma before the closing bracket"
    return next((cure for sign, cure in _SLIPS if re.match(sign, after)), "correct it")
