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


_LIST_IMPORTS = """
import sys
{}
print(*{{name.partition(".")[0] for name in sys.modules}} - sys.stdlib_module_names)
"""


def imported_by(code, home):
    ran = subprocess.run(
        [sys.executable, "-c", _LIST_IMPORTS.format(code)],
        env=os.environ | {"RETINUE_HOME": str(home), "LANG": "zh_CN.UTF-8"},
        capture_output=True,
        text=True,
        check=True,
    )
    return {name for name in ran.stdout.split() if not name.startswith(("_", "retinue"))}


def test_a_command_imports_next_to_nothing(tmp_path):
    assert imported_by("import retinue.cli.main", tmp_path) == {"click", "platformdirs"}


def test_the_app_starts_on_a_short_list_of_libraries(tmp_path):
    """Any other belongs inside the function that needs it, or in a worker."""
    start = (
        "from retinue.desktop import application as a; from retinue.home import Home; "
        "a.qt_application(); hub = a.Hub(Home.from_environment(), reminders_ring=True); "
        "assert not [m for m in sys.modules if m.startswith('retinue.desktop.windows.ledger')]; "
        "shell = a.Shell(hub); shell.close(); hub.close()"
    )
    qt = {"PySide6", "shiboken6", "shibokensupport", "signature_bootstrap"}
    data = {"sqlmodel", "sqlalchemy", "pydantic", "pydantic_core", "yaml", "filelock"}
    locale = {"babel", "dateutil", "tzdata", "tzlocal", "platformdirs"}
    theirs = {"annotated_types", "cython_runtime", "six", "typing_extensions", "typing_inspection"}
    assert imported_by(start, tmp_path) - qt - data - locale - theirs == set()
