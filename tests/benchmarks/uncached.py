"""An engine with no prefix cache: no state is ever saved or restored."""

from itertools import count

from retinue_models.engine import Engine

_AFRESH_EVERY = 10


class UncachedEngine:
    """Each agent has a context of its own, whose prompt is read anew for every tenth sentence."""

    def __init__(self, path):
        self._path = path
        self._engines = {}

    def write(self, messages, *rest):
        if messages[0] not in self._engines:
            self._engines[messages[0]] = _Forgetful(self._path)
        return self._engines[messages[0]].write(messages, *rest)


class _Forgetful(Engine):
    def __init__(self, path):
        super().__init__(path)
        self._requests = count()

    def _recall(self, prefix):
        if next(self._requests) % _AFRESH_EVERY == 0:
            self._rewind(0)
            yield from self._evaluate(prefix)
