"""What the stub does with no tools. Each job only extracts from its input or fills a template."""

from itertools import pairwise
from re import Match

from helpers.stub import patterns
from helpers.stub.dates import today_in
from helpers.stub.drafts import FAIL, PASS, TEXT_JOBS, draft, review, topic_of, writes_replies
from helpers.stub.notices import STUCK, notices
from helpers.stub.rulings import ruling
from helpers.stub.splitting import split_clauses
from helpers.stub.words import (
    LISTS,
    SAY,
    concepts,
    hints_at,
    implies,
    sentences,
    split_words,
    stem,
    to_number,
    words_of,
)

_JOBS = {stem(word): job for job, words in TEXT_JOBS["jobs"].items() for word in words.split()}


def text_job(system: str, task: str, inputs: list[str]) -> str | None:
    if not inputs and ":" in task and not task.endswith(":"):  # "Summarise this: ..." carries its own input
        task, material = task.split(":", 1)
        inputs = [material.strip()]
    # In a Swarm, one agent's text often has all of another's.
    inputs = [text for text in dict.fromkeys(inputs) if not any(text in other != text for other in inputs)]
    reasons = {text: _why_it_stopped(text, system) for text in inputs}
    if stuck := next(filter(None, reasons.values()), None):
        rest = [text for text in inputs if not reasons[text]]
        done = text_job(system, task, rest) if rest else None
        if not rest and (rule := patterns.RULE.search(system)):  # or a later node would act with no ruling at all
            done = ruling(rule[1], _facts("\n".join(inputs).replace(stuck[0][0], "")), today_in(system))
        return "\n".join(filter(None, [done, stuck[0][0]]))
    given = "\n".join(inputs)
    verbs = [word for before, word in pairwise(["", *split_words(system)]) if before != "the" or word.endswith("er")]
    job = _first_job(verbs) or (None if _gives_a_job(system) else _first_job(split_words(task)[:1]))
    if job == "review":
        return review(system, given or task)
    if labels := patterns.LABELS.search(system):
        return _label(labels[1], f"{task}\n{given}")
    if rule := patterns.RULE.search(system):
        return ruling(rule[1], _facts(given or task), today_in(system))
    order = task if _first_job(split_words(task)[:1]) == job else ""
    if job and (form := _beyond_it(job, system, task, order)):
        return SAY["cannot_compose"].format(form=form)
    facts = _as_told(_facts(given), f"{system} {order}", order) if job == "draft" else _facts(given)
    match job:
        case "repeat":
            return "\n".join(line for line in given.splitlines() if line.rstrip(".") not in PASS) or task
        case "summarise":
            firsts = dict.fromkeys(fact for text in inputs for fact in _facts(text)[:3]) or _facts(task)
            return "\n".join(_as_told([*firsts], order, f"{system} {task}"))
        case "outline" if facts:
            return "\n".join(f"{number}. {fact}" for number, fact in enumerate(facts, 1))
        case "format" if facts:
            return "\n".join([f"# {topic_of(task)}", *(f"- {fact}" for fact in facts)])
        case "draft" if facts and "bullet" in verbs:
            return "\n".join(f"- {fact}" for fact in facts)
        case "draft" if facts or "reply" in concepts(system) | set(split_words(system)):
            return draft(system, task, given, facts)
    return None


def _why_it_stopped(text: str, system: str) -> list[Match[str]]:
    """An earlier agent could not go on, or has nothing but a failure, which is news only for a reply."""
    failures = [each for each in notices(text, "failed") if each[0] == text and not writes_replies(system)]
    return notices(text, *STUCK) or failures


def _first_job(words: list[str]) -> str | None:
    return next(filter(None, (_JOBS.get(stem(word.removesuffix("er"))) for word in words)), None)


def _beyond_it(job: str, system: str, task: str, order: str) -> str | None:
    """ "Write a short poem about...", "format it as HTML", "write it in French"."""
    forms = TEXT_JOBS["forms"].get(job, "").split()
    words = split_words(patterns.NOT_FOR.sub("", system)) + split_words(order)[:4]
    wanted = (word for before, word in pairwise(words) if before not in ("the", "no", "of", "than"))
    asked = [word for word in wanted if word.removesuffix("s") in forms]
    endings = (split_words(each)[-2:] for each in sentences(f"{system}\n{task}") if job == "draft")
    asked += [end[1] for end in endings if len(end) == 2 and end[0] == "in" and hints_at(end[1], "language")]
    return next((word for word in asked if word != "english"), None)


def _as_told(facts: list[str], wishes: str, length: str) -> list[str]:
    """Less those with a name that is to be left out, and no more than "in two sentences"."""
    names = {name.lower() for name in patterns.LEFT_OUT.findall(wishes)}
    count = patterns.SENTENCE_COUNT.search(length)
    return [fact for fact in facts if names.isdisjoint(words_of(fact))][: int(to_number(count[1])) if count else None]


def _gives_a_job(system: str) -> bool:
    """Then the task's own verb is for some other agent."""
    clauses = split_clauses(system, LISTS["look_up"] | LISTS["action"])
    return any(each.mood == "order" and not each.is_about_style for each in clauses)


def _facts(text: str) -> list[str]:
    """The distinct sentences of a text, without numbering, headings or a reviewer's verdict."""
    lines = [line for line in patterns.LINE_NUMBER.sub("", text).splitlines() if not line.startswith("#")]
    kept = (line for line in lines if line.split(":")[0].rstrip(".") not in PASS + FAIL)
    return list({fact.rstrip("."): fact for fact in sentences("\n".join(kept))}.values())


def _label(listed: str, text: str) -> str:
    labels = [label.strip('"') for label in patterns.LIST_SEPARATOR.split(listed)]
    words = [word for each in split_clauses(text, LISTS["action"]) for word in each.words]
    affirmed = [
        word for index, word in enumerate(words) if LISTS["negation"].isdisjoint(words[max(0, index - 3) : index])
    ]
    if found := [(label, word) for word in affirmed for label in labels if implies(word, label)]:
        return min(found, key=lambda pair: stem(pair[0]) != stem(pair[1]))[0]  # its own word beats a synonym
    hinted = [label for label in labels if any(hints_at(word, label) for word in affirmed)]
    if len(hinted) == 1:
        return hinted[0]
    return next((label for label in labels if label.lower() in ("other", "general", "unknown")), SAY["no_label"])
