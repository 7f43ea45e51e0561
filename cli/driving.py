"""Driving one run from a terminal, where Ctrl+C means stop."""

from muster.cli.options import ExitStatus
from muster.cli.session import Session
from muster.cli.show_run import Narrator, show_run, status_of
from muster.engine.runs import Mode, Run
from muster.locales import message


def start(session: Session, token: str, unattended: bool = False) -> Run:
    """Name what stands first, since more may have been agreed after the plan was shown."""
    muster = session.muster
    plan = None if muster.planner.run_started_by(token) else muster.planner.confirmable(token)
    if plan and plan.live and plan.candidates:
        for agreement in muster.reviews.of(plan).agreements:
            session.err.say(agreement.words, style="yellow")
    return muster.start(token, language=session.t.language, unattended=unattended)


def drive(session: Session, run: Run, *, live: bool = True, wait: bool = True) -> ExitStatus:
    """Follow a run to its rest and show it. With `live` off, an agent's run is only shown."""
    muster, narrator = session.muster, Narrator(session)
    if not wait:
        session.err.say(message("cli.not_waiting", id=run.id), style="dim")
    elif live or run.plan.mode is not Mode.AGENT:
        try:
            run = muster.finish(run.id, narrator)
        except KeyboardInterrupt:
            run = muster.finish(request_stop(session, run.id).id, narrator)
    show_run(session, run)
    return status_of([run])


def request_stop(session: Session, run_id: str) -> Run:
    run = session.muster.stop(run_id)
    if run.under_way:
        session.err.say(message("cli.stopping"), style="yellow")
    return run
