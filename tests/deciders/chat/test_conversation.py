import json
import threading
from itertools import pairwise

import pytest

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError
from surefoot.deciders.chat import wording
from surefoot.deciders.chat.client import Client
from surefoot.deciders.chat.conversation import MOST_TURNS, Conversation, Turn
from surefoot.deciders.chat.formats import from_user
from surefoot.deciders.chat.service import service_of
from tests.support.command import wait_until
from tests.support.fake_chat import FLASH, LITE, act, done, error

CRATES = """<title>Depot</title><h1></h1><button>Load left</button><button>Load right</button>
<script>
let done = 0, wrong = 0;
const side = () => (done % 3 ? "left" : "right"), heading = document.querySelector("h1");
const show = () =>
  (heading.textContent = done < 40 ? `Crate ${done + 1} goes ${side()}` : "The truck is full");
onclick = ({ target }) => (target.textContent.endsWith(side()) ? done++ : wrong++, show());
show();
</script>"""
NOW = from_user("now")


def loader(asked):
    if witness := asked.line("full"):
        return done(witness)
    return act(asked.action("left" if asked.line("goes left") else "right"))


def test_forty_steps_with_every_signature_intact_and_requests_that_stop_growing(chat, page, pages):
    chat.mind = loader
    page.set_viewport_size({"width": 400, "height": 200})
    result = surefoot.verify(
        "Stow the cargo", url=pages.add(CRATES), page=page, decider="gemini", max_steps=50
    )

    assert (result.verdict, result.witness.name) == ("PASS", "The truck is full")
    assert page.evaluate("[done, wrong]") == [40, 0]
    assert chat.refusals == []
    steps = chat.steps
    assert len(steps) == 41
    assert all(len(each.pictures) == 1 for each in steps)
    assert all(min(at, 4) <= len(each.signatures) <= MOST_TURNS for at, each in enumerate(steps))
    sizes = [len(json.dumps(each.body)) for each in steps]
    assert max(sizes) < 2 * sizes[9]
    assert "Some pages were turned." in steps[-1].texts[0]
    assert steps[2].texts[2].startswith('Result: click button "Load right": changed.')
    assert result.models == [FLASH, LITE]

    # All but its last message begins the next request too, so a service can cache it.
    for before, after in pairwise(steps[:9]):
        stable = before.body["messages"][:-1]
        assert (before.schema, stable) == (after.schema, after.body["messages"][: len(stable)])


@pytest.fixture
def client(chat):
    made = Client(service_of("gemini"))
    yield made
    made.close()


@pytest.fixture
def conversation(client):
    return Conversation(lambda record: client.write(wording.SUMMARISE, record, Deadline(60), LITE))


def talk(client, conversation, numbers):
    for number in numbers:
        _, said = client.ask("rules", conversation.ending_with(NOW), wording.CELL, bool, Deadline(60))
        conversation.add(Turn(f"page <{number}>", said))


def test_the_fake_refuses_a_signature_that_is_altered(client, conversation):
    talk(client, conversation, [0, 1])
    conversation.ending_with(NOW)[1].signed["extra_content"]["google"]["thought_signature"] = "forged"
    with pytest.raises(ServiceError, match="thought signatures"):
        talk(client, conversation, [2])


def test_no_step_waits_for_the_summary(chat, client, conversation):
    released = threading.Event()
    chat.summariser = lambda asked: "Summary." if released.wait(60) else "Too late."
    talk(client, conversation, range(25))
    last = [each for each in chat.requests if each.body["model"] == FLASH][-1]
    assert len(last.signatures) == MOST_TURNS
    assert all(f"page <{number}>" in str(last.body) for number in range(24))

    released.set()
    assert wait_until(lambda: "Summary." in conversation.ending_with(NOW)[0].text)
    summarised = next(each.text for each in chat.requests if each.body["model"] == LITE)
    kept = str(conversation.ending_with(NOW))
    assert all((f"<{number}>" in summarised) != (f"<{number}>" in kept) for number in range(25))


@pytest.mark.parametrize("failure", [error(403), ""])
def test_a_summary_that_fails_loses_nothing_and_is_tried_again(chat, client, conversation, failure):
    chat.summariser = lambda asked: failure
    talk(client, conversation, range(10))
    assert wait_until(lambda: conversation.ending_with(NOW) and conversation.failures)
    assert all(f"page <{number}>" in str(conversation.ending_with(NOW)) for number in range(10))

    chat.summariser = lambda asked: f"Seen from {asked.text[:8]}"
    talk(client, conversation, range(10, 14))
    assert wait_until(lambda: "Seen from page <0>" in conversation.ending_with(NOW)[0].text)
