"""Which tool does a clause ask for? Its words speak for a tool, and so do values that suit the tool."""

from collections.abc import Sequence

from helpers.stub import described
from helpers.stub.arguments import fill
from helpers.stub.chunks import find_values
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.fitting import LABELLED, SURE, affinity
from helpers.stub.orders import LOOSE, OWN_VERB, may_look_up, plainness
from helpers.stub.parameters import REFERENCES
from helpers.stub.tools import Tool
from helpers.stub.values import WORDY, said_by
from helpers.stub.words import ANY_LOOK_UP, LISTS, concept, meanings, split_words, stem


def choose(
    clause: Clause, tools: list[Tool], remarks: Sequence[Clause] = (), earlier: Sequence[Clause] = ()
) -> Tool | None:
    """The one tool that fits best, or failing that an agent. A tie is doubt, and chooses none."""
    by_name = [tool for tool in tools if "_" in tool.name and tool.name.lower() in [*clause.words, clause.addressee]]
    agents = {tool.name: tool for tool in by_name or tools if tool.takes_request}
    others = [tool for tool in by_name or tools if not tool.takes_request]
    ranks = {tool: rank for tool in others if (rank := _rank(clause, tool, remarks, earlier))}
    best = [tool for tool, rank in ranks.items() if rank == max(ranks.values())]
    if best and not (clause.addressee and agents):
        return best[0] if len(best) == 1 else None
    offered = {name: tool.summary for name, tool in agents.items()}
    return agents.get(described.best_for(clause, offered, remarks) or "")


def _rank(clause: Clause, tool: Tool, remarks: Sequence[Clause], earlier: Sequence[Clause]) -> tuple[float, ...] | None:
    """An action that is plainly ordered, then the evidence, then the simpler tool."""
    plain = 0 if tool.looks_up else plainness(clause, tool, remarks)
    if not (may_look_up(clause, tool) if tool.looks_up else plain):
        return None
    filled = fill(tool, clause, remarks)
    around = [*remarks, *earlier[:1]] if clause.about <= ANY_LOOK_UP else remarks  # "just look it up"
    nearby = max((_in_words(each, tool) for each in around), default=0)
    named_in = [] if clause.texts(*REFERENCES) else [*remarks, *earlier]
    if tool.looks_up and not _is_looked_up(clause, filled, nearby, named_in):
        return None
    if not tool.looks_up and not _is_acted_on(clause, filled, plain, remarks):
        return None
    by_verb = concept(clause.head) in tool.marks or clause.head in LISTS["specific"] & tool.verbs
    exact = len({*map(stem, clause.words)} & {*map(stem, split_words(tool.name))})
    evidence = 3 * plain + 8 * by_verb + _in_words(clause, tool) + _in_values(filled, named_in) + (nearby + exact) / 2
    return plain > LOOSE, evidence, -len(tool.parameters)


def _in_words(clause: Clause, tool: Tool) -> int:
    return sum(tool.weights.get(each, 0) for each in clause.unquoted)


def _in_values(filled: Filled, around: Sequence[Clause]) -> int:
    """Values that suit it speak for it. Those that it lacks, or has no place for, speak against it."""
    scores = filled.scores | filled.disputed
    for each in filled.missing:
        named = (value for other in around if each.names_a_thing for value in find_values(other, filled.tool))
        fits = (affinity(each, value) for value in named if value.kind not in WORDY)
        scores.setdefault(each.name, max(fits, default=0) or -1 - each.names_a_thing)
    unplaced = [] if filled.disputed else [each for each in filled.spare if each.kind not in WORDY and not each.negated]
    return sum(min(score, LABELLED + 1) for score in scores.values()) - len(unplaced)


