from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import pytest

from retinue.memory.index import Index
from retinue.memory.keywords import Text

NOTES = {
    "invoice": "周五要把报销发票交给财务，用PDF格式",
    "cat": "The cat needs its vaccination in spring",
    "router": "路由器的管理密码贴在底部",
    "cafe": "Café Müller closes early on Mondays",
}


@dataclass
class Texts:
    """A source that counts how often it is read."""

    texts: dict
    name: str = "notes_docs"
    reads: list = field(default_factory=list)

    def stamps(self):
        return dict(self.texts)

    def text(self, key):
        self.reads.append(key)
        return Text(self.texts[key])


@pytest.fixture
def notes():
    return Texts(dict(NOTES))


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def open_index(folder):
    """Each index has a worker of its own, as another process would."""
    with ExitStack() as stack:
        yield lambda model=None: stack.enter_context(closing(Index(folder, lambda: model)))
