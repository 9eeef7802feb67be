"""The runs whose output is searched. Each must end as expected, and the app must have got the real values."""

import asyncio
import json
import os
import shlex
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters, stdio_client

from tests.support.command import SUREFOOT, Command
from tests.support.desktop import SYSTEM_PYTHON, XDesktop
from tests.support.pages import PageServer, Reply
from tests.surfaces.mobile.fake.bench import Bench

from .planted import ECHOES, INPUTS, OWN_SENTENCES, PASSWORD, SHORT_INPUTS, VALUES

HERE = Path(__file__).parent
FILL = [
    *(f"Type {{{name}}} into {name.title()}" for name in INPUTS if name != "email"),
    f'Type "{INPUTS["email"]}" into Email',
    f'Type "{PASSWORD}" into Password',
    'Click "Save"',
]
SAVED = f'"Profile saved for {INPUTS["name"].upper()}" is shown'
UNCLEAR = f"Do something nice for {INPUTS['name']}"  # only a decider can be asked about this


class Unexpected(Exception):
    """A scene did not go as planned, so searching it would prove nothing."""


def expect(condition: object, otherwise: object) -> None:
    if not condition:
        raise Unexpected(otherwise)


@dataclass
class Stage:
    """The working folder is searched afterwards. `private` is the app's and the user's own, and is not."""

    private: Path
    pages: PageServer
    inputs: dict
    printed: dict[str, str] = field(default_factory=dict)

    def run(self, codes: tuple[int, ...], *arguments: str, **flags: object) -> str:
        number = len(self.printed) // 2 + 1
        finished = Command()(*arguments, timeout=900, **flags)
        self.printed |= {f"stdout {number}": finished.stdout, f"stderr {number}": finished.stderr}
        expect(
            finished.code in codes, f"exit code {finished.code}:\n{finished.stderr}{finished.stdout[-900:]}"
        )
        return finished.stdout

    def verify(self, *codes: int, **flags: object) -> dict:
        flags = {"inputs": self.inputs, "max_seconds": 600} | flags
        return json.loads(self.run(codes, "verify", **flags) or "{}")

    @property
    def form(self) -> str:
        page = (HERE / "form.html").read_text("utf-8").replace("/* echoes */[]", json.dumps(ECHOES))
        return self.pages.add(page, "/form.html")

    def expect_saved(self) -> None:
        saved = [json.loads(each.body) for each in self.pages.received("/saved")]
        expect(saved and all(each == VALUES for each in saved), f"the page saved {saved}")


def web_recorded(stage: Stage) -> None:
    steps = [*FILL, 'Click "Call"', 'Click "OK"']
    task = {"url": stage.form, "steps": steps, "criterion": SAVED, "recording": "profile.json"}
    stage.verify(0, **task, emit_flow="test_profile.py", pictures=True)
    replayed = stage.verify(0, **task, frozen=True)
    expect(replayed["replay"]["status"] == "replayed", replayed["replay"])
    stage.verify(0, url=stage.form, steps=FILL, criterion=SAVED, emit_flow="profile.yaml")
    stage.expect_saved()


def web_stopped(stage: Stage) -> None:
    stage.verify(3, url=stage.form, steps=[*FILL, "Delete the Gold plan"])
    stage.verify(1, 3, url=stage.form, steps=FILL, criterion=f'the title is "{INPUTS["card"]}"')
    stage.expect_saved()
    broken = stage.pages.add(Reply(status=302, headers={"Location": "?again"}))
    stage.verify(2, url=f"{broken}?to={INPUTS['email']}&card={INPUTS['card']}", goal="Sign in")


def web_read(stage: Stage) -> None:
    fill = (
        f"for (const [name, value] of Object.entries({json.dumps(VALUES)})) form.elements[name].value = value"
    )
    page = (HERE / "form.html").read_text("utf-8").replace("/* echoes */[]", json.dumps(ECHOES))
    flags = {"url": stage.pages.add(f"{page}<script>{fill}; form.requestSubmit()</script>")}
    flags["inputs"] = stage.inputs | {"password": PASSWORD}
    expect("Profile saved" in stage.run((0,), "inspect", **flags), "the page was not read")
    stage.run((0,), "inspect", json=True, **flags)
    stage.run((0,), "check", criterion=SAVED, **flags)


def web_jev(stage: Stage) -> None:
    result = stage.verify(3, url=stage.form, steps=[*FILL, UNCLEAR], decider="jev")
    expect(result["usage"]["requests"], "Jev was not asked")
    stage.expect_saved()


def web_gemini(stage: Stage) -> None:
    result = stage.verify(3, url=stage.form, steps=[*FILL, UNCLEAR], decider="gemini")
    expect(result["usage"]["requests"], "Gemini was not asked")
    stage.expect_saved()


