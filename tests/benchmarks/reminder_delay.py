"""Times a reminder on a real X display with dunst. Run it alone on the machine.

    uv run python -m tests.benchmarks.reminder_delay

It fails when one shows over 1 s after its time or over 15 s after a wake-up, or if Snooze fails.
"""

import sys
import tempfile
from pathlib import Path

from tests.desktop.real_desktop import Desktop
from tests.desktop.real_reminders import delays


def main():
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        desktop.boot()
        on_time, after_sleep = delays(desktop)
    print(f"{on_time:.2f} s after its time, {after_sleep:.1f} s after a wake-up; Snooze works")
    return on_time > 1 or after_sleep > 15


if __name__ == "__main__":
    sys.exit(main())
