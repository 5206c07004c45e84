import os
import subprocess
import sys

import pytest
from filelock import FileLock

from retinue.desktop import launch, linux
from retinue.errors import RetinueError
from retinue.home import Home

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux may lack a desktop")


@on_linux
def test_with_no_display_it_says_what_to_do(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-m", "retinue"],
        env={"PATH": os.environ["PATH"], "RETINUE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1
    assert "no display" in line
    assert "retinue ask" in line


@on_linux
def test_missing_libraries_are_named_with_their_packages(monkeypatch):
    monkeypatch.setattr(linux, "_FOR_QT", {"libabsent.so.1": "libabsent1", "libgone.so.0": "gone0"})
    with pytest.raises(RetinueError, match=r"libabsent\.so\.1.*apt install libabsent1 gone0`"):
        linux.check_desktop()


def test_an_app_that_holds_the_lock_and_never_answers_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "_TRIES", 2)
    home = Home(tmp_path)
    with FileLock(home.app_lock), pytest.raises(RetinueError, match="does not answer"):
        launch.launch(home)


@pytest.mark.parametrize(
    ("environment", "module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "fcitx5"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, "compose"),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_ibus(environment, module):
    linux.reach_fcitx(environment)
    assert environment.get("QT_IM_MODULE") == module
    assert ("IBUS_USE_PORTAL" in environment) == (module == "ibus")
