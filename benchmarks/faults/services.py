"""Stand-ins for Jev and Gemini that know the errand, and fail from some request on."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from tests.support import fake_gemini, fake_jev
from tests.support.jev_oracle import Oracle, Script

STEPS = ['Type "Ada" into Name', "Make it happen"]  # the second needs a decider
MANNERS = ("drop", "hang", "trickle", "error", "nonsense")


def _fault(manner: str) -> fake_jev.Fault:
    bad = {
        "error": fake_jev.Fault(503, "<h1>Unavailable</h1>"),
        "nonsense": fake_jev.Fault(200, {"answers": 1}),
    }
    return bad.get(manner) or fake_jev.Fault(manner=manner)


@contextmanager
def jev(manner: str, failing: range) -> Iterator[tuple[dict, list]]:
    """Gives the run's environment, and a list of the faults that were served."""
    with fake_jev.FakeJev(Oracle(Script("happen", actions=("Send order",), done="Order received"))) as fake:
        answer, numbers, served = fake.reply, count(1), []

        def reply(*request):
            if next(numbers) not in failing:
                return answer(*request)
            served.append(manner)
            return _fault(manner)

        fake.reply = reply
        yield fake.env | {"SUREFOOT_DECIDER": "jev"}, served


@contextmanager
def gemini(manner: str, failing: range) -> Iterator[tuple[dict, list]]:
    numbers, served = count(1), []

    def key_of(options, words):
        return next((key for key, line in options.items() if words in line), None)

    def mind(asked):
        if next(numbers) in failing:
            served.append(manner)
            if manner in ("error", "nonsense"):
                return fake_gemini.Fault(*_fault(manner)[:2])
            time.sleep(0 if manner == "drop" else 120)
            raise ConnectionError
        if witness := key_of(asked.state["screen"], "Order received"):
            return fake_gemini.call("finish", witness=witness, confidence=0.9)
        return fake_gemini.call("act", action=key_of(asked.state["actions"], "Send order"), confidence=0.9)

    with closing(fake_gemini.FakeGemini()) as fake:
        fake.mind = mind
        keys = {"GOOGLE_GEMINI_BASE_URL": fake.url, "GEMINI_API_KEY": fake_gemini.KEY}
        yield keys | {"SUREFOOT_DECIDER": "gemini"}, served
