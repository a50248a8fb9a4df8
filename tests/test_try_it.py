"""Make the edits that the notebooks' "Try it" lines suggest, where the outcome rests on the stub."""

from typing import NamedTuple

import nbformat
import pytest

from tests.notebooks import code, execute, read, texts


class Edit(NamedTuple):
    changes: dict[str, str]  # the first key also finds the cell
    shows: str
    then: str = ""


ADDRESS = '''
class WithAddress(FrontDesk):
    @tool
    def address(self) -> str:
        """Get the shop's address."""
        return "1 Main St"

with record()'''
JOHN = 'agent("John is 41 years old."'
OCCUPATION = {"age: int": "age: int\n    occupation: str"}
EDITS = {
    "04_interventions_and_plugins": [
        Edit(
            {
                "Track ORD-5521, then tell me your opening hours.": "What is your address?",
                "with record()": ADDRESS,
                ":= FrontDesk": ":= WithAddress",
            },
            "1 Main St",
        ),
        Edit(
            {"FIRM_EMAIL = ": "FIRM_EMAIL = ", "=TONE": """='Emails must never say "window".'"""},
            "Emails sent: 0",
            then="print('Emails sent:', len(shop.emails))",
        ),
        Edit(
            {
                "Can I refund ORD-5521? I opened the earbuds.": "Refund ORD-5402.",
                "read],": "read, shop.process_refund],",
            },
            "My instructions say: When the shop pays money back: From day 30 on",
        ),
    ],
    "07_multi_agent": [
        Edit({"When will the C-1001 hub arrive?": "Where is the C-1004 webcam?"}, "ORD-5544 for C-1004: webcam"),
        Edit({"When will the C-1001 hub arrive?": "When will the hub arrive?"}, "Which customer_id"),
        Edit({"Check my orders, then refund": "Refund"}, "[Refund(order_id='ORD-5507', yen=15800)]"),
        Edit({"the C-1002 refund?": "the C-1004 refund?"}, '"amount": 2400', then="print(delegated)"),
        Edit({"the C-1002 refund?": "the C-1001 refund?"}, "refund_agent did not go through", then="print(delegated)"),
        Edit(
            {"This is C-1002. Check my orders, then refund": "Refund", "make_order_agent(), ": ""},
            "[]\nWhich order_id and yen",
            then="print(result)",
        ),
        Edit(
            {'swarm("This is C-1002. Refund my late keyboard.")': 'swarm("This is C-1001. When will my hub arrive?")'},
            "['triage', 'order']",
            then="print(trace.path)",
        ),
        Edit({"Can I get a refund for the C-1002 keyboard?": "Can I get a refund for the C-1001 earbuds?"}, "Nothing"),
    ],
    "lesson_agent_basics": [
        Edit(
            {JOHN: 'agent("John is 41 years old. He works as an engineer."', **OCCUPATION},
            "Applicant(name='John', age=41, occupation='engineer')",
        ),
        Edit({JOHN: JOHN, **OCCUPATION}, "None limit_structured_output_attempts"),
    ],
    "lesson_orchestration": [
        Edit({"write about WebAssembly": "write about edge computing"}, "Edge computing handles data"),
        Edit(
            {'swarm("Create a product brief for our new API")': 'swarm("Explain the technical limits of our new API")'},
            "['analyst', 'engineer']",
            then="print(trace.path)",
        ),
        Edit(
            {'task = "Research and write about edge': 'task = "Research edge'},
            "['researcher']",
            then="print(traces['Swarm'].path)",
        ),
    ],
}


def edited(source, edit):
    for old, new in edit.changes.items():
        assert old in source
        source = source.replace(old, new)
    # An edited cell differs from its slide, which raises when no person is present.
    return nbformat.v4.new_code_cell(f"{source.replace('compare(', '(lambda *_, **__: None)(')}\n{edit.then}")


@pytest.mark.parametrize("name", EDITS)
def test_each_suggested_edit_does_what_the_text_says(name):
    notebook, waiting, cells, tried = read(name), list(EDITS[name]), [], []
    for cell in code(notebook.cells):
        for edit in [each for each in waiting if next(iter(each.changes)) in cell.source]:
            waiting.remove(edit)
            cells.append(edited(cell.source, edit))
            tried.append((edit, cells[-1]))
        cells += [cell] if waiting else []  # after its edits, since later cells use its results
    assert not waiting
    notebook.cells = cells
    execute(notebook)
    for edit, cell in tried:
        assert edit.shows in "".join(texts(cell))
