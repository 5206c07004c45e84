import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import retinue
from retinue.cli.doctor import doctor
from retinue.doctor.data import examine_data
from retinue.doctor.finding import PHRASES
from retinue.doctor.models import examine_models


@pytest.mark.parametrize("bytes_left", [5000, 0])
def test_a_damaged_database_is_found_and_left_as_it_is(talk, bytes_left):
    user = talk()
    user.say("lunch $12.50")
    home, backup = user.hub.home, user.call("hub.back_up")["path"]
    assert [finding.state for finding in examine_data(home)][-1] == "ok"
    user.hub.close()
    damaged = home.database.read_bytes()[:bytes_left]
    home.database.write_bytes(damaged)
    *_, database = examine_data(home)
    assert database.state == "broken"
    assert f'retinue restore "{backup}"' in database.remedy("en")
    assert home.database.read_bytes() == damaged


def test_a_model_file_that_is_gone_or_is_no_model_is_named(talk, tmp_path, monkeypatch):
    settings, path = talk().hub.settings, tmp_path / "mine.gguf"
    monkeypatch.setenv("RETINUE_MODEL", str(path))
    for _ in ("gone", "a web page"):
        base = next(examine_models(settings))
        assert (base.state, str(path) in base.found("en")) == ("broken", True)
        path.write_text("<html>")


def test_it_speaks_the_language_of_settings_that_are_broken(talk, monkeypatch):
    home = talk("en").hub.home
    home.settings.write_text('language = "zh"\ncurrency = \n')
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    ran = CliRunner().invoke(doctor, obj=home)
    assert ran.exit_code == 1
    assert re.search(r"^故障  设置 {11}\S+ .*line 2.*\n {21}请改正", ran.output, re.MULTILINE)


def test_every_finding_is_worded_in_both_languages():
    source = "".join(
        path.read_text("utf-8") for path in Path(retinue.__file__).parent.rglob("*.py")
    )
    findings = re.findall(r'Finding\("(ok|limited|broken)", "([\w.]+)"', source)
    assert len(findings) > 25
    values = dict.fromkeys(re.findall(r", (\w+)=", source), 1)
    for state, key in findings:
        for phrase in [key.partition(".")[0], key, *[f"{key}.remedy"] * (state != "ok")]:
            assert all(PHRASES.say(language, phrase, **values) for language in ("en", "zh"))
