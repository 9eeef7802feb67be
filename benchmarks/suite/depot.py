"""The app under test, whose own list of packed parcels is the judge, and the suite for it."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SIGN_IN = """<h1>Sign in</h1><form method=post action=/session>
<label>User <input name=user></label> <label>Password <input name=password type=password></label>
<button>Sign in</button></form>"""
PARCEL = """<h1>Parcel {0}</h1><p id=news role=status></p>
<button onclick="fetch('/pack/{0}', {{method: 'POST'}}).then(r => r.text()).then(t => news.textContent = t)"
>Pack</button> <button>Delete parcel</button>"""


def expected(number):
    return {3: "FAIL", 7: "UNCERTAIN"}.get(number % 20, "PASS")


def suite(url, tests):
    def test(number):
        button = "Delete parcel" if expected(number) == "UNCERTAIN" else "Pack"
        criterion = f'"Parcel {number} is packed" is shown'
        return {
            "name": f"p{number}",
            "target": str(number),
            "goal": f'Click "{button}"',
            "criterion": criterion,
        }

    inputs = {"user": "packer-one", "password": "tape-and-string-9"}
    sign_in = {"goal": "Sign in", "inputs": inputs, "criterion": '"Depot" is shown'}
    return json.dumps({"target": url, "sign_in": sign_in, "tests": list(map(test, range(tests)))}, indent=1)


class Depot(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.packed, self.sign_ins = [], 0
        Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        number = self.path.strip("/")
        page = PARCEL.format(number) if number.isdigit() else "<h1>Depot</h1>"
        self._send(page if "session=open" in self.headers.get("Cookie", "") else SIGN_IN)

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/session":
            self.server.sign_ins += 1
            self._send("", 303, {"Location": "/", "Set-Cookie": "session=open"})
        elif expected(number := int(self.path.rpartition("/")[2])) == "FAIL":
            self._send("Error: the parcel could not be packed")
        else:
            self.server.packed.append(number)
            self._send(f"Parcel {number} is packed")

    def _send(self, body, status=200, headers=None):
        self.send_response(status)
        for name, value in {
            "Content-Type": "text/html",
            "Content-Length": len(body),
            **(headers or {}),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
