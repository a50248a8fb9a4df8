"""Agent turns and plots."""

import itertools
from io import BytesIO

from matplotlib.figure import Figure
from PIL import Image
from strands import Agent, tool
from strands.agent.conversation_manager import NullConversationManager
from strands.models import Model

from helpers import get_model, plot_flow, plot_sequence, plot_timeline
from tests.benchmarks.timing import at_most, medians
from tests.test_plots import random_graph, traced

THINGS = ["parcel", "invoice", "ticket", "room", "flight", "recipe", "printer", "lesson", "garden", "engine"]


class Constant(Model):
    """The least that a model can do: one fixed text, after one fixed tool call if it is given one."""

    def __init__(self, tool_name):
        self.tool_name = tool_name

    get_config = update_config = structured_output = lambda self, *args, **kwargs: {}

    async def stream(self, messages, *args, **kwargs):
        calls = self.tool_name and "text" in messages[-1]["content"][0]
        yield {"messageStart": {"role": "assistant"}}
        if calls:
            yield {"contentBlockStart": {"start": {"toolUse": {"toolUseId": "1", "name": self.tool_name}}}}
        yield {
            "contentBlockDelta": {"delta": {"toolUse": {"input": '{"code": "X-1"}'}} if calls else {"text": "Done."}}
        }
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "tool_use" if calls else "end_turn"}}


def make_tool(verb, thing):
    def act(code: str) -> str:
        return f"The {thing} {code} is fine."

    return tool(act, name=f"{verb}_{thing}", description=f"{verb.title()} a {thing} by its code.")


def turn(model, tool_count, message_count, request):
    tools = [make_tool(verb, thing) for thing in THINGS for verb in ("get", "delete", "approve", "archive")][
        :tool_count
    ]
    agent = Agent(model=model, tools=tools, conversation_manager=NullConversationManager(), callback_handler=None)
    roles = itertools.cycle(["user", "assistant"])
    history = [{"role": next(roles), "content": [{"text": f"Line {n} about X-{n}."}]} for n in range(message_count)]
    numbers = itertools.count()

    def job():
        agent.messages[:] = history
        agent(request.format(next(numbers)))  # new words each time, so that nothing is remembered

    return job


def turns():
    for label, request, tool_name in [
        ("with a tool call", "Hello, could you please look up parcel X-{} for me?", "get_parcel"),
        ("text only", "What do you make of the number {}?", None),
    ]:
        for tools, messages in itertools.product((4, 40), (2, 200)):
            jobs = (turn(model, tools, messages, request) for model in (get_model("stub"), Constant(tool_name)))
            yield at_most(f"A turn, {label}: {tools} tools, {messages} messages", *medians(*jobs, runs=60), 3)


def empty_axes(png):
    def job():
        figure = Figure(figsize=[side / 100 for side in Image.open(BytesIO(png)).size], dpi=100)
        figure.add_subplot()
        figure.savefig(BytesIO(), format="png")

    return job


def plots():
    traces = [traced(random_graph(size, seed=2027)) for size in (5, 50)]
    for plot in (plot_flow, plot_timeline, plot_sequence):
        jobs = [lambda plot=plot, trace=trace: plot(trace).png for trace in traces]
        small, large, empty = medians(*jobs, empty_axes(jobs[0]()), runs=7)
        yield at_most(f"`{plot.__name__}`, 5 nodes, against empty axes", small, empty, 4)
        yield at_most(f"`{plot.__name__}`, 50 nodes, against 5", large, small, 10)
