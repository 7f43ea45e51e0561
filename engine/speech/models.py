"""The files of the local models: where they are, and fetching them from their hub."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from muster.locales import BadInput, Failure, Language, message

OnProgress = Callable[[int, int], None]
"""Is given the bytes so far, and the bytes in all."""

_EARS = "nvidia/parakeet-tdt-0.6b-v3"
_EARS_FILES = (
    "config.json", "generation_config.json", "processor_config.json", "tokenizer.json",
    "tokenizer_config.json", "model.safetensors",
)  # fmt: skip
_VOICES = {"en": "en_US-ljspeech-medium", "de": "de_DE-thorsten-medium"}
_VOICE_NAME = re.compile(r"(([a-z]{2})_[A-Z]{2})-(\w+)-(\w+)")


@dataclass(frozen=True, slots=True)
class ModelFiles:
    name: str
    files: tuple[str, ...]
    repository: str = ""
    """On Hugging Face. Without one, `files` are paths on this computer."""

    def path_of(self, file: str) -> Path | None:
        if not self.repository:
            return Path(file) if Path(file).is_file() else None
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.repository, file)
        return Path(found) if isinstance(found, str) else None

    @property
    def missing(self) -> list[str]:
        return [each for each in self.files if not self.path_of(each)]

    @property
    def path(self) -> Path:
        """That of the first file. The others are beside it."""
        if self.missing or not (path := self.path_of(self.files[0])):
            raise self.absence
        return path

    @property
    def absence(self) -> BadInput:
        if self.repository:
            return BadInput(message("speech.not_fetched", name=self.name))
        return BadInput(message("speech.no_file", path=self.missing[0]))


def ears_files(chosen: str) -> ModelFiles:
    """`chosen` is a folder, or a name on the hub."""
    name = chosen or _EARS
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name) and not Path(name).is_dir():
        return ModelFiles(name, _EARS_FILES, name)
    return ModelFiles(name, tuple(str(Path(name).expanduser() / each) for each in _EARS_FILES))


def voice_files(chosen: str, language: Language) -> ModelFiles:
    """`chosen` lists Piper's voices or their files. Each name begins with its language."""
    names = [each.strip() for each in chosen.split(",") if each.strip()]
    for each in names:
        if not _VOICE_NAME.fullmatch(Path(each).name.removesuffix(".onnx")):
            raise BadInput(message("speech.not_a_voice", value=each))
    name = next((e for e in names if Path(e).name.startswith(language)), _VOICES[language])
    if not (parts := _VOICE_NAME.fullmatch(name)):
        file = str(Path(name).expanduser())
        return ModelFiles(name, (file, f"{file}.json"))
    file = f"{language}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
    return ModelFiles(name, (file, f"{file}.json"), "rhasspy/piper-voices")


def fetch(models: Sequence[ModelFiles], on_progress: OnProgress) -> None:
    """Every file is asked after first, so that no gigabytes are fetched in vain."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    wanted = [(model, file) for model in models for file in model.missing]
    if absent := next((model for model, _ in wanted if not model.repository), None):
        raise absent.absence
    sizes = []
    try:
        for model, file in wanted:
            sizes.append(get_hf_file_metadata(hf_hub_url(model.repository, file)).size or 0)
        for index, (model, file) in enumerate(wanted):
            bar = _bar(on_progress, sum(sizes[:index]), sum(sizes[: index + 1]), sum(sizes))
            hf_hub_download(model.repository, file, tqdm_class=bar)
            on_progress(sum(sizes[: index + 1]), sum(sizes))
    except Exception as error:  # The hub's client passes on those of its own libraries.
        status = getattr(getattr(error, "response", None), "status_code", None)
        why = f"HTTP {status}" if status else getattr(error, "strerror", "") or type(error).__name__
        raise Failure(message("speech.fetch_failed", name=model.name, why=why)) from error


def _bar(on_progress: OnProgress, start: int, end: int, total: int) -> Any:
    """The hub's client reports to a tqdm class, and to nothing else."""
    from tqdm import tqdm

    class Reporting(tqdm):  # type: ignore[misc]
        def __init__(self, *_: Any, initial: int = 0, **__: Any) -> None:
            super().__init__(disable=True, initial=initial)

        def update(self, n: float = 1) -> None:
            self.n += n
            on_progress(min(start + int(self.n), end), total)

    return Reporting
