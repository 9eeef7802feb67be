"""Run a Python server that may listen but can call nobody: offline.py SCRIPT ARGUMENT..."""

import runpy
import socket
import sys

LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")


def refuse(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        raise ConnectionRefusedError("This server makes no connections.")
    if event in LOOKUPS and arguments[0] != "127.0.0.1":
        raise socket.gaierror(socket.EAI_NONAME, "This server looks up no names.")


if __name__ == "__main__":
    sys.addaudithook(refuse)
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
