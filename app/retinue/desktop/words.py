"""The interface's text, in the language of the settings."""

from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache

from babel import Locale
from babel.dates import format_skeleton
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from retinue.desktop.bridge import Bridge
from retinue_agents.kit.phrases import Phrases
from retinue_agents.language.text import Language
from retinue_resources import RESOURCES

PHRASE_FILES = sorted(RESOURCES.glob("translations/*.yaml"))

_QT_PHRASES = QTranslator()


class Words:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._phrases = Phrases(*PHRASE_FILES)
        self.follow(lambda: _localise_qt(self.locale))

    @property
    def language(self) -> Language:
        return self._bridge.settings.language

    @property
    def locale(self) -> Locale:
        return _locale_of(self.language, self._bridge.settings.month_first)

    def say(self, key: str, **values: object) -> str:
        return self._phrases.say(self.language, key, **values)

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def say_or(self, key: str, plain: str) -> str:
        """For what a user's own agent may bring, which has no phrase here."""
        return self.say(key) if self.knows(key) else plain

    def day(self, day: date, skeleton: str = "MMMEd") -> str:
        return _written(day, skeleton, self.locale)

    def size(self, count: int) -> str:
        """Of a file, as in "2.5 GB"."""
        digits = 1 if count >= 1e9 else 0
        return QLocale.c().formattedDataSize(count, digits, QLocale.DataSizeFormat.DataSizeSIFormat)

    def title_of(self, agent: str) -> str:
        titles = {each.name: each.definition.title for each in self._bridge.roster.agents}
        return titles[agent][self.language] if agent in titles else "Retinue"

    def bind(self, setter: Callable[[str], None], key: str) -> None:
        """Set a text now, and again whenever the language changes."""
        self.follow(lambda: setter(self.say(key)))

    def follow(self, update: Callable[[], None]) -> None:
        update()
        self._bridge.settings_changed.connect(update)


@lru_cache(maxsize=1)  # it has work to do only when the locale changes
def _localise_qt(locale: Locale) -> None:
    """For what Qt words itself: context menus, file dialogs and calendars."""
    QLocale.setDefault(QLocale(str(locale)))
    QCoreApplication.removeTranslator(_QT_PHRASES)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _QT_PHRASES.load(QLocale(), "qtbase", "_", folder):
        QCoreApplication.installTranslator(_QT_PHRASES)


@lru_cache(maxsize=1024)
def _written(day: date, skeleton: str, locale: Locale) -> str:
    return format_skeleton(skeleton, day, locale=locale)


@cache
def _locale_of(language: Language, month_first: bool) -> Locale:
    return Locale("en", "GB") if language == "en" and not month_first else Locale(language)
