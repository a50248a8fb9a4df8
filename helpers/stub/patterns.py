"""Every regular expression of the stub, by name."""

import re

_MONTH = (
    "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    "|Sep(?:tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_EXTENSION = r"(?:txt|md|csv|json|toml|ya?ml|pdf|py|log|png|jpg|zip|docx|xlsx)\b"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_NAMED_DAY = "(?i:today|tomorrow|(?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)"

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
NUMBER_WORDS = f"zero|{_ONES}|{_TEENS}|{_TENS}".split("|")
_TO_99 = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_TEENS}|{_ONES}|zero)\b"
_TO_999 = rf"(?:(?:{_TO_99}|a) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"

# The kinds of token in a request. The first that fits wins.
_TOKENS = {
    "quote": r"\"[^\"]*\"|“[^”]*”|(?<!\w)'[^']+'(?!\w)",
    "url": r"(?:https?|s3)://[^\s,]*[\w/]",
    "email": r"\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+",
    "path": r"(?:[A-Za-z]:\\|[.~]{0,2}/)[^\s,]*\w|[\w/-]{1,200}\." + _EXTENSION,
    "date": rf"(?:\d{{4}}-\d\d-\d\d|(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?|{_NAMED_DAY})(?![\w'’])",
    "time": r"\d\d?(?::\d\d)? ?(?i:[ap]m)\b|\d\d?:\d\d\b",
    "phone": r"\+\d[\d -]{7,15}\d|(?:\(?\d{2,4}\)?[ -])?\d{3,4}-\d{4}\b",
    "version": r"v\d+(?:\.\d+)+|\d+(?:\.\d+){2,}",
    "tag": r"[#@](?![A-Z]+-\d)[A-Za-z][\w-]*",
    "handle": r"[A-Za-z][\w-]{0,63}(?:[./][\w-]{1,63}){1,9}|[a-z]+(?:_[a-z\d]+)+|[A-Z]#\w*",  # a host, a branch, a flag
    "id": r"(?:[A-Za-z]+-|[A-Z]+_)\d[A-Za-z0-9-]*\b|[A-Z]+\d{2,}[A-Z0-9]*\b|[A-Z]{2,}-[A-Z0-9-]*\d\b",
    "vague": r"[¥$€£]?\d[\d,.]*(?i:bn)\b|\w{1,9} and a half|\d+[/-]\d[\d/-]*|\d+(?:st|nd|rd|th)\b"
    r"|[¥$€£]?\d+(?:,\d\d?\b|(?: \d{3}\b)+|e\d+)",
    "number": r"-?[¥$€£]?-?\d{1,18}(?:,\d{3}){0,5}(?:\.\d+)?(?:%|k\b)?(?![\d,.]*\d)",
    "spelled": rf"(?i:(?:{_TO_999}|a) thousand(?: (?:and )?{_TO_999})?|{_TO_999})\b(?!['’])",
    "word": r"[^\W\d](?:[\w'’/-]*\w)?",
    "mark": r"\n|\d[\d,.]*\d|\S",
}
TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
WORD = re.compile(
    r"(?i:to-do|e-mail)s?|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|[^\W\d_a-zA-Z]+"
)  # also splits snake_case and CamelCase
ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|(?<!s)s|(?<![aeou])y)$")
LEFTOVER_ENDING = re.compile(r"(?<=\w{3})e$|(?<=(\w))\1$")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
NOT_NUMERIC = re.compile(r"[^\d.-]")
SHOUTED = re.compile(r"\b[A-Z]{2,}\b(?!-)")
LIST_SEPARATOR = re.compile(r"\s*(?:,\s+(?:and |or )?|\band\b|\bor\b)\s*(?:(?:the|an?) )?")

