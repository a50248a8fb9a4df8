"""Pass what is left of a request to the peer whose description fits it."""

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.plan import Walk
from helpers.stub.request import Request, Use
from helpers.stub.words import LISTS, concept, concepts, sentences, split_words, stem

HANDOFF = "handoff_to_agent"
_LOOK_UP = {stem(verb) for verb in LISTS["look_up"]}
_GENERAL = concepts("customer agent handle answer question need you") | _LOOK_UP - {"track"}


def hand_off(walk: Walk, undone: list[Clause], findings: list[str]) -> Use | None:
    """The message is the rest of the request, so that no peer does a step twice."""
    request = walk.request
    needed = [each for step in walk.lacking for each in step.filled.missing(step.tool)]
    left = [each for each in undone if each.mood != "prohibition"]
    asks = [each for each in left if each.mood != "statement"] or ([] if walk.seen else left)
    if needed:
        readers = [peer for peer, about in request.peers.items() if _LOOK_UP & set(map(stem, split_words(about)))]
        wanted = concepts(" ".join(word for step in walk.lacking for each in step.tool.required for word in each.words))
        peer = _best(request, wanted, [peer for peer in readers if peer not in request.visited])
    else:
        # Going back to a peer only helps if there is something new to tell it.
        peers = [peer for peer in request.peers if walk.seen or peer not in request.visited]
        peer = _as_told(request, asks) or next(filter(None, (_for_clause(request, each, peers) for each in asks)), None)
    if peer is None:
        return None
    rest = [each.text for each in walk.clauses if each in undone or each in [step.clause for step in walk.lacking]]
    done = [token.text for each in walk.clauses if each.text not in rest for token in each.body if token.kind == "id"]
    message = " ".join(
        text if text[-1] in ".?!" else f"{text}." for text in [*(f"This is about {one}" for one in done), *rest]
    )
    context = {"context": {"findings": "\n".join(findings)}} if findings else {}
    return Use(HANDOFF, {"agent_name": peer, "message": message or request.turn.task, **context})


def _for_clause(request: Request, clause: Clause, peers: list[str]) -> str | None:
    verb = frozenset([concept(clause.words[0])] if clause.mood == "order" else [])
    return _best(request, verb, peers) or _best(request, clause.about, peers)


def _best(request: Request, wanted: frozenset[str], peers: list[str]) -> str | None:
    def fit(peer: str) -> int:
        return len((wanted - _GENERAL) & concepts(request.peers[peer])) + 2 * len(wanted & concepts(peer))

    best = max(peers, key=fit, default=None)
    return best if best and fit(best) else None


def _as_told(request: Request, asks: list[Clause]) -> str | None:
    """ "Hand refunds to billing" in the system prompt. With no subject named, it always applies."""
    wanted = frozenset().union(*(each.about for each in asks))
    for sentence in sentences(request.system):
        told = patterns.HAND_OFF.match(sentence)
        if told and told[2] in request.peers and LISTS["negation"].isdisjoint(split_words(sentence)):
            subject = concepts(sentence) - concepts(f"{told[2]} {' '.join(LISTS['handing'])}") - _GENERAL
            if not subject or subject & wanted:
                return told[2]
    return None
