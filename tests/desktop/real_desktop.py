"""An X server, a session bus and a window manager of the test's own."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from platformdirs import user_cache_path

PROGRAMS = ("Xvfb", "dbus-daemon", "dbus-send", "openbox", "trayer", "dunst", "dunstctl", "xdotool")
RETINUE = (sys.executable, "-m", "retinue")
PATIENCE_SECONDS = 60

# With no service folders, the bus starts no daemon that the test did not.
_BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"it needs {', '.join(missing)}: see docs/desktop.md")


@contextmanager
def booted(folder):
    require(*PROGRAMS)
    with Desktop(folder) as desktop:
        desktop.boot()
        yield desktop


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.home = folder / "retinue"
        self.home.mkdir()
        (self.home / "desktop.json").write_text('{"welcomed": true}')
        # No model is installed here, but the app is spared training its classifier.
        classifiers = user_cache_path("retinue") / "classifiers"
        classifiers.mkdir(parents=True, exist_ok=True)
        (folder / ".cache" / "retinue").mkdir(parents=True)
        (folder / ".cache" / "retinue" / "classifiers").symlink_to(classifiers)
        self.env = {name: value for name, value in os.environ.items() if name.startswith("PYTHON")}
        self.env |= {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'bus'}",
            "RETINUE_HOME": str(self.home),
            "RETINUE_MODEL": "none",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
        }

    def boot(self):
        screen = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset"
        self.x_server = self.start("Xvfb", *screen.split(), stdout=subprocess.PIPE)
        self.env["DISPLAY"] = f"unix/:{int(self.x_server.stdout.readline())}"
        config = self.folder / "bus.conf"
        config.write_text(_BUS_CONFIG.format(socket=self.folder / "bus"))
        self.start("dbus-daemon", f"--config-file={config}")
        eventually((self.folder / "bus").exists)
        ready = self.folder / "managed"
        self.start("openbox", "--startup", f"touch {ready}")
        eventually(ready.exists)

    def start(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        process = subprocess.Popen(
            command, env=self.env, stdout=stdout, stderr=stderr, text=True, umask=0o022
        )
        self.enter_context(process)
        self.callback(process.kill if sys.executable in command else process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )

    def call(self, tool, **args):
        ran = self.run(*RETINUE, "call", "--json", tool, json.dumps(args))
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return json.loads(ran.stdout)["steps"][0]["result"]

    def remind_soon(self, title):
        start = (datetime.now(UTC) + timedelta(seconds=3)).isoformat()
        self.call("calendar.create_event", kind="reminder", title=title, start=start)

    def notifications(self):
        return int(self.run("dunstctl", "count", "displayed").stdout)

    def xdotool(self, *words):
        return self.run("xdotool", *map(str, words)).stdout.strip()

    def start_tray(self):
        self.start("trayer", "--edge", "bottom", "--align", "right", "--widthtype", "request")
        with self.connection() as display:
            tray = display.intern_atom("_NET_SYSTEM_TRAY_S0")
            eventually(lambda: display.get_selection_owner(tray))

    def start_daemon(self, *options):
        self.start("dunst", *options)
        eventually(lambda: self.run("dunstctl", "is-paused").stdout.strip() == "false")

    def start_app(self, command=RETINUE):
        app = self.start(*command, stderr=subprocess.PIPE)
        eventually(lambda: (self.home / "app.address").exists() or app.poll() is not None)
        assert app.poll() is None, app.stderr.read()
        return app

    def shows(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", f"^{title}")

    def wait_for_focus(self, title):
        eventually(lambda: self.xdotool("getwindowfocus", "getwindowname").startswith(title))

    def tray_icon(self):
        """Our window inside the tray's, if it is there."""
        panels = self.xdotool("search", "--class", "trayer").split()
        with self.connection() as display:
            windows = [display.create_resource_object("window", int(panel)) for panel in panels]
            for window in windows:
                if "retinue" in (window.get_wm_class() or ()):
                    return window.id
                windows += window.query_tree().children
        return None

    def clipboard(self):
        from Xlib import X

        with self.connection() as display:
            names = ("CLIPBOARD", "UTF8_STRING", "PASTED")
            clipboard, utf8, pasted = map(display.intern_atom, names)
            window = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
            window.convert_selection(clipboard, utf8, pasted, X.CurrentTime)
            while display.next_event().type != X.SelectionNotify:
                pass
            content = window.get_full_property(pasted, X.AnyPropertyType)
            return content.value.decode() if content else ""

    @contextmanager
    def connection(self):
        from Xlib.display import Display

        with closing(Display(self.env["DISPLAY"])) as display:
            yield display
