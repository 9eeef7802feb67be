"""The API's options, as pytest's command line gives them."""

import pytest

from surefoot.core.errors import UsageError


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
