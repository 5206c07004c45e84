"""The language to speak when no hub can be opened."""

import os
import re
from contextlib import suppress

from retinue.home import Home
from retinue_agents.language.text import Language


def language_of_home(home: Home) -> Language:
    """The settings file may be broken, so only its one line is looked for."""
    name = os.environ.get("LANG", "")
    with suppress(OSError):
        text = home.settings.read_text("utf-8-sig", "replace")
        if stated := re.search(r"""^language\s*=\s*["'](en|zh)""", text, re.MULTILINE):
            name = stated[1]
    return "zh" if name.startswith("zh") else "en"
