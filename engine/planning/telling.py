"""The person's answers to open questions, as facts for the next call."""

from collections.abc import Sequence

from muster.discovery import one_line
from muster.engine.briefs import MAX_FACT_LABEL
from muster.engine.planning.people import same_name
from muster.engine.runs import Outcome, Story
from muster.locales import BadInput, message


def fact_label(question: str) -> str:
    """A colon would end the label where facts are typed as lines."""
    return one_line(question.replace(":", ",").replace("_", " "), MAX_FACT_LABEL)


def answers_as_facts(outcome: Outcome, answers: Sequence[str]) -> dict[str, str]:
    """`answers` stand in the order of its open questions. A blank one stays untold."""
    questions = outcome.open_questions
    if len(answers) > len(questions):
        raise BadInput(message("plan.too_many_answers", name=outcome.name, count=len(questions)))
    pairs = zip(questions, answers, strict=False)
    return {fact_label(question): answer for question, answer in pairs if answer.strip()}


def facts_of(story: Story, name: str | None) -> dict[str, str]:
    """Whatever one business has been allowed to hear, so that nobody answers a question twice.

    A booking may be in another name, and what was to be said of one person is not said of another.
    """
    briefs = (run.plan.brief for run in story.runs)
    theirs = (each for each in briefs if not each.name or same_name(each.name, name))
    return {label: value for each in theirs for label, value in each.facts.items()}
