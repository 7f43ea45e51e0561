"""The local ears: NVIDIA's Parakeet, in eight bits."""

import re
import warnings
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForTDT, AutoProcessor
from transformers.utils import logging

from muster.engine.speech.audio import MODEL_RATE, RATE, audio_of, resampled, samples_of, seconds_of

_SHORT = 1.4
"""Seconds, with the quiet around them, that hold no more than `_FEW_WORDS`."""
_FEW_WORDS = 3


class Parakeet:
    def __init__(self, folder: Path, lead_in: str, lead_in_sound: bytes) -> None:
        """`lead_in` is a few words in the language of the calls, after which anything can come."""
        self._lead_in_sound = audio_of(samples_of(lead_in_sound) / 4)
        last_words = r"\W+".join(re.findall(r"\w+", lead_in)[-2:])
        self._after_lead_in = re.compile(rf"{last_words}\b\W*(\w.*)", re.IGNORECASE)
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self._processor = AutoProcessor.from_pretrained(folder, local_files_only=True)
        self._model = AutoModelForTDT.from_pretrained(folder, local_files_only=True).eval()
        _quantise(self._model)

    def transcribe(self, audio: bytes) -> str:
        """Parakeet cannot be told the language, and takes a lone "one" for "Juan".

        So it hears a short utterance after the lead-in. If it then says nothing, or makes up the
        rest of a sentence, it hears the utterance alone.
        """
        if seconds_of(audio) <= _SHORT:
            found = self._after_lead_in.search(self._words_in(self._lead_in_sound + audio))
            if found and len(found[1].split()) <= _FEW_WORDS:
                return found[1][0].upper() + found[1][1:]
        return self._words_in(audio)

    def _words_in(self, audio: bytes) -> str:
        samples = samples_of(resampled(audio, RATE, MODEL_RATE))
        features = self._processor(samples, sampling_rate=MODEL_RATE, return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(**features, max_new_tokens=len(audio) // 200).sequences
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])

    def close(self) -> None:
        """It holds nothing but memory."""


class _Pointwise(torch.nn.Module):  # type: ignore[misc]
    """A convolution of width one as the linear layer that it is, which can be quantised."""

    def __init__(self, convolution: Any) -> None:
        super().__init__()
        self.linear = torch.nn.Linear(
            convolution.in_channels, convolution.out_channels, device="meta"
        )
        self.linear.weight = torch.nn.Parameter(convolution.weight.squeeze(-1))
        self.linear.bias = convolution.bias

    def forward(self, channels_by_time: Any) -> Any:
        return self.linear(channels_by_time.transpose(1, 2)).transpose(1, 2)


def _quantise(model: Any) -> None:
    for convolutions in (layer.conv for layer in model.encoder.layers):
        convolutions.pointwise_conv1 = _Pointwise(convolutions.pointwise_conv1)
        convolutions.pointwise_conv2 = _Pointwise(convolutions.pointwise_conv2)
    quantization, engines = torch.ao.quantization, torch.backends.quantized
    if engines.engine == "none":  # As on Arm
        engines.engine = "qnnpack"
    with warnings.catch_warnings(action="ignore"):
        layers = {torch.nn.Linear: quantization.per_channel_dynamic_qconfig}
        quantization.quantize_dynamic(model.encoder, layers, inplace=True)
        quantization.quantize_dynamic(model.decoder, {torch.nn.LSTM}, inplace=True)
