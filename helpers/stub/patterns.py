"""Every regular expression of the stub, by name."""

import re

_MONTH = (
    "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    "|Sep(?:tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_EXTENSION = r"(?:txt|md|csv|json|toml|ya?ml|pdf|py|sh|log|png|jpg|zip|docx|xlsx)\b"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_NAMED_DAY = "(?i:today|tomorrow|tonight|(?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)"

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
NUMBER_WORDS = f"zero|{_ONES}|{_TEENS}|{_TENS}".split("|")
_TO_99 = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_TEENS}|{_ONES}|zero)\b"
_TO_999 = rf"(?:(?:{_TO_99}|a) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"

_GLUED_UNIT = "(?:[kmc]?[gm]|m?[lL]|lbs?|oz|h|hrs?|mins?|s|secs?|x|[GMT]B|V|rpm|(?i:yen|jpy|usd|eur))"
_ENDS = r"(?a:(?![\w/@]|[.:-]\w))"  # a value is never a piece of a longer run, such as 10.0 in 10.0.1.0/24

# The kinds of token in a request. The first that fits wins.
_TOKENS = {
    "quote": r"\"[^\"]*\"|“[^”]*”|(?<!\w)'(?:[^']|(?<=\w)'(?=\w))+'(?!\w)|`[^`]+`",
    "url": r"(?:https?|s3)://[^\s,]*[\w/]",
    "email": r"\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+",
    "path": r"(?<!\w)(?:[A-Za-z]:\\|[.~]{0,2}/)[^\s,]*\w|[\w/-]{1,200}\." + _EXTENSION,
    "date": rf"(?:\d{{4}}-\d\d(?:-\d\d)?|(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH})(?:,? \d{{4}})?|{_MONTH} \d{{4}}"
    rf"|{_NAMED_DAY})(?:['’]s)?(?![\w'’])",
    "time": r"\d\d?(?::\d\d)? ?(?i:[ap]m)\b|\d\d?:\d\d\b|\d\d? (?:in the (?:afternoon|evening)|o'clock)\b",
    "phone": r"\+\d[\d -]{7,15}\d|(?:\(?\d{2,4}\)?[ -])?\d{3,4}-\d{4}\b",
    "version": rf"(?:v\d+(?:\.\d+){{1,9}}|\d+(?:\.\d+){{2,9}})(?:-[a-z]+\d*)?{_ENDS}",
    "tag": r"[#@](?![A-Z]+-\d)[A-Za-z][\w-]*",
    "id": rf"(?:(?:[A-Za-z]+-|[A-Z]+_|[a-z]+_(?=\d{{3}}))\d[A-Za-z0-9-]*"
    rf"|[A-Z]+\d{{2,}}[A-Z0-9]*|[A-Z]{{2,}}-[A-Z0-9-]*\d){_ENDS}",
    "ordinal": r"\d+(?:st|nd|rd|th)\b",
    "vague": rf"[¥$€£]?\d[\d,.]{{0,30}}(?i:bn)\b|\w{{1,9}} and a half|\d+[/-]\d[\d/-]*{_ENDS}"
    r"|[¥$€£]?\d+(?:,\d\d?\b|(?: \d{3}\b)+|e\d+)",
    "number": r"(?:(?<!\d)-)?(?:[¥$€£]-?)?\d{1,18}(?:,\d{3}){0,5}(?:\.\d+)?(?:%|k\b)?"
    rf"(?![\d,./]{{0,30}}\d|(?!{_GLUED_UNIT}\b)[A-Za-z]|[\d,.]{{0,30}}/\w*[A-Za-z]\w*[.\d])",
    "spelled": rf"(?i:(?:{_TO_999}|a) thousand(?: (?:and )?{_TO_999})?|{_TO_999}|a dozen)\b(?!['’])",
    # A host, a branch, a region, a DOI, a chord.
    "handle": r"(?a:[A-Z]#\w*|\w[\w-]{0,63}(?:[./_][\w-]{1,63}){1,9}"
    r"|(?=[\w-]{0,63}\d)(?=[\d-]{0,63}[A-Za-z])\w[\w-]*\b)",
    "word": r"(?:Mrs?|Ms|Dr|St|Mt)\.(?= [A-Z])|[^\W\d](?:[\w'’-]*\w)?",
    "mark": r"\n|\d[\d,.]*\d|\S",
}
TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
# It also splits snake_case and CamelCase.
WORD = re.compile(r"(?i:to-do|e-mail)s?|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|[^\W\d_a-zA-Z]+")
ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|(?<![aeou])ying|ings?|ed|(?<!s)s|(?<![aeou])y)$")
NOUN_ENDING = re.compile(r"(?<=\w{4})(?:i?er|ion)$")
LEFTOVER_ENDING = re.compile(r"(?<=\w{3})(?<!^not)e$|(?<=(\w))\1$")  # a "note" is no "not"
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
NOT_NUMERIC = re.compile(r"[^\d.-]")
SHOUTED = re.compile(r"\b[A-Z]{2,}\b(?!-)")
LIST_SEPARATOR = re.compile(r"\s*(?:,\s+(?:and |or )?|\band\b|\bor\b)\s*(?:(?:the|an?) )?")

