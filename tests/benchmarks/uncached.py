"""An engine that works out every prompt from its first token."""

from retinue_models.engine import Engine


class UncachedEngine(Engine):
    def _recall(self, prefix):
        self._rewind(0)
        yield from self._evaluate(prefix)
