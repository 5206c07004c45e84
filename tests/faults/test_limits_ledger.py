"""Bills past the limits that docs/ledger.md states."""

import pytest
from xlsxwriter import Workbook

from tests.faults.capped import call


@pytest.mark.parametrize(
    ("opening", "row", "count", "limit"),
    [
        ("Date,Amount\n2027-02-03,-1", ",", 10_000_000, "10,000,000 cells"),
        ("<table>", "<tr><td colspan=250>a", 50_000, "10,000,000 cells"),
        ("!Type:Bank\n", "D2/13/27\nT-1\n^\n", 500_001, "500,000 rows"),
    ],
    ids=["csv", "web page", "qif"],
)
def test_a_bill_past_a_limit_is_refused(tmp_path, opening, row, count, limit):
    (path := tmp_path / "bill").write_text(opening + row * count)
    step = call(tmp_path / "home", "ledger.import_file", {"path": path})
    assert (step["status"], limit in step["reply"]) == ("refused", True)


def test_a_stray_cell_far_out_in_a_sheet_is_refused(tmp_path):
    with Workbook(path := tmp_path / "bill.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "Date")
        sheet.write(90_000, 1000, "x")
    step = call(tmp_path / "home", "ledger.import_file", {"path": path})
    assert (step["status"], "10,000,000 cells" in step["reply"]) == ("refused", True)


def test_one_long_text_in_very_many_cells_is_refused(tmp_path):
    with Workbook(path := tmp_path / "bill.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["x" * 32_000] * 60_000)
    step = call(tmp_path / "home", "ledger.import_file", {"path": path})
    assert (step["status"], "too large" in step["reply"]) == ("refused", True)