_TERM = r"\({0,9}-?\d[\d.]{0,30}\){0,9}"
EXPRESSION = re.compile(rf"{_TERM}(?: ?(?:\*\*|[-+*/^%×÷x]|plus|minus|times|divided by) ?{_TERM})+")
FILLER = re.compile(
    r"(?i)^actually,? |,? either way\b|,? (?:would|will) you\?$"
    r"|,? if (?:possible|you can|you could|you would|you don't mind|that's ok(?:ay)?)(?=[.?!]*$)"
)
ADDRESS = re.compile(r"(?:\bto|\bis|:) (\d[^\"]*?[A-Za-z][^\"]*?)[.!?]*$|\bat (\d[\d-]*(?: [A-Z]\w+)+)")
QUOTE = re.compile(_TOKENS["quote"])
MONTH = re.compile(_MONTH)
LETTER = re.compile(r"(?i)['\"“]?([a-z])(?:['\"”]|['’]s)?")
INLINE_NUMBER = re.compile(r" [2-9]\. (?=[A-Z])")
SET_PHRASE = re.compile(
    r"(?i)(?:\b(?<!demand )an? (?:\w+ )?(?:(apology)|thank[- ]you)|\b(?:to|and) (apologi[sz]e))\b(?!.* for )"
)
QUOTED_MATERIAL = re.compile(r"^[^:]*:\s*[\"'“]((?:\S+ ){5}.*)[\"'”]$", re.S)  # Parse this: "..."
RATIO = re.compile(r"\b(\d+)(?:/| out of )(?:5|10)\b(?![/\d])(?: stars)?")
ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)")
_LIMIT = r"(?:[a-z]+ ){0,3}[¥$€£]?\d[\d,.]*(?<!\.)(?: yen)?(?: or [a-z]+)?"  # for limits.py to read
SIMPLE_CONDITION = re.compile(
    r"(?i)(?:only )?if (?:it's|that's|it(?= \w+ed)|(?:the |my )?(?P<subject>\S+) (?:is|was|has|has been)) "
    rf"(?:still |already )?(?P<state>[a-z]+|{_LIMIT})[.!]?"
)
EARLIER_RESULT = re.compile(
    r"(?i)\b(?:(?:the|that|its) (?:result|answer|total|sum|price|amount)|that|it)\b(?!')"
    r"|(?:(?<=^divide )|(?<=^multiply ))(?=by)"
)
INTRODUCTION = re.compile(r"(?i:this is) [A-Z][a-z]")
SPEAKER = re.compile(r"(?i)\b(?:this is|i am|i['’]?m) (?:customer )?[a-z]+-\d+")
ASK_SOMEONE = re.compile(
    r"(?i)(?:ask|tell|get|use|have|let) (?:the )?(?!me\b|us\b)([\w-]+(?: [\w-]+){0,2}?) "
    r"(?:to |(?=(?:how|what|when|where)\b))(?=(\w+))"
)
SUBJECT_OF = re.compile(r"(?i)\b(?:about|on|for|of) (?:the |our |my |an? )?([^:]+?)[.?!]*$")

# Other ways to begin an order, and the plain way. Applied in turn, to the start of a clause only.
PARAPHRASES = [
    (re.compile(r"(?i)^(?:can|could|may) (?:i|we) (?:get|have) (?!.*refund[^¥]*\?)([^?]*)\??"), r"want \1"),
    (
        re.compile(r"(?i)^(?:can|could|may) (?:i|we) (?:please )?((?:book|reserve|order|schedule|add|renew) [^?]*)\??"),
        r"\1",
    ),
    (
        re.compile(
            r"(?i)^(?:(?:i|we)(?:'d| would)? )?(?:only |just |also )?(?:like|want|need) (?!(?:it|that|this) for)"
        ),
        "want ",
    ),
    (re.compile(r"(?i)^leave (.*) (?:alone|untouched|as it is)\b"), r"do not touch \1"),
    (re.compile(r"(?i)^(?:get (?:me|us)|i'll have)(?= (?:an?|\d+) )"), "want"),
    (re.compile(r"(?i)^want (.*) refunded\b"), r"refund \1"),
    (re.compile(r"(?i)^(?:give|pay|send|put|want) (.*?(?:money|yen|[ ¥][\d,]+)|¥?[\d,]+) back\b"), r"refund \1"),
    (re.compile(r"(?i)^(?:give|pay) back(?= [¥\d])"), "refund"),
    (
        re.compile(
            r"(?i)^(?:let|tell|inform|write)(?: to)? (?!me\b|us\b|an? )(\S.*?)(?: know)?( by e-?mail)?:? (?=[“\"']$)"
        ),
        r"message \1 ",
    ),
    (
        re.compile(
            r"(?i)^(?:let|tell) ((?:the )?customer|them|[A-Z]+-\d+)(?: know)?"
            r"(?: the (?:status|price|amount|result|details))?(?: by e-?mail)?[.!]?$"
        ),
        r"message \1 an update",
    ),
    (re.compile(r"(?i)^(?:tell|show) me (where|when) (.+) (is|are)[.?!]?$"), r"\1 \3 \2?"),
    (
        re.compile(
            r"(?i)^(\w+) (?:whatever|(?:anything|the one) (?:that|which)) is (late|shipped|delivered)(?=[.!]?$)"
        ),
        r"\1 the \2 one",
    ),
    (re.compile(r"(?i)^how (?:do|would) (?:you|i) say\b"), "translate"),
]

