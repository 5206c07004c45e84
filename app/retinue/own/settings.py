"""The hub's own tables of the settings file. Each is declared beside the code that reads it."""

from retinue.model_settings import ModelSettings

__all__ = ["ModelSettings"]
