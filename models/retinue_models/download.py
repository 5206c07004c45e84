"""Install and remove catalogue models. Nothing else in the package uses the network."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from retinue_models.catalogue import Model, RemoteFile, installed, look_up, sha256_of
from retinue_models.errors import ModelError, one_line


def pull(name: str, mirror: str | None = None) -> Path:
    """Install a catalogue model, unless it is there already, and return its file.

    `mirror` is the address of a server that stands in for Hugging Face.
    """
    if path := installed(name):
        return path
    model = look_up(name)
    with _workspace(model) as folder:
        if not installed(name):  # another pull may have finished while this one waited
            _check_disk_space(model, folder)
            _install(_build(model, folder, mirror), model.path)
    return model.path


def remove(name: str) -> None:
    """Delete a catalogue model, and whatever an interrupted pull of it left behind."""
    model = look_up(name)
    with _workspace(model):
        model.path.unlink(missing_ok=True)


@contextmanager
def _workspace(model: Model) -> Iterator[Path]:
    """Hold the model's lock, with an empty folder on the same disk that is deleted afterwards."""
    folder = model.path.with_suffix(".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(model.path.with_suffix(".lock")):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                yield folder
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise ModelError(f"Cannot write to {folder.parent}: {one_line(error)}") from error


def _check_disk_space(model: Model, folder: Path) -> None:
    needed = model.download_size + (model.converted_size or 0)
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise ModelError(
            f"{model.name} needs {needed / 1e9:.1f} GB in {folder.parent}, "
            f"but only {free / 1e9:.1f} GB is free."
        )


def _build(model: Model, folder: Path, mirror: str | None) -> Path:
    for file in model.files:
        _fetch(model, file, folder, mirror)
        if not _is_intact(folder / file.name, file):
            raise ModelError(f"{file.name} arrived damaged and was discarded; pull it again.")
    if model.converted_size is None:
        return folder / model.files[0].name

    from retinue_models.convert import convert

    converted = folder / model.path.name
    convert(folder, converted)
    return converted


def _fetch(model: Model, file: RemoteFile, folder: Path, mirror: str | None) -> None:
    # Both are read when the library is imported. It would log two lines for every retry.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(
            model.repository,
            file.name,
            revision=model.revision,
            local_dir=folder,  # not the library's own cache, which would keep a second copy
            endpoint=mirror,
            token=False,
        )
    except Exception as error:  # its HTTP and Xet back ends share no narrower base class
        raise ModelError(f"Could not download {model.name}: {one_line(error)}") from error


def _is_intact(path: Path, expected: RemoteFile) -> bool:
    return path.stat().st_size == expected.size and sha256_of(path) == expected.sha256


def _install(finished: Path, destination: Path) -> None:
    with finished.open("r+b") as file:
        os.fsync(file.fileno())  # or a power cut could leave half a file under the final name
    finished.replace(destination)
