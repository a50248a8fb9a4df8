"""Does a clause order a tool? An action takes a clear order, since a blacklist of negations would leak."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.parameters import REFERENCES
from helpers.stub.tools import Tool
from helpers.stub.words import (
    BROAD,
    LISTS,
    LOOK_UP_STEMS,
    concept,
    first_phrase,
    is_content,
    meanings,
    split_words,
    stem,
)

OWN_VERB, OWN_NOUN, LOOSE = 3, 2, 1  # how plainly a clause orders an action


def verbs_of(tools: list[Tool]) -> set[str]:
    """The words that can start an order."""
    actions = [tool for tool in tools if tool.acts]
    own = {verb.partition("_")[0] for tool in actions for verb in tool.verbs | tool.loose_verbs}
    jobs = (split_words(tool.summary)[:1] for tool in tools if tool.takes_request)
    own |= {word.removesuffix("s") for job in jobs for word in job if word.endswith("s")}  # "Traces lost bags"
    flags = {flag for tool in tools for flag in tool.flags}  # "force restart"
    names = {tool.name.lower() for tool in tools if "_" in tool.name}
    stop = {"stop"} - own  # with no tool that stops things, it forbids
    return {*LISTS["look_up"], *LISTS["action"], *LISTS["light_verb"], "ask", "let", *own, *flags, *names} - stop


def may_look_up(clause: Clause, tool: Tool) -> bool:
    """An order to act is not answered with a look-up, unless the word is the look-up's own: "order history"."""
    asks_advice = first_phrase(clause.words[:3], "advice") and not clause.texts(*REFERENCES)
    if asks_advice or first_phrase(clause.words, "recalling"):
        return False  # "how do I...", "what did I just ask?"
    has_a_hearer = clause.word_at(1) == "them" or clause.word_at(3) == "to" or clause.text[5:6].isupper()
    if clause.head == "tell" and has_a_hearer and clause.word_at(1) not in ("me", "us"):
        return False  # "tell C-1 the news" and "tell the team to wait" ask for a message
    if called := patterns.CALLED_TOOL.match(clause.text):
        return called[0].lower().endswith(tool.name.lower())  # the plain form, for a tool that may not be on offer
    if clause.mood == "order" and clause.head in LISTS["arithmetic"] and tool.named & meanings("arithmetic"):
        return concept(clause.head) in tool.named  # "multiply the sum" is not for add
    if clause.mood != "order" or stem(clause.head) in LOOK_UP_STEMS or clause.head in LISTS["asking"] | tool.flags:
        return True
    opening = {concept(word) for word in clause.words[:2]}
    is_its_own = (
        concept(clause.head) in tool.marks or clause.head in tool.verbs or (len(opening) == 2 and opening <= tool.about)
    )
    is_unknown = clause.head not in LISTS["action"] | LISTS["light_verb"]
    return is_its_own or (is_unknown and bool(clause.about & tool.marks))


def plainness(clause: Clause, tool: Tool, remarks: Sequence[Clause]) -> int:
    """0 unless the clause orders this action."""
    makes = not LISTS["making"].isdisjoint(tool.verbs)
    if clause.mood != "order":  # with no verb, it takes the tool's noun and a "please" or a colon: "Timer 3 min please"
        is_asked = clause.is_fragment and (clause.polite or ":" in clause.words or clause.head == "new")
        return LOOSE * (is_asked and (makes or tool.named <= clause.about) and _is_object(tool, clause.words[:3]))
    if tool.name.lower() in clause.words[:3]:
        return OWN_VERB
    head, *rest = clause.words[clause.head in tool.flags - tool.verbs :] or [""]
    particles = LISTS["particle"].intersection(split_words(tool.name)[1:])
    if head in tool.verbs and not particles <= {*split_words(" ".join(rest))}:
        return 0  # turn_on is not for "turn off"
    if head in LISTS["look_up"] and rest[:1] == ["me"] and not _is_object(tool, rest[:6]):
        return 0  # "give me a name" asks for an answer
    if head in LISTS["switch_on"] | LISTS["switch_off"] and any(each.name in tool.flags for each in tool.required):
        return OWN_NOUN * bool(clause.about & tool.named)  # "enable the flag", for set_flag
    own_verb = head in tool.verbs or (concept(head) in tool.deeds - BROAD and head not in LISTS["look_up"])
    has_a_better_verb = (tool.named & meanings("action")) - meanings("light_verb") - BROAD  # "refund", not "process"
    says_too_little = head in LISTS["light_verb"] - {"send"} and (head == "make" or has_a_better_verb)
    if own_verb and not says_too_little:
        return OWN_VERB
    if head in LISTS["light_verb"] and (own_verb or makes) and _makes_its_noun(clause, tool, remarks):
        return OWN_NOUN
    return LOOSE * (not tool.loose_verbs.isdisjoint([head, *(f"{head}_{word}" for word in rest)]))


def _makes_its_noun(clause: Clause, tool: Tool, remarks: Sequence[Clause]) -> bool:
    """ "Process a refund", or "The refund was approved. Process it." But "give the ticket to Sales" makes no ticket."""
    head, *rest = clause.words
    is_an_old_one = (
        head in ("want", "give") and {"a", "an"}.isdisjoint(rest) and not LISTS["determiner"].isdisjoint(rest[:2])
    )
    if _is_object(tool, rest):
        return not is_an_old_one
    points_back = clause.refers_back and len(clause.about - tool.own_words) <= 1 and head in LISTS["pro_verb"]
    return points_back and any(each.about & tool.nouns and LISTS["negation"].isdisjoint(each.words) for each in remarks)


def _is_object(tool: Tool, words: list[str]) -> bool:
    """ "Refund" is the object of "process a refund", and not of "the refund policy" or "a quote for a refund"."""
    ends = {"about", "on", "for", "you", "you'd"}
    for word, following in pairwise([*takewhile(lambda each: each not in ends, words), ""]):
        goes_on = is_content(following) and following.isalpha() and following not in patterns.NUMBER_WORDS
        if concept(word) in tool.nouns and (not goes_on or concept(following) in tool.own_words):
            return True
    return False
