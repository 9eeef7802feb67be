"""The real model, on instructions that are not in its training data."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.task import Input
from surefoot.deciders.reader.model import NAME, Reader
from surefoot.deciders.reader.model.decoding import meaning
from surefoot.deciders.reader.model.shapes import unplaced
from surefoot.deciders.reader.model.words import split
from training import corpus
from training.frames import Frames
from training.markup import parse


@pytest.mark.parametrize(
    "marked",
    [
        "[a1 Put] [v1 Oslo] in [f1 Home port], then [a2 hit] [t2 Set sail] ## type click",
        'Before [a2 clicking] [t2 Launch], [a1 tick] "[t1 Wake the crew]" ## tick click',
        "[a1 Click] the [d1 pencil] on the [s1 Harbour fees] card ## click",
        "[a1 Add] a [k1 boat] with [f1a length] [v1a 12] and [f1b flag] [v1b {flag}] ## create",
        "[c1 Delete] the [k1 boats] [r1 Petrel] and [r2 Skua] ## command command",
        '[a1 Type] "[v1 if it rains, click Cancel]" into [f1 Log entry] ## type',
        "[a1 Click] [t1 Weigh anchor], [h we are running late] ## click",
        "把[r1 海燕号]的[f1 泊位][a1 改成] [v1 17] ## set",
        "[a1 點選]「[t1 船隻清單]」，然後[a2 勾選][t2 顯示已停用] ## click tick",
    ],
)
def test_it_reads_free_wording(marked):
    line = parse(marked)
    best = Reader().read(line.text)[0]
    assert not best.refused
    assert meaning(best) == meaning(corpus.gold(line))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Click Set sail unless the tide is out", "tide"),
        ("Delete every boat except Petrel", "except"),
        ("How many boats are in the harbour?", "many"),
        ("如果风太大就点返航", "如果"),
    ],
)
def test_no_reading_honours_what_cannot_be_honoured(text, word):
    readings = Reader().read(text, ["Set sail", "Delete", "Petrel", "返航"])
    assert all(reading.refused for reading in readings)
    assert any(word in span.text for span in readings[0].refused)


@pytest.mark.parametrize("text", ["", " \t", "click Save, " * 300])
def test_nothing_or_too_much_is_refused_whole(text):
    [reading] = Reader().read(text)
    assert (reading.acts, [span.text for span in reading.refused]) == ((), [text])


def test_the_screen_tells_where_a_label_ends():
    text = "click save and sail"

    def chance(labels):
        readings = Reader().read(text, labels)
        return sum(
            each.probability
            for each in readings
            if [a.first("t") and a.first("t").text for a in each.acts] == ["save and sail"]
        )

    assert chance(["Save and sail", "Cancel"]) > 0.5 > chance(["Save", "Sail", "Cancel"])


def test_an_input_is_known_by_its_name():
    best = Reader().read("enter the callsign and click Hail", inputs=[Input("callsign", "LA5X")])[0]
    assert [(field, value.role, value.text) for field, value in best.acts[0].pairs] == [
        (None, "i", "callsign")
    ]


FRAGMENTS = [
    "click ",
    "Save",
    " and ",
    '"a, b"',
    "{pw}",
    '"',
    "{",
    "输入",
    "「好」",
    "，",
    "\n",
    "5",
    " into ",
]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=10).map("".join))
def test_any_text_gets_sound_readings_that_keep_its_quotations_whole(text):
    readings = Reader().read(text)
    chances = [reading.probability for reading in readings]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= sum(chances) <= 1.001
    for reading in readings:
        spans = [*reading.refused, *reading.remarks, *(span for act in reading.acts for span in act.spans)]
        assert all(span.text == text[span.start : span.end] for span in spans)
        assert reading.refused or (reading.acts and not any(map(unplaced, reading.acts)))
        for word in (word for word in split(text) if word.enclosed):
            assert any(
                span.start - span.quoted <= word.start < word.end <= span.end + span.quoted for span in spans
            )


@pytest.mark.parametrize(
    ("sort", "words", "labels"),
    [
        ("control", "small pencil", ["Edit", "Delete", "Share"]),
        ("command", "扔掉", ["Delete", "Rename", "Export"]),
        ("field", "cell phone", ["手机号", "邮箱", "地址"]),
        ("way", "invoice", ["Billing", "Security", "Profile"]),
    ],
)
def test_it_finds_the_label_that_fits_and_says_when_none_does(sort, words, labels):
    fitting, *others = Reader().fit(sort, words, labels)
    assert fitting > 0.5 > max(others)
    assert max(Reader().fit(sort, words, labels[1:])) < 0.5


def test_a_crowded_screen_keeps_its_order_and_its_namesakes():
    reader = Reader()
    labels = ["", "Phone", *(f"Berth {number}" for number in range(400)), "Phone"]
    chances = reader.fit("field", "telephone", labels)
    assert chances[1] == chances[-1] == max(chances)
    assert (chances[0], reader.fit("field", "telephone", []), reader.models) == (0, [], [NAME])


def test_the_training_data_is_well_formed():
    assert corpus.faults() == []
    assert Frames().lines(Random(0), 1)


@pytest.mark.parametrize(
    "path", ["/tmp/a-b/c_0/kept.txt", "~/notes/", "C:\\Users\\ann\\a.txt", "https://a.test/b?c=1&d=2"]
)
def test_a_path_is_one_word(path):
    assert [word.text for word in split(f"save as {path}, and/or 存到{path}。")].count(path) == 2
