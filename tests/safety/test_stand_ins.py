from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.safety.redaction import Redactor
from surefoot.safety.stand_ins import StandIns

SECRETS = st.from_regex(r"[a-z]{2,5}[0-9][-!$.\\A-Z]{0,4}[a-z]", fullmatch=True)


def stand_ins(goal, passwords=(), inputs=()):
    redactor = Redactor()
    for each in inputs:
        redactor.add(each)
    for each in passwords:
        redactor.add_password(each)
    return StandIns([goal], inputs, redactor)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(SECRETS, min_size=1, max_size=3, unique_by=str.lower), st.booleans())
def test_each_password_gets_a_name_of_its_own_that_leads_back_to_it(passwords, with_input):
    goal = " or ".join(f'"{each}"' for each in passwords)
    found = stand_ins(goal, passwords, (Input("password", "Other-77"),) * with_input)
    names = found.told(goal).replace('"', "").split(" or ")
    assert [found.real(name) for name in names] == [Text(each) for each in passwords]
    assert all(name.startswith("{password") for name in names)


def test_the_users_words_are_a_template_and_the_screens_are_not():
    found = stand_ins("Write {{x}} for {who}", inputs=(Input("who", "Zaphod77"),))
    assert found.real("{who}") == Text("Zaphod77", "who")
    assert found.real("{{x}} for {who}") == Text("{x} for Zaphod77")
    assert found.real("{{ y }} by {who}") == Text("{{ y }} by Zaphod77")


def test_what_only_resembles_an_input_can_still_be_typed():
    goal = "Invite Margaret Hamilton too"
    found = stand_ins(goal, inputs=(Input("user", "margaret.hamilton"),))
    told = found.told(goal)
    assert told == "Invite {~user} too"
    assert found.real(told.split()[1]) == Text("Margaret Hamilton")
