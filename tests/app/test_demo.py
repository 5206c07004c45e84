import pytest

from retinue import demo


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_sample_is_understood_and_each_agent_has_something_to_show(
    talk, monkeypatch, language
):
    monkeypatch.setattr(demo, "_DAYS", 21)  # back to the latest of the monthly samples
    user = talk(language)
    demo.fill(user.hub)
    assert user.call("ledger.query_transactions")["count"] > 10
    assert user.call("calendar.list_events")["count"] >= 2
    assert user.call("notes.search_notes", {"query": "PDF"})["hits"]
