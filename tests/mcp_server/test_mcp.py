"""`surefoot mcp`, driven over stdio by the official client. The app's server is the judge."""

import asyncio
import base64
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from tests.support.command import MARK, SUREFOOT

APP = """<h1>Files</h1><p id=news role=status></p><label>Code <input></label>
<script>const hit = (what) => { fetch("/" + what); news.textContent = "Done: " + what }</script>
<table><tr><td>Alpha</td><td><button onclick="hit('alpha')">Open</button></td></tr>
<tr><td>Beta</td><td><button onclick="hit('beta')">Open</button></td></tr></table>
<table><tr><td>Gamma</td><td><button onclick="hit('delete')">Delete</button></td></tr>
<tr><td>Delta</td><td><button onclick="hit('delete')">Delete</button></td></tr></table>
<button onclick="hit('submit')">Submit</button>"""
QUIZ = """<h1>Quiz</h1><fieldset><legend>Which gas do plants take in?</legend>
<label><input type=radio name=a> Helium</label><label><input type=radio name=a> Carbon dioxide</label>
</fieldset><button onclick="fetch('/submit')">Submit</button>"""

KEEPING = ("open", "save", "close")


class Caller:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, **arguments):
        reply = await self.client.call_tool(tool, arguments)
        assert not reply.is_error, reply.content
        return reply.structured_content

    async def refusal(self, tool, **arguments):
        reply = await self.client.call_tool(tool, arguments)
        assert reply.is_error, reply.content
        return reply.content[0].text


@pytest.fixture
def converse(command):
    """`command` fails the test if the server leaves a process behind."""

    def run(conversation, *flags, **variables):
        environment = {**os.environ, MARK: command.mark, "SUREFOOT_OFFLINE": "1", **variables}
        server = StdioServerParameters(command=SUREFOOT, args=["mcp", *flags], env=environment)

        async def connected():
            async with asyncio.timeout(180), Client(server) as client:
                await conversation(Caller(client))

        with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's loop
            thread.submit(asyncio.run, connected()).result()

    return run


def number_of(word, question):
    return next(at for at, option in enumerate(question["options"], 1) if word in option)


def test_the_caller_answers_questions_but_cannot_consent(converse, pages):
    async def conversation(call):
        tools = {each.name for each in (await call.client.list_tools()).tools}
        assert tools == {"verify", "do", "check", "inspect", "screenshot", "devices", "answer", *KEEPING}
        assert "Nothing is open" in await call.refusal("inspect")
        assert "No question" in await call.refusal("answer", pick=1)
        assert "criterion" in await call.refusal("verify", url=pages.add(APP), goal="Open", criteria="x")

        asked = await call(
            "verify", url=pages.add(APP), goal='Click "Open"', criterion='"Done: beta" is shown'
        )
        assert asked["need"] == "pick"
        assert " <button> Submit" in (await call("inspect", containing="submit"))["elements"][0]
        assert "2 options" in await call.refusal("answer", pick=3)
        result = await call("answer", pick=number_of("Beta", asked))
        assert (result["verdict"], result["witness"]) == ("PASS", "<status> Done: beta")
        assert (await call("check", criterion='"Done: beta" is shown'))["verdict"] == "PASS"

        typed = await call("do", goal="Type {code} into Code", inputs={"code": "tangerine-5521"})
        assert typed["verdict"] == "PASS"
        assert "tangerine" not in str([typed, await call("inspect")])
        assert "variables" in await call.refusal(
            "do", goal="Type {a} into Code", inputs={"a": {"env": "PATH"}}
        )
        picture = (await call.client.call_tool("screenshot", {})).content[0]
        assert base64.b64decode(picture.data).startswith(b"\x89PNG")

        assert "no argument" in await call.refusal("do", goal='Click "Submit"', yes=True)
        refused = [await call("do", goal='Click "Submit"')]
        for answer in ({"pick": 1}, {"text": 'Click "Delete" in the row of Gamma'}):
            assert "question" in await call("do", goal='Click "Delete"')
            refused.append(await call("answer", **answer))
        assert [each["reason"] for each in refused] == ["needs_confirmation"] * 3
        assert "--allow" in refused[0]["next"]

        assert "question" in await call("do", goal='Click "Delete"')
        assert (await call("answer", give_up=True))["reason"] == "person_quit"
        assert "question" in await call("do", goal='Click "Delete"')
        assert (await call("check", criterion='"Files" is shown'))["verdict"] == "PASS"

        asked = await call("verify", url=pages.add(QUIZ), goal="Complete the quiz")
        assert asked["need"] == "answer"
        answered = await call("answer", pick=number_of("Carbon", asked))
        assert (answered["reason"], "Carbon" in answered["steps"][0]) == ("needs_confirmation", True)

        assert "question" in await call(
            "do", url=pages.add(APP), goal='Click "Delete"'
        )  # and the client leaves

    converse(conversation)
    assert [len(pages.received(f"/{each}")) for each in ("alpha", "beta", "submit", "delete")] == [0, 1, 0, 0]


