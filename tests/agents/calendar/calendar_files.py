"""Calendar files made up at random, with the habits of the apps that write them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr


def ics(*components, head=""):
    text = f"BEGIN:VCALENDAR\nVERSION:2.0\n{head}{''.join(components)}END:VCALENDAR\n"
    return text.replace("\n", "\r\n")


def event(*lines, name="VEVENT"):
    return "\n".join([f"BEGIN:{name}", *filter(None, lines), f"END:{name}", ""])


def described_zone(name, winter, summer, spring, autumn, short_name="TZNAME:X"):
    def half(kind, before, after, rule, hour):
        rule = f"RRULE:FREQ=YEARLY;{rule}"
        offsets = f"TZOFFSETFROM:{before}", f"TZOFFSETTO:{after}"
        return event(f"DTSTART:16010101T{hour}0000", *offsets, rule, short_name, name=kind).strip()

    standard = half("STANDARD", summer, winter, autumn, "03")
    return event(
        f"TZID:{name}", standard, half("DAYLIGHT", winter, summer, spring, "02"), name="VTIMEZONE"
    )


EUROPE = "+0100", "+0200", "BYDAY=-1SU;BYMONTH=3", "BYDAY=-1SU;BYMONTH=10"
NOWHERE = "+0120", "+0220", "BYDAY=1SU;BYMONTH=5", "BYDAY=1SU;BYMONTH=9"
DESCRIBED = described_zone("Customized Time Zone", *EUROPE) + described_zone("Nowhere", *NOWHERE)
ZONES = {
    "America/Chicago": "America/Chicago",
    "Australia/Sydney": "Australia/Sydney",
    "China Standard Time": "Asia/Shanghai",
    "Pacific Standard Time": "America/Los_Angeles",
    "Customized Time Zone": "Europe/Paris",
}
RULES = (
    "FREQ=DAILY;INTERVAL=3",
    "FREQ=WEEKLY",
    "FREQ=WEEKLY;BYDAY=MO,WE,SU",
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU;WKST=SU",
    "FREQ=WEEKLY;INTERVAL=3;BYDAY=SU,TH",
    "FREQ=MONTHLY",
    "FREQ=MONTHLY;BYDAY=-1FR",
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1",
    "FREQ=YEARLY",
)


def random_calendar(chance, count):
    head = chance.choice(["", "X-WR-TIMEZONE:Europe/London\n"])
    events = [each for number in range(count) for each in _series(chance, number)]
    chance.shuffle(events)
    return ics(DESCRIBED, *events, head=head)


def _series(chance, number):
    style = chance.choice([*ZONES, "day", "day", "utc", "floating", "Nowhere"])
    start = datetime(2026, 12, 1, chance.randrange(4, 22), 30) + timedelta(chance.randrange(200))
    step = timedelta(days=1) if style == "day" else timedelta(minutes=45)

    def at(name, wall, *, may_be_utc=False):
        if style == "day":
            return f"{name};VALUE=DATE:{wall:%Y%m%d}"
        if may_be_utc and style in ZONES and chance.random() < 0.4:
            utc = wall.replace(tzinfo=ZoneInfo(ZONES[style])).astimezone(UTC)
            return f"{name}:{utc:%Y%m%dT%H%M%SZ}"
        if style in ("utc", "floating"):
            return f"{name}:{wall:%Y%m%dT%H%M%S}{'Z' * (style == 'utc')}"
        return f"{name};TZID={style}:{wall:%Y%m%dT%H%M%S}"

    def span(wall):
        length = "DURATION:P2D" if style == "day" else "DURATION:PT90M"
        return at("DTSTART", wall), chance.choice([at("DTEND", wall + step), length, None])

    names = f"UID:{number}", f"SUMMARY:event {number}"
    if chance.random() < 0.2:
        status = chance.choice(["STATUS:CANCELLED", "STATUS:TENTATIVE", None])
        return [event(*names[chance.randrange(2) :], *span(start), status)]
    rule, last = chance.choice(RULES), start + timedelta(chance.randrange(-2, 150))
    counted = ";COUNT=9" if style == "Nowhere" else ""
    ends = counted, ";COUNT=7", f";UNTIL={last:%Y%m%d}", f";UNTIL={last:%Y%m%dT%H%M%SZ}"
    gone, moved, cancelled, pivot = chance.sample(list(rrulestr(rule, dtstart=start)[:6]), 4)
    whole = [*names, *span(start), f"RRULE:{rule}{chance.choice(ends)}", "SEQUENCE:2"]
    whole += [at("EXDATE", gone, may_be_utc=True)] * chance.randrange(2)
    whole += [at("RDATE", start + timedelta(chance.randrange(1, 20)))] * chance.randrange(2)
    first_at = at("RECURRENCE-ID", moved, may_be_utc=True)
    changes = [
        event(*names, first_at, *span(moved + step), "SEQUENCE:3"),
        event(*names, first_at, *span(moved - step), "SEQUENCE:1"),
        event(*names, at("RECURRENCE-ID", cancelled), *span(cancelled), "STATUS:CANCELLED"),
        event(*names, *span(start - step), "SEQUENCE:0"),
    ]
    if "COUNT" in "".join(filter(None, whole)):
        changes += [
            event(*names, at("RECURRENCE-ID;RANGE=THISANDFUTURE", pivot), *span(pivot + step))
        ]
    return [event(*whole), *(change for change in changes if chance.random() < 0.4)]