EXPRESSION = re.compile(r"\(*-?\d[\d.]*\)*(?: ?(?:\*\*|[-+*/^%×÷x]|plus|minus|times|divided by) ?\(*-?\d[\d.]*\)*)+")
FILLER = re.compile(r"(?i)^actually,? |,? if (?:possible|you can|you could|you don't mind|that's ok(?:ay)?)(?=[.?!]*$)")
ADDRESS = re.compile(r"(?i)(?:\bto|\bis|:) (\d[^\"]*?[a-z][^\"]*?)[.!?]*$")
AND_THE = re.compile(r",? and (?=(?:the|my|your) )")
QUOTE = re.compile(_TOKENS["quote"])
MONTH = re.compile(_MONTH)
LETTER = re.compile(r"(?i)['\"“]?([a-z])(?:['\"”]|['’]s)?")
INLINE_NUMBER = re.compile(r" [2-9]\. (?=[A-Z])")
SET_PHRASE = re.compile(r"(?i)(?:\d|them|him|her|customer|^\w+) (?:(an apology|to apologi[sz]e)|a thank[- ]you)\b")
ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)")
SIMPLE_CONDITION = re.compile(
    r"(?i)(?:only )?if (?:it's|it(?= \w+ed)|(?:the |my )?\S+ (?:is|was|has|has been)) "
    r"(?:still |already )?([a-z]+)[.!]?"
)
STUB_QUESTION = re.compile(r"Which (.+?) should I use for [^\n]*$")
EARLIER_RESULT = re.compile(r"(?i)\b(?:(?:the|that) (?:result|answer|total|sum)|that|it)\b")
ASK_SOMEONE = re.compile(
    r"(?i)(?:ask|tell|get|use) (?:the )?([\w-]+(?: [\w-]+)??) "
    r"(?:to |(?=(?:how|what|when|where)\b))(?=(\w+))"
)
SUBJECT_OF = re.compile(r"(?i)\b(?:about|on|for|of) (?:the |our |my |an? )?([^:]+?)[.?!]*$")

# Sentences that name their steps out of order or make two of one, and the plain way.
REWORDINGS = [
    (re.compile(r"(?i) and (?:say|tell (?:them|him|her)|let (?:them|him|her) know)(?: that)?\b"), " saying"),
    (re.compile(r"(?i)\b(if it(?:'s| is) (?:still )?\w+) (?=\w)"), r"\1, "),
    (re.compile(r"(?i)^([^:\"]+?),? after ((?:check|look|track|read)ing [^:\"]+?)\.?$"), r"\2, then \1"),
    (re.compile(r"(?i)(?:^|(?<=[.!?] ))before (?:you )?([^.:\"]+?), ([^.:\"]+)"), r"\2, then \1"),
    (
        re.compile(r"(?i)(?:^|(?<=[.!?] ))(?:(?:after|once) you(?:'ve| have)?|after(?= \w+ing)) ([^.:\"]+?), "),
        r"\1, then ",
    ),
    (
        re.compile(r"(?i)^([^:\"]+?),? (?:but )?(?:only )?(?:after you(?:'ve| have)?|but first) ([^:\"]+?)\.?$"),
        r"\2, then \1",
    ),
    (re.compile(r"(?i)^([^:\"]+?),? before you ([^:\"]+)$"), r"\1, then \2"),
]
# Other ways to begin an order, and the plain way. Applied in turn, to the start of a clause only.
PARAPHRASES = [
    (re.compile(r"(?i)^(?:can|could|may) (?:i|we) (?:get|have) (?!.*refund[^¥]*\?)([^?]*)\??"), r"want \1"),
    (re.compile(r"(?i)^(?:(?:i|we)(?:'d| would)? )?(?:only |just |also )?(?:like|want|need) "), "want "),
    (re.compile(r"(?i)^want (.*) refunded\b"), r"refund \1"),
    (re.compile(r"(?i)^(?:give|pay) (?:\w+ )?back(?= [¥\d]| [\w ]+ yen)"), "refund"),
    (
        re.compile(
            r"(?i)^(?:give|pay|send|put|want) (?:all (?=\w+ money))?(.*?(?:money|yen|[ ¥][\d,]+)|¥?[\d,]+) back\b"
        ),
        r"refund \1",
    ),
    (re.compile(r"(?i)^drop (\S+) a (?:line|note)\b"), r"message \1"),
    (re.compile(r"(?i)^(?:set up|put in|do)(?= an? )"), "make"),
    (re.compile(r"(?i)^tell (#\S+) that"), r"post in \1 that"),
    (re.compile(r"(?i)^get (?:me|us)(?= an? )"), "want"),
    (re.compile(r"(?i)^kick off\b"), "run"),
    (
        re.compile(r"(?i)^(?:let|tell) ((?:the )?customer|them|[A-Z]+-\d+)(?: know)?(?: by e-?mail)?[.!]?$"),
        r"message \1 an update",
    ),
    (re.compile(r"(?i)^let (?!me|us)(.+?) know( by e-?mail)?(?: that)?"), r"message \1 that"),
    (
        re.compile(r"(?i)^(?:tell|inform|write to) (?!me|us)((?:customer )?\S+)( by e-?mail)?(?: that| saying|:)"),
        r"message \1 that",
    ),
    (re.compile(r"(?i)^how (?:do|would) (?:you|i) say\b"), "translate"),
    (re.compile(r"(?i)^(.*), (?:would|will|could|can) you(?: please)?\?$"), r"\1"),
]

