from tests.desktop.real_reminders import delays


def test_done_and_snooze_work_and_a_sleep_loses_nothing(desktop):
    """tests/benchmarks/reminder_delay.py holds the delays to their limits."""
    on_time, _ = delays(desktop)
    assert on_time >= 0
    listed = desktop.call("calendar.list_events", **{"from": "2020-01-01", "to": "2200-01-01"})
    assert [(each["title"], each["done"]) for each in listed["events"]] == [
        ("tea", True),
        ("nap", False),
    ]
