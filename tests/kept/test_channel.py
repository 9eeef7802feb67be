from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from surefoot import SetupError
from surefoot.kept import channel


@pytest.mark.parametrize("uses_pipes", [False, True], ids=["socket", "as on Windows"])
def test_a_message_crosses_a_line_that_only_the_user_can_reach(uses_pipes, monkeypatch, sessions_folder):
    """The code for Windows runs here over a socket, which `multiprocessing` treats as it does a pipe."""
    monkeypatch.setattr(channel, "USES_PIPES", uses_pipes)
    place = channel.Place("one")
    listener = channel.Listener(place)
    assert channel.Place("two").read() is None
    assert not [each for each in sessions_folder.rglob("*") if each.stat().st_mode & 0o077]
    message = {"text": "第一行\n" * 100_000}
    with ThreadPoolExecutor(1) as thread:
        if uses_pipes:
            refused = thread.submit(lambda: listener.admit(listener.accept()))
            with pytest.raises(ConnectionRefusedError):
                channel.connect(place.read() | {"key": "00"}, 30)
            assert isinstance(refused.exception(), EOFError)
        heard = thread.submit(lambda: listener.admit(listener.accept()).receive(30))
        channel.connect(place.read(), 30).send(message)
        assert heard.result() == message
    newer = channel.Listener(place)
    listener.withdraw()
    assert (listener.can_be_found, newer.can_be_found) == (False, True)
    newer.withdraw()
    assert not [*sessions_folder.iterdir()]


def test_a_folder_that_others_can_enter_is_not_used(sessions_folder):
    place = channel.Place("one")
    Path(place.folder).mkdir()
    Path(place.folder).chmod(0o777)
    for use in (place.read, lambda: channel.Listener(place)):
        with pytest.raises(SetupError, match="only you"):
            use()
    assert not [*Path(place.folder).iterdir()]
