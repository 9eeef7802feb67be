"""Maestro's real engine in one JVM, with a Chromium that can reach only loopback.

Maven Central has the engine, but neither the `maestro` command nor its MCP server.
"""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from surefoot.surfaces.mobile.maestro.program import end

HERE = Path(__file__).parent
CACHE = HERE.parents[3] / ".cache" / "maestro"
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
_QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


class Failed(Exception):
    """The message is Maestro's own."""


def missing():
    """The programs that the engine needs and this machine lacks."""
    return [name for name in ("javac", "mvn", "chromium", "chromedriver") if not shutil.which(name)]


def classpath():
    """Fetches the jars and compiles `Engine.java`, each only once."""
    pom, source = HERE / "pom.xml", HERE / "Engine.java"
    built = CACHE / hashlib.sha256(pom.read_bytes() + source.read_bytes()).hexdigest()[:12]
    built.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock"):
        if not (built / "Engine.class").exists():
            maven = ["mvn", "--batch-mode", "--quiet", "--file", pom, f"-Dmaven.repo.local={CACHE / 'jars'}"]
            # This plugin has far less to download than the one that is made for listing jars.
            listing = ["org.codehaus.mojo:exec-maven-plugin:3.5.0:exec", "-Dexec.executable=echo"]
            listing += ["-Dexec.args=%classpath", f"-Dexec.outputFile={built / 'jars.txt'}"]
            options = " ".join([os.environ.get("MAVEN_OPTS", ""), *_QUICK_START])
            subprocess.run([*maven, *listing], env=os.environ | {"MAVEN_OPTS": options}, check=True)
            jars = (built / "jars.txt").read_text().strip()
            javac = ["javac", *(f"-J{each}" for each in _QUICK_START), "-proc:none"]
            subprocess.run([*javac, "-cp", jars, "-d", built, source], check=True)
    return f"{built}{os.pathsep}{(built / 'jars.txt').read_text().strip()}"


def _script(file, words, ending=""):
    file.write_text(f"#!/bin/sh\nexec {shlex.join(words)} {ending}\n")
    file.chmod(0o755)
    return str(file)


def _manager_in(folder):
    """Maestro takes no browser flags, and has Selenium Manager download a browser. This one names ours."""
    flags = [LOOPBACK_ONLY, "--no-proxy-server", "--disable-gpu", "--disable-component-update"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    browser = _script(folder / "chrome", [shutil.which("chromium"), *flags], '"$@"')
    found = {"code": 0, "message": "", "driver_path": shutil.which("chromedriver"), "browser_path": browser}
    return _script(folder / "manager", ["echo", json.dumps({"logs": [], "result": found})])


class Engine:
    def __init__(self, process):
        self.process = process

    def _ask(self, **request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        answer = json.loads(self.process.stdout.readline())
        if "result" in answer:
            return answer["result"]
        if answer["kind"].startswith("java.lang.") and answer["kind"].endswith("Error"):
            raise RuntimeError(f"The engine is not whole: {answer}")
        raise Failed(answer["error"])

    def parse(self, flow):
        """The number of commands, counting the header."""
        return self._ask(do="parse", flow=flow)

    def evaluate(self, text, **env):
        """What a string in a flow stands for."""
        return self._ask(do="evaluate", text=text, env=env)

    def read(self):
        """In the shape of `maestro hierarchy`."""
        return self._ask(do="read")

    def run(self, flow, env=None, *, seconds=17, limit=120, keep_size=True, as_phone=False):
        """None if the flow passes, or else what Maestro says.

        A command looks for its element for `seconds`, and the whole flow is stopped after `limit` seconds.
        """
        options = {"patience": 1000 * seconds, "limit": limit, "keep_size": keep_size, "as_phone": as_phone}
        try:
            self._ask(do="run", flow=flow, env=env or {}, **options)
        except Failed as error:
            return str(error)
        return None


@contextmanager
def running():
    jars = classpath()
    with tempfile.TemporaryDirectory(prefix="maestro-", ignore_cleanup_errors=True) as name:
        env = {key: value for key, value in os.environ.items() if not key.startswith(("MAESTRO_", "SE_"))}
        process = subprocess.Popen(
            ["java", *_QUICK_START, f"-Duser.home={name}", "-Dlog4j2.level=OFF", "-cp", jars, "Engine"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=name,
            env=env | {"SE_MANAGER_PATH": _manager_in(Path(name))},
            start_new_session=True,
        )
        try:
            yield Engine(process)
        finally:
            end(process, patient=True)
            process.stdout.close()
