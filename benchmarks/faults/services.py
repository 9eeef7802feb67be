"""Stand-ins for Jev and Gemini that know the errand, and fail from some request on."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from tests.support import fake_chat, fake_jev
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

    def mind(asked):
        if next(numbers) in failing:
            served.append(manner)
            return fake_chat.Fault(*_fault("hang" if manner == "trickle" else manner))
        if witness := asked.line("Order received"):
            return fake_chat.done(witness)
        return fake_chat.act(asked.action("Send order"))

    with closing(fake_chat.FakeChat()) as fake:
        fake.mind = mind
        yield fake.env | {"SUREFOOT_DECIDER": "gemini"}, served
