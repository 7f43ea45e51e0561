"""Ears and a voice from any server with OpenAI's audio API."""

from typing import Any

import httpx

from muster.engine.speech.audio import MODEL_RATE, RATE, as_wav, from_wav, resampled
from muster.locales import Failure, Language, message

TIMEOUT_SECONDS = 8.0
"""Nobody stays on a silent line for longer."""


class AudioApi:
    """Both `Ears` and a `Synthesiser`. It follows no redirect, which could lead anywhere."""

    def __init__(
        self, url: str, key: str, language: Language, *, ears: str, voice_model: str, voice: str
    ) -> None:
        self._client = httpx.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=TIMEOUT_SECONDS,
            # A proxy would carry plain HTTP out of the home network.
            trust_env=url.lower().startswith("https"),
        )
        self._host = self._client.base_url.host
        self._listening = {"model": ears, "language": language, "response_format": "json"}
        self._speaking = {"model": voice_model, "voice": voice, "response_format": "wav"}

    def transcribe(self, audio: bytes) -> str:
        wav = as_wav(resampled(audio, RATE, MODEL_RATE), MODEL_RATE)
        files = {"file": ("speech.wav", wav, "audio/wav")}
        response = self._post("audio/transcriptions", data=self._listening, files=files)
        try:
            match response.json():
                case {"text": str(text)}:
                    return text
        except ValueError:
            pass
        raise Failure(message("speech.api_unreadable", host=self._host))

    def speak(self, text: str) -> bytes:
        response = self._post("audio/speech", json=self._speaking | {"input": text})
        try:
            return from_wav(response.content)
        except ValueError:
            raise Failure(message("speech.api_unreadable", host=self._host)) from None

    def close(self) -> None:
        self._client.close()

    def _post(self, path: str, **body: Any) -> httpx.Response:
        try:
            response = self._client.post(path, **body)
        except httpx.HTTPError:
            raise Failure(message("speech.api_unreachable", host=self._host)) from None
        if response.is_success:
            return response
        status = response.status_code
        if status in (401, 403):
            raise Failure(message("speech.api_key_refused", host=self._host))
        if status in (400, 404, 422):
            raise Failure(message("speech.api_request_refused", host=self._host, status=status))
        raise Failure(message("speech.api_failed", host=self._host, status=status))
