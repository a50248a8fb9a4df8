"""The SDK's own inner calls: the risk classifier and the steering judge. Each is known by its schema."""

from helpers.stub import patterns
from helpers.stub.request import Request, Use
from helpers.stub.tools import Tool, is_look_up
from helpers.stub.words import LISTS, concepts, sentences, split_words, to_number, tokens


def judge(request: Request, form: Tool) -> Use | None:
    fields = {each.name for each in form.parameters}
    # A steering prompt lists earlier calls before the one to judge.
    call = patterns.JUDGED_CALL.search(request.turn.task.split("## Event to Evaluate")[-1])
    if call and fields == {"requires_approval", "reason"}:
        safe = is_look_up(call[1])
        reason = "It only looks something up" if safe else "It is not clearly a look-up, so it may change something"
        return Use(form.name, {"requires_approval": not safe, "reason": reason})
    if call and fields == {"decision", "reason"}:
        decision, reason = _steer(request.system, call[1], call[2])
        return Use(form.name, {"decision": decision, "reason": reason})
    return None


def _steer(rules: str, tool: str, arguments: str) -> tuple[str, str]:
    """Three kinds of rule: a tone, a quoted word that is forbidden, and an amount that is too high."""
    words = set(split_words(arguments))
    harsh = sorted(LISTS["harsh"] & words)
    if harsh and (LISTS["gentle"] | LISTS["firm"]) & set(split_words(rules)):
        return "guide", f"The word “{harsh[0]}” sounds harsh. Rewrite it in a polite, calm tone."
    for rule in sentences(" ".join(rules.split())):
        said = set(split_words(rule))
        decision = "interrupt" if said & {"person", "human", "manager", "approval"} else "guide"
        quoted = [token.word[1:-1] for token in tokens(rule) if token.kind == "quote"]
        if said & LISTS["negation"] and any(word in arguments.lower() for word in quoted):
            return decision, rule
        limits = (
            _numbers(rule) if said & {"over", "above", "more", "exceeds"} and concepts(rule) & concepts(tool) else []
        )
        if limits and max(_numbers(arguments), default=0) > limits[0]:
            return decision, rule
    return "proceed", "No rule that the stub can check is broken."


def _numbers(text: str) -> list[float]:
    return [abs(to_number(token.text)) for token in tokens(text) if token.kind == "number"]
