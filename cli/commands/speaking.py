"""Making the own line's ears and voice ready."""

from muster.cli import options as o
from muster.locales import message


def speech(lang: o.Lang = None) -> int:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from muster.cli.session import session
    from muster.engine.speech import hear_itself, speech_setup

    with session(lang) as s:
        setup, language = speech_setup(s.muster.settings), s.t.language
        if setup.needs_fetching(language):
            columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
            title = s.t("speech.fetching")
            with Progress(title, *columns, console=Console(stderr=True)) as progress:
                task = progress.add_task(title, total=None)
                setup.fetch_models(
                    language, lambda done, total: progress.update(task, completed=done, total=total)
                )
        s.out.say(message("speech.works", words=hear_itself(setup, language)))
        s.out.say(setup.where_audio_goes)
        return o.ExitStatus.FINISHED
