"""Pick an agent, a peer or a skill by its name and description."""

from collections.abc import Mapping, Sequence

from helpers.stub import patterns
from helpers.stub.clauses import Clause
from helpers.stub.parameters import abbreviates
from helpers.stub.words import (
    ANY_LOOK_UP,
    BROAD,
    LOOK_UP_STEMS,
    concept,
    concepts,
    meanings,
    related,
    split_words,
    stem,
)

_GENERAL = meanings("general") | ANY_LOOK_UP
_ENDINGS = ("ment", "ion", "er", "or", "ist", "al", "anc", "enc", "ic", "iv")  # of stems


def fit(clause: Clause, name: str, description: str) -> float:
    """Below 1, it is only a hint."""
    description = patterns.NOT_FOR.sub("", description)
    named = concepts(name) - _GENERAL
    about = named | concepts(description) - _GENERAL
    words = split_words(f"{name} {description}")
    by_name = name.lower() in clause.words or bool(concepts(clause.addressee) & named)
    by_verb = clause.mood == "order" and (
        concept(clause.head) in about - BROAD or stem(clause.head) in map(stem, split_words(description)[:1])
    )
    own_words = {stem(word) for word in clause.words if concept(word) in about} & set(map(stem, words))
    same_words = own_words - BROAD
    asked = clause.about - _GENERAL - meanings("negation") - BROAD
    akin = {one for one in asked for other in about | related(about) if one == other or _same_root(one, other)}
    knows_id = any(
        abbreviates(text, word) for text in clause.texts("id") if text[1] != "-" for word in [*words, *about]
    )
    hints = (
        knows_id + len(BROAD & clause.about & about) + len(BROAD & clause.about & named) + len(BROAD & own_words) / 2
    )
    asks_where = clause.head == "where" and clause.word_at(2) == "my"  # "where is my hub?"
    hints += asks_where and bool(BROAD & about) and starts_with_a_look_up(description)
    return 100 * by_name + 3 * by_verb + 2 * len(asked & named) + len(akin) + len(same_words) + hints / 4


def starts_with_a_look_up(description: str) -> bool:
    return stem(description.partition(" ")[0]) in LOOK_UP_STEMS


def _same_root(one: str, other: str) -> bool:
    """ "Deploy" and "deployment"."""
    shorter, longer = sorted([one, other], key=len)
    return len(shorter) >= 5 and longer.startswith(shorter) and longer.endswith(_ENDINGS)


def reader_for(needed: str, offered: Mapping[str, str]) -> str | None:
    """Of those that look things up, the one for these words."""
    readers = {name: about for name, about in offered.items() if LOOK_UP_STEMS & set(map(stem, split_words(about)))}
    return best_for(Clause(needed.replace("_", " "), "statement"), readers)


def best_for(clause: Clause, offered: Mapping[str, str], remarks: Sequence[Clause] = ()) -> str | None:
    """The first of those that fit best. If there is only one on offer, any definite request will do."""
    scores = {
        name: fit(clause, name, description) + sum(fit(each, name, description) for each in remarks) / 4
        for name, description in offered.items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return (
        best
        if best and (scores[best] or (len(scores) == 1 and clause.is_demand and clause.texts("id", "number")))
        else None
    )
