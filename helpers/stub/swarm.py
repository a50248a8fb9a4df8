"""Pass what is left of a request to the peer whose description fits it."""

from helpers.stub import described, patterns
from helpers.stub.clauses import Clause
from helpers.stub.plan import Walk
from helpers.stub.request import Request, Use
from helpers.stub.words import LISTS, concepts, is_one, meanings, sentences, split_words

HANDOFF = "handoff_to_agent"


def hand_off(walk: Walk, undone: list[Clause], findings: list[str]) -> Use | None:
    """The message is the rest of the request, so that no peer does a step twice."""
    if any(not each.tool.looks_up for each in walk.refused) or any(not each.ok for each in walk.seen[-1:]):
        return None  # the rest may count on what was not done, as an email that confirms a refund does
    peer = _who_can_look_up(walk) if walk.lacking else _who_can_go_on(walk, undone)
    if peer is None:
        return None
    rest = [each for each in walk.clauses if each in undone or any(each is step.clause for step in walk.lacking)]
    subjects = [str(value) for result in walk.seen for value in result.arguments.values() if isinstance(value, str)]
    unsaid = [each for each in subjects if " " not in each and all(each not in clause.text for clause in rest)]
    subjects = unsaid if any(clause.refers_back for clause in rest) else []
    done_ids = [one for each in walk.clauses if each not in rest for one in each.texts("id")]
    about = [f"This is about {one}." for one in done_ids] or [f"This is about {_marked(one)}." for one in subjects[-1:]]
    message = " ".join([*about, *(each.sentence for each in rest)]) or walk.request.turn.task
    context = {"context": {"findings": "\n".join(findings)}} if findings else {}
    return Use(HANDOFF, {"agent_name": peer, "message": message, **context})


def _marked(value: str) -> str:
    """So that the peer sees that it is a value."""
    return value if is_one("id", value) else f'"{value}"'


def _who_can_look_up(walk: Walk) -> str | None:
    """An agent that lacks a value turns to a peer that looks such things up, once."""
    request = walk.request
    fresh = {peer: about for peer, about in request.peers.items() if peer not in request.visited}
    needed = " ".join(word for step in walk.lacking for each in step.tool.required for word in each.words)
    return described.reader_for(needed, fresh)


def _who_can_go_on(walk: Walk, undone: list[Clause]) -> str | None:
    request = walk.request
    left = [each for each in undone if each.mood != "prohibition"]
    asks = [each for each in left if each.is_demand] or ([] if walk.seen else left)
    # Going back to a peer only helps if there is something new to tell it.
    peers = {peer: about for peer, about in request.peers.items() if walk.seen or peer not in request.visited}
    by_description = (described.best_for(each, peers) for each in asks)
    return _as_told(request, asks) or next(filter(None, by_description), None)


def _as_told(request: Request, asks: list[Clause]) -> str | None:
    """ "Hand refunds to billing" in the system prompt. With no subject named, it always applies."""
    wanted = frozenset().union(*(each.about for each in asks))
    for sentence in sentences(request.system):
        told = patterns.HAND_OFF.match(sentence)
        if told and told[1] in request.peers and LISTS["negation"].isdisjoint(split_words(sentence)):
            subject = concepts(sentence) - concepts(told[1]) - meanings("handing", "general", "look_up")
            if not subject or subject & wanted:
                return told[1]
    return None
