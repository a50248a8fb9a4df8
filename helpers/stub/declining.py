"""What to say when a request has come to no call and no text."""

from helpers.stub.clauses import Clause
from helpers.stub.conversation import converse
from helpers.stub.filled import Filled
from helpers.stub.memory import ids_in
from helpers.stub.prohibitions import rules_out
from helpers.stub.request import Request
from helpers.stub.tools import Tool
from helpers.stub.words import BROAD, LISTS, SAY, concept, concepts, meanings, sentences, split_words, tokens, words_of


def decline(request: Request, clauses: list[Clause]) -> str:
    if not clauses:  # nothing but polite words
        return SAY["greeting"]
    asked = concepts(request.turn.task)
    for tool in request.tools:
        bans = [each for each in clauses if each.mood == "prohibition" and each.about & tool.about]
        if any(rules_out(each, tool) for each in bans):
            return SAY["ruled_out"].format(tool=tool.name)
    told = (each for each in sentences(request.system) if asked - BROAD and asked <= concepts(each))
    told = (each for each in told if not each.startswith("You ") or "you" in clauses[-1].words)
    if clauses[-1].mood == "question" and (fact := next(told, None)):
        return SAY["instructed"].format(fact=fact)
    if not request.inputs and (answer := converse(request, clauses)):
        return answer
    actions = [each for each in request.tools if each.acts]
    prompted = [each for each in actions if (each.deeds - meanings("light_verb")) & concepts(request.system) - asked]
    wished = [each for each in actions if (each.deeds - meanings("light_verb") - BROAD) & clauses[-1].about]
    if wished and clauses[-1].words[:2] in (["can", "i"], ["could", "i"], ["may", "i"]):
        return SAY["doubt"].format(why="I take that for a question, and act only on an order", **wished[0].plain_form)
    if prompted and request.inputs:
        return SAY["unasked"].format(tool=prompted[0].name)
    if not request.tools:
        is_first_of_a_swarm = request.peers and not request.inputs
        return SAY["no_peer"].format(peers=", ".join(request.peers)) if is_first_of_a_swarm else SAY["no_tools"]
    if question := _question_about_an_id(request, clauses[-1]):
        return question
    form = _example(request, clauses, asked).plain_form
    foreign = [one for each in clauses for one in each.texts("id") if _is_foreign(one, request.tools)]
    return SAY["no_tool_takes"].format(id=foreign[0], **form) if foreign else SAY["lost"].format(**form)


def is_not_english(task: str, request: Request) -> bool:
    """It has no word that the stub knows, but one that English cannot spell, or four beside an id."""
    words = [token.text for token in tokens(task) if token.kind == "word"]
    is_short_of_english = len(words) > 3 and (LISTS["small"] | LISTS["quality"]).isdisjoint(words_of(task))
    is_about_an_id = is_short_of_english and ids_in(task)  # which alone does not say what to do
    if not is_about_an_id and all(word.replace("’", "").isascii() or word.istitle() for word in words):
        return False
    known = meanings("small", "action", "look_up").union(
        concepts(request.system), *(each.weights for each in request.tools)
    )
    return known.isdisjoint(concept(word) for word in words if len(word) > 2)


def _question_about_an_id(request: Request, clause: Clause) -> str | None:
    """ "Where is my order?" fits two look-ups. The one whose description has the very word asks for its id."""
    noun = clause.word_at(clause.place_of(["my"]) + 1)
    fitting = [each for each in request.tools if each.only_reads and noun in split_words(each.summary)]
    is_plain = clause.mood == "question" and clause.about == concepts(noun) and not clause.texts("id")
    return Filled(fitting[0]).question if is_plain and len(fitting) == 1 and fitting[0].required else None


def _is_foreign(reference: str, tools: list[Tool]) -> bool:
    """The tools take ids, but only of other shapes."""
    takers = [each for tool in tools for each in tool.parameters if each.kind == "id"]
    return bool(takers) and all(each.has_one_shape and not each.owns(reference) for each in takers)


def _example(request: Request, clauses: list[Clause], asked: frozenset[str]) -> Tool:
    """The tool to show the plain form for. "Cancel the refund" must not be shown how to pay another."""
    tried = [result.name for turn in request.earlier_turns[:2] for result in turn.results[-1:] if not result.ok]

    def rank(tool: Tool) -> tuple[bool, bool, int]:
        is_not_meant = any(each.mood == "question" or each.head in LISTS["action"] - tool.verbs for each in clauses)
        return tool.name in tried, tool.looks_up or not is_not_meant, len(tool.named & asked)

    return max(request.tools, key=rank)
