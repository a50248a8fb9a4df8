"""The SDK's own inner calls: the risk classifier and the steering judge. Each is known by its schema."""

from helpers.stub import patterns
from helpers.stub.request import Request, Use
from helpers.stub.tools import Tool, is_look_up
from helpers.stub.words import BROAD, LISTS, SAY, concepts, meanings, sentences, split_words, to_number, tokens


def judge(request: Request, form: Tool) -> Use | None:
    fields = {each.name for each in form.parameters}
    # A steering prompt lists earlier calls before the one to judge.
    call = patterns.JUDGED_CALL.search(request.turn.task.split("## Event to Evaluate")[-1])
    if call and fields == {"requires_approval", "reason"}:
        safe = is_look_up(call[1])
        return Use(form.name, {"requires_approval": not safe, "reason": SAY["safe" if safe else "risky"]})
    if call and fields == {"decision", "reason"}:
        decision, reason = _steer(request.system, call[1], call[2])
        return Use(form.name, {"decision": decision, "reason": reason})
    return None


def _steer(rules: str, tool: str, arguments: str) -> tuple[str, str]:
    harsh = sorted(LISTS["harsh"].intersection(split_words(arguments)))
    if harsh and _is_about_tone(rules):
        return "guide", SAY["harsh"].format(word=harsh[0])
    for rule in sentences(" ".join(rules.split())):
        is_broken = _is_broken(rule, tool, arguments)
        if is_broken is None:  # to let it pass would be an approval that nobody gave
            return "guide", SAY["cannot_judge"].format(rule=rule)
        if is_broken:
            return "guide" if LISTS["deciders"].isdisjoint(split_words(rule)) else "interrupt", rule
    return "proceed", SAY["no_rule_broken"]


def _is_broken(rule: str, tool: str, arguments: str) -> bool | None:
    """It knows a quoted word that is forbidden, a limit and a plain ban. None for any other rule on this action."""
    said = set(split_words(rule))
    quoted = [token.word[1:-1] for token in tokens(rule) if token.kind == "quote"]
    bans = bool(said & (LISTS["negation"] | LISTS["banning"]))
    if quoted and bans:
        return any(word in arguments.lower() for word in quoted)
    named = concepts(tool) - meanings("light_verb", "look_up")
    if not concepts(rule) & (named - BROAD or named):
        return False
    if (limit := patterns.LIMIT.search(rule)) and (limit["over"] or not bans):
        numbers = [abs(to_number(token.text)) for token in tokens(arguments) if token.kind == "number"]
        return max(numbers, default=0) > to_number(limit["amount"])
    the_rest = concepts(rule) - concepts(tool) - meanings("negation", "banning", "binding", "deciders", "light_verb")
    if not the_rest and (bans or said & LISTS["deciders"]):
        return True
    is_binding = bans or bool(said & LISTS["binding"])
    return None if is_binding and not is_look_up(tool) and not _is_about_tone(rule) else False


def _is_about_tone(text: str) -> bool:
    return not (LISTS["gentle"] | LISTS["firm"]).isdisjoint(split_words(text))
