"""The local voice. Piper is under the GPL, so it runs as a program of its own."""

import json
import os
import select
import subprocess
import sys
from pathlib import Path

from muster.engine.speech.audio import RATE, resampled
from muster.locales import Failure, message

_LONGEST_WAIT = 60
"""The first line waits for the model to load."""
_END = b"-"
"""A line without sound. Piper marks no end in raw audio, and writes every other form to disk. It
logs each line as it begins it, so by this one's entry the line before has been written in full."""


class Piper:
    """It ends when its input does, so it cannot outlive a Muster that was killed."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self._rate = json.loads(Path(f"{model}.json").read_bytes())["audio"]["sample_rate"]
        self._process = self._start()

    def speak(self, text: str) -> bytes:
        if self._process.poll() is not None:
            self.close()
            self._process = self._start()
        try:
            return resampled(self._exchange(" ".join(text.split())), self._rate, RATE)
        except OSError as error:
            self.close()
            raise Failure(message("speech.broke", why="Piper")) from error

    def close(self) -> None:
        with self._process:
            self._process.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-PXutf8", "-m", "piper", "--output-raw", "--debug"]
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*command, "--model", str(self._model)], 0, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def _exchange(self, text: str) -> bytes:
        process = self._process
        assert process.stdin and process.stdout and process.stderr  # noqa: PT018
        process.stdin.write(b"%s\n%s\n" % (text.encode(), _END))
        read = {process.stdout: b"", process.stderr: b""}
        while True:
            is_over = b"text=%s, phonemes=" % _END in read[process.stderr]
            ready = select.select(list(read), [], [], 0 if is_over else _LONGEST_WAIT)[0]
            if is_over and not ready:
                return read[process.stdout]
            if not ready or not (data := os.read(ready[0].fileno(), 1 << 16)):
                raise BrokenPipeError
            read[ready[0]] += data
