"""Typing at the focus."""

from contextlib import closing

import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.loop.effect import outcome_of
from surefoot.surfaces.mobile.opening import open_mobile

TYPING = Action(Verb.TYPE, text=Text("55"))


def test_text_at_the_focus_is_added_to_what_is_there(maestro, platform):
    deadline = Deadline(60)
    with closing(open_mobile(maestro.start_at(platform), deadline=deadline)) as phone:
        assert phone.verbs.isdisjoint({Verb.GO_TO, Verb.RELOAD})
        field = next(each for each in phone.observe(deadline).usable if each.takes_text)
        if platform == "ios":
            with pytest.raises(Obstructed, match="nothing has the focus"):
                phone.act(TYPING, deadline)
        phone.act(Action(Verb.TYPE, field, Text("1")), deadline)
        before = phone.settle(deadline)
        assert phone.act(TYPING, deadline).commands == ("inputText <text>",)
        after = phone.settle(deadline)
    assert after.by_ref[field.ref].value == "155"
    assert outcome_of(TYPING, before, after, frozenset())[0] == "changed"
