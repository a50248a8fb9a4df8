"""Talk about the conversation itself. The stub only quotes the messages, which are all the memory that there is."""

from itertools import pairwise

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.conditions import meets
from helpers.stub.guidance import feedback_in
from helpers.stub.memory import ids_in, lines_of
from helpers.stub.notices import notices
from helpers.stub.request import TURNS_REMEMBERED, Request, Result
from helpers.stub.splitting import split_clauses
from helpers.stub.tools import Tool
from helpers.stub.words import (
    BROAD,
    LISTS,
    SAY,
    concept,
    concepts,
    first_phrase,
    is_content,
    meanings,
    sentences,
    words_of,
)

_NAME = concept("name")


def converse(request: Request, clauses: list[Clause]) -> str | None:
    last = clauses[-1]
    roles = [each for each in sentences(request.system) if each.startswith(("You are", "Your name"))]
    if roles and first_phrase(last.words, "about_its_name"):
        return SAY["instructed"].format(fact=roles[0])
    if first_phrase(last.words, "about_the_agent") or first_phrase(last.words, "about_its_name"):
        offered = "; ".join(f"{tool.name} ({tool.summary.rstrip('.')})" for tool in request.tools)
        return SAY["abilities"].format(tools=offered) if offered else SAY["text_jobs"]
    if first_phrase(last.words, "first_turn") or first_phrase(last.words, "latest_turn"):
        return _earlier_request(request, last)
    if patterns.RULE_LIFTED.match(last.text):
        return SAY["noted"]
    if last.mood == "question":
        return _outcome(request, last, request.tools) or _pick(request, last) or _what_was_told(request, last)
    if words_of(request.turn.task)[0] in ("thanks", "thank") and len(clauses) == 1 and last.head == "for":
        return SAY["welcome"]
    return SAY["noted"] if all(map(_is_about_the_speaker, clauses)) else None


def outcome_of_an_action(request: Request, clauses: list[Clause]) -> str | None:
    """ "Was ORD-1 refunded?" is answered by the refund's result. A new look-up of ORD-1 would not show it."""
    match clauses:
        case [question] if question.mood == "question" and question.about & meanings("action") - BROAD:
            tools = [each for each in request.tools if not each.only_reads and each.deeds & question.about]
            return _outcome(request, question, tools)
    return None


def _earlier_request(request: Request, question: Clause) -> str:
    turns = request.earlier_turns
    wants_the_first = first_phrase(question.words, "first_turn")
    if not turns or (wants_the_first and len(turns) == TURNS_REMEMBERED):  # there may be older ones
        return SAY["not_told"].format(turns=TURNS_REMEMBERED)
    return SAY["quoted"].format(text=turns[-1 if wants_the_first else 0].task)


def _outcome(request: Request, question: Clause, tools: list[Tool]) -> str | None:
    """ "Did the refund go through?" and "Why not?" get the results of these tools that they could mean."""
    asked = question.about - meanings("telling", "negation", "succeeding")
    is_about_the_past = question.head == "has" or not {"did", "was", "were"}.isdisjoint(question.words[:3])
    if question.head != "why" and not (is_about_the_past and asked):
        return None

    before = " ".join(turn.task for turn in request.earlier_turns[:1] if "it" in question.words)
    subjects = ids_in(question.text) or ids_in(before)

    def is_meant(result: Result) -> bool:
        ids = ids_in(" ".join([*map(str, result.arguments.values()), result.text]))
        values = (str(each) for each in result.arguments.values() if " " not in str(each))  # not what an email says
        has_its_words = asked <= concepts(" ".join([result.name, *values, result.text]))
        return request.tool(result.name) in tools and has_its_words and subjects <= ids

    turns = [found for turn in request.earlier_turns if (found := [*filter(is_meant, turn.results)])]
    wants_all = question.texts("id") or question.head in ("which", "what", "how")
    meant = [each for found in reversed(turns if wants_all else turns[:1]) for each in found]
    told = [each for place, each in enumerate(meant) if not _was_tried_again(each, meant[place + 1 :])]
    return "\n".join(_retold(each) for each in told if not (each.ok and question.head == "why")) or None


def _was_tried_again(result: Result, later: list[Result]) -> bool:
    """After a handler's feedback, or after an agent had asked for a value."""
    was_sent_back = feedback_in(result) is not None or bool(notices(result.text, "missing"))
    return was_sent_back and any(each.name == result.name for each in later)


def _retold(result: Result) -> str:
    return SAY["returned" if result.ok else "failed"].format(tool=result.name, text=result.text)


def _pick(request: Request, question: Clause) -> str | None:
    """ "Which one is late?" gets the lines of the latest result that have its words."""
    lines = lines_of(next((turn.results for turn in request.earlier_turns[:1]), [])[-1:])
    if question.head != "which" or question.texts("id", "number") or len(lines) < 2:
        return None
    asked = " ".join(word for word in question.words if word not in ("one", "ones"))
    return "\n".join(line for line in lines if meets(asked, line)) or None


def _what_was_told(request: Request, question: Clause) -> str | None:
    """ "Where do I live?" gets the latest clause about the speaker that has its words."""
    if {"i", "my"}.isdisjoint(question.words) or question.head in ("can", "could", "should", "may"):
        return None
    asked = question.about - meanings("remembering") or frozenset({_NAME})
    told = (each for turn in request.earlier_turns for each in reversed(split_clauses(turn.task, LISTS["action"])))
    for clause in filter(_is_about_the_speaker, told):
        gives_a_name = clause.head in ("i", "i'm") and len(clause.about) < 3 and clause.text.split()[-1].istitle()
        owners = [one for one, its in pairwise(clause.words) if one.endswith("'s") and concept(its) in asked]
        if any(is_content(each) and each not in question.words for each in owners):
            continue  # "my dog's name" is not mine
        if asked <= clause.about | (
            {_NAME} if gives_a_name and LISTS["preposition"].isdisjoint(clause.words) else set()
        ):
            return SAY["quoted"].format(text=clause.sentence)
    could_find_out = (request.tools or request.peers) and asked != {_NAME}
    return None if could_find_out else SAY["not_told"].format(turns=TURNS_REMEMBERED)


def _is_about_the_speaker(clause: Clause) -> bool:
    """ "My name is Ken", but not "I ordered a hub", which may be meant as a request."""
    is_a_request = clause.about & meanings("action", "look_up", "recap") or clause.texts("id")
    return clause.mood == "statement" and clause.head in ("i", "i'm", "my") and not is_a_request