# The plain form: Call ship_box with size "large" and count 3
PLAIN_FORM = re.compile(r"\s*(?:please\s+)?(?:call|use)\s+([\w-]+)(?:\s+with\s+(.+?))?\s*\.?\s*", re.I | re.S)
PYTHON_CALL = re.compile(r"\s*(?:(?i:call)\s+)?(\w+)\((.*)\)\s*", re.S)
PLAIN_NAME = re.compile(r"[\s,]*(?:and\s+)?([\w-]+)(?:\s*[=:]\s*|\s+)")
PLAIN_BARE_VALUE = re.compile(r"'([^']*)'|“([^”]*)”|(\S+?)(?=,?\s|$)")

# What the SDK writes into prompts.
FORMAT_DEMAND = re.compile(r"You must format the previous response as structured output")
GUIDANCE = re.compile(r"(?:GUIDANCE:|Tool call cancelled\.)\s*(.*?)(?: You MUST follow this guidance.*)?", re.S)
HANDLER_NAME = re.compile(r"^\[[\w:-]+\] ", re.M)
INJECTED = re.compile(r"\s*<([\w-]+)>(.*)</\1>\s*", re.S)
GRAPH_TASK = re.compile(r"Original Task:\s*(.*?)\s*Inputs from previous nodes:(.*)", re.S)
GRAPH_INPUT = re.compile(r"^From ([^\n]+):\n(.*?)(?=^From [^\n]+:\n+  - |\Z)", re.S | re.M)
GRAPH_BULLET = re.compile(r"^  - Agent: ", re.M)
SWARM_PROMPT = re.compile(
    r"Context:\n(?:Handoff Message: (?P<message>.*?)\n\n)?User Request: (?P<task>.*?)\n\n"
    r"(?:Previous agents who worked on this: (?P<history>[^\n]*)\n\n)?"
    r"(?:Shared knowledge from previous agents:\n(?P<knowledge>.*?)\n\n?)?"
    r"(?:Other agents available for collaboration:\n(?P<roster>.*?)\n\n)?"
    r"You have access to swarm coordination tools[^\n]*\s*(?P<rest>.*)",
    re.S,
)
SWARM_PEER = re.compile(r"Agent name: (.+?)\.(?: Agent description: (.*))?$", re.M)
SWARM_FINDING = re.compile(r"'findings': ('(?:[^'\\]|\\.)*'|\"(?:[^\"\\]|\\.)*\")")
JUDGED_CALL = re.compile(r"Tool: (\S+)\n(?:Input|Arguments): (.*?)(?:\n+## Steps|\Z)", re.S)
SKILL = re.compile(r"<name>(.*?)</name>\s*<description>(.*?)</description>", re.S)
SKILL_LOCATION = re.compile(r"^Location: (.*)[/\\]SKILL\.md$", re.M)
LINE_NUMBER = re.compile(r"^\s*\d+(?:\t|\. )|^\s*[-*] ", re.M)

# What people write into system prompts.
STATED_ID = re.compile(r"(?i)\b(?:customer|user|account)(?:'s)?(?: id)?(?: is|:) [A-Z]+-?\d+")
NOT_FOR = re.compile(r"(?i)\b(?:not|never|don't)\b[^.;]*")
HAND_OFF = re.compile(r"(?i).*?\b(?:hand|pass|transfer|send)\w*\b.*?\bto (?:the )?([\w-]+)")
LABELS = re.compile(
    r"(?i)(?:\bas|\bwith|\bsay|\banswer|\breply|\bof|:)\s+((?:\"?[\w-]+\"?, )*\"?[\w-]+\"?,? or \"?[\w-]+\"?)"
)
RULE = re.compile(r"(?i)\b(?:rule|policy):\s*(.+?)(?:\.(?:\s|$)|$)")
