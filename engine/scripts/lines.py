"""The lines that the agent says word for word. The script quotes them; a rehearsal plays them."""

from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.brief import Item
from muster.engine.model.errand import Kind
from muster.engine.scripts.terms import Limit, Point
from muster.engine.scripts.wording import Voice


class Lines:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.voice = Voice(assignment.errand, assignment.brief, assignment.brief.language)

    @property
    def opening(self) -> str:
        disclosure = self.voice("script.say.opening")
        if self.assignment.purpose is Purpose.TRIAL:
            return f"{disclosure} {self.voice('script.say.trial')}"
        return disclosure

    @property
    def request(self) -> str:
        errand, purpose, say = self.assignment.errand, self.assignment.purpose, self.voice
        if purpose is Purpose.CANCEL:
            subject = say.line(errand.subject)
            if name := self.assignment.brief.name:
                return say("script.say.cancel", name=name, subject=subject)
            return say("script.say.cancel_unnamed", subject=subject)
        if purpose is Purpose.BOOK and errand.follow_up:
            return say.line(errand.follow_up.request)
        return say.line(errand.request)

    def question(self, point: Point) -> str:
        return self.voice.line(point.question.ask) if point.question.ask else ""

    def have(self, item: Item, name: str) -> str:
        wanted = f"{name} ({item.request})" if item.request else name
        if name == item.name:
            return self.voice("script.say.have", name=wanted)
        return self.voice("script.say.have_instead", name=wanted)

    def want(self, item: Item, name: str) -> str:
        return self.voice("script.say.want", item=self.voice.item(item, name))

    def aloud(self, point: Point) -> Limit:
        """The limit at which the agent gives up.

        A survey hears out anything but the worst answer: half the stock is still worth ranking.
        """
        if point.limit.must and self.assignment.strategy == "survey" and not point.steps:
            better = point.question.answers[:-1]
            return Limit(must=tuple(dict.fromkeys((*point.limit.must, *better))))
        return point.limit

    def refusal(self, point: Point) -> str:
        """Why not, without giving the limit away."""
        if point.kind is Kind.MONEY:
            return self.voice("script.say.too_dear")
        return self.voice("script.say.no_use")

    @property
    def commit(self) -> str:
        say, line = self.voice, self.assignment.commit_line
        callback = say("script.say.callback", number=say.words("callback"))
        return f"{say.line(line)} {callback}" if line else ""

    @property
    def placed(self) -> str:
        if self.assignment.purpose is Purpose.TRIAL:
            return self.voice("script.say.trial_over")
        return self.voice("script.say.placed")

    @property
    def goodbye(self) -> str:
        """The last words of a call on which nothing was agreed."""
        if self.assignment.purpose is Purpose.CANCEL:
            return self.voice("script.say.cancelled")
        if self.assignment.commit_line:
            return self.voice("script.say.not_placed")
        return self.voice("script.say.only_asked")
