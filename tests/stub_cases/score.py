"""Score the stub on a folder of cases: python -m tests.stub_cases.score [--quiet] [FOLDER ...]

A case is right, declined (a call is missing and none is wrong), or wrong (a call that the case does not allow).
"""

import logging
import runpy
import sys
import tomllib
from collections import Counter
from pathlib import Path

from strands import Agent, AgentSkills, Skill
from strands.hooks import BeforeToolCallEvent
from strands.multiagent import GraphBuilder, Swarm
from strands.types.exceptions import StructuredOutputException

from helpers import get_model, shop
from helpers.stub.tools import read_tools
from tests.stub_cases.tuning import first as common

HERE = Path(__file__).parent


def load(name):
    """Each case may name the shop's tools, the common ones, and those in the module beside its file."""
    cases = []
    for path in sorted(HERE.glob(f"{name}/*.toml")):
        own = runpy.run_path(str(path.with_suffix(".py"))) if path.with_suffix(".py").exists() else {}
        named = vars(common) | own | vars(shop)
        cases += [case | {"named": named} for case in tomllib.loads(path.read_text("utf-8"))["case"]]
    return cases


def build(case, calls):
    members = case.get("agents", [])
    relays = {"handoff_to_agent", *(member["name"] for member in members)}

    def log(event: BeforeToolCallEvent):
        if event.tool_use["name"] not in relays:
            calls.append((event.tool_use["name"], event.tool_use["input"]))

    def agent(spec, more_tools=(), **options):
        offered = [*(case["named"][name] for name in spec.get("tools", [])), *more_tools]
        options |= {"system_prompt": spec.get("system"), "hooks": [log], "callback_handler": None}
        return Agent(model=get_model("stub"), tools=offered, **options)

    team = [agent(member, name=member["name"], description=member.get("description")) for member in members]
    if case["kind"] == "swarm":
        return Swarm(team)
    if case["kind"] == "graph":
        builder = GraphBuilder().set_max_node_executions(20)
        for node in team:
            builder.add_node(node)
        for edge in case.get("edges", []):
            builder.add_edge(*edge)
        return builder.build()
    plugins = [AgentSkills(skills=[Skill(**each) for each in case["skills"]])] if "skills" in case else []
    return agent(case, team, plugins=plugins, structured_output_model=case["named"].get(case.get("output")))


def run(case):
    """The calls and the answer of the last turn."""
    shop.reset()
    calls = []
    subject = build(case, calls)
    for turn in case["say"]:
        calls.clear()
        try:
            answer = str(subject(turn))
        except StructuredOutputException:
            answer = subject.messages[-1]["content"][0]["text"]
    return calls, answer


def same(got, expected):
    if isinstance(expected, dict) and set(expected) == {"has"}:
        return all(word in str(got).lower() for word in expected["has"].lower().split())  # key words, not a phrase
    if isinstance(expected, dict):
        return isinstance(got, dict) and all(key in got and same(got[key], each) for key, each in expected.items())
    if isinstance(expected, list):
        return isinstance(got, list) and len(got) == len(expected) and all(map(same, got, expected))
    if isinstance(expected, str):
        return str(got).lower().rstrip(".") == expected.lower().rstrip(".")
    return got == expected


def judge(case, calls):
    """The names of the calls that the case does not allow, and whether all that it wants came in order."""
    waiting, in_order, wrong = list(case["calls"]), True, []
    for name, arguments in calls:
        match = next((each for each in waiting if each[0] == name and same(arguments, each[1])), None)
        if match:
            in_order = in_order and (match is waiting[0] or case["kind"] == "graph")  # a batch has no order
            waiting.remove(match)
        elif name not in case.get("may", []):
            wrong.append(name)
    return wrong, in_order and not waiting


def verdict(wrong, complete):
    return "wrong" if wrong else "right" if complete else "declined"


def has_an_action(case, wrong):
    """A wrong call of an action, as against a look-up, a skill or a structured output."""
    tools = [case["named"].get(name) for name in wrong]
    specs = [each.tool_spec for each in tools if hasattr(each, "tool_spec")]
    return any(not each.looks_up for each in read_tools(specs))


def score(name, quiet=True):
    """The verdicts on the English cases and on the others, and how many English ones have a wrong action."""
    english, others, actions = Counter(), Counter(), 0
    for case in load(name):
        calls, answer = run(case)
        wrong, complete = judge(case, calls)
        outcome = verdict(wrong, complete)
        (others if case["kind"] == "non-English" else english)[outcome] += 1
        actions += case["kind"] != "non-English" and has_an_action(case, wrong)
        if outcome != "right" and not quiet:
            print(f"{outcome}: {case['say']}\n  wanted {case['calls']}\n  called {calls}")
            print(f"  said {answer.strip()[:200]!r}")
    return english, others, actions


if __name__ == "__main__":
    logging.getLogger("strands").addHandler(logging.NullHandler())
    for name in [each for each in sys.argv[1:] if each != "--quiet"] or ["tuning"]:
        english, others, actions = score(name, "--quiet" in sys.argv)
        print(f"{name}: {english['right'] / english.total():.0%} right. English {dict(english)}, others {dict(others)}")
        print(f"  {actions} of the wrong English cases have a wrong action")
