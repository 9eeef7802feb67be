import threading

import pytest

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError
from surefoot.deciders.gemini import wording
from surefoot.deciders.gemini.client import Client, from_user
from surefoot.deciders.gemini.conversation import MOST_TURNS, Conversation, Turn
from surefoot.deciders.gemini.service import gemini as service
from tests.support.command import wait_until
from tests.support.fake_gemini import FLASH, LITE, Fault, call

CRATES = """<title>Depot</title><h1></h1><button>Load left</button><button>Load right</button>
<script>
let done = 0, wrong = 0;
const side = () => (done % 3 ? "left" : "right"), heading = document.querySelector("h1");
const show = () =>
  (heading.textContent = done < 60 ? `Crate ${done + 1} goes ${side()}` : "The truck is full");
onclick = ({ target }) => (target.textContent.endsWith(side()) ? done++ : wrong++, show());
show();
</script>"""


def loader(asked):
    key, line = next((key, line) for key, line in asked.state["screen"].items() if "heading" in line)
    if "full" in line:
        return call("finish", witness=key, confidence=0.95)
    action = next(key for key, words in asked.state["actions"].items() if line.split()[-1] in words)
    return call("act", action=action, confidence=0.9)


def test_sixty_steps_with_every_signature_intact_and_requests_that_stop_growing(gemini, page, pages):
    gemini.mind = loader
    page.set_viewport_size({"width": 400, "height": 200})
    result = surefoot.verify(
        "Stow the cargo", url=pages.add(CRATES), page=page, decider="gemini", max_steps=70
    )

    assert (result.verdict, result.witness.name) == ("PASS", "The truck is full")
    assert page.evaluate("[done, wrong]") == [60, 0]
    assert gemini.refusals == []
    steps = gemini.steps
    assert len(steps) == 61
    assert all(len(each.pictures) == 1 for each in steps)
    assert all(min(at, 4) <= len(each.signatures) <= MOST_TURNS for at, each in enumerate(steps))
    assert max(each.size for each in steps) < 2 * steps[9].size
    assert "Some pages were turned." in steps[-1].parts[0]["text"]
    assert steps[1].parts[3]["functionResponse"]["response"] == {
        "result": 'click button "Load right": changed'
    }
    assert result.models == [FLASH, LITE]
    assert result.usage.input_tokens == 1000 * result.usage.requests > 61_000


@pytest.fixture
def client(gemini):
    gemini.mind = lambda asked: call("give_up", why="none")
    made = Client(service())
    yield made
    made.close()


def talk(client, conversation, numbers):
    for number in numbers:
        contents = [*conversation.contents(), from_user("now")]
        answer = client.call("rules", contents, [wording.GIVE_UP], Deadline(60))
        conversation.add(Turn(f"page <{number}>", answer))


def summariser(client):
    return lambda record: client.write("rules", record, Deadline(60), model=LITE)


@pytest.mark.parametrize("signature", [None, b"forged"])
def test_the_fake_refuses_a_signature_that_is_missing_or_altered(gemini, client, signature):
    conversation = Conversation(summariser(client))
    talk(client, conversation, [0, 1])
    conversation.contents()[1].parts[1].thought_signature = signature
    with pytest.raises(ServiceError, match="thought signatures"):
        talk(client, conversation, [2])


def test_parallel_calls_go_back_whole_and_each_is_answered(gemini, client):
    gemini.mind = lambda asked: [call("give_up", why="one"), call("give_up", why="two")]
    talk(client, Conversation(summariser(client)), range(3))
    assert gemini.refusals == []
    assert sum("functionResponse" in part for part in gemini.requests[-1].parts) == 4


def test_no_step_waits_for_the_janitor(gemini, client):
    released, conversation = threading.Event(), Conversation(summariser(client))
    gemini.janitor = lambda asked: "Summary." if released.wait(60) else "Too late."
    talk(client, conversation, range(25))
    last = [each for each in gemini.requests if each.model == FLASH][-1]
    assert len(last.signatures) == MOST_TURNS
    assert all(f"page <{number}>" in str(last.body) for number in range(24))

    released.set()
    assert wait_until(lambda: "Summary." in str(conversation.contents()[0]))
    summarised = next(each.text for each in gemini.requests if each.model == LITE)
    assert all(
        (f"<{number}>" in summarised) != (f"<{number}>" in str(conversation.contents()))
        for number in range(25)
    )


@pytest.mark.parametrize("failure", [Fault(403, {"error": {"code": 403}}), ""])
def test_a_failing_janitor_loses_nothing_and_tries_again(gemini, client, failure):
    gemini.janitor, conversation = lambda asked: failure, Conversation(summariser(client))
    talk(client, conversation, range(10))
    assert wait_until(lambda: conversation.contents() and conversation.failures)
    assert all(f"page <{number}>" in str(conversation.contents()) for number in range(10))

    gemini.janitor = lambda asked: f"Seen from {asked.text[:8]}"
    talk(client, conversation, range(10, 14))
    assert wait_until(lambda: "Seen from page <0>" in str(conversation.contents()[0]))
