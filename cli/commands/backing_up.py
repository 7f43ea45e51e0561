"""Making a backup, and restoring one."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import message

File = Annotated[Path, Argument(metavar="FILE", readable=False, help=t("help.backup_file"))]


def backup(file: File, lang: o.Lang = None, as_json: o.Json = False) -> None:
    from muster.cli.session import session

    with session(lang, as_json) as s:
        s.muster.backups.save(file)
        if as_json:
            s.print_json({"file": str(file)})
        else:
            s.out.say(message("backup.saved", path=str(file)))


def restore(file: File, lang: o.Lang = None, as_json: o.Json = False) -> None:
    from muster.cli.session import session
    from muster.discovery import open_file

    with session(lang, as_json) as s, open_file(file) as opened:
        made_at = s.muster.backups.restore(opened)
        if as_json:
            s.print_json({"file": str(file), "made_at": made_at.isoformat()})
            return
        s.out.say(message("backup.restored_from", at=made_at.astimezone()), style="bold")
        s.out.say(message("backup.set_up_again"))
        s.out.say(message("backup.held"))
