"""Each solution is taken from the text under its exercise, and run after only its own part of the notebook."""

import re
from importlib import import_module

import pytest
from strands import hooks, interventions, multiagent, tool

from tests.notebooks import NAMES, code, read, run, split, texts

# One plausible slip for each check, as an edit of the solution, and what the check must then point at.
SLIPS = {
    "check_policies": ("<= 5000", "< 5000", "¥5,000"),
    "check_large_refunds": ('answer != "y"', 'answer == "n"', "'yikes'"),
    "check_skill": ("Warranty terms.", "The warranty lasts 24 months.", "system prompt"),
    "check_daily_limit": ("self.today()", "0", "two days"),
    "check_tracking_desk": (", delegate=True", "", "Model calls by the desk"),
    "check_wait_for": ("all(", "any(", "(1, 3)"),
    "check_loop": ("executions(7)", "executions(3)", "2 times"),
    "check_remote_tool": ('result.state["a2a_task_state"] != "completed"', '"failed" in str(result)', "inspection"),
    "check_guard": ("guard(node.executor, hook)", "node.executor.hooks.add_hook(hook)", "Graph > Graph > Graph"),
    "check_shipping_fee": ("(500 + 100 * kilograms) *", "500 + 100 * kilograms *", "express"),
    "check_tool_budget": ("self.left = self.most", 'self.left = getattr(self, "left", self.most)', "two requests"),
    "check_ticket": ("Field(gt=0)", "Field(ge=0)", "'yen': 0"),
    "check_fan_in": ("len(researchers) + 1", "3", "5 researchers"),
    "check_bypass": (", condition=lambda state: not is_long(state)", "", "200 characters"),
}


def exercises(name):
    """(the part's cells up to the exercise, the starter, its check's name, the folded text under it)."""
    for part in split(read(name).cells, "## Part"):
        for index, cell in enumerate(part):
            if "exercise" in cell.metadata.get("tags", []):
                yield part[:index], cell, re.search(r"import (check_\w+)", cell.source)[1], part[index + 1].source


def solution_in(folded):
    return re.search(r"<summary>Solution</summary>\s+```python\n(.*?)```", folded, re.DOTALL)[1]


def test_there_are_enough_and_each_has_a_slip():
    assert all(len(list(exercises(name))) >= 2 for name in NAMES[1:])
    assert sorted(check for name in NAMES for _, _, check, _ in exercises(name)) == sorted(SLIPS)


@pytest.mark.parametrize(
    ("name", "before", "starter", "check", "folded"),
    [pytest.param(name, *each, id=each[2]) for name in NAMES for each in exercises(name)],
)
def test_only_the_solution_passes(name, before, starter, check, folded):
    assert folded.startswith("<details><summary>Hint</summary>")
    solution = solution_in(folded)
    right, wrong, complaint = SLIPS[check]
    assert right in solution
    call = starter.source.splitlines()[-1]
    context = [cell.source for cell in [code(read(name).cells)[0], *code(before)]]
    # A check that asked for the setting's model would now fail.
    context.append("import os; os.environ['COURSE_MODEL'] = 'no such model'")
    cells = run([*context, starter.source, solution + call, solution.replace(right, wrong) + call])
    (untouched,), (solved,), (slipped,) = map(texts, cells[-3:])
    assert "not done yet" in untouched
    assert solved.startswith("Exercise passed."), solved
    assert slipped.startswith("Not right yet.") and "saw:" in slipped and "expected:" in slipped
    assert any(line.startswith("✗") and complaint in line for line in slipped.splitlines()), slipped


def solution_of(check):
    return next(solution_in(folded) for name in NAMES for _, _, each, folded in exercises(name) if each == check)


