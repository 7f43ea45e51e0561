"""Playing the business, in text, against Muster's own caller."""

import json
import sys
from typing import TYPE_CHECKING

from muster.cli import options as o
from muster.locales import BadInput, message

if TYPE_CHECKING:
    from muster.cli.session import Session
    from muster.engine.caller import EndCall
    from muster.engine.scripts import CallSpec

_LONGEST_TURN = 2000


def talk(brief: o.BriefFile, lang: o.Lang = None, as_json: o.Json = False) -> None:
    from muster.cli.session import session
    from muster.engine.scripts import assign, call_spec

    with session(lang, as_json) as s:
        if str(brief) == "-":
            raise BadInput(message("cli.talk.needs_file"))
        wanted = s.muster.briefs.read_offline(brief, s.muster.clock())
        assignment = assign(s.muster.errands.get(wanted.errand), wanted, s.muster.clock())
        spec = call_spec(assignment, wanted.business or s.t("cli.talk.business"))
        if spec.lines.commit and not (spec.name and spec.callback):
            raise BadInput(message("script.needs_contact"))
        if not as_json:
            s.err.say(message("cli.talk.intro"), style="dim")
            s.err.say(message("cli.talk.setting", zone=wanted.place.zone), style="dim")
        _show_the_end(s, spec, _converse(s, spec))


def _converse(s: "Session", spec: "CallSpec") -> "EndCall":
    """One line out for each line in. The end of the input is the business hanging up."""
    from muster.engine.caller import EndCall, PressKey, Say, next_move, report_so_far
    from muster.engine.scripts import Turn

    turns: list[Turn] = []
    while line := sys.stdin.buffer.readline():
        turns.append(Turn("business", line.decode(errors="replace").strip()[:_LONGEST_TURN]))
        move = next_move(spec, turns)
        if isinstance(move, EndCall):
            return move
        text = move.text if isinstance(move, Say | PressKey) else ""
        turns += [Turn("agent", text)] if text else []
        _show(s, text, commits=isinstance(move, Say) and move.commits)
    return EndCall("", report_so_far(spec, turns))


def _show(s: "Session", text: str, *, commits: bool = False, **ending: object) -> None:
    if s.as_json:
        print(json.dumps({"say": text, "commits": commits, "over": bool(ending), **ending}))
    elif text or not ending:
        s.out.say(("Muster: ", "bold"), text or (message("cli.talk.waits"), "dim"))
    sys.stdout.flush()


def _show_the_end(s: "Session", spec: "CallSpec", end: "EndCall") -> None:
    from muster.cli.show_run import show_judgement
    from muster.engine.history import ways_back
    from muster.engine.verdicts import judge, verdict_label

    judgement = judge(spec, end.report, s.muster.clock())
    _show(s, end.last_words, call=s.documents.undialled_call(spec, judgement, end.report))
    if not s.as_json:
        s.out.heading(verdict_label(judgement.verdict))
        s.out.say(judgement.explanation, indent=5)
        show_judgement(s.out, judgement)
        for line in ways_back(judgement, s.documents.show_numbers):
            s.out.say(line, indent=5)
