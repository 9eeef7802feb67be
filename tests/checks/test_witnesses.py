import pytest

from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline
from tests.checks.scenes import Agreeable, move, rows, text
from tests.support.screens import element, screen

FIELD = element("textbox", "Task", value="")
FILLED = FIELD._replace(value="Buy milk")
ADD = element("button", "Add")
EMPTY_FORM = screen(FIELD, ADD)


class Thorough:
    def __init__(self, whole, unseen=()):
        self.whole, self.unseen = whole, unseen

    def read_all(self, deadline):
        return self.whole

    def confirm_visible(self, element, deadline):
        return element.name not in self.unseen


@pytest.mark.parametrize(
    "echo", [text("Buy milk"), text("Preview: Buy milk"), element("option", "Create Buy milk")]
)
def test_what_typing_alone_put_on_the_screen_is_no_witness(judge, echo):
    typed = screen(FILLED, ADD, echo)
    moves = [move("type", FIELD, EMPTY_FORM, typed, "Buy milk"), move("click", ADD, typed, typed)]
    assert judge('"Buy milk" is shown', typed, EMPTY_FORM, moves).holds is None
    assert judge('the Task field is "Buy milk"', typed, EMPTY_FORM, moves).holds is True


@pytest.mark.parametrize(
    ("answer", "holds"),
    [
        (rows("Buy milk"), True),
        (element("status", "Added Buy milk"), True),
        (text("No results for Buy milk"), None),
        (element("alert", "Could not add Buy milk"), None),
    ],
)
def test_what_the_app_made_of_typed_text(judge, answer, holds):
    typed, after = screen(FILLED, ADD), screen(FIELD, ADD, answer)
    moves = [move("type", FIELD, EMPTY_FORM, typed, "Buy milk"), move("click", ADD, typed, after)]
    assert judge('"Buy milk" is shown', after, EMPTY_FORM, moves).holds is holds


@pytest.mark.parametrize(
    "criterion", ['"saved" is shown', "the note was saved", "a success message is shown"]
)
@pytest.mark.parametrize("role", ["status", "text"])
def test_a_message_from_before_is_no_witness_but_the_same_words_anew_are(judge, criterion, role):
    before = screen(ADD, element(role, "Note saved"))
    anew = screen(ADD, element(role, "Note saved"))
    assert judge(criterion, before).holds is True
    assert judge(criterion, before, before, [move("click", ADD, before, before)]).holds is None
    assert judge(criterion, anew, before, [move("click", ADD, before, anew)]).holds is True


def test_a_figure_that_changes_by_itself_is_no_witness(judge):
    count = text("Count: 4", "ticking")
    before, after = screen(ADD, count), screen(ADD, count._replace(name="Count: 5"))
    for criterion in ("the count is 5", '"Count: 5" is shown'):
        assert judge(criterion, after, before, [move("click", ADD, before, after)]).holds is None


def test_the_surface_has_the_last_word_on_sight_and_absence(judge):
    cached = screen(text("Mug"))
    assert judge('"Mug" is shown', cached, surface=Thorough(cached, unseen={"Mug"})).holds is False
    assert judge('"Cup" is not shown', cached, surface=Thorough(screen(text("Cup")))).holds is False


def test_no_decider_overrules_an_exact_check_or_hears_of_it(judge):
    page, decider = screen(text("All is well")), Agreeable("All is well")
    assert judge('"Saved" is shown', page, decider=decider).holds is False
    assert judge('"well" is shown and the mood is good', page, decider=decider).exact is False
    assert decider.asked == ["the mood is good"]
    assert judge("the mood is good", page, decider=Agreeable("All is well", holds=False)).holds is False


NEVER = [
    element("button", "Confirm order"),
    text("Order confirmed", "hidden"),
    text("Order confirmed", "covered"),
    text("Order not confirmed"),
    text("訂單未確認"),
    text("Your order will be confirmed soon"),
    element("alert", "Payment failed"),
]


@pytest.mark.parametrize(
    ("witness", "admitted"), [*((each, False) for each in NEVER), (text("Thanks!"), True)]
)
def test_a_proposed_witness_passes_the_same_rules(judge, witness, admitted):
    page = screen(ADD, witness)
    finding = judge("the order is confirmed", page, decider=Agreeable(witness.name))
    assert finding.holds is (True if admitted else None)
    assert Evidence(None, Agreeable("")).admits(witness, Scene(page), Deadline(9)) is admitted


def test_a_decider_cannot_supply_a_quotation_that_is_not_there(judge):
    page = screen(element("status", "Alice was promoted"))
    assert judge('"Bob" was promoted', page, decider=Agreeable("Alice was promoted")).holds is None
