"""Print the table of calls and tokens in docs/bedrock.md: python -m tests.bedrock.costs"""

from tests.bedrock.endpoint import endpoint
from tests.notebooks import NAMES, execute, read


def cost_row(calls):
    return len(calls), *(sum(call["usage"][side] for call in calls) for side in ("inputTokens", "outputTokens"))


if __name__ == "__main__":
    for name in NAMES:
        with endpoint() as server:
            execute(read(name), env=server.env)
        calls, *tokens = cost_row(server.calls)
        print(f"| `{name}` | {calls} | {round(tokens[0], -2):,} | {round(tokens[1], -2):,} |")
