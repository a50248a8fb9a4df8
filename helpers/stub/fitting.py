"""How well does one value suit one argument?"""

from functools import lru_cache

from helpers.stub import patterns
from helpers.stub.converting import convert, factor
from helpers.stub.parameters import NUMERIC, TEXTS, Parameter, abbreviates, prefix
from helpers.stub.values import WORDY, Value
from helpers.stub.words import FITS, KINDS, LISTS, concept, is_among, is_telling, meanings, related

GUESS = 1  # it could go there, and nothing says that it does
SURE = 2  # its shape or a word beside it says so
LABELLED = 4  # the argument's own name says so


@lru_cache(maxsize=4096)
def affinity(parameter: Parameter, value: Value) -> int:
    """0 if the value may not go to this argument. See [fits] in arguments.toml."""
    fit = FITS.get(parameter.kind, {}).get(value.kind)
    if fit is None or value.negated or convert(parameter, value) is None or _clashes(parameter, value):
        return 0
    cues = _cues_beside(parameter, value) + _cues_in_shape(parameter, value)
    if cues > (0 if fit or value.kind in (*WORDY, "number") else 2):  # "at 16:30" needs a label to be a location
        return max(fit, GUESS) + cues
    return fit if fit > GUESS or _may_be_guessed(parameter, value) else 0


def _cues_beside(parameter: Parameter, value: Value) -> int:
    nouns = value.nouns if value.kind == "number" else value.nouns[:1]
    beside = {*map(concept, [*value.label, *nouns]), value.unit}
    by_name = len(beside & parameter.names) + (parameter.name.lower() in value.label[:1])
    return 3 * by_name + 2 * _is_pointed_to(parameter, value) + 2 * bool(beside & parameter.counts)


def _is_pointed_to(parameter: Parameter, value: Value) -> bool:
    """See [cues] in arguments.toml."""
    words, tool = [value.link, *value.label[:1]], parameter.tool
    if value.kind != "number":
        is_source = value.before[-1:].isdigit() and parameter.words[-1:] in (["unit"], ["currency"])  # km in "3 km"
        return not parameter.pointers.isdisjoint(map(concept, [*words, "from" * is_source]))
    if parameter.kind in ("phrase", "proper"):
        return value.before == "to" and bool(parameter.names & value.clause.about)  # "change the gate to 22"
    words += ["per" * value.is_rate, value.in_front[1] * (value.before == "in")]
    is_its_number = concept(value.before) in tool.nouns - tool.deeds or (len(value.text) > 6 and value.text.isdigit())
    return bool(parameter.pointers & {value.unit, *map(concept, words)}) or (parameter.names_a_thing and is_its_number)


def _cues_in_shape(parameter: Parameter, value: Value) -> int:
    if "year" in parameter.words:
        return 2 * _is_a_year(value)
    if parameter.kind in NUMERIC:
        before_number = value.after[:1].isdigit() or value.after in patterns.NUMBER_WORDS  # "two 20-sided dice"
        if value.kind == "ordinal":  # "the 10th Fibonacci number"
            return 3 * (parameter.name == "n")
        is_money = bool(value.currency or KINDS["money"].intersection(value.label[:1]))
        counts_things = parameter.is_a_count and (before_number or value.unit not in ("", *meanings("unit")))
        return 2 * (counts_things or factor(parameter, value) != 1 or (parameter.kind == "money" and is_money))
    is_an_example = value.kind in WORDY and concept(value.text) in related(parameter.names)  # "blue" is a colour
    is_a_code = value.kind == "name" and value.text.isupper() and not LISTS["coded"].isdisjoint(parameter.words)
    is_its_id = value.kind == parameter.kind == "id" and parameter.owns(value.text)
    return 3 * (is_an_example or is_a_code or is_its_id)


def _is_a_year(value: Value) -> bool:
    return value.text.isdecimal() and 1800 < int(value.text) < 2200


def _may_be_guessed(parameter: Parameter, value: Value) -> bool:
    if value.kind == "number":  # "level 4" and "the 2026 exam" are numbers of something else
        is_foreign = value.numbers_a_thing and concept(value.before) not in parameter.tool.own_words
        is_a_year = value.before in ("in", "since") and _is_a_year(value)
        return not (is_foreign or is_a_year) and value.before not in ("the", "from")
    is_its_country = value.before == "," and value.in_front[2] == "in"
    if value.kind == "name" and value.before in ("a", "an") and not {"he", "she"}.isdisjoint(value.in_front[:3]):
        return False  # "he is an American" gives neither his name nor his job
    places = ("in", "at", "from", "to") if parameter.name == "name" else ("in", "at")
    if value.clause.mood == "statement" and value.kind == "name" and (value.link in places or is_its_country):
        return False  # "he lives in Osaka" gives neither his name nor his job: a place needs a cue
    names_tool = not parameter.tool.named.isdisjoint(map(concept, value.nouns))  # "in the scheduler logs"
    link = value.in_front[value.before == "the"]
    is_the_source = link in ("in", "from") and parameter.kind == "phrase" and value.clause.is_demand
    return not value.is_plain or value.role not in ("", "place") or is_the_source or (names_tool and not value.is_idle)


