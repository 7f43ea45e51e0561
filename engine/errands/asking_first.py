"""An errand that orders or books, rewritten as a survey with a follow-up."""

from muster.engine.errands.errand import FIGURES, MOMENTS, Errand, FollowUp, Kind, Question, Ranking
from muster.locales import Text, Translator

_LESS_IS_BETTER = (Kind.MONEY, Kind.MINUTES, Kind.WEEKS)


def with_follow_up(errand: Errand) -> Errand:
    """Its own call, as the one that takes an offer. `errand` is expanded."""
    if errand.commit is None:
        return errand
    label = Text(*(Translator(each)("errands.take_offer") for each in ("de", "en")))
    follow_up = FollowUp.model_construct(
        label=label, request=errand.request, commit=errand.commit, fit_label=errand.fit_label
    )
    ranking = errand.ranking if errand.ranking.by else _by_figures(errand)
    return errand.model_copy(update={"follow_up": follow_up, "ranking": ranking})


def as_survey(errand: Errand) -> Errand:
    """Its own questions, put to everyone, with no line that could agree to anything."""
    changes = {"strategy": "survey", "commit": None, "agreed": None, "fit_label": None}
    return with_follow_up(errand).model_copy(update=changes)


def _by_figures(errand: Errand) -> Ranking:
    signs = ((_sign(each), each.name) for each in errand.questions if each.kind in FIGURES)
    by = tuple(sign + name for sign, name in signs if sign is not None)
    return errand.ranking.model_copy(update={"by": by})


def _sign(question: Question) -> str | None:
    """As a ranking has it. None where nothing shows whether more or less is better."""
    if question.kind in MOMENTS:
        return ""
    if question.equals or (question.at_least and question.at_most):
        return None
    if question.at_least:
        return "-"
    return "" if question.at_most or question.kind in _LESS_IS_BETTER else None