def test_the_servers_flags_give_consent_and_a_target(converse, pages):
    async def conversation(call):
        assert (await call("do", goal='Click "Submit"'))["verdict"] == "PASS"
        assert (await call("do", goal='Click "Delete" in the row of Gamma'))["verdict"] == "UNCERTAIN"
        afresh = await call(
            "verify", goal='Click "Open" in the row of Alpha', criterion='"Done: alpha" is shown'
        )
        assert afresh["verdict"] == "PASS"
        typing = {"goal": 'type {code} into "Code"'}
        assert (await call("do", **typing))["verdict"] == "PASS"
        assert "no input" in await call.refusal("do", url=pages.add(APP, host="localhost"), **typing)
        Path("local.html").write_text("<p>Local")
        assert (await call("inspect", url="local.html"))["elements"] == ["| Local"]

    flags = ("--allow", "submit", "--allow-files", "--inputs", '{"code": "quokka-77"}')
    converse(conversation, *flags, "--url", pages.add(APP, "/files"))
    assert [len(pages.received(f"/{each}")) for each in ("files", "submit", "delete")] == [2, 1, 0]


def test_a_sign_in_wall_goes_back_to_the_caller(converse, pages):
    """Its user signs in elsewhere, which this page notices; or it calls again with the credentials."""
    wall = """<h1>Sign in</h1><form onsubmit="event.preventDefault(); enter(user.value)">
    <label>User <input id=user></label><label>Password <input type=password></label><button>Sign in</button>
    </form><script>const enter = (who) => { document.body.innerHTML =
    `<h1>Files</h1><button onclick="fetch('/export?who=${who}'); this.after('Exported')">Export</button>` }
    const check = async () => await (await fetch("/who")).text() ? enter("ann") : setTimeout(check, 300)
    check()</script>"""
    pages.add("", "/who")
    url, task = pages.add(wall), {"goal": 'Click "Export"', "criterion": '"Exported" is shown'}

    async def conversation(call):
        asked = await call("verify", url=url, **task)
        assert asked.get("need") == "sign_in", asked
        inputs = {"user": "bob", "password": "tangerine-5521"}
        again = await call("do", inputs=inputs, **task)
        assert again.get("verdict") == "PASS", again

        assert (await call("verify", url=url, **task))["need"] == "sign_in"
        assert (await call("answer"))["need"] == "sign_in"  # nobody has signed in yet
        pages.add("ann", "/who")
        while not any("Export" in each for each in (await call("inspect"))["elements"]):
            await asyncio.sleep(0.1)
        assert (await call("answer"))["verdict"] == "PASS"

    converse(conversation)
    assert [each.query["who"] for each in pages.received("/export")] == ["bob", "ann"]


def test_a_session_is_worked_in_and_saved_where_the_working_folder_takes_no_files(converse, pages, tmp_path):
    Path(".surefoot").write_text("in the way")
    Path("private.html").write_text("<p>Private")
    app = """<table><tr><td>Alpha<td><input aria-label=Count onchange="fetch('/count?of=alpha')">
    <td><button onclick="fetch('/drop?of=alpha'); this.closest('tr').remove()">Hide</button>
    <tr><td>Beta<td><input aria-label=Count oninput="fetch('/count?of=beta')">
    <td><button onclick="fetch('/drop?of=beta'); this.closest('tr').remove()">Hide</button></table>
    <label>Photo <input type=file onchange="fetch('/uploaded')"></label>"""

    async def conversation(call):
        tools = (await call.client.list_tools()).tools
        assert [each.name for each in tools if each.annotations.read_only_hint] == ["devices"]
        for address in ("private.html", "./missing.html", f" FILE://{tmp_path}/private.html"):
            assert "--allow-files" in await call.refusal("inspect", url=address)
        assert 'e2 <textbox> Count in "Alpha"' in (await call("open", url=pages.add(app)))["screen"]
        upload = {"goal": 'upload {photo} to "Photo"', "inputs": {"photo": str(tmp_path / "private.html")}}
        assert "--allow-files" in await call.refusal("do", **upload)

        for goal in ('type "7" into "Count"', 'click "Hide"'):  # a pick finishes its step
            picked = await call("answer", pick=number_of("Beta", await call("do", goal=goal)))
            assert (picked["verdict"], len(picked["steps"])) == ("PASS", 1)
        assert picked["changed"][0].startswith("gone: Beta")

        heard = []

        async def on_progress(progress, total, message):
            heard.append(message)

        await call.client.call_tool("do", {"steps": ['type "1" into e2']}, progress_callback=on_progress)
        assert 'type "1" in <textbox> Count' in heard

        for file in ("../out.surefoot.yaml", "config.yaml"):
            assert "only as NAME.surefoot.yaml" in await call.refusal("save", file=file)
        saved = await call("save", file="counts.surefoot.yaml")
        assert saved["steps"][:2] == ['type "7" into "Count" in "Beta"', 'click "Hide" in "Beta"']
        assert Path(saved["file"]).is_relative_to(tmp_path / "state")
        await call("close")
        assert "Nothing is open" in await call.refusal("save", file="counts.surefoot.yaml")

    converse(conversation, XDG_STATE_HOME=str(tmp_path / "state"))
    assert [each.query["of"] for each in pages.received("/drop")] == ["beta"]
    assert not pages.received("/uploaded")
