"""A business known only by its number has that, masked, as its name. Pages show the number.

The name is inside stored sentences too, such as a halt's, so it is replaced in the finished page.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from muster.discovery import Candidate, shown_name
from muster.engine.planning import Review
from muster.engine.runs import Attempt, Plan, RunStatus, Story
from muster.web.views.story import StoryView


def with_typed_numbers(html: str, shown: Iterable[object]) -> str:
    """`shown` is what the page was made from. A mask that fits two numbers stays a mask."""
    if "****" not in html:
        return html
    numbers: dict[str, set[str]] = defaultdict(set)
    for candidate in _candidates(list(shown)):
        numbers[candidate.business.name].add(shown_name(candidate))
    for name, (number, *others) in numbers.items():
        if number != name and not others:
            html = html.replace(name, number)
    return html


def _candidates(value: object) -> Iterator[Candidate]:
    match value:
        case Candidate():
            yield value
        case Plan():
            yield from value.candidates
        case RunStatus():
            yield from value.plan.candidates
        case Attempt():
            yield value.call.candidate
        case StoryView(story=story) | (Story() as story):
            yield from story.first.plan.candidates
        case Review():
            yield from (each.candidate for each in value.agreements)
        case list() | tuple():
            for each in value:
                yield from _candidates(each)
