"""One palette and one spacing scale, for light and dark."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from retinue_agents.language.data import read_yaml
from retinue_resources import RESOURCES

ICON_FILE = RESOURCES / "icons" / "retinue.svg"

_THEME = read_yaml(RESOURCES / "style" / "theme.yaml")
TINY: int = _THEME["spacing"]["tiny"]
SMALL: int = _THEME["spacing"]["small"]
MEDIUM: int = _THEME["spacing"]["medium"]
LARGE: int = _THEME["spacing"]["large"]

# Code takes its colours from a widget's palette, and so follows a change of scheme.
Tone = QPalette.ColorRole
PLAIN, MUTED, ACCENT, DANGER = Tone.Text, Tone.PlaceholderText, Tone.Accent, Tone.BrightText
POSITIVE = Tone.LinkVisited

_ROLES = {
    "window": (Tone.Window, Tone.AlternateBase),
    "surface": (Tone.Base, Tone.Button, Tone.ToolTipBase),
    "text": (PLAIN, Tone.WindowText, Tone.ButtonText, Tone.ToolTipText, Tone.HighlightedText),
    "muted": (MUTED,),
    "line": (Tone.Mid,),
    "accent": (ACCENT, Tone.Link),
    "selection": (Tone.Highlight,),
    "danger": (DANGER,),
    "positive": (POSITIVE,),
}


def icon(*, dot: bool = False) -> QIcon:
    """The dot says that something waits for the user."""
    return QIcon(str(ICON_FILE.with_stem("retinue-waiting") if dot else ICON_FILE))


def qt_application() -> QApplication:
    """The one of this process, made when first needed."""
    if isinstance(app := QApplication.instance(), QApplication):
        return app
    app = QApplication(["retinue"])
    app.setApplicationDisplayName("Retinue")
    app.setDesktopFileName("retinue")
    app.setWindowIcon(icon())
    app.setQuitOnLastWindowClosed(False)
    follow_system(app)
    return app


def follow_system(app: QApplication) -> None:
    app.setStyle("Fusion")
    apply_scheme(app, app.styleHints().colorScheme())
    app.styleHints().colorSchemeChanged.connect(lambda scheme: apply_scheme(app, scheme))


def apply_scheme(app: QApplication, scheme: Qt.ColorScheme) -> None:
    colours = _THEME["dark" if scheme == Qt.ColorScheme.Dark else "light"]
    palette = QPalette(QColor(colours["window"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colours[name]))
    app.setPalette(palette)
    sheet = Template("".join(p.read_text("utf-8") for p in sorted(RESOURCES.glob("style/*.qss"))))
    icons = ICON_FILE.parent.as_posix()
    app.setStyleSheet(sheet.substitute(colours | _THEME["spacing"], icons=icons))