def web_planned(stage: Stage) -> None:
    def split(request):
        steps = json.loads(request.body)["messages"][-1]["content"].split(", then ")
        body = {"choices": [{"message": {"content": json.dumps({"steps": steps})}}]}
        return Reply(json.dumps(body), headers={"Content-Type": "application/json"})

    stage.pages.add(split, "/v1/chat/completions")
    flags = {"plan": True, "planner": "openai", "planner_model": "any", "recording": "planned.json"}
    stage.verify(0, url=stage.form, goal=", then ".join(FILL), criterion=SAVED, **flags)
    stage.expect_saved()


def suite(stage: Stage) -> None:
    tests = [
        {"name": "It is saved", "steps": FILL, "criterion": SAVED},
        {"name": "It is refused", "steps": FILL, "criterion": f'"{INPUTS["card"]} is refused" is shown'},
    ]
    file = Path("profile.surefoot.yaml")
    file.write_text(yaml.safe_dump({"target": stage.form, "inputs": stage.inputs, "tests": tests}))
    stage.run((1, 3), "test", "-v", junit="junit.xml", report="report.html")
    file.unlink()
    stage.expect_saved()


def mcp(stage: Stage) -> None:
    calls = [
        ("verify", {"url": stage.form, "steps": FILL, "criterion": SAVED, "inputs": stage.inputs}),
        ("inspect", {}),
        ("screenshot", {}),
        ("check", {"criterion": f'"{INPUTS["phone"]} is busy" is shown'}),
        ("do", {"goal": "Delete the Gold plan"}),
        ("do", {"goal": UNCLEAR}),
        ("answer", {"give_up": True}),
    ]

    async def converse(log):
        server = StdioServerParameters(command=SUREFOOT, args=["mcp"], env=dict(os.environ))
        async with Client(stdio_client(server, errlog=log)) as client:
            for number, (tool, arguments) in enumerate(calls, 1):
                reply = await client.call_tool(tool, arguments)
                expect(not reply.is_error, reply.content)
                stage.printed[f"reply {number} to {tool}"] = reply.model_dump_json()

    with Path("server.log").open("w") as log:
        asyncio.run(converse(log))
    stage.expect_saved()


def _phone(stage: Stage, platform: str, **flags: object) -> None:
    bench = Bench(stage.private / "maestro")
    flags |= {"env": bench.env}
    sign_in = [
        f'Type "{INPUTS["email"]}" into 请输入账号',
        f'Type "{PASSWORD}" into 请输入密码',
        'Tap "登录"',
    ]
    device = bench.start_at(platform, password=PASSWORD, drawn=True)
    kept = {"recording": "phone.json", "emit_flow": "phone.yaml"}
    stage.verify(0, device=device, steps=sign_in, criterion='"Welcome, {email}" is shown', **kept, **flags)
    expect(bench.phone(platform).app.user == INPUTS["email"], "the phone is not signed in")
    flags |= {"inputs": stage.inputs | {"password": PASSWORD}, "device": device}
    for at, decider in zip(range(0, len(ECHOES), 10), ("jev", "gemini", "local"), strict=True):
        bench.start_at(platform, "home", "notes", notes=ECHOES[at : at + 10], drawn=True)
        stage.verify(3, goal=UNCLEAR, decider=decider, **flags)


def android(stage: Stage) -> None:
    _phone(stage, "android")


def ios_by_commands(stage: Stage) -> None:
    _phone(stage, "ios", no_mcp=True)


def desktop(stage: Stage) -> None:
    saved, echoes = stage.private / "saved.json", stage.private / "echoes.json"
    echoes.write_text(json.dumps(ECHOES))
    app = shlex.join(map(str, [SYSTEM_PYTHON, HERE / "window.py", saved, echoes]))
    with XDesktop() as screen:
        flags = {"app": app, "env": screen.settings}
        stage.verify(0, steps=FILL, criterion=SAVED, emit_flow="test_window.py", **flags)
        expect(json.loads(saved.read_text()) == VALUES, f"the app saved {saved.read_text()}")
        stage.verify(3, steps=[*FILL, UNCLEAR], decider="gemini", **flags)


def short_values(stage: Stage) -> None:
    fields = "".join(f"<label>{name.title()} <input></label>" for name in SHORT_INPUTS)
    show = "<button onclick='more.hidden = false'>Review</button>"
    page = f"{fields}{show}<div id=more hidden><p>{'<p>'.join(OWN_SENTENCES)}</div>"
    steps = [*(f"Type {{{name}}} into {name.title()}" for name in SHORT_INPUTS), 'Click "Review"', "Be kind"]
    stage.verify(3, url=stage.pages.add(page), steps=steps, inputs=SHORT_INPUTS, decider="jev")


SCENES = [
    web_recorded,
    web_stopped,
    web_read,
    web_jev,
    web_gemini,
    web_planned,
    suite,
    mcp,
    android,
    ios_by_commands,
    desktop,
    short_values,
]
