"""What is said of a person, checked as in a brief while there is no brief yet."""

from muster.engine.briefs.build_brief import spoken_texts
from muster.engine.briefs.contacts import MAX_FACT, MAX_NAME, read_facts
from muster.engine.briefs.content_policy.refusals import check_content
from muster.engine.briefs.values import MAX_TEXT, Faults, read_text
from muster.locales import BadInput

_LONGEST = {"name": MAX_NAME, "on_behalf_of": MAX_NAME, "say_unasked": MAX_FACT}


def checked_text(path: str, typed: str) -> str:
    text = read_text(typed, _LONGEST.get(path, MAX_TEXT))
    check_content({path: text})
    return text


def checked_facts(lines: str) -> dict[str, str]:
    check_content(spoken_texts({"facts": lines}))
    facts = read_facts(lines, faults := Faults())
    if faults:
        raise BadInput.in_fields(faults)
    return facts
