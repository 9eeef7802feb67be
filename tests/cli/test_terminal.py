import io
import json
import sys
import unicodedata
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.cli.terminal import emit_json, inert

quick = settings(derandomize=True, deadline=None)
screen_text = st.text(st.characters() | st.sampled_from('\x1b\x9b\u202e\u2066\r\n"\\下'))


def is_active(char):
    reorders = unicodedata.bidirectional(char) in {
        "LRE",
        "RLE",
        "LRO",
        "RLO",
        "PDF",
        "LRI",
        "RLI",
        "FSI",
        "PDI",
    }
    return reorders or unicodedata.category(char) in {"Cc", "Zl", "Zp"}


@quick
@given(screen_text)
def test_screen_text_cannot_drive_a_terminal(text):
    assert not any(map(is_active, inert(text)))
    assert inert(text) == text or not text.isprintable()


@quick
@given(screen_text, st.sampled_from(["utf-8", "ascii", "cp1252", "gbk"]))
def test_json_reads_back_on_any_console(text, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    with patch.object(sys, "stdout", console):
        emit_json({"name": text})
    printed = console.buffer.getvalue().decode("utf-8")
    assert json.loads(printed) == json.loads(json.dumps({"name": text}))
    assert not any(map(is_active, printed[:-1]))
