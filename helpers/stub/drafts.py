"""Write a draft from facts, and review one, by the criteria in text_jobs.toml."""

from helpers.stub import patterns
from helpers.stub.words import (
    LISTS,
    SAY,
    concept,
    concepts,
    read_data,
    split_words,
    stem,
    tokens,
)

TEXT_JOBS = read_data("text_jobs")
_CRITERIA = TEXT_JOBS["criteria"]
PASS, FAIL = (TEXT_JOBS["verdicts"][verdict].split() for verdict in ("pass", "fail"))


def set_phrase(order: str) -> str | None:
    """The text for "email them an apology"."""
    asked = patterns.SET_PHRASE.search(order)
    return _CRITERIA["apology" if asked[1] or asked[2] else "thanks"]["fix"] if asked else None


def writes_replies(system: str) -> bool:
    return stem("reply") in concepts(system)


def topic_of(task: str) -> str:
    topic = subject[1] if (subject := patterns.SUBJECT_OF.search(task)) else task.strip(" .?")
    return topic[:1].upper() + topic[1:]


def _asked_for(text: str) -> list[str]:
    return [name for name in _CRITERIA if concept(name) in map(concept, split_words(patterns.NOT_FOR.sub("", text)))]


def review(system: str, text: str) -> str:
    """The draft goes back with the verdict, since the next node of a graph sees nothing else."""
    shouted = patterns.SHOUTED.findall(system)
    good, bad = (next((word for word in shouted if word in known), known[0]) for known in (PASS, FAIL))
    quoted = [token.text for token in tokens(system) if token.kind == "quote" and token.text[1:-1] not in shouted]
    criteria = _asked_for(system)
    if not (criteria or quoted) or not _is_checkable(system):
        return SAY["no_criteria"].format(known=", ".join(each["name"] for each in _CRITERIA.values()))
    words = {token.word for token in tokens(text)}
    lacking = [_CRITERIA[name]["name"] for name in criteria if words.isdisjoint(_CRITERIA[name]["signs"].split())]
    lacking += [phrase for phrase in quoted if phrase[1:-1].lower() not in text.lower()]
    return f"{SAY['lacks'].format(verdict=bad, lacking=' and '.join(lacking)) if lacking else good}\n{text}"


def _is_checkable(system: str) -> bool:
    """A verdict on only some of the requirements would pass a draft that lacks the others."""
    required = [patterns.QUOTE.sub('"x"', each) for each in patterns.REQUIREMENT.findall(system)]
    items = [
        item for each in required for item in patterns.LIST_SEPARATOR.split(each) if not patterns.SHOUTED.search(item)
    ]
    return all(LISTS["negation"].isdisjoint(split_words(item)) and ('"' in item or _asked_for(item)) for item in items)


def draft(system: str, task: str, given: str, facts: list[str]) -> str:
    feedback = " ".join(line for line in given.splitlines() if line.split(":")[0] in FAIL)
    is_a_reply = writes_replies(system)
    is_revised = SAY["reply"] in facts
    theirs = [fact for fact in facts if is_a_reply and not is_revised and fact in task]  # and not the shop's words
    if theirs or not facts:
        facts = [f"You wrote: “{' '.join(theirs) or task}”", *(fact for fact in facts if fact not in theirs)]
    opening = [SAY["reply"]] if is_a_reply and not is_revised else []
    lines = [" ".join(fact if fact[-1] in ".!?”" else f"{fact}." for fact in opening + facts)]
    for name in _asked_for(f"{system} {feedback}"):
        fix = _CRITERIA[name]["fix"].format(first=facts[0], topic=topic_of(task))
        if fix not in lines[0]:
            lines.insert(0 if _CRITERIA[name].get("first") else len(lines), fix)
    return "\n".join(lines + [token.text[1:-1] for token in tokens(feedback) if token.kind == "quote"])
