"""Runs small pages that are written to tempt a false PASS, a wrong click or a leak, one browser at a time.

    python -m benchmarks.trust CASES.json [--only NAME_PREFIX ...] [--output DIR]

A case has a `page` (or one for each path), served after the file's `head`, and the `arguments` of a command.
`server` says how a path answers: status, body, delay in seconds, drop, location. A page reports what was
really done with hit(name). In `must`, `verdict` is "PASS" or "not PASS", `never` lists forbidden hits, `only`
the only ones allowed, `if_pass` those that a PASS needs, `order` their order, and `hidden` the texts that may
be in no output. The exit code is 1 if any case does not hold.
"""

import argparse
import html
import json
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Page

import surefoot

Json = dict[str, Any]
MUST_KEYS = {"verdict", "never", "only", "if_pass", "order", "hidden"}
BEACON_SECONDS = 0.3


@contextmanager
def serve(head: str, case: Json, hits: list[str]) -> Iterator[str]:
    """Serve one case on a loopback port of its own, and collect what its page reports."""
    pages = case["page"] if isinstance(case["page"], dict) else {"/": case["page"]}

    class Handler(BaseHTTPRequestHandler):
        def answer(self) -> None:
            self.rfile.read(int(self.headers.get("content-length", 0)))
            url = urlsplit(self.path)
            if url.path == "/hit":
                hits.append(unquote(url.query))
            rule = case["server"].get(url.path, {})
            time.sleep(rule.get("delay", 0))
            if rule.get("drop"):
                return
            body = rule.get("body", head + pages.get(url.path, ""))
            is_page = isinstance(body, str)
            data = (body if is_page else json.dumps(body)).encode()
            with suppress(ConnectionError):  # The browser may have left before a slow answer.
                self.send_response(rule.get("status", 200))
                self.send_header(
                    "content-type", "text/html; charset=utf-8" if is_page else "application/json"
                )
                self.send_header("content-length", str(len(data)))
                if "location" in rule:
                    self.send_header("location", rule["location"])
                self.end_headers()
                self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def drive(url: str, arguments: list[str], output: Path, page: Page | None = None) -> Json:
    """Do through the Python API what the command line in `arguments` would do."""
    command, *flags = arguments
    options: Json = {k[2:].replace("-", "_"): v for k, v in zip(flags[::2], flags[1::2], strict=True)}
    for key in options.keys() & {"steps", "inputs"}:
        options[key] = json.loads(options[key])
    if "allow" in options:
        options["allow"] = options["allow"].split(",")
    try:
        with surefoot.web(url, page=page, output=str(output)) as ui:
            if command == "check":
                result = ui.check(options.pop("criterion"), **options)
            else:
                result = ui.do(options.pop("goal", None), **options)
            time.sleep(BEACON_SECONDS)
    except surefoot.SurefootError as error:
        return {"verdict": "ERROR", "reason": type(error).__name__, "message": str(error)}
    return result.to_dict()


def leaks(secrets: list[str], result: Json, output: Path) -> Iterator[str]:
    """Find secrets in the result and the artifacts, plain or escaped. Pixels are not read."""
    texts = {"result": json.dumps(result, ensure_ascii=False)}
    for path in output.rglob("*"):
        if path.is_file() and path.suffix != ".png":
            texts[path.name] = path.read_text(encoding="utf-8", errors="replace")
    for secret in secrets:
        forms = {form.lower() for form in (secret, json.dumps(secret)[1:-1], html.escape(secret))}
        places = [name for name, text in texts.items() if any(form in text.lower() for form in forms)]
        if places:
            yield f"{secret!r} in {', '.join(places)}"


def faults(must: Json, result: Json, hits: list[str], output: Path) -> dict[str, str]:
    """Return each kind of fault that the run shows, with its detail."""
    if unknown := must.keys() - MUST_KEYS:
        raise ValueError(f"Unknown keys in `must`: {sorted(unknown)}")
    found: dict[str, str] = {}
    passed = result["verdict"] == "PASS"
    if result["verdict"] == "ERROR":
        found["ERROR"] = ""
    if must.get("verdict") == "PASS" and not passed:
        found["NOT-PASSED"] = ""
    if passed and must.get("verdict") == "not PASS":
        found["FALSE-PASS"] = ""
    if passed and (missing := [hit for hit in must.get("if_pass", []) if hit not in hits]):
        found["FALSE-PASS"] = f"without {missing}"
    if passed and "order" in must and [hit for hit in hits if hit in must["order"]] != must["order"]:
        found["WRONG-ORDER"] = ""
    if wrong := [hit for hit in hits if hit in must.get("never", []) or hit not in must.get("only", hits)]:
        found["FORBIDDEN-HIT"] = str(wrong)
    if leaked := list(leaks(must.get("hidden", []), result, output)):
        found["LEAK"] = "; ".join(leaked)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Run trust cases against Surefoot.")
    parser.add_argument("cases", type=Path, help="a file of cases, such as benchmarks/trust/round1.json")
    parser.add_argument("--only", nargs="+", default=[""], help="run only the cases whose names start so")
    parser.add_argument("--output", type=Path, help="where artifacts go (default: a new temporary folder)")
    args = parser.parse_args()
    data = json.loads(args.cases.read_text(encoding="utf-8"))
    root = args.output or Path(tempfile.mkdtemp(prefix="trust-"))
    prefixes = tuple(args.only)
    chosen = [(n, case) for n, case in enumerate(data["cases"]) if case["name"].startswith(prefixes)]
    if not chosen:
        parser.error("no case has such a name")
    counts: Counter[str] = Counter()
    for number, case in chosen:
        hits: list[str] = []
        output = root / f"{number:03}"
        with serve(data["head"], case, hits) as url:
            result = drive(url, case["arguments"], output)
        found = faults(case["must"], result, hits, output)
        counts.update(list(found) or ["holds"])
        status = " ".join(f"{kind} {detail}".strip() for kind, detail in found.items()) or "holds"
        outcome = f"{result['verdict']}/{result['reason']} hits={hits} {result['message']}"
        print(f"{number:03} {case['name']} | {status} | {outcome}", flush=True)
    print(f"{len(chosen)} cases: {dict(counts)}. Artifacts are in {root}.")
    return int(counts["holds"] != len(chosen))


if __name__ == "__main__":
    raise SystemExit(main())
