"""A value that stands in a form is the record's only once it was sent."""

import pytest

from benchmarks.judging.run import JudgeAlone
from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline
from tests.checks.scenes import move
from tests.support.screens import element, group, screen


@pytest.mark.parametrize("is_saved", [True, False])
def test_an_edit_that_an_earlier_instruction_left_unsaved_is_no_witness(is_saved):
    field, save = group("form", element("textbox", "Job title", value="Analyst"), element("button", "Save"))
    heading = element("heading", "Joan Berg")
    before = screen(heading, field, save, url="http://app/employees/1")
    after = screen(heading, field._replace(value="Director"), save, url=before.url)
    earlier = [move("type", field, before, after, "Director")]
    earlier += [move("click", save, after, after)] if is_saved else []
    scene = Scene(after, after, (), (), earlier=tuple(earlier))
    evidence = Evidence(None, JudgeAlone(entailment=False))
    finding = evidence.judge("Joan Berg's job title is Director", scene, Deadline(60))
    assert (finding.holds is True) is is_saved
