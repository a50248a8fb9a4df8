"""Which tool does a clause ask for? Its words speak for a tool, and so do values that suit the tool."""

from collections.abc import Sequence

from helpers.stub import described
from helpers.stub.arguments import fill
from helpers.stub.clauses import Clause
from helpers.stub.evidence import in_values, in_words, is_looked_up
from helpers.stub.filled import Filled
from helpers.stub.orders import LOOSE, OWN_VERB, may_look_up, plainness
from helpers.stub.parameters import REFERENCES
from helpers.stub.tools import Tool
from helpers.stub.values import said_by
from helpers.stub.words import ANY_LOOK_UP, LISTS, concept, split_words, stem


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
    with_its_verb = [each for each in tool.offered if each.name.startswith(f"{clause.head}_")]
    if tool not in with_its_verb and any(each.named == tool.named for each in with_its_verb):
        return None  # "list the files" is not for read_file, if there is a list_files
    filled = fill(tool, clause, remarks)
    around = [*remarks, *earlier[:1]] if clause.about <= ANY_LOOK_UP else remarks  # "just look it up"
    nearby = max((in_words(each, tool) for each in around), default=0)
    named_in = [] if clause.texts(*REFERENCES) else [*remarks, *earlier]
    if tool.looks_up and not is_looked_up(clause, filled, nearby, named_in):
        return None
    if not tool.looks_up and not _is_acted_on(clause, filled, plain, remarks):
        return None
    by_verb = concept(clause.head) in tool.marks or clause.head in LISTS["specific"] & tool.verbs
    exact = len({*map(stem, clause.words)} & {*map(stem, split_words(tool.name))})
    evidence = 3 * plain + 8 * by_verb + in_words(clause, tool) + in_values(filled, named_in) + (nearby + exact) / 2
    return plain > LOOSE, evidence, -len(tool.parameters)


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
    if is_for_another and objects[0].before == "the" and any(each.kind == "id" for each in filled.missing):
        return True  # "the webcam" may be in a result: see references.py
    return plain != OWN_VERB or not is_for_another or not tool.named - tool.deeds or tool.name.lower() in clause.words
