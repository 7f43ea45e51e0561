"""Setting up Muster's own ears and voice, for a provider that has none."""

from dataclasses import dataclass

from muster.engine.providers import provider_info, where_audio_goes
from muster.engine.search import BackgroundFetch, FetchState
from muster.engine.settings import CurrentSettings
from muster.engine.speech import speech_setup, voice_sample
from muster.locales import LANGUAGES, BadInput, Language, Message, Problem, message


@dataclass(frozen=True)
class SpokenLanguage:
    code: Language
    fault: Message | None
    """Why no call can be held in it."""
    needs_fetching: bool
    fetch: FetchState | None


class VoiceSetup:
    """Raises `BadInput` with the field `voice`."""

    def __init__(self, settings: CurrentSettings) -> None:
        self._settings = settings
        self._fetch = BackgroundFetch(busy=message("voice.busy"))

    def where_audio_goes(self) -> Message | None:
        """None if the chosen provider does the hearing and speaking."""
        settings = self._settings()
        return where_audio_goes(provider_info(settings.provider), settings)

    def languages(self) -> list[SpokenLanguage]:
        return [self.language(code) for code in LANGUAGES] if self.where_audio_goes() else []

    def language(self, code: Language) -> SpokenLanguage:
        speech = speech_setup(self._settings())
        fault = next(iter(speech.faults(code).values()), None)
        return SpokenLanguage(code, fault, speech.needs_fetching(code), self._fetch.state(code))

    def fetch_models(self, code: Language) -> None:
        """Starts in the background. `language` tells how it goes."""
        speech = speech_setup(self._settings())
        try:
            self._fetch.start(
                code,
                lambda tell: speech.fetch_models(code, lambda done, of: tell(done / max(of, 1))),
            )
        except BadInput as busy:
            raise BadInput.in_fields({"voice": busy.reason}) from None

    def sample(self, code: Language) -> bytes:
        """A WAV file."""
        try:
            return voice_sample(speech_setup(self._settings()), code)
        except Problem as problem:
            raise BadInput.in_fields({"voice": problem.reason}) from None
