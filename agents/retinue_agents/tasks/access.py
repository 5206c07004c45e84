"""The files that a run may touch: its workspace, and what the user granted."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from retinue_agents.kit import Context, RefusalError
from retinue_agents.tasks.record import Run
from retinue_agents.tasks.settings import TaskSettings
from retinue_agents.tasks.store import RunFolder

_MOST_FOLDERS_WALKED = 2000


@dataclass(frozen=True)
class FileAccess:
    """Every path is judged by where it really leads, so neither `..` nor a link gets out."""

    context: Context
    workspace: Path
    granted: Sequence[Path]
    data_folder: Path
    """Retinue's own. It holds settings and code, so granting a folder above it does not open it."""

    @classmethod
    def of(cls, context: Context, run: Run) -> Self:
        granted = [*run.files, *TaskSettings.of(context.settings).folders]
        return cls(
            context,
            RunFolder.of(context, run.id).workspace.resolve(),
            [_real(path) for path in granted],
            context.files.folder.parent.resolve(),
        )

    def locate(self, name: str) -> Path:
        """A short name means the first such file in the workspace, or else in what was granted."""
        given = Path(os.path.expanduser(name))  # noqa: PTH111 - this one takes "~draft" for a name
        candidates = [self.workspace / given]
        for root in self.granted:
            candidates += [root.parent / given] if given.parts[:1] == (root.name,) else []
            candidates += [root / given]
        allowed = (path for path in map(_real, candidates) if self._allows(path))
        path = next((path for path in allowed if path.exists()), _real(candidates[0]))
        if not self._allows(path):
            raise RefusalError(self.context.say("file.outside", path=name))
        return path

    def file(self, name: str) -> Path:
        if not (path := self.locate(name)).is_file():
            raise RefusalError(self.context.say("file.missing", path=name))
        return path

    def writable(self, name: str) -> Path:
        path = self.locate(name)
        is_special = path.exists() and not path.is_file()
        if is_special or (path.is_relative_to(self.data_folder) and not self.is_own(path)):
            raise RefusalError(self.context.say("file.unwritable", path=name))
        return path

    def is_own(self, path: Path) -> bool:
        return path.is_relative_to(self.workspace)

    def files_in(self, *roots: Path) -> Iterator[Path]:
        for root in map(_real, roots):
            if root.is_file() and self._allows(root):
                yield root
            walk = zip(os.walk(root), range(_MOST_FOLDERS_WALKED), strict=False)
            for (folder, folders, names), _ in walk:
                folders[:] = sorted(f for f in folders if self._allows(Path(folder, f)))
                found = (_real(Path(folder, name)) for name in sorted(names))
                yield from (path for path in found if self._allows(path) and path.is_file())

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self.workspace) if self.is_own(path) else path)

    def _allows(self, path: Path) -> bool:
        is_private = path.is_relative_to(self.data_folder)
        return self.is_own(path) or any(
            path.is_relative_to(root)
            and not any(part.startswith(".") for part in path.relative_to(root).parts)
            and (not is_private or self.data_folder in root.parents)
            for root in self.granted
        )


def _real(path: Path) -> Path:
    """Twice, since what follows a loop of links is only tidied, and may be a link itself."""
    return Path(os.path.realpath(os.path.realpath(path)))
