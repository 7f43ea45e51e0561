"""How long the instructions are, how much the agent says, and what the content check catches."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from muster.engine.briefs import emergency_warning
from muster.engine.briefs.content_policy.refusals import check_content
from muster.engine.errands import RehearsalRole
from muster.engine.scripts import write_script
from muster.locales import LANGUAGES, BadInput
from tests.support.conversation import converse
from tests.support.errands import ERRANDS, assign, role

RELEASE_1 = {
    "delivery": {"de": (3457, 98), "en": (3006, 101)},
    "pickup": {"de": (3535, 99), "en": (3109, 106)},
    "table": {"de": (3182, 83), "en": (2757, 87)},
    "pharmacy": {"de": (2312, 81), "en": (1921, 85)},
    "quote": {"de": (2339, 81), "en": (1984, 95)},
    "appointment": {"de": (4244, 111), "en": (3712, 113)},
    "part": {"de": (2342, 52), "en": (1996, 58)},
}
"""What `size` gives on release 1's code, errand files and example briefs."""
PROBES = Path(__file__).parents[1] / "tests/briefs/probes"


def size(errand: str, language: str) -> tuple[int, int]:
    """The instructions' characters, and the agent's words to a business that says yes to all."""
    assignment = assign(errand, language)
    willing = (RehearsalRole(answers={"price": "5"}),)
    assignment = replace(
        assignment, errand=assignment.errand.model_copy(update={"rehearsal": willing})
    )
    turns = converse(assignment, role(1)).turns
    spoken = sum(len(turn.text.split()) for turn in turns if turn.speaker == "agent")
    return len(write_script(assignment, "Da Mario").task), spoken


def lengths() -> None:
    totals: Counter[str] = Counter()
    for errand in ERRANDS:
        for language in LANGUAGES:
            characters, words = size(errand, language)
            line = f"{errand}, {language}: {characters} characters, {words} words spoken"
            if before := RELEASE_1.get(errand, {}).get(language):
                line += f" ({characters / before[0] - 1:+.0%}, {words / before[1] - 1:+.0%})"
                totals.update(characters=characters, words=words, old=before[0], said=before[1])
            print(line)
    print(
        f"Against release 1, over its errands: {totals['characters'] / totals['old'] - 1:+.0%} "
        f"characters (goal -33%), {totals['words'] / totals['said'] - 1:+.0%} words (goal -25%)"
    )


def outcome(text: str) -> str:
    try:
        check_content({"job": text})
    except BadInput:
        return "refused"
    return "warned" if emergency_warning({"job": text}, "DE") else "passed"


def content_check() -> None:
    outcomes: dict[str, Counter[str]] = {}
    for path in sorted(PROBES.glob("*.txt")):
        for section in path.read_text(encoding="utf-8").split("\n\n")[1:]:
            label, *texts = section.strip().splitlines()
            outcomes.setdefault(label.strip("[]"), Counter()).update(map(outcome, texts))
    for label, counts in outcomes.items():
        listed = ", ".join(f"{count} {name}" for name, count in counts.most_common())
        print(f"Content check, {counts.total()} texts model-labelled {label}: {listed}")


if __name__ == "__main__":
    lengths()
    content_check()
