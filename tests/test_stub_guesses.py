"""A plain word becomes an argument only when nothing else has a claim. The labels are model-labelled."""

import pytest
from strands import Agent, tool

from helpers import get_model, shop
from tests.test_stub_traps import SHOP, last_calls


@tool
def find_flight(origin: str, destination: str) -> str:
    """Find a flight."""
    return "NH467 leaves at 09:00"


@tool
def get_battery(vehicle: str) -> str:
    """Get the battery level of a vehicle."""
    return "80%"


@tool
def list_allergens(dish: str) -> str:
    """List the allergens of a dish."""
    return "Celery"


@tool
def block_ip(ip: str) -> str:
    """Block an IP address."""
    return "Blocked"


@tool
def log_payment(client: str, amount: float) -> str:
    """Log a payment."""
    return "Logged"


@tool
def post_message(channel: str, message: str) -> str:
    """Post a message to a channel."""
    return "Posted"


@tool
def request_towels(room: int, count: int) -> str:
    """Request towels for a room."""
    return "On their way"


@tool
def create_ticket(title: str) -> str:
    """Create a ticket."""
    return "Created"


@tool
def restart_service(service: str) -> str:
    """Restart a service."""
    return "Restarted"


@tool
def order_food(place: str, dish: str, express: bool = False) -> str:
    """Order food."""
    return "Ordered"


@tool
def set_manager(employee: str, manager: str) -> str:
    """Set an employee's manager."""
    return "Set"


@tool
def set_stock(sku: str, quantity: int) -> str:
    """Set the stock."""
    return "Set"


@tool
def tag_photo(photo_id: str, tags: list[str]) -> str:
    """Tag a photo."""
    return "Tagged"


@tool
def to_fahrenheit(celsius: float) -> float:
    """Convert Celsius to Fahrenheit."""
    return celsius * 1.8 + 32


@tool
def last_backup(server: str) -> str:
    """Get the last backup of a server."""
    return "At 02:00"


TOOLS = [
    order_food,
    set_manager,
    set_stock,
    tag_photo,
    to_fahrenheit,
    last_backup,
    *SHOP,
    create_ticket,
    restart_service,
    find_flight,
    get_battery,
    list_allergens,
    block_ip,
    log_payment,
    post_message,
    request_towels,
]


@pytest.mark.parametrize(
    "turns",
    [
        "Find a flight from Osaka to Paris|And the return flight?",
        "Find the cheapest flight to Paris",
        "Check the charging battery of that car",
        "Block the source IP",
        "Log a payment from Acme of $40 an hour",
        'Post about "the outage" to #ops',
        "Track ORD-5521. Actually, never mind.",
        "Create a branch named chore/bump-deps",
        "The service is unresponsive. Restart it.",
        "Order ramen for Mika",
        'Order the dish "soup" at Luigi. Express is too dear.',
        "Set Ann as the manager of Ben",
        "Set the price of SKU-240 to 1500",
        "Set the stock of SKU-240, 26 is wrong",
        "Convert minus 5 Celsius to Fahrenheit",
        "Convert 5 degrees Celsius below zero to Fahrenheit",
        "Refund negative 500 yen for ORD-5521",
        'Track ORD-5530|Email boss@example.com "This one is a risk"',
        "Restart the customer's service",
        "Bitte storniere den Auftrag ORD-5521.",
        "Envoie la commande ORD-5521 à ana@example.com",
        "Would you mind refunds over ¥5,000?",
        "Can you squeeze C-1001 in at 15:30?",
        "Track ORD-5530, ORD-5507 and ORD-5544 except the middle one",
    ],
)
def test_a_doubtful_value_makes_no_call(turns):
    assert last_calls(turns, TOOLS) == []


@pytest.mark.parametrize(
    ("turns", "arguments"),
    [
        ("List the allergens in the beef stew", {"dish": "beef stew"}),
        ("Refund 500円 for ORD-5521", {"order_id": "ORD-5521", "yen": 500}),
        ("Request towels for room 12|3 towels", {"room": 12, "count": 3}),
        ("The thumbnailer service is hanging. Restart it.", {"service": "thumbnailer"}),
        ("Tag IMG-5 with beach and sunset", {"photo_id": "IMG-5", "tags": ["beach", "sunset"]}),
        ("Did the last backup of mes-06 succeed?", {"server": "mes-06"}),
        ("Would you mind refunding 500 yen for ORD-5521?", {"order_id": "ORD-5521", "yen": 500}),
        (
            "Refund ¥500 for ORD-5507|Tell C-1002 the amount by email",
            {"customer_id": "C-1002", "body": "Refunded ¥500 for ORD-5507."},
        ),
        ("List the allergens of the falafel only", {"dish": "falafel"}),
        ("Is ORD-5521 over 5000 yen?", {"order_id": "ORD-5521"}),
        ('Order the dish "soup" at Luigi. Express is required.', {"place": "Luigi", "dish": "soup", "express": True}),
        ("Block 10.0.0.7", {"ip": "10.0.0.7"}),
        ("Find a flight from Osaka to Paris|What about from Kobe?", {"origin": "Kobe", "destination": "Paris"}),
    ],
)
def test_a_clear_value_is_taken(turns, arguments):
    assert [called for _, called in last_calls(turns, TOOLS)] == [arguments]


@pytest.mark.parametrize("tail", [" as a goodwill gesture, but track it first.", ". But first track ORD-5521."])
def test_a_step_that_is_to_come_first_does_so(tail):
    calls = last_calls(f"Refund ¥500 for ORD-5521{tail}", SHOP)
    assert [name for name, _ in calls] == ["track_order", "process_refund"]


def test_no_specialist_reports_a_step_that_nobody_did():
    shop.reset()
    options = {"model": get_model("stub"), "callback_handler": None}
    mailer = Agent(name="mailer", description="Send emails", tools=[shop.send_email], **options)
    Agent(tools=[mailer, restart_service], **options)('Roll back worker, then email C-1001 "It is done".')
    assert shop.emails == []


def test_a_price_is_no_amount_for_a_tool_that_pays_nothing():
    @tool
    def set_discount(order_id: str, yen: int) -> str:
        """Set the discount of an order."""
        return "Set"

    assert "set_discount" not in dict(last_calls("Set the discount of ORD-5521", [shop.track_order, set_discount]))


@pytest.mark.parametrize(
    ("question", "is_off"), [("What is the exact time?", False), ("What is the time in Lima?", True)]
)
def test_a_tool_with_no_arguments_says_what_it_could_not_be_asked(question, is_off):
    @tool
    def current_time() -> str:
        """Get the current time."""
        return "It is 12:00"

    answer = str(Agent(model=get_model("stub"), tools=[current_time], callback_handler=None)(question))
    assert "12:00" in answer and ("could not ask it about “Lima”" in answer) == is_off


def test_a_step_with_no_verb_of_its_own_is_not_dropped():
    calls = last_calls("List the allergens of ramen, then the allergens of gyoza", TOOLS)
    assert [arguments["dish"] for _, arguments in calls] == ["ramen", "gyoza"]


def test_a_second_action_with_a_value_of_its_own_runs():
    last_calls("Refund ¥500 for ORD-5521, then refund another ¥500", SHOP)
    assert shop.refunds == [("ORD-5521", 500)] * 2