@pytest.mark.parametrize(
    ("check", "answer", "edits", "said"),
    [
        ("basics.check_ticket", "Ticket", {'Literal["low", "normal", "high"]': "str"}, "✗ A model writes {'priority'"),
        (
            "basics.check_ticket",
            "Ticket",
            {'Literal["low", "normal", "high"]': 'str = Field(pattern="^(low|normal|high)$")'},
            "Exercise passed.",
        ),
        (
            "basics.check_ticket",
            "Ticket",
            {'Literal["low", "normal", "high"]': 'str = Field(pattern="low|normal|high")'},
            "✗ A model writes {'priority': 'highest'}",
        ),
        ("orchestration.check_fan_in", "fan_in", {".build()": ""}, "Call its .build()."),
        (
            "basics.check_tool_budget",
            "ToolBudget",
            {
                "self.left -= 1": "pass",
                "self.left < 0": "self.left < 1",
                "self.spend)": "self.spend)\n        registry.add_callback(hooks.AfterToolCallEvent, self.count)",
                "    def start(": "    def count(self, event):\n        self.left -= 1\n\n    def start(",
            },
            "✗ Calls that ran of three in one turn",
        ),
        ("basics.check_shipping_fee", "shipping_fee", {'    """': "    # "}, "✗ It has a docstring"),
        (
            "orchestration.check_fan_in",
            "fan_in",
            {
                "add_node(researcher)": "add_node(researcher, researcher.name[-1])",
                "edge(researcher.name": "edge(researcher.name[-1]",
            },
            "Exercise passed.",
        ),
        ("deck07.check_remote_tool", "make_tool", {'!= "completed"': '== "failed"'}, "✗ The remote agent stops"),
        ("deck07.check_remote_tool", "make_tool", {"remote(question)": 'remote("orders")'}, "✗ Requests to the remote"),
        ("deck07.check_remote_tool", "make_tool", {"str(result)": "str(remote(question))"}, "✗ Requests to the remote"),
        ("deck07.check_remote_tool", "make_tool", {"remote(question)": 'remote(f"Q: {question}")'}, "Exercise passed."),
        ("deck07.check_guard", "guard", {"  guard(node": "  return guard(node"}, "✗ Refunds paid after a no"),
        ("deck07.check_wait_for", "wait_for", {"in names)": "in names[:2])"}, "✗ Branches of lengths (1, 2, 3)"),
        ("deck04.check_daily_limit", "DailyLimit", {"Deny(reason": "Guide(feedback"}, "✗ What the model is told"),
        (
            "deck04.check_daily_limit",
            "DailyLimit",
            {"self.totals[self.today()]": 'self.totals["Monday"]'},
            "✗ What ran of ¥4,900 twice on each of two days",
        ),
        ("deck04.check_large_refunds", "ask_if_large", {'!= "y"': 'not in "y"'}, "a person who says ''\n    saw"),
        ("basics.check_ticket", "Ticket", {'"low", ': '"low", "medium", '}, "✗ A model writes {'priority': 'medium'}"),
        ("deck04.check_policies", "MY_POLICIES", {"||": "or"}, "operators are ||"),
    ],
)
def test_another_answer_gets_the_right_verdict(check, answer, edits, said, capsys):
    module, check = check.split(".")
    source, names = solution_of(check), {"tool": tool, "hooks": hooks}
    names |= vars(hooks) | vars(interventions) | vars(multiagent)
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    exec(source, names)
    getattr(import_module(f"helpers.exercises.{module}"), check)(names[answer])
    assert said in capsys.readouterr().out


def test_an_error_names_the_line_and_the_case():
    answer = "def wait_for(*names):\n    return lambda state: all([state.results[name] for name in names])\n"
    [cell] = run([f"from helpers.exercises.deck07 import check_wait_for\n{answer}check_wait_for(wait_for)"])
    said = texts(cell)[-1]
    assert "KeyError" in said and "at your line: return lambda state" in said and "b0 → b1 → b2 → join" in said


@pytest.mark.parametrize(
    ("answer", "said"),
    [(lambda *agents: None, "returned NoneType, and the check needs Graph"), (lambda: 1, "TypeError")],
)
def test_a_broken_answer_is_reported_and_raises_nothing(answer, said, capsys):
    from helpers.exercises.deck07 import check_loop

    check_loop(answer)
    assert said in capsys.readouterr().out
