import socket
from pathlib import Path

import pytest

BLANK = ["--url", "about:blank"]
VERIFY = ["verify", *BLANK, "--goal", "Log in"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Start with a command"),
        (["hunter2"], "Start with a command"),
        (["verify", "--goal", "Log in"], "--url"),
        (["verify", *BLANK], "--goal"),
        (["verify", *BLANK, "--goal", " "], "--goal is empty"),
        (["verify", *BLANK, "--goal"], "expected one argument"),
        (["verify", "--url", "", "--goal", "Log in"], "--url must be"),
        (["check", *BLANK], "--criterion"),
        ([*VERIFY, "--steps", "[1,"], "--steps is not valid JSON"),
        ([*VERIFY, "--steps", '["a", ""]'], "--steps entry 2"),
        ([*VERIFY, "--steps", "@missing.json"], "missing.json"),
        ([*VERIFY, "--inputs", '{"password": hunter2}'], "line 1, column 14"),
        ([*VERIFY, "--inputs", "{password:", "hunter2}"], "needs quotes"),
        ([*VERIFY, "--password=hunter2"], "Unknown flag --password"),
        ([*VERIFY, "--criteria", "x"], "the nearest is --criterion"),
        ([*VERIFY, "--inputs", "password=hunter2"], '{"user": "ann"}'),
        ([*VERIFY, "--yes=hunter2"], "takes no value"),
        ([*VERIFY, "--decider", "oracle"], "--decider must be one of"),
        ([*VERIFY, "--allow", "delete,all"], "--allow must be one of"),
        ([*VERIFY, "--max-steps", "-1"], "--max-steps must be"),
        ([*VERIFY, "--max-seconds", "nan"], "--max-seconds must be"),
        ([*VERIFY, "--min-action-confidence", "2"], "from 0 to 1"),
        ([*VERIFY, "--storage-state", "missing.json"], "not a file"),
    ],
)
def test_a_mistake_gets_one_sentence(command, arguments, cause):
    refusal = command(*arguments).refusal
    assert cause in refusal
    assert "hunter2" not in refusal
    assert not list(Path().iterdir())


def test_an_output_folder_that_cannot_be_made(command):
    Path("taken").write_text("mine")
    assert "--output" in command(*VERIFY, output="taken").refusal
    assert Path("taken").read_text() == "mine"


def test_an_unreachable_address_is_named_without_its_secrets(command):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unheard.getsockname()[1]}"
        url = f"http://ann:opensesame@{host}/?token=hunter2"
        refusal = command("verify", url=url, goal="Log in", inputs={"token": "hunter2"}, output="out").refusal
    assert host in refusal
    for text in (refusal, Path("out/run.json").read_text()):
        assert "hunter2" not in text
        assert "opensesame" not in text


def test_help_is_also_a_command(command):
    assert "--criterion" in command("help", "check").stdout
