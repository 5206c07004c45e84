from retinue.doctor.data import examine_data
from retinue.doctor.models import examine_models


def test_a_damaged_database_is_found_and_left_as_it_is(talk):
    user = talk()
    user.say("lunch $12.50")
    home = user.hub.home
    assert [finding.state for finding in examine_data(home)][-1] == "ok"
    user.hub.close()
    damaged = home.database.read_bytes()[:5000]
    home.database.write_bytes(damaged)
    *_, database = examine_data(home)
    assert (database.state, "retinue restore" in database.remedy) == ("broken", True)
    assert home.database.read_bytes() == damaged


def test_a_model_file_that_is_gone_or_is_no_model_is_named(talk, tmp_path, monkeypatch):
    settings, path = talk().hub.settings, tmp_path / "mine.gguf"
    monkeypatch.setenv("RETINUE_MODEL", str(path))
    for _ in ("gone", "a web page"):
        base = next(examine_models(settings))
        assert (base.state, str(path) in base.found) == ("broken", True)
        path.write_text("<html>")
