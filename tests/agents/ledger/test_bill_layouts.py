from pathlib import Path

import pytest

from retinue_agents.language.data import read_yaml

EVER = {"from": "2000-01-01", "to": "2040-01-01"}
LAYOUTS = {
    name: (layout["file"], layout["holds"])
    for name, layout in read_yaml(Path(__file__).with_name("bill_layouts.yaml")).items()
}


def imported(user, path, **answers):
    step = user.attempt("ledger.import_file", {"path": str(path), **answers})
    assert step.status == "done", step.reply
    rows = user.call("ledger.query_transactions", EVER | {"order": "oldest"})["transactions"]
    assert {row["date"][:4] for row in rows} == {"2027"}
    return "; ".join(f"{r['date'][5:]} {r['kind']} {r['amount']} {r['currency']}" for r in rows)


def test_every_layout_is_read_right_and_only_once(talk, tmp_path):
    user, path, found = talk(), tmp_path / "bill", {}
    for name, (text, _) in LAYOUTS.items():
        path.write_text(text, "utf-8")
        found[name] = imported(user, path)
        assert user.call("ledger.import_file", {"path": str(path)})["added"] == 0, name
        user.call("hub.undo")
    assert found == {name: expected for name, (_, expected) in LAYOUTS.items()}


@pytest.mark.parametrize(
    ("layout", "encoding"),
    [
        ("german", "cp1252"),
        ("british", "cp1252"),
        ("french", "utf-16"),
        ("alipay, direction first", "gb18030"),
        ("chinese, by side", "gb18030"),
        ("japanese", "cp932"),
    ],
)
def test_the_encoding_makes_no_difference(talk, tmp_path, layout, encoding):
    text, expected = LAYOUTS[layout]
    (path := tmp_path / "bill.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert imported(talk(), path) == expected


@pytest.mark.parametrize(
    ("first", "choice", "second", "expected"),
    [
        (
            "Date,Name,Amount\n03/02/2027,A,-1.00",
            "1",
            "Date,Name,Amount\n04/02/2027,B,-2.00",
            "02-03 expense 1.00 USD; 02-04 expense 2.00 USD",
        ),
        (
            "Date,Name,Amount\n2027-02-03,A,1.00",
            "1",
            "Date,Name,Amount\n2027-02-04,B,2.00",
            "02-03 expense 1.00 USD; 02-04 expense 2.00 USD",
        ),
        (
            "Date;Name;Amount\n2027-02-03;A;-1.000",
            "2",
            "Date;Name;Amount\n2027-02-04;B;-2.000",
            "02-03 expense 1000.00 USD; 02-04 expense 2000.00 USD",
        ),
        (
            "2027-02-03,A,1.00,\n2027-02-04,B,,2.00",
            "2",
            "2027-02-05,C,,3.00",
            "02-03 income 1.00 USD; 02-04 expense 2.00 USD; 02-05 expense 3.00 USD",
        ),
        (
            "Date,Name,Amount\n2027-02-03,A,-9.00\n2027-02-03,Online payment,50.00",
            "1",
            "Date,Name,Amount\n2027-02-04,B,-2.00\n2027-02-04,Online payment,9.00",
            "02-03 expense 9.00 USD; 02-03 transfer 50.00 USD; "
            "02-04 expense 2.00 USD; 02-04 transfer 9.00 USD",
        ),
    ],
    ids=["date order", "sign", "decimal mark", "columns", "credits"],
)
def test_what_is_in_doubt_is_asked_once_for_a_layout(
    talk, tmp_path, first, choice, second, expected
):
    user, path = talk(), tmp_path / "bill.csv"
    path.write_text(first)
    assert user.say(f"import {path}").steps[0].status == "question"
    assert user.call("ledger.query_transactions", EVER, conversation="other")["count"] == 0
    assert user.say(choice).steps[0].status == "done"
    path.write_text(second)
    assert imported(user, path) == expected
    assert (
        user.attempt("ledger.import_file", {"path": str(path), "ask_again": True}).status
        == "question"
    )


@pytest.mark.parametrize(
    "text",
    [
        "2027-02-03,Abel,5.00,,105.00\n2027-02-04,Bode,,90.00,15.00\n2027-02-05,Cole,2.00,,17.00",
        "Date,Name,Amount,Balance\n2027-02-03,Abel,5.00,105.00\n2027-02-04,Bode,2.00,107.00\n"
        "2027-02-05,Payment,-90.00,17.00",
        "Date,Name,Amount\n2027-02-03,Starbucks,5.00\n2027-02-04,Online payment,-9.00\n"
        "2027-02-05,Autopay,-8.00",
        "Date,Name,Amount\n2027-02-03,Abel,5.00\n2027-02-04,Abel,-2.00",
        "Date,Name,Amount\n2027-02-03,Refund,-300.00",
        "Date,Card Member,Debit,Credit\n2027-02-03,A,5.00,\n2027-02-04,A,,900.00",
        "Date,Name,Debit,Credit\n2027-02-03,A,5.00,\n2027-02-04,A,-1.00,\n2027-02-05,Payment,-9.00,",
        "Date,Name,Debit,Credit\n2027-02-03,Salary,900.00,\n2027-02-04,Walmart,,9.00\n"
        "2027-02-05,Starbucks,,4.00",
        "Date,Name,Amount\n2027-02-03,Starbucks,4.00\n2027-02-04,Acme,900.00",
    ],
    ids=[
        *("sides and a debt", "signs and a debt", "mostly repayments", "a return", "only credits"),
        *("a large credit", "signed debits", "an accountant's sides", "no signs"),
    ],
)
def test_rows_that_may_go_either_way_are_asked_about(talk, tmp_path, text):
    (path := tmp_path / "bill.csv").write_text(text)
    assert talk().attempt("ledger.import_file", {"path": str(path)}).status == "question"


def test_an_earlier_answer_yields_to_what_a_file_shows(talk, tmp_path):
    user, path = talk(), tmp_path / "bill.csv"
    path.write_text("Date,Name,Amount\n2027-02-03,Abel,5.00")
    imported(user, path, spending="positive")
    path.write_text("Date,Name,Amount\n2027-02-04,Starbucks,-4.00\n2027-02-05,Payroll,900.00")
    assert imported(user, path).endswith("02-04 expense 4.00 USD; 02-05 income 900.00 USD")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows"),
        (b"PK\x03\x04 broken", "damaged"),
        (b"<table><tr><td>2027-02-03<td>-1.00<tr><td>2027-02-04<td>-1", "ends in the middle"),
        (b"%PDF-1.4", "neither"),
        (LAYOUTS["ofx"][0][:-60].encode(), "ends in the middle"),
        (b"!Type:Bank\nD2/14/27\nT-1.00\n^\nD2/15/27\nT-1", "ends in the middle"),
        (b"Date,Amount,Name\n2027-02-03,-1.00,A\n2027-02-04,-1", "ends in the middle"),
        (b'Date,Name,Amount\n2027-02-03,"A,-1.00\n2027-02-04,B,-1.00', "line 2"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-30,B,-1.00", "Line 3"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-04,B,-1.0.0", "Line 3"),
        (b"Date,Name,Amount\n2027-02-03,A,-1.00\n2027-02-04,B,-1,50", "Line 3 has more cells"),
        (b"Date,Name,Debit,Credit\n2027-02-03,A,,1.00\n2027-02-04,B,C,1.00,", "Line 3 has more"),
        (b"Date,Name,Amount\n2027-02-03,Salary,900.00\n2027-02-04,Starbucks,4.00", "no signs"),
    ],
)
def test_a_damaged_file_names_its_fault_and_changes_nothing(talk, tmp_path, content, cause):
    user = talk()
    (path := tmp_path / "bill.csv").write_bytes(content)
    step = user.attempt("ledger.import_file", {"path": str(path)})
    assert (step.status, cause in step.reply) == ("refused", True), step.reply
    assert user.call("ledger.query_transactions", EVER)["count"] == 0
