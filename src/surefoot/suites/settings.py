"""The API's options, as pytest's command line gives them."""

import pytest

from surefoot.api.values import Invalid
from surefoot.core.errors import UsageError
from surefoot.suites.definition import retries_in


def given_options(config: pytest.Config) -> dict[str, object]:
    """What --surefoot-set and its short forms say."""
    given: dict[str, object] = {"frozen": True} if config.getoption("surefoot_frozen") else {}
    for setting in config.getoption("surefoot_set"):
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError("--surefoot-set takes NAME=VALUE, such as max_seconds=60.")
        is_another = name == "header" and name in given
        given[name.replace("-", "_")] = f"{given[name]}\n{value}" if is_another else value
    return given


def given_retries(config: pytest.Config) -> int | None:
    return read_retries(config.getoption("surefoot_retries"))


def read_retries(given: str | None) -> int | None:
    try:
        return None if given is None else retries_in(given)
    except Invalid as error:
        raise UsageError(f"--retries {error}.") from None
