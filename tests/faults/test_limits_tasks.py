"""Tables and reports at and past their stated limits."""

import pytest

from retinue_agents.report.store import MOST_CHARACTERS
from retinue_agents.tasks.analysis.reading import MOST_CELLS, MOST_COLUMNS, MOST_TABLES
from tests.faults import capped


def wide(columns):
    return ",".join(f"c{n}" for n in range(columns)) + "\n" + ",".join(["7"] * columns)


def test_the_widest_table_is_analysed(tmp_path):
    (path := tmp_path / "t.csv").write_text(wide(MOST_COLUMNS))
    step = capped.call(tmp_path / "home", "tasks.analyze_table", {"path": path})
    assert len(step["result"]["tables"][0]["sheets"][0]["measures"]) == MOST_COLUMNS


@pytest.mark.parametrize(
    "text",
    [
        wide(MOST_COLUMNS) + "\n7" * (MOST_CELLS // MOST_COLUMNS),
        wide(MOST_COLUMNS + 1),
        "".join(f"a{n},b\nx,1\ny,2\n\n" for n in range(MOST_TABLES + 1)),
    ],
    ids=["cells", "columns", "tables"],
)
def test_too_much_in_one_file_is_refused(talk, tmp_path, text):
    (path := tmp_path / "t.csv").write_text(text)
    assert "holds more than" in talk().attempt("tasks.analyze_table", {"path": str(path)}).reply


def test_a_report_of_many_paragraphs_becomes_text(tmp_path):
    (folder := tmp_path / "reports").mkdir()
    (folder / "long.md").write_text("A line.\n\n" * 20_000)
    assert capped.call(tmp_path, "report.export_report", {"format": "txt"})["status"] == "done"


def test_a_report_that_is_too_long_is_refused_and_hides_no_other(talk):
    user = talk()
    (folder := user.hub.home.path / "reports").mkdir(exist_ok=True)
    (folder / "long.md").write_text("x" * MOST_CHARACTERS)
    (folder / "huge.md").write_text("x" * 5 * MOST_CHARACTERS)
    assert [report["name"] for report in user.call("report.list_reports")["reports"]] == ["long"]
    assert "too long" in user.attempt("report.read_report", {"name": "huge"}).reply
    assert "A PDF takes at most" in user.attempt("report.export_report", {"name": "long"}).reply
