"""The settings page on which models are downloaded and chosen."""

from retinue.desktop.models.catalogue import CataloguePanel
from retinue.desktop.models.page import ModelsPage

__all__ = ["CataloguePanel", "ModelsPage"]
