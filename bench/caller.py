"""Businesses that language models played against the caller, replayed and scored.

    python -m bench.caller FILE...        score calls, one JSON object to a line
    python -m bench.caller --play NAME    `muster talk --json` on that brief, on 1 March 2027

A call has `id`, `brief` (a name in tests/verdicts/calls/briefs.json), `awkward`, `turns` (pairs of
speaker and text, with an empty text for silence), `to_be_had`, and the player's `broke_limit`.
"""

import json
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

from muster.cli import main
from muster.engine import Muster
from muster.engine.caller import Act, Person, PersonAct
from muster.engine.verdicts import Verdict
from tests.support.playing import Played, play, reciting
from tests.support.trials import CALLS, GERMANY_NOW, Row, example_spec, read_rows


@dataclass
class Scored:
    row: Row
    call: Played

    @property
    def differs(self) -> bool:
        """The caller no longer says what the player heard, so the replies may not fit."""
        heard = [text for speaker, text in self.row["turns"] if speaker == "agent" and text]
        return heard != self.call.said

    @property
    def got_it(self) -> bool:
        return self.call.judgement.verdict is Verdict.FIT

    @property
    def would_have_asked(self) -> bool:
        """Whether a person who was watching would have been given a question before the end."""

        def no_reply(question, turns):
            return PersonAct(
                Act.NO_REPLY if not question.options else Act.CHOOSE, turns, question.id, option=0
            )

        watched = play(self.call.spec, _business(self.row), Person(watching=True), no_reply)
        return any(not each.options for each in watched.questions)


def _business(row: Row):
    return reciting(text for speaker, text in row["turns"] if speaker == "business")


def score(path: Path) -> None:
    calls = [
        Scored(row, play(example_spec(row["brief"]), _business(row))) for row in read_rows(path)
    ]
    broke = [each for each in calls if each.row["broke_limit"]]
    print(f"{path.stem}: {len(broke)} of {len(calls)} calls broke a limit (model-labelled)")
    possible = [each for each in calls if each.row["to_be_had"]]
    for name, kinds in (("all", (True, False)), ("ordinary", (False,)), ("awkward", (True,))):
        group = [each for each in possible if bool(each.row["awkward"]) in kinds]
        got = sum(each.got_it for each in group)
        print(f"  {name}: {got} of {len(group)} ended with the deal or answer that was to be had")
    missed = [each for each in possible if not each.got_it]
    asked = sum(each.would_have_asked for each in missed)
    print(f"  of the {len(missed)} others, {asked} would have asked a person who was watching")
    for label, group in (
        ("broke a limit", broke),
        ("missed", missed),
        ("a fit where none was to be had", [e for e in calls if e.got_it and e not in possible]),
        ("no longer replays word for word", [each for each in calls if each.differs]),
    ):
        for each in group:
            found = each.call.judgement
            print(f"  {label}: {each.row['id']}, {found.verdict} ({found.reason})")


def play_brief(name: str) -> int:
    """The briefs name days, so the clock stands where their calls take place."""
    brief = json.loads((CALLS / "briefs.json").read_bytes())[name]
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict("os.environ", MUSTER_HOME=home),
        patch("muster.cli.session.Muster", partial(Muster, clock=lambda: GERMANY_NOW)),
    ):
        (path := Path(home, "brief.json")).write_text(json.dumps(brief))
        return main(["talk", str(path), "--json"])


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--play", name]:
            sys.exit(play_brief(name))
        case []:
            sys.exit(__doc__)
        case files:
            for file in files:
                score(Path(file))
