"""The settings that belong to no agent."""

from functools import cache, partial
from zoneinfo import available_timezones

from babel import Locale
from babel.dates import get_day_names
from babel.numbers import get_currency_name

from retinue.desktop.bridge import Bridge
from retinue.desktop.dialogue import Dialogue
from retinue.desktop.preferences import editors
from retinue.desktop.preferences.form import Form
from retinue.desktop.system import this_system
from retinue.desktop.system.base import launch_command
from retinue.desktop.system.hotkey import parse_keys
from retinue.desktop.words import Words
from retinue_agents.kit.settings import Settings
from retinue_agents.language.money.currencies import codes_in_use

_LANGUAGES = {"en": "English", "zh": "简体中文"}
_SYSTEM_ZONE = ""


class GeneralForm(Form):
    """Each page adds the rows that it wants."""

    def __init__(self, bridge: Bridge, words: Words, dialogue: Dialogue) -> None:
        super().__init__(bridge, words, dialogue)
        self._system = this_system()
        self._states_zone = self._starts_at_login = False

    def refresh(self) -> None:
        self.load(lambda _: self._look_up(), self._show)

    def add_language_and_currency(self) -> None:
        self.add("language", partial(editors.choice, lambda: _LANGUAGES))
        self.add("currency", partial(editors.choice, lambda: _currencies(self.words.locale)))

    def add_time(self) -> None:
        say = self.words.say
        self.add(
            "zone",
            partial(editors.choice, lambda: {_SYSTEM_ZONE: say("settings.zone.system")} | _zones()),
            lambda: self.bridge.settings.zone.key if self._states_zone else _SYSTEM_ZONE,
            self._store_zone,
        )
        orders = {True: "settings.month_first.true", False: "settings.month_first.false"}
        self.add(
            "month_first", partial(editors.choice, lambda: {k: say(v) for k, v in orders.items()})
        )
        self.add(
            "week_start", partial(editors.choice, lambda: get_day_names(locale=self.words.locale))
        )
        self.add_fields(Settings, ["morning"])

    def add_hotkey(self) -> None:
        self.add("hotkey", partial(editors.keys, self.words), save=self._store_hotkey)

    def add_login(self) -> None:
        self.add("login", editors.switch, lambda: self._starts_at_login, self._store_login)
        self.editors["login"].widget.setEnabled(not self.bridge.state.is_demo)

    def _look_up(self) -> tuple[bool, bool]:
        return self.bridge.settings_file.states("zone"), self._system.starts_at_login()

    def _show(self, found: tuple[bool, bool]) -> None:
        self._states_zone, self._starts_at_login = found
        super().refresh()

    def _store_zone(self, zone: str) -> None:
        self.dialogue.call("hub.set_preference", {"zone": zone} if zone else {"reset": ["zone"]})

    def _store_hotkey(self, keys: str | None) -> None:
        if keys == "" or (keys and parse_keys(keys)):
            self.store("hotkey", keys)
            return
        if keys:
            self.dialogue.complain(self.words.say("hotkey.unsafe"))
        self.refresh()

    def _store_login(self, wanted: bool) -> None:
        command = launch_command(self.bridge.home) if wanted else None
        self._lane.run(
            lambda _: self._system.start_at_login(command), failed=self.dialogue.complain
        )
        self.refresh()


@cache
def _currencies(locale: Locale) -> dict[str, str]:
    return {
        code: f"{code}   {get_currency_name(code, locale=locale)}"
        for code in sorted(codes_in_use())
    }


@cache
def _zones() -> dict[str, str]:
    return {name: name.replace("_", " ") for name in sorted(available_timezones()) if "/" in name}
