"""Data only: icons, translations, style and word lists."""

from pathlib import Path

RESOURCES = Path(__file__).parent
