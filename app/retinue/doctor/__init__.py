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
        yield Finding("broken", "agents.skipped", cause=problem)
    sections = [section for agent in roster.everyone for section in agent.sections]
    settings: Settings | None = None
    try:
        settings = SettingsFile(home.settings, sections).read()
    except (RetinueError, OSError) as error:
        yield Finding("broken", "settings.faulty", cause=error)
    else:
        yield Finding("ok", "settings.fine", path=home.settings)
        yield from examine_models(settings)
    try:
        check_system()
    except RetinueError as error:
        yield Finding("broken", "desktop.unusable", cause=error)
    else:
        from retinue.desktop.checks import examine_desktop

        yield from examine_desktop(home, settings)