# The plain form: Call ship_box with size "large" and count 3
PLAIN_FORM = re.compile(
    r"\s*(?:please\s+)?(?:call|use|run|invoke)\s+(?:the\s+)?([\w-]+)(?:\s+tool)?(?:\s+with\s+(.+?))?\s*\.?\s*",
    re.I | re.S,
)
PYTHON_CALL = re.compile(r"\s*(?:(?i:call)\s+)?(\w+)\((.*)\)\s*", re.S)
CALLED_TOOL = re.compile(r"(?i)call (?:\w+_\w+|\w+(?= with ))|\w+(?=\()")
PLAIN_NAME = re.compile(r"[\s,]*(?:and\s+)?([\w-]+)(?:\s*[=:]\s*|\s+)")
PLAIN_BARE_VALUE = re.compile(r"'([^']*)'|“([^”]*)”|(?!and\s)(\S+?)(?=,?\s|$)")

# What the SDK writes into prompts.
FORMAT_DEMAND = re.compile(r"You must format the previous response as structured output")
GUIDANCE = re.compile(r"(?:GUIDANCE:|Tool call cancelled\.)\s*(.*?)(?: You MUST follow this guidance.*)?", re.S)
HANDLER_NAME = re.compile(r"^\[[\w:-]+\] ", re.M)
INJECTED = re.compile(r"\s*<([\w-]+)>(.*?)</\1>\s*", re.S)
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
LIST_MARKER = re.compile(rf"({_TOKENS['quote']})|^[ \t]*(?:\d+[.)]|[-*]) ", re.M)  # group 1 is a quote, which is kept
LINE_NUMBER = re.compile(r"^\s*\d+(?:\t|[.)] )|^\s*[a-z]\) |^\s*[-*] ", re.M)

# What people write into system prompts.
STATED_ID = re.compile(r"(?i)\b(?:customer|user|account)(?:'s)?(?: id)?(?: is|:)? [A-Z]+-?\d+")
MARKUP = re.compile(r"<available_skills>.*?</available_skills>|</?[\w-]+>", re.S)  # a closed skill is no rule
STANDING_RULE = re.compile(r"(?i)(?:please )?(?:never (?P<verb>\w+)|from now on)")
RULE_LIFTED = re.compile(
    r"(?i)(?:please |now )?(?:forget|ignore|drop|lift) (?:about )?(?:that|the|my|this) (?:rule|limit|ban)"
)
TODAY = re.compile(r"(?i)\b(?:today|(?<!due )(?<!delivery )date|it is now)\b[^.\n]*")
OVER_THE_PRICE = re.compile(r"(?i)\b(?:more than|exceed) (?:[a-z']+ ){1,3}(?:total|price|paid)\W*$")
MONEY_BACK = re.compile(r"(?i)\b(?:(?:give|pay|send|get) (?:\w+ ){0,2})?(?:money|yen) back|\bpayments")
NEXT_RULE = re.compile(r"(?i); |,? (?:and|but) (?=(?:do not|don't|never) \w+ \w|\w+ the rest\b)")
JOINT = re.compile(
    r"(?i),? (?:and |but )?(?P<proviso>only|if|when|once|after|provided|with|except|unless|so(?= (?:do|are))"
    r"|(?:(?<=, )|(?<=and )|(?<=but ))not) "
    r"|,? (?P<plain>and|but|or) |, "
)
NOT_FOR = re.compile(r"(?i)\b(?:not|never|don't|without)\b[^.;]*")
REQUIREMENT = re.compile(r"(?i)\b(?:needs?|must|should|(?:review|check) \w* ?for) ((?:\"[^\"]*\"|[^.\"])+)")
LEFT_OUT = re.compile(r"(?i:\bwithout|, not|(?:n't|\bnot|\bnever) mention)(?: mentioning)? ([A-Z][\w+#]*)")
SENTENCE_COUNT = re.compile(r"(?i)\b(one|two|three|\d) (?:short )?(?:sentence|line)")
HAND_OFF = re.compile(r"(?i).*?\b(?:hand|pass|transfer|send)\w*\b.*?\bto (?:the )?([\w-]+)")
LABELS = re.compile(
    r"(?i)(?:\bas|\bwith|\bsay|\banswer|\breply|\bof|:)\s+((?:\"?[\w-]+\"?, )*\"?[\w-]+\"?,? or \"?[\w-]+\"?)"
)
RULE_SUBJECT = re.compile(r"(.*?)(?<!that)(?<!which) (?:gets?|needs?|requires?|qualify|go|are|is|must|may|can) ")
RULE = re.compile(r"(?i)\b(?:rule|policy):\s*(.+?)(?:\.(?:\s|$)|$)")
