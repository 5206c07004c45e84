from retinue.home import Home
from tests.app.reminders.simulation import MISHAPS, Laptop


def test_no_mishap_loses_or_repeats_a_reminder(tmp_path):
    """tests/benchmarks/reminders.py runs the whole year."""
    with Laptop(Home(tmp_path), seed=3) as laptop:
        outcome = laptop.live(70, days=90)
    assert set(outcome.mishaps) == set(MISHAPS)
    assert outcome.lost == outcome.twice == outcome.early == outcome.tardy == []
