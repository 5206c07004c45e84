"""Naming the zone that a file only describes, as Outlook's "Customized Time Zone" is."""

from collections.abc import Iterable
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

_YEAR_OF_NOONS = [timedelta(days=day, hours=12) for day in range(365)]


class Zones:
    """For one file, since two may give the same name to different zones."""

    def __init__(self, home: ZoneInfo) -> None:
        self._home = home
        self._found: dict[tuple[object, ...], ZoneInfo | None] = {}

    def like(self, zone: tzinfo, name: str, years: Iterable[int]) -> ZoneInfo | None:
        """An IANA zone that has the same offset on every day of those years."""
        if isinstance(zone, ZoneInfo):
            return zone
        years = sorted(set(years))
        if (key := (id(zone), *years)) not in self._found:
            self._found[key] = self._search(zone, name, years)
        return self._found[key]

    def _search(self, zone: tzinfo, name: str, years: list[int]) -> ZoneInfo | None:
        january = (datetime(year, 1, 1, tzinfo=zone) for year in years)
        noons = [first + noon for first in january for noon in _YEAR_OF_NOONS]
        offsets = [(noon, noon.utcoffset()) for noon in noons]
        names = WINDOWS_TO_OLSON.get(name, self._home.key), self._home.key
        for each in map(ZoneInfo, (*names, *WINDOWS_TO_OLSON.values())):
            if all(each.utcoffset(noon) == offset for noon, offset in offsets):
                return each
        return None
