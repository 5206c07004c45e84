from datetime import time
from zoneinfo import ZoneInfo

import pytest

from retinue.settings import SettingsFile


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("my week starts on sunday, not monday", "week_start", 6),
        ("每周从周六开始", "week_start", 5),
        ("switch my currency from dollars to pounds", "currency", "GBP"),
        ("以后默认用日元", "currency", "JPY"),
        ("from now on remind me 30 minutes before meetings", "lead_minutes", 30),
        ("以后日程都提前一小时提醒", "lead_minutes", 60),
        ("my default reminder time is 7:30", "morning", time(7, 30)),
        ("时区改成东京", "zone", ZoneInfo("Asia/Tokyo")),
        ("set my time zone to los angeles", "zone", ZoneInfo("America/Los_Angeles")),
        ("时区从上海改成巴黎", "zone", ZoneInfo("Europe/Paris")),
        ("set my time zone to GMT-5", "zone", ZoneInfo("Etc/GMT+5")),
        ("my timezone is pacific time", "zone", ZoneInfo("America/Los_Angeles")),
        ("change the start of my week from monday to sunday", "week_start", 6),
        ("switch the language to chinese", "language", "zh"),
        ("write dates day first", "month_first", False),
    ],
)
def test_a_setting_stated_in_words(talk, text, name, value):
    user = talk()
    (step,) = user.say(text).steps
    assert (step.tool, step.status) == ("hub.set_preference", "done")
    assert getattr(user.hub.settings, name) == value


@pytest.mark.parametrize(
    "text",
    [
        "set my time zone to utc+5:45",
        "don't change my time zone to lisbon",
        "don't use day first dates",
        "以后不要默认用日元",
        "I always leave 20 minutes early",
        "I wish the week began on saturday",
        "客户以后都用欧元",
    ],
)
def test_what_orders_no_clear_setting_changes_none(talk, text):
    user = talk()
    before = user.hub.settings
    user.say(text)
    assert user.hub.settings == before


@pytest.mark.parametrize(
    "args",
    [
        {},
        {"currency": "ZZZ"},
        {"week_start": 9},
        {"zone": "Mars/Base"},
        {"model": "qwen"},
        {"reset": ["colour"]},
    ],
)
def test_a_bad_setting_changes_nothing(talk, args):
    user = talk()
    before = user.hub.settings
    assert user.attempt("hub.set_preference", args).status == "failed"
    assert user.hub.settings == before


@pytest.mark.parametrize(
    "text", ["always remind me 10 minutes before meetings", "以后开会提前十分钟提醒我"]
)
def test_a_lasting_lead_is_a_setting_even_when_entries_fit(talk, text):
    user = talk()
    user.say("team meeting tomorrow 2pm; 明天9点开会")
    user.say(text)
    assert user.hub.settings.lead_minutes == 10


def test_the_users_comments_stay_in_the_file(talk):
    user = talk()
    path = user.hub.home.settings
    path.write_text(f"# mine\n{path.read_text()}")
    user.call("hub.set_preference", {"currency": "eur"})
    assert path.read_text().startswith("# mine\n")
    assert user.hub.settings.currency == "EUR"


def test_a_broken_file_is_reported_by_line_and_left_alone(talk):
    user = talk()
    user.hub.home.settings.write_text('language = "en"\ncurrency = \n')
    assert "line 2" in user.say("lunch 12").reply
    assert user.hub.home.settings.read_text().endswith("currency = \n")


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("zh_CN.UTF-8", ("zh", "CNY", True)),
        ("en_GB.UTF-8", ("en", "GBP", False)),
        ("de_DE@euro", ("en", "EUR", False)),
        ("C.UTF-8", ("en", "USD", True)),
    ],
)
def test_the_locale_gives_the_defaults_on_the_first_run_only(tmp_path, monkeypatch, lang, expected):
    for current in (lang, "ja_JP.UTF-8"):
        monkeypatch.setenv("LANG", current)
        found = SettingsFile(tmp_path / "settings.toml").read()
        assert (found.language, found.currency, found.month_first) == expected


def test_alarms_outlive_a_broken_file(talk):
    user = talk()
    user.say("remind me to stir at 5pm")
    user.hub.home.settings.write_text("morning = 7:30")
    assert [alarm.title for alarm in user.hub.alarms()] == ["stir"]


@pytest.mark.parametrize(
    ("tz", "start"),
    [
        ("Asia/Tokyo", "2027-03-11T06:05"),
        (":/usr/share/zoneinfo/Asia/Tokyo", "2027-03-11T06:05"),
        ("CST-8", "2027-03-11T05:05"),
        ("UTC0", "2027-03-10T21:05"),
    ],
)
def test_the_senders_tz_overrides_the_systems(talk, tz, start):
    assert talk().read("remind me to stir in 5 minutes", tz=tz).args["start"][:16] == start


def test_a_tz_that_names_no_zone_is_named(talk):
    assert "TZ=Asia" in talk().read("lunch 12", tz="Asia").reply


def test_a_setting_goes_back_to_its_default(talk):
    user = talk()
    user.call("hub.set_preference", {"zone": "Asia/Tokyo"})
    user.call("hub.set_preference", {"reset": ["zone"]})
    assert user.hub.settings.zone.key == "America/New_York"


def test_a_setting_in_a_table_is_confirmed_in_words(talk):
    step = talk().attempt("hub.set_preference", {"notices": {"paused": True}})
    assert "Notices are paused" in step.reply
