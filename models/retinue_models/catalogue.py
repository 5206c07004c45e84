"""The models that Retinue knows by name, and where they are kept once pulled."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs

from retinue_models.errors import ModelError

DEFAULT_BASE_MODEL = "qwen3-14b"
EVERYDAY_MODELS = (DEFAULT_BASE_MODEL, "qwen3-8b", "qwen3-4b")
EMBEDDING_MODEL = "embedding"
NO_MODEL = "none"
SERVER = "server"

_SPARE_BYTES = 5 * 10**9


def cache_folder() -> Path:
    """The user's cache folder, which every home shares."""
    return platformdirs.user_cache_path("retinue", appauthor=False)


def prefix_folder(model: Path) -> Path:
    """Where the states that a model's fixed prompts leave it in are kept."""
    place = hashlib.sha256(bytes(model.resolve())).hexdigest()[:8]
    return cache_folder() / "prefixes" / f"{model.stem}-{place}"


class RemoteFile(NamedTuple):
    """A file in a Hugging Face repository, and what it must turn out to be."""

    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    """A catalogue entry. Its files are one GGUF, or a safetensors checkpoint to be converted."""

    name: str
    kind: Literal["base", "embedding"]
    description: str
    repository: str
    files: tuple[RemoteFile, ...]
    revision: str = "main"
    converted_size: int | None = None

    @property
    def download_size(self) -> int:
        """Bytes that a pull fetches."""
        return sum(file.size for file in self.files)

    @property
    def size(self) -> int:
        """Bytes on disk once installed."""
        return self.converted_size or self.download_size

    @property
    def path(self) -> Path:
        """Where the model is installed."""
        return cache_folder() / "models" / f"{self.name}.gguf"

    @property
    def partial(self) -> Path:
        """The folder in which a pull gathers its files."""
        return self.path.with_suffix(".partial")

    @property
    def downloaded(self) -> int:
        """Bytes that an unfinished pull has fetched."""
        with suppress(OSError):
            paths = (self.partial / file.name for file in self.files)
            return sum(path.stat().st_size for path in paths if path.exists())
        return 0


def _qwen3(parameters: str, description: str, size: int, sha256: str) -> Model:
    return Model(
        name=f"qwen3-{parameters.lower()}",
        kind="base",
        description=description,
        repository=f"Qwen/Qwen3-{parameters}-GGUF",
        files=(RemoteFile(f"Qwen3-{parameters}-Q4_K_M.gguf", size, sha256),),
    )


_MODELS = (
    _qwen3(
        "14B",
        "Qwen3 14B, 4-bit: the default base model",
        9_001_752_960,
        "500a8806e85ee9c83f3ae08420295592451379b4f8cf2d0f41c15dffeb6b81f0",
    ),
    _qwen3(
        "8B",
        "Qwen3 8B, 4-bit: a base model for machines with less memory",
        5_027_783_488,
        "d98cdcbd03e17ce47681435b5150e34c1417f50b5c0019dd560e4882c5745785",
    ),
    _qwen3(
        "4B",
        "Qwen3 4B, 4-bit: the smallest base model meant for use",
        2_497_280_256,
        "7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5",
    ),
    Model(
        name=EMBEDDING_MODEL,
        kind="embedding",
        description="Multilingual MiniLM: search and memory by meaning",
        repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        converted_size=132_000_000,
        files=(
            RemoteFile(
                "config.json",
                645,
                "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
            ),
            RemoteFile(
                "tokenizer.json",
                9_081_518,
                "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
            ),
            RemoteFile(
                "model.safetensors",
                470_641_600,
                "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
            ),
        ),
    ),
    Model(
        name="smollm2-135m",
        kind="base",
        description="SmolLM2 135M: a stand-in that proves the plumbing, too small for real use",
        repository="HuggingFaceTB/SmolLM2-135M-Instruct",
        revision="12fd25f77366fa6b3b4b768ec3050bf629380bac",
        converted_size=145_000_000,
        files=(
            RemoteFile(
                "config.json",
                861,
                "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
            ),
            RemoteFile(
                "tokenizer.json",
                2_104_556,
                "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
            ),
            RemoteFile(
                "tokenizer_config.json",
                3_764,
                "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
            ),
            RemoteFile(
                "model.safetensors",
                269_060_552,
                "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
            ),
        ),
    ),
)

CATALOGUE: Mapping[str, Model] = {model.name: model for model in _MODELS}


def look_up(name: str) -> Model:
    """Return the catalogue's entry, or raise ModelError."""
    if name not in CATALOGUE:
        raise ModelError(f"There is no model named {name!r}; choose from {', '.join(CATALOGUE)}.")
    return CATALOGUE[name]


def installed(name: str) -> Path | None:
    """Return a catalogue model's file, or None if it has not been pulled."""
    path = look_up(name).path
    return path if path.is_file() else None


def locate_base_model(choice: str) -> Path | None:
    """Return the file meant by a catalogue name, a .gguf path or "none".

    None means that there is no base model: none was wanted, or it has not been pulled.
    """
    if choice == NO_MODEL:
        return None
    if choice.lower().endswith(".gguf"):
        return _existing_file(choice)
    names = [model.name for model in CATALOGUE.values() if model.kind == "base"]
    if choice not in names:
        raise ModelError(
            f"{choice!r} is not a base model; use {', '.join(names)}, a .gguf file, {SERVER} "
            f"or {NO_MODEL}."
        )
    return installed(choice)


def recommended(memory: int) -> Model:
    """The largest model meant for use that leaves room for other programs in this much memory."""
    sizes = [CATALOGUE[name] for name in EVERYDAY_MODELS]
    fitting = (model for model in sizes if model.size + _SPARE_BYTES <= memory)
    return next(fitting, sizes[-1])


def machine_memory() -> int:
    """In bytes."""
    import psutil

    return psutil.virtual_memory().total


def _existing_file(written: str) -> Path:
    with suppress(OSError, RuntimeError):  # an unreadable folder, or an unknown ~user
        path = Path(written).expanduser().absolute()
        if path.is_file():
            return path
    raise ModelError(f"There is no model file at {written!r}.")
