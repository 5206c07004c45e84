"""The hub's own tables of the settings file. Each is declared beside the code that reads it."""

from retinue.model_settings import ModelSettings
from retinue.reminders.notice import NoticeSettings

__all__ = ["ModelSettings", "NoticeSettings"]
