"""The executable. FAKE_MAESTRO names a folder with its settings, its devices' state and its log."""

import base64
import io
import json
import os
import signal
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from .flows import Failed, Player
from .phone import Phone

HOME = Path(os.environ["FAKE_MAESTRO"])
SETTINGS = json.loads((HOME / "settings.json").read_text())
VERSION = tuple(map(int, SETTINGS["version"].split(".")))
DEVICES = SETTINGS["devices"]
VARIABLES = {name: value for name, value in os.environ.items() if name.startswith("MAESTRO_")}
BANNER = "╭──────────╮\n│ A new version of the Maestro CLI is available {2.99} │\n╰──────────╯"
DEATHS = {
    "android": "Device server died during 'tap' on emulator-5554 (9ms since last byte): EOF",
    "ios": "Device became unreachable during viewHierarchy",
}
LONG_NAMES = {"b": "bounds", "txt": "text", "a11y": "accessibilityText", "val": "value", "hint": "hintText"}
LONG_NAMES |= {"rid": "resource-id", "cls": "class", "scroll": "scrollable"}


def log(**entry):
    with (HOME / "calls.jsonl").open("a") as file:
        print(json.dumps(entry), file=file)


def fault_of(call):
    """Settings may hold {"faults": {"run 2": "die after"}}; a call's number counts across processes."""
    counter = HOME / f"{call}.count"
    with counter.open("a") as file:
        file.write(".")
    faults = SETTINGS.get("faults", {})
    return faults.get(f"{call} {counter.stat().st_size}") or faults.get(call)


@cache
def browser():
    from playwright.sync_api import sync_playwright

    from .browser import Browser

    chromium = sync_playwright().start().chromium.launch(executable_path=SETTINGS["browser"])
    return Browser(chromium.new_page())


def on_device(name, call, work):
    if not any(each["device_id"] == name and (each["connected"] or name == "chromium") for each in DEVICES):
        raise Failed(f"Device with id {name} is not connected")
    platform = next(each["platform"] for each in DEVICES if each["device_id"] == name)
    device = browser() if platform == "web" else Phone(platform, HOME / f"{platform}.json", VERSION)
    fault = fault_of(call)
    if fault == "hang":
        time.sleep(600)
    if fault == "lose driver" or (HOME / f"dead-{os.getpid()}").exists():
        (HOME / f"dead-{os.getpid()}").touch()  # it stays in this process's cache
        raise Failed(DEATHS[platform])
    if fault != "die before":
        try:
            result = work(device)
        finally:
            device.save()
    if fault in ("die before", "die after"):
        os.kill(os.getpid(), signal.SIGKILL)
    return result


def run_flow(device, text):
    log(call="run", flow=text)
    return on_device(device, "run", lambda phone: Player(phone, VARIABLES).play(text))


def read(device, head=None):
    """A command starts a session of its own, which knows nothing of the last flow's header."""

    def tree(phone):
        if head is not None:
            phone.configure(head)
        return phone.tree()

    log(call="read")
    return on_device(device, "read", tree)


def call_tool(name, arguments):
    if name == "list_devices":
        return [{"type": "text", "text": json.dumps({"devices": DEVICES})}]
    if "device_id" not in arguments or set(arguments) - {"device_id", "yaml"}:
        raise Failed("device_id is required")
    device = arguments["device_id"]
    if name == "take_screenshot":
        log(call="screenshot")
        output = io.BytesIO()
        on_device(device, "screenshot", lambda phone: phone.picture(0.5).save(output, "JPEG"))
        return [
            {"type": "image", "mimeType": "image/jpeg", "data": base64.b64encode(output.getvalue()).decode()}
        ]
    if name == "inspect_screen":
        schema = {"platform": "android" if device.startswith("emulator") else "ios"}
        said = {"ui_schema": schema, "elements": read(device)}
    else:
        said = {
            "success": True,
            "commands_executed": run_flow(device, arguments["yaml"]),
            "env_vars": VARIABLES,
        }
    return [{"type": "text", "text": json.dumps(said, ensure_ascii=False)}]


def answer(request, hints):
    method, parameters = request["method"], request.get("params", {})
    if method == "initialize":
        server = {"name": "maestro", "version": "1.0.0"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": server}
    if method == "tools/list":
        names = ["inspect_screen", "run"] if VERSION >= (2, 5) else ["inspect_view_hierarchy", "run_flow"]
        names += ["list_devices", "take_screenshot"]
        return {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in names]}
    name = parameters["name"]
    try:
        content = call_tool(name, parameters.get("arguments", {}))
    except Failed as error:
        doing = {"run": "run flow", "inspect_screen": "inspect screen"}.get(name, "take screenshot")
        return {"isError": True, "content": [{"type": "text", "text": f"Failed to {doing}: {error}"}]}
    return {"content": [*([hints.pop()] if hints else []), *content]}


def serve():
    # Stands for the device's driver, which outlives a server that is killed, and keeps its pipes open.
    # Like Maestro's Chrome, it has a process group of its own.
    driver = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, process_group=0)
    hints = [{"type": "text", "text": "Open the Maestro Viewer to watch {the device}."}]
    print(BANNER, flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        print("INFO chatter " * 400, file=sys.stderr, flush=True)
        if "id" in request:
            print(
                json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": answer(request, hints)}),
                flush=True,
            )
    driver.kill()


def in_full(node):
    flags = {flag: node.get(flag, False) for flag in ("clickable", "focused", "checked", "selected")}
    attributes = {
        LONG_NAMES[key]: str(value).replace("True", "true")
        for key, value in node.items()
        if key in LONG_NAMES
    }
    children = [in_full(each) for each in node.get("c", [])]
    return {"attributes": attributes, "children": children, "enabled": node.get("enabled", True), **flags}


def command(arguments):
    match arguments:
        case ["--version"]:
            print(SETTINGS["version"])
        case ["mcp", *flags] if VERSION >= (1, 41) and flags in ([], ["--no-viewer"] * (VERSION >= (2, 6))):
            serve()
        case ["--device", device, "hierarchy", *flags] if flags in (
            [],
            ["--android-webview-hierarchy", "devtools"],
        ):
            head = {"androidWebViewHierarchy": "devtools"} if flags else {}
            tree = in_full({"b": "[0,0][0,0]", "c": read(device, head)})
            if "-Dstdout.encoding=UTF-8" not in os.environ.get("JAVA_OPTS", "").split():
                sys.stdout.reconfigure(encoding="ascii", errors="replace")  # as Java does in the C locale
            print(BANNER, json.dumps(tree, indent=2, ensure_ascii=False), sep="\n")
        case ["--device", device, "test", *options, file] if set(options[:2]) <= {
            "--no-ansi",
            "--debug-output",
        }:
            run_flow(device, Path(file).read_text("utf-8"))
        case _:
            print(f"Unknown option: '{arguments[-1]}'", file=sys.stderr)
            sys.exit(2)


def main(arguments):
    log(call="start", arguments=arguments, pid=os.getpid(), quiet=VARIABLES.get("MAESTRO_CLI_NO_ANALYTICS"))
    if SETTINGS.get("no_java"):
        sys.exit("ERROR: JAVA_HOME is not set and no 'java' command could be found in your PATH.")
    if "--no-reinstall-driver" in arguments and VERSION < (2, 0):
        command(["--no-reinstall-driver"])
    try:
        command([each for each in arguments if each != "--no-reinstall-driver"])
    except Failed as error:
        sys.exit(f"Running on the device\n\n{error}\n\n==== Debug output (logs & screenshots) ====")


main(sys.argv[1:])