def _is_looked_up(clause: Clause, filled: Filled, nearby: int, named_in: Sequence[Clause]) -> bool:
    """The fewer of its words a clause has, the surer its values must be."""
    tool, in_words = filled.tool, _in_words(clause, filled.tool)
    is_named = bool(clause.unquoted & tool.named)
    if any(each.kind == "id" for each in filled.missing) and clause.texts("id") and not filled.disputed:
        return False  # it is about another kind of thing
    if any(each.currency for each in filled.spare) and clause.mood != "question" and not is_named:
        return False  # "¥500 back on ORD-1" does not ask where it is
    is_named_by_verb = clause.unquoted & tool.weights.keys() <= meanings("specific") and tool.marks - meanings(
        "specific"
    )
    if in_words and is_named_by_verb and filled.described and filled.worded | ("message" in tool.kinds):
        return False  # count_words does not count letters
    if filled.guessed and len(filled.described) > 1 + 2 * is_named:
        return False  # too much of it is not understood to trust a guess
    scores = filled.scores | filled.disputed
    id_fits = max((scores.get(each.name, 0) for each in tool.parameters if each.names_a_thing), default=0)
    is_another_verb = clause.head in LISTS["specific"] and concept(clause.head) not in tool.about
    is_its_id = any(
        each.is_surely(filled.sources[each.name].text) for each in tool.parameters if each.name in filled.sources
    )
    if (
        is_its_id
        or (id_fits > SURE and (in_words or filled.disputed))
        or (id_fits and len(filled.described) <= bool(in_words) and not is_another_verb)
    ):
        return True
    is_sure = bool(tool.required) and all(filled.scores.get(each.name, 0) >= SURE for each in tool.required)
    if clause.mood == "statement":
        return clause.is_fragment and (is_named or (is_sure and len(scores) > 2))
    if is_another_verb and not is_named:
        return False
    if (
        is_named
        or (is_sure and (in_words > filled.worded or (len(scores) > 1 and not filled.worded)))
        or (nearby >= 3 and not (filled.missing or filled.described or filled.worded))
    ):
        return True
    if filled.described:  # words that the tool does not know
        return in_words >= 2 and (not tool.required or (bool(filled.arguments) and not filled.guessed))
    is_a_guess = any(each.is_plain for each in filled.guessed)
    is_searched = tool.finds_topic and (clause.head in ("find", "search", "look") or "about" in clause.words)
    is_searched = is_searched and LISTS["question"].isdisjoint(clause.words[1:3])  # not "find out who..."
    codes = [each for each in filled.sources.values() if each.kind in ("handle", "id")]
    is_checked = clause.head in ("check", "is") and bool(codes) and "proper" not in tool.kinds  # "check web-02"
    asks_after_it = clause.refers_back and _in_values(filled, named_in) >= SURE  # "where is it?"
    return is_searched or is_checked or asks_after_it or in_words >= (2 if filled.missing or is_a_guess else 1)


def _is_acted_on(clause: Clause, filled: Filled, plain: int, remarks: Sequence[Clause]) -> bool:
    """ "Book a table" is not for book_hotel. With a loose verb, the rest of the order has to show what is meant."""
    tool = filled.tool
    spoken_of = clause.unquoted.union(*(each.unquoted for each in remarks))
    names_it = tool.name.lower() in clause.words or bool(spoken_of & tool.weights.keys() - tool.deeds)
    if plain == LOOSE and filled.arguments and not filled.missing:
        return names_it or not (filled.worded or any(each.role == "object" and each.is_plain for each in filled.spare))
    if plain == LOOSE:
        return names_it and not filled.described and clause.mood == "order"
    if clause.words[-1] == "?" and clause.text.islower() and filled.worded and len(filled.arguments) == 1:
        return names_it  # "Can you play chess?" asks what the stub can do
    objects = [
        value for value in filled.spare if value.role == "object" and value.first < 5 and not value.before.isdigit()
    ]
    is_for_another = (
        said_by(objects) - tool.weights.keys() and not spoken_of & tool.about - tool.deeds and not filled.disputed
    )
    return plain != OWN_VERB or not is_for_another or not tool.named - tool.deeds or tool.name.lower() in clause.words
