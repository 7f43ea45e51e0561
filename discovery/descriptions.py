"""Hours, reasons, exclusions and warnings in words."""

from datetime import datetime, timedelta

from muster.discovery.cuisines import served_cuisines
from muster.discovery.hours import local_time
from muster.discovery.model import Business, Candidate, Exclusion, OpenState, Origin
from muster.discovery.phones import format_phone, mask_phone, numbers_of
from muster.discovery.time_zones import country_of
from muster.locales import Message, message

_WORDED_SERVICES = ("delivery", "takeaway", "reservation")


def shown_name(candidate: Candidate) -> str:
    """For where numbers are shown. One typed without a name is stored as its name, masked."""
    name, phone = candidate.business.name, candidate.phone
    return format_phone(phone) if phone and name == mask_phone(phone) else name


def describe_hours(candidate: Candidate, now: datetime) -> Message:
    """Such as "open until 22:00" or "opens Tuesday 09:00", on the business's own clock."""
    state, until = candidate.hours.state, candidate.hours.until
    if until is None:
        return message(f"hours.{state}")
    now, until = local_time(now, candidate.zone), local_time(until, candidate.zone)
    days = (until.date() - now.date()).days
    if state is OpenState.OPEN:
        if days == 0 or (until - now < timedelta(days=1) and until.hour < 6):
            return message("hours.open_until", until=until)
        return message("hours.open_until_day", until=until)
    if days == 0:
        return message("hours.opens_at", until=until)
    if days < 7:
        return message("hours.opens_on", until=until)
    return message("hours.opens_on_date", until=until)


def describe_relevance(candidate: Candidate) -> list[Message]:
    """Why it stands before nearer ones, in a word or two each."""
    why = candidate.relevance
    reasons = (
        why.favourite and message("find.why_favourite"),
        why.cuisine and message(f"cuisines.{why.cuisine}"),
        why.word and message("find.why_word", word=why.word),
        why.service in _WORDED_SERVICES and message(f"find.why_{why.service}"),
    )
    return [each for each in reasons if each]


def describe_cuisine(business: Business) -> Message | None:
    """What it mainly serves, whatever was asked for."""
    tag = business.tags.get("cuisine")
    served = served_cuisines(business.name, tag) if tag else ()
    return message(f"cuisines.{served[0]}") if served else None


def describe_origin(origin: Origin) -> Message:
    """Where a number comes from, to stand beside it."""
    return message(f"phones.from_{origin}")


def exclusion_message(exclusion: Exclusion) -> Message:
    return message(f"exclusions.{exclusion}")


def describe_exclusion(candidate: Candidate) -> Message:
    """Why an excluded candidate is not rung, naming the value where a number is at fault."""
    if candidate.excluded is None:
        return message("exclusions.none")
    if candidate.excluded is Exclusion.INVALID_PHONE:
        numbers = numbers_of(candidate.business.tags, country_of(candidate.zone))
        if numbers and numbers[0].fault:
            return numbers[0].explain()
    if candidate.excluded in (Exclusion.CLOSED, Exclusion.CLOSING_SOON) and candidate.hours.of:
        return message(f"exclusions.no_{candidate.hours.of}_now")
    if candidate.excluded is Exclusion.OUTSIDE_WINDOW and candidate.business.origin is Origin.OWN:
        why = exclusion_message(candidate.excluded)
        return message("find.ring_when_open", why=why, id=candidate.business.id)
    return exclusion_message(candidate.excluded)


def warnings(candidate: Candidate) -> list[Message]:
    """What the person should know before ticking it."""
    found = [message("hours.holiday")] if candidate.hours.holiday else []
    if candidate.foreign:
        found.append(message("phones.foreign"))
    return found
