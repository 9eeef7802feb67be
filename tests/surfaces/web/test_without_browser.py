"""Page scripts that need no document, run by the Node that comes with Playwright."""

import json
import subprocess

import pytest
from playwright._impl._driver import compute_driver_executable

from surefoot.surfaces.web.script import FOLDER

SOCKET = """
const window = {}, LOADED_AT = 0, SOCKET_PATIENCE = 1000, WebSocket = { CLOSED: 3 }, on = {};
let time = 0, writes = 0;
const now = () => time, hashOf = String, beginWrite = () => ++writes, endWrite = () => {};
const listen = (_, type, handler) => (on[type] = handler);
"""


def printed(file, before, after):
    script = f"{before}\n{(FOLDER / file).read_text('utf-8')}\n{after}"
    node = compute_driver_executable()[0]
    return json.loads(subprocess.run([node], input=script.encode(), capture_output=True, check=True).stdout)


@pytest.mark.parametrize(
    ("is_late", "earlier", "writes"),
    [
        ("false", "send('hello', { at: 0 }); time = 50; on.message()", 1),
        ("false", "send('hello', { at: 0 })", 0),
        ("false", "time = 50; on.message()", 0),
        ("true", "", 1),
    ],
)
def test_a_message_needs_an_answer_if_an_earlier_one_may_have_got_one(is_late, earlier, writes):
    run = f"const send = watchSocket({{}}); {earlier}; time = 900; send('save', {{ at: 900 }})"
    assert (
        printed("channels.js", f"{SOCKET} const LATE = {is_late};", f"{run}; console.log(`${{writes}}`)")
        == writes
    )


def test_replies_that_say_no():
    checks = """[
      hasFailed({ return_code: "SUCCESS", result_code: "FAIL" }),
      hasFailed({ status: false, info: "Not this word" }),
      complains({ data: { setHandle: { __typename: "ValidationError" } } }),
      hasFailed({ status: false }),
      complains({ data: { setHandle: { __typename: "Shop" }, other: null } }),
    ]"""
    assert printed("denials.js", "", f"console.log(JSON.stringify({checks}))") == [True] * 3 + [False] * 2
