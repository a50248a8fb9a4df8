"""What needs no browser. The buttons themselves are tested in tests/browser."""

import pytest

from helpers import Approver, compare, get_model, kernel
from helpers.checks import Mismatch
from helpers.errors import CourseError


@pytest.fixture
def person(monkeypatch):
    monkeypatch.setattr(kernel, "person_present", lambda: True)


def test_the_last_scripted_answer_repeats_and_each_is_marked(capsys):
    approver = Approver(scripted=["n", " Y "])
    assert [approver.ask(question) for question in ("track?", "refund?", "email?")] == ["n", "y", "y"]
    assert capsys.readouterr().out.count("(scripted answer)") == 3
    assert approver.approved("refund") and not approver.approved("track")


def test_with_no_script_it_denies():
    assert Approver().ask("Pay?") == "n"


@pytest.mark.parametrize("script", ["ok", [], [True]])
def test_a_bad_script_is_refused(script):
    with pytest.raises(CourseError):
        Approver(scripted=script)


@pytest.mark.parametrize(
    ("typed", "answer"), [("y", "y"), (" Yes ", "y"), ("", "n"), ("ok", "n"), ("t", "n"), ("yn", "n")]
)
def test_other_kernels_get_a_text_prompt_where_only_yes_approves(typed, answer, person, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: typed)
    assert Approver(scripted="y").ask("Pay?") == answer


def test_the_setting_scripts_answers_although_a_person_is_there(person, monkeypatch, capsys):
    monkeypatch.setenv("COURSE_APPROVALS", " Scripted ")
    assert Approver(scripted="y").ask("Pay?") == "y"
    assert "scripted" in capsys.readouterr().out


def test_markup_stays_text():
    assert "&lt;b&gt;$x$" in kernel.boxed("<b>$x$", kernel.RED)["text/html"]


@pytest.mark.parametrize("value", ["", " STUB "])
def test_the_stub_is_the_default_even_with_credentials(value, monkeypatch):
    monkeypatch.setenv("COURSE_MODEL", value)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "AKIALOCALONLY")
    assert get_model().kind == "stub"


def test_an_unknown_setting_lists_the_valid_ones(monkeypatch):
    monkeypatch.setenv("COURSE_MODEL", "bedrok")
    with pytest.raises(CourseError, match="COURSE_MODEL is 'bedrok'.*stub, bedrock"):
        get_model()
    assert get_model("stub").kind == "stub"


def test_a_difference_fails_when_nobody_is_there():
    with pytest.raises(Mismatch, match="slide 9"):
        compare("Order", ["b", "a"], ["a", "b"], slide=9)


def test_a_difference_is_only_shown_to_a_person(person, capsys):
    compare("Order", ["b", "a"], ["a", "b"], slide=9)
    assert capsys.readouterr().out == "≠ Differs from slide 9. Order:\n  this run: ['b', 'a']\n  expected: ['a', 'b']\n"
