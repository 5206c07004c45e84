"""Finding out what keeps Retinue from working fully. It changes no record and mends nothing."""

from collections.abc import Iterator

from retinue.desktop.launch import check_system
from retinue.doctor.data import examine_data
from retinue.doctor.finding import Finding
from retinue.doctor.models import examine_models
from retinue.errors import RetinueError
from retinue.home import Home
from retinue.roster import AGENTS_FOLDER, Roster
from retinue.settings import SettingsFile
from retinue_agents.kit.settings import Settings


def examine(home: Home) -> Iterator[Finding]:
    yield from examine_data(home)
    roster = Roster(home.path / AGENTS_FOLDER)
    for problem in roster.problems.values():
        yield Finding("Agents", "broken", problem, "Mend its folder, or move it away.")
    sections = [section for agent in roster.everyone for section in agent.sections]
    settings: Settings | None = None
    try:
        settings = SettingsFile(home.settings, sections).read()
    except (RetinueError, OSError) as error:
        remedy = "Mend that line, or move the file away to start from the defaults."
        yield Finding("Settings", "broken", str(error), remedy)
    else:
        yield Finding("Settings", "ok", str(home.settings))
        yield from examine_models(settings)
    try:
        check_system()
    except RetinueError as error:
        yield Finding("Desktop", "broken", "The windows cannot open.", str(error))
    else:
        from retinue.desktop.checks import examine_desktop

        yield from examine_desktop(home, settings)
