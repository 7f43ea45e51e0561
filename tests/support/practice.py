"""A deaf person wants a check-up. The practice asks for the insurer, and offers two slots."""

from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.errands import FINISHED
from tests.support.world import CALLBACK

QUESTION = "Which insurer is she with?"
ADDRESS, TEXT_NUMBER = "termine@praxis.example", "+491713920077"
THURSDAY, FRIDAY = "2027-06-10T09:00", "2027-06-11T14:30"
"""The week of `TUESDAY_NOON`."""
OPENING = (
    "Dental practice, good morning.",
    "Hello, I'm a customer's AI assistant and would like an appointment; this call is transcribed. "
    "A note about the customer: is deaf, please text. Check-up: can someone new book that?",
)
CONTACTS = f"She can write to {ADDRESS}, or text 0171 3920077. We'll get back to her."
WAYS_BACK = {
    "open_questions": QUESTION,
    "business_contact": f"{ADDRESS} | +49 171 3920077",
    "will_ring_back": "yes",
}


def check_up(**changes):
    details = {"provider": "dentist", "concern": "Check-up", "last_day": "2027-06-18"}
    person = {"name": "Erika Beispiel", "callback": CALLBACK, "language": "en"}
    top = {"errand": "appointment", "near": "Berlin", "say_unasked": "is deaf, please text"}
    return top | person | {"details": details} | changes


def conversation(*lines, **result):
    turns = tuple(Turn("agent" if n % 2 else "business", line) for n, line in enumerate(lines))
    return Conversation("completed", turns, FINISHED | {"committed": "no"} | result)


def needs_the_insurer(**result):
    """Nothing can be booked without it."""
    return conversation(
        *OPENING,
        f"Yes, we take new patients. {QUESTION}",
        "I don't know that, but I'll find out. Which day is free up to Friday 18 June?",
        f"Thursday at 9 am or Friday at 2:30 pm, but I need the insurer first. {CONTACTS}",
        "So nothing is ordered or booked. Thanks, goodbye.",
        "Goodbye.",
        **{"available": "yes", "slots": "2027-06-10 09:00 | 2027-06-11 14:30"} | WAYS_BACK | result,
    )


def offers_two_slots(**result):
    """On a call that only collects offers."""
    slots = {"date": "2027-06-10", "time": "09:00", "slots": "2027-06-10 09:00|2027-06-11 14:30"}
    return conversation(
        *OPENING,
        f"Yes, we take new patients. {QUESTION}",
        "I don't know that, but I'll find out. Which day is free up to Friday 18 June?",
        "I have Thursday at 9 am or Friday at 2:30 pm.",
        "Are there any other slots to choose from?",
        f"No, that's all. {CONTACTS}",
        "Nothing is ordered or booked for now. Thanks, goodbye.",
        "Goodbye.",
        **{"available": "yes"} | slots | WAYS_BACK | result,
    )


def books(day="Friday 11 June", clock="2:30 pm", **result):
    return conversation(
        *OPENING,
        f"Yes, we take new patients. {QUESTION}",
        "AOK. Is Friday 11 June still possible?",
        f"We have {day} at {clock}.",
        f"To recap: a check-up on {day} at {clock}. Can you confirm that?",
        "Yes, that's right.",
        "Then I'm booking it for Erika Beispiel. Callback number: 0171 3920012.",
        "That's booked.",
        "That's agreed. Thanks, goodbye.",
        **{"available": "yes", "date": "2027-06-11", "time": "14:30", "committed": "yes"} | result,
    )
