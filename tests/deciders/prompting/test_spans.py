from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.deciders.prompting.spans import beginnings, likely_spans, replaced, spans_from

PIECES = st.lists(
    st.sampled_from(["ab", "Zoë", "45", "已", "发", "{a b}", "{{", ",", "#", "。", '"']), min_size=1
)
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


@QUICK
@given(PIECES, st.data())
def test_every_span_can_be_reached_from_its_beginning(pieces, data):
    first = data.draw(st.integers(0, len(pieces) - 1))
    last = data.draw(st.integers(first, len(pieces) - 1))
    text, wanted = " ".join(pieces), " ".join(pieces[first : last + 1])
    assert any(wanted in spans_from(*place) for place in beginnings([text]).values())


@QUICK
@given(PIECES)
def test_a_likely_span_is_literal_and_never_splits_a_name(pieces):
    text = "".join(piece for piece in pieces if piece != "{{")
    for span in likely_spans(text):
        assert span in text
        assert not {"{", "}"} & set(span.replace("{a b}", ""))


def test_short_spans_and_those_that_punctuation_bounds_come_first():
    spans = likely_spans("Mail bob@example.com, then say: back at noon on Friday. It costs $45")
    assert {"bob@example.com", "back at noon on Friday", "45"} <= set(spans[:20])
    assert {"$45", "example.com", "back at noon on Friday."} <= set(spans)


def test_a_part_is_replaced_where_it_is_a_whole_word():
    assert replaced("tired and red", "red", "blue") == "tired and blue"
    assert replaced("a b c", "b", "") == "a c"
