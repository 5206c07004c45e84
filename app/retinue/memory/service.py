"""What runs in the index worker. Each heavy library is imported when first needed."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from retinue.memory.layout import Collection, ModelFile, Store, Vector
from retinue.memory.linear import LinearModel

if TYPE_CHECKING:
    from retinue.memory.vectors import Vectors
    from retinue_models.embeddings import Embedder


@lru_cache(maxsize=1)
def _embedder(model: ModelFile) -> "Embedder":
    from retinue_models.embeddings import Embedder

    return Embedder(model.path)


@cache
def _vectors(index_folder: Path) -> "Vectors":
    from retinue.memory.vectors import Vectors

    return Vectors(index_folder)


class IndexService:
    def embed(self, model: ModelFile, texts: Sequence[str]) -> list[Vector]:
        """Unit vectors, in a type that the hub can read without NumPy."""
        return [array("f", vector) for vector in _embedder(model).embed(texts)]

    def reconcile(self, collection: Collection, ids: list[str], revision: str) -> list[str]:
        """Drop every vector but those of `ids`, and tell which of these are missing."""
        return _vectors(collection.store.index_folder).reconcile(collection, ids, revision)

    def add(self, collection: Collection, texts: dict[str, str]) -> None:
        """Embed the texts, and store their vectors under their keys."""
        vectors = self.embed(collection.store.model, list(texts.values()))
        _vectors(collection.store.index_folder).add(collection, list(texts), vectors)

    def nearest(
        self,
        collection: Collection,
        query: str,
        limit: int,
        among: list[str] | None,
        also: list[str],
    ) -> dict[str, float]:
        """The cosine similarity of the closest ids, of all or `among` some, and `also` of these."""
        [vector] = self.embed(collection.store.model, [query])
        vectors = _vectors(collection.store.index_folder)
        return vectors.nearest(collection, vector, limit, among, also)

    def rewrite(self, store: Store, wanted: dict[str, list[str]]) -> None:
        """Make the store anew with these ids of each collection: Chroma keeps what it deletes."""
        _vectors(store.index_folder).rewrite(store, wanted)

    def fit_vectors(self, vectors: list[Vector], labels: list[str], c: float) -> LinearModel:
        from retinue.memory.training import fit_vectors

        return fit_vectors(vectors, labels, c)

    def fit_features(
        self, features_of: Callable[[str], list[str]], texts: list[str], labels: list[str], c: float
    ) -> LinearModel:
        from retinue.memory.training import fit_features

        return fit_features([features_of(text) for text in texts], labels, c)
