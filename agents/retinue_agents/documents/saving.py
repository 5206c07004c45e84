"""Saving a file so that no reader, and no crash, ever sees half of it."""

import os
import shutil
import tempfile
from pathlib import Path


def replace_file(path: Path, content: str | bytes) -> None:
    """Atomically and durably. A new file is readable by the user alone."""
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as drafts:
        draft = Path(drafts, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
