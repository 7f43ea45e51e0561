"""The trial call that ends the set-up, for which nobody has to prepare an errand."""

from collections.abc import Callable
from pathlib import Path

from muster.discovery import parse_phone
from muster.engine.errands import Errands
from muster.engine.planning import Planner
from muster.engine.runs import Plan
from muster.engine.setup.voice_setup import VoiceSetup
from muster.locales import BadInput, Language, message


class FirstTrial:
    def __init__(
        self,
        errands: Errands,
        planner: Planner,
        voice: VoiceSetup,
        rehearse: Callable[[Path], Plan],
    ) -> None:
        """`rehearse` plans a rehearsal of the brief in a file."""
        self._errands = errands
        self._planner = planner
        self._voice = voice
        self._rehearse = rehearse

    def plan(self, own_number: str, language: Language) -> Plan:
        """The first errand's example, in `language` unless Muster can speak only another."""
        try:
            # Read as a number in the demo town, one without its country code would be a stranger's.
            phone = parse_phone(own_number, None)
        except BadInput as refused:
            raise BadInput.in_fields({"own_number": refused.reason}) from None
        spoken = [each.code for each in self._voice.languages() if not each.fault]
        language = spoken[0] if len(spoken) == 1 else language
        for errand in self._errands.load()[0].values():
            if example := self._errands.example(errand, language):
                return self._planner.trial(self._rehearse(example), phone, example=True)
        raise BadInput.in_fields({"own_number": message("setup.no_example")})
