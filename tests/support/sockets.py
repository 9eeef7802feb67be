"""A WebSocket server on loopback for one connection, and for short texts."""

from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha1
from http.client import parse_headers
from socketserver import StreamRequestHandler, TCPServer
from threading import Thread


class WebSocketHandler(StreamRequestHandler):
    """A subclass has `talk`. The connection breaks when that returns."""

    disable_nagle_algorithm = True

    def handle(self):
        self.rfile.readline()
        key = parse_headers(self.rfile)["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = b64encode(sha1(key.encode()).digest())
        self.wfile.write(b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n")
        self.wfile.write(b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n")
        self.talk()

    def receive(self):
        """Reads past one message: its length, its mask and its text."""
        head = self.rfile.read(2)
        self.rfile.read(4 + (head[1] & 0x7F) if head else 0)

    def send(self, text):
        self.wfile.write(bytes([0x81, len(text)]) + text.encode())


@contextmanager
def serving_socket(handler):
    with TCPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.handle_request, daemon=True).start()
        yield f"ws://127.0.0.1:{server.server_address[1]}"
