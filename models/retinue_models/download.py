"""Install and remove catalogue models."""

import hashlib
import os
import shutil
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout

from retinue_models.catalogue import Model, RemoteFile, installed, look_up, prefix_folder
from retinue_models.errors import ModelError, one_line

_ATTEMPTS = 3  # in a row that bring nothing
_LOCK_POLL_SECONDS = 0.2
_REPORTED_BYTES = 1 << 21
_CHECKED_BYTES = 1 << 24
_PARTIAL_CONTENT = 206


class Progress(NamedTuple):
    stage: Literal["waiting", "downloading", "checking", "converting"]
    done: int
    total: int


def pull(name: str, mirror: str | None = None) -> Path:
    """Install a catalogue model, unless it is there already, and return its file."""
    for _ in pulling(name, mirror):
        pass
    return look_up(name).path


def pulling(name: str, mirror: str | None = None) -> Generator[Progress, None, None]:
    """`pull`, step by step. If it is stopped, what has arrived is kept for the next one.

    `mirror` is the address of a server that stands in for Hugging Face.
    """
    model = look_up(name)
    if installed(name):
        return
    with _writing(model) as lock:
        while not _acquired(lock):
            yield Progress("waiting", model.downloaded, model.download_size)
        if installed(name):  # another pull has finished it meanwhile
            return
        model.partial.mkdir(exist_ok=True)
        _check_disk_space(model)
        for file in model.files:
            yield from _fetch(model, file, mirror or None)
            yield from _verify(model, file)
        finished = model.partial / model.files[0].name
        if model.converted_size is not None:
            from retinue_models.convert import convert

            yield Progress("converting", 0, 1)
            convert(model.partial, finished := model.partial / model.path.name)
        with finished.open("r+b") as whole:
            os.fsync(whole.fileno())  # or a power cut could leave half a file under the final name
        finished.replace(model.path)
        shutil.rmtree(model.partial)


def remove(name: str) -> None:
    """Delete a catalogue model, its cached prompts, and whatever a stopped pull of it left."""
    model = look_up(name)
    with _writing(model) as lock:
        if not _acquired(lock):
            raise ModelError(f"{name} is being downloaded. Stop that first.")
        model.path.unlink(missing_ok=True)
        for folder in (model.partial, prefix_folder(model.path)):
            shutil.rmtree(folder, ignore_errors=True)


class Downloads:
    """The service of a worker, which keeps the libraries that a pull imports out of the hub."""

    pulling = staticmethod(pulling)


@contextmanager
def _writing(model: Model) -> Iterator[FileLock]:
    lock = FileLock(model.path.with_suffix(".lock"))
    try:
        model.path.parent.mkdir(parents=True, exist_ok=True)
        yield lock
    except OSError as error:
        raise ModelError(f"Cannot write to {model.path.parent}: {one_line(error)}") from error
    finally:
        lock.release()


def _acquired(lock: FileLock) -> bool:
    try:
        lock.acquire(timeout=_LOCK_POLL_SECONDS)
    except Timeout:
        return False
    return True


def _check_disk_space(model: Model) -> None:
    needed = model.download_size - model.downloaded + (model.converted_size or 0)
    free = shutil.disk_usage(model.partial).free
    if free < needed:
        raise ModelError(
            f"{model.name} needs {needed / 1e9:.1f} GB in {model.path.parent}, "
            f"but only {free / 1e9:.1f} GB is free."
        )


def _fetch(model: Model, file: RemoteFile, mirror: str | None) -> Iterator[Progress]:
    path, failures = model.partial / file.name, 0
    path.touch()
    while (before := path.stat().st_size) < file.size:
        try:
            yield from _append(model, file, mirror)
            return
        except OSError:
            raise
        except Exception as error:  # the library's HTTP client differs between its versions
            failures = 0 if path.stat().st_size > before else failures + 1
            if failures == _ATTEMPTS or getattr(error, "response", None) is not None:
                raise ModelError(f"Could not download {model.name}: {one_line(error)}") from error


def _append(model: Model, file: RemoteFile, mirror: str | None) -> Iterator[Progress]:
    """Not through `hf_hub_download`, which drops a partial file and cannot be stopped."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read when the library is imported
    from huggingface_hub import constants, get_session, hf_hub_url

    url = hf_hub_url(model.repository, file.name, revision=model.revision, endpoint=mirror)
    yield Progress("downloading", model.downloaded, model.download_size)
    with (model.partial / file.name).open("r+b") as target:
        start = reported = target.seek(0, os.SEEK_END)
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
        with get_session().stream(
            "GET",
            url,
            headers=headers,
            timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT,
            follow_redirects=True,
        ) as response:
            response.raise_for_status()
            if response.status_code != _PARTIAL_CONTENT:  # this server can only start over
                target.truncate(reported := target.seek(0))
            for chunk in response.iter_bytes():
                target.write(chunk)
                if target.tell() > file.size:
                    return
                if target.tell() - reported >= _REPORTED_BYTES:
                    reported = target.tell()
                    yield Progress("downloading", model.downloaded, model.download_size)


def _verify(model: Model, file: RemoteFile) -> Iterator[Progress]:
    path, digest = model.partial / file.name, hashlib.sha256()
    with path.open("rb") as content:
        while block := content.read(_CHECKED_BYTES):
            digest.update(block)
            yield Progress("checking", content.tell(), file.size)
    if digest.hexdigest() != file.sha256:
        path.unlink()
        raise ModelError(f"{file.name} arrived damaged and was discarded; pull it again.")