def _clashes(parameter: Parameter, value: Value) -> bool:
    if parameter.kind in NUMERIC:
        return _counts_something_else(parameter, value)
    if parameter.kind == "message" and value.link == "about":
        return True  # it is only the topic
    if value.kind == "id":
        return _is_another_id(parameter, value)
    if value.kind == "quote" and " " in value.text and parameter.kind not in TEXTS:
        is_the_message = "message" in parameter.tool.kinds and len(value.clause.texts("quote")) == 1
        return is_the_message or parameter.kind == "id"
    if parameter.kind == "id" and value.kind in ("name", "handle"):
        is_like_an_id = value.text.isupper() or any(map(str.isdigit, value.text)) or bool(value.label)
        return parameter.has_one_shape or not is_like_an_id or (value.kind == "name" and not value.text.isupper())
    if value.kind == "member" and "title" in parameter.tool.kinds and not parameter.required:  # "a high jump lesson"
        return bool(value.nouns) and concept(value.nouns[0]) not in parameter.tool.own_words
    if parameter.kind == "proper" and concept(value.text) in related(["unit"]):
        return True  # "the weather in Celsius"
    if value.kind == "tag" and value.text[0] == "#":
        return LISTS["hashed"].isdisjoint(parameter.words)
    if value.kind == "name" and value.is_plain and value.is_idle:
        return True  # "New dish: ..."
    if value.kind == "phrase":
        return _is_no_value(parameter, value)
    if value.kind == "number":
        counts = value.unit in meanings("unit") or (
            value.unit and parameter.kind == "id" and concept(value.before) not in parameter.names
        )
        return bool(value.currency or counts) or value.text.isalpha()
    return parameter.kind == "path" and value.text.isalpha()


def _is_no_value(parameter: Parameter, phrase: Value) -> bool:
    may_be_a_state = phrase.is_idle or (parameter.tool.acts and len(phrase.label) == 2)  # "the mail service is hanging"
    is_a_state = may_be_a_state and phrase.before in LISTS["finite"] and parameter.required  # "the hall is free"
    if is_a_state or is_among(phrase.text, "harmless", "condition", "switch_on", "switch_off"):
        return True
    if parameter.kind == "title":
        return is_telling(phrase.before)  # "milk" is only half of "buy milk"
    if parameter.kind == "code":
        return parameter.names.isdisjoint(map(concept, phrase.label))  # "source", in "the source IP"
    # "The morning" and "the return flight" name no city, but "the mailer service" has a name.
    is_common = phrase.before in LISTS["determiner"] and not (phrase.nouns and parameter.name == "name")
    is_a_purpose = phrase.text.endswith("ing") and phrase.link == "for"
    return parameter.kind == "proper" and (is_common or is_a_purpose or phrase.is_idle)


def _is_another_id(parameter: Parameter, value: Value) -> bool:
    """Its prefix belongs to another argument of some tool, to some other thing, or not to this one's example."""
    is_its_own = parameter.owns(value.text) and (parameter.kind == "id" or len(prefix(value.text)) > 1)
    if is_its_own or value.before in parameter.words:
        return False
    others = [each for tool in parameter.tool.offered for each in tool.parameters if each.name != parameter.name]
    is_claimed = any(each.kind == "id" and each.owns(value.text) for each in others)
    things = [each for each in LISTS["numbered"] if each.startswith(prefix(value.text)) and "-" in value.text]
    label = "".join(reversed(value.label))  # "purchase order PO-1"
    things += [label] if len(prefix(value.text)) > 1 and abbreviates(value.text, label) else []
    is_foreign = bool(things) and parameter.tool.own_words.isdisjoint(map(concept, things))
    return is_claimed or parameter.has_one_shape or is_foreign


def _counts_something_else(parameter: Parameter, value: Value) -> bool:
    tool = parameter.tool
    is_for_the_rate = (
        value.is_rate and not parameter.is_rate and (tool.acts or any(each.is_rate for each in tool.parameters))
    )
    is_no_rate = parameter.is_rate and not value.is_rate and value.unit in parameter.names  # "12 hours", hourly_rate
    is_no_id = (
        parameter.names_a_thing and value.unit and (tool.own_words - tool.deeds).isdisjoint(map(concept, value.label))
    )
    if is_for_the_rate or is_no_rate or is_no_id or (value.is_old and "from" not in parameter.pointers):
        return True
    if value.has_a_sign_in_words and not (value.before == "minus" and concept("minus") in tool.about):
        return True
    if value.before in ("and", "plus") and value.in_front[1] in ("me", "myself", "i"):
        return True  # "me and 3 friends" are 4
    if value.currency:
        counts = parameter.unit or parameter.is_a_count or concept("people") in parameter.names
        return parameter.currency not in (None, value.currency) or bool(counts)
    if value.text.endswith("k") and parameter.unit:
        return True  # a run of 10k is not 10,000 km
    is_of_another_thing = value.behind[1] == "of" and tool.own_words.isdisjoint(map(concept, value.nouns))
    if value.unit in parameter.pointers - {"%"} and (is_of_another_thing or value.before in ("after", "for")):
        return True  # "10 years of experience" is no age
    if value.unit in {"", *parameter.names, *parameter.counts, *parameter.pointers} or factor(parameter, value) != 1:
        return False
    is_the_only_number = sum(each.kind in NUMERIC for each in tool.parameters) == 1
    if is_the_only_number and value.unit != "%" and tool.argument_words & {"unit", "currency"}:
        return False
    is_measured = parameter.kind == "money" or bool(parameter.unit)
    says_what_it_is = not (tool.about | parameter.names).isdisjoint(map(concept, value.nouns))  # "a 9.99 fee"
    return value.unit in meanings("unit") or (is_measured and not says_what_it_is)
