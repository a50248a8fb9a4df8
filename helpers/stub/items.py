"""One clause that asks for several calls: "track ORD-1 and ORD-2", "get the weather in Osaka and the time"."""

from dataclasses import replace

from helpers.stub.arguments import fill
from helpers.stub.choose import choose
from helpers.stub.clauses import Clause
from helpers.stub.filled import Filled
from helpers.stub.parameters import NUMERIC
from helpers.stub.tools import Tool
from helpers.stub.values import WORDY
from helpers.stub.words import LISTS

MOST_ITEMS = 30


def one_for_each_item(clause: Clause, whole: Filled, tools: list[Tool]) -> list[Filled]:
    """Empty if the clause is one call, or if its items cannot be told apart."""
    tool, pieces = whole.tool, _pieces(clause)
    if not 1 < len(pieces) <= MOST_ITEMS or ("or" in clause.words and not tool.looks_up) or "except" in clause.words:
        return []
    if tool.looks_up and (several := _several_look_ups(pieces, tools)):
        return several
    lists_ids = len(clause.texts("id")) > 1 and not whole.described
    is_list = lists_ids or {"and", "or"} & {*clause.words}  # "Paris, France" is one place
    takes_commas = any(each.kind in ("array", "title", "topic", "address") for each in tool.required)
    if not is_list or not whole.spare or takes_commas:
        return []
    verb = clause.head if clause.mood == "order" else "for"  # so that a capital still shows a name
    pieces[1:] = [Clause(f"{verb} {piece.text}", clause.mood) for piece in pieces[1:]]
    items = [item for piece in pieces if (item := fill(tool, piece)).arguments or not tool.looks_up]
    if len(items) > 1 and all(map(_is_only_described, items)):
        return items if any(each.kind == "id" for each in whole.missing) else []
    if len(items) < 2 or any(value.kind not in WORDY for item in items for value in item.spare):
        return []
    in_all = set.intersection(*(set(item.arguments) for item in items))
    shared = [(name, value) for item in items for name, value in item.arguments.items() if name not in in_all]
    # What only one item gives is shared, unless it is an action's amount.
    may_share = tool.looks_up or "each" in clause.words
    amounts = set() if may_share else {each.name for each in tool.parameters if each.kind in NUMERIC}
    is_unclear = not in_all - amounts or len(dict(shared)) < len(shared) or amounts & dict(shared).keys()
    if is_unclear or not _are_alike(items):
        return []
    return [replace(item, arguments=dict(shared) | item.arguments) for item in items]


def _is_only_described(item: Filled) -> bool:
    """Each half of "my mouse and my monitor", but not of "my late and broken mouse"."""
    return bool(item.described) and not item.arguments and item.spare[0].before in LISTS["determiner"]


def _pieces(clause: Clause) -> list[Clause]:
    cuts = [token for token in clause.tokens if token.word in (",", "and", "or")]
    starts, ends = [0, *(token.end for token in cuts)], [*(token.start for token in cuts), len(clause.text)]
    first, *rest = (clause.text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    pieces = [replace(clause, text=first), *(Clause(text, "statement") for text in rest)]
    return [
        piece
        for piece in pieces
        if any(each.kind != "mark" and each.word not in LISTS["small"] for each in piece.tokens)
    ]


def _several_look_ups(pieces: list[Clause], tools: list[Tool]) -> list[Filled]:
    look_ups = [each for each in tools if each.only_reads]
    chosen = [(piece, choose(replace(piece, mood="question"), look_ups)) for piece in pieces]
    named = [fill(tool, piece) for piece, tool in chosen if tool and piece.about & tool.named]
    return named if len(named) == len(pieces) and len({each.tool for each in named}) > 1 else []


def _are_alike(items: list[Filled]) -> bool:
    """No value comes twice, and words that were only guessed are bare and of one sort."""
    worded = [item for item in items if item.guessed]
    is_bare = not any(
        item.described or (item is not items[0] and item.guessed[0].first > 2 and item.guessed[0].role != "topic")
        for item in worded
    )
    is_one_sort = len({item.guessed[0].kind for item in worded}) < 2 and (items[0] not in worded or worded == items)
    sorts = {(name, value.is_plain) for item in items for name, value in item.sources.items() if value.kind in WORDY}
    is_mixed = 1 < len(dict(sorts)) < len(sorts)  # "flights from Berlin to Rome and hotels in Rome"
    return is_bare and is_one_sort and not is_mixed and len({str(item.arguments) for item in items}) == len(items)
