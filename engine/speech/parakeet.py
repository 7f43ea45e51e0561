"""The local ears: NVIDIA's Parakeet, with its encoder in eight bits."""

import warnings
from pathlib import Path

import torch
from transformers import AutoModelForTDT, AutoProcessor
from transformers.utils import logging

from muster.engine.speech.audio import MODEL_RATE, RATE, resampled, samples_of


class Parakeet:
    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self._processor = AutoProcessor.from_pretrained(folder, local_files_only=True)
        self._model = AutoModelForTDT.from_pretrained(folder, local_files_only=True).eval()
        quantization = torch.ao.quantization
        with warnings.catch_warnings(action="ignore"):
            layers = {torch.nn.Linear: quantization.per_channel_dynamic_qconfig}
            quantization.quantize_dynamic(self._model.encoder, layers, inplace=True)

    def transcribe(self, audio: bytes) -> str:
        samples = samples_of(resampled(audio, RATE, MODEL_RATE))
        features = self._processor(samples, sampling_rate=MODEL_RATE, return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(**features, max_new_tokens=len(audio) // 200).sequences
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])

    def close(self) -> None:
        """It holds nothing but memory."""
