"""Audio as the telephone carries it: bytes of 16-bit mono samples at `RATE`."""

import io
import wave
from typing import Any

RATE = 8000
MODEL_RATE = 16000
"""What recognisers and the voice-activity detector take."""
FULL_SCALE = 32768


def seconds_of(audio: bytes | bytearray) -> float:
    return len(audio) / 2 / RATE


def length_of(seconds: float) -> int:
    return 2 * round(seconds * RATE)


def silence(seconds: float) -> bytes:
    return bytes(length_of(seconds))


def samples_of(audio: bytes) -> Any:
    """An array of floats between -1 and 1."""
    import numpy

    return numpy.frombuffer(audio, "<i2").astype("float32") / FULL_SCALE


def audio_of(samples: Any) -> bytes:
    return bytes((samples * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype("<i2").tobytes())


def level_of(audio: bytes) -> float:
    return float((samples_of(audio) ** 2).mean() ** 0.5) if audio else 0


def resampled(audio: bytes, rate: int, to_rate: int) -> bytes:
    import soxr

    return audio_of(soxr.resample(samples_of(audio), rate, to_rate))


def as_wav(audio: bytes, rate: int = RATE) -> bytes:
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(audio)
    return buffer.getvalue()


def from_wav(data: bytes) -> bytes:
    """Raises `ValueError` unless it has 16-bit samples."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            channels, width, rate = file.getparams()[:3]
            # A server that streams cannot put the length in the header.
            frames = file.readframes(file.getnframes()) or data.partition(b"data")[2][4:]
    except (wave.Error, EOFError, RuntimeError) as error:
        raise ValueError("not a WAV file") from error
    if width != 2 or not RATE <= rate <= 192_000:
        raise ValueError("not 16-bit audio")
    return resampled(audio_of(samples_of(frames)[::channels]), rate, RATE)
