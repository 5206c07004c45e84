import csv

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

EVER = {"from": "2000-01-01", "to": "2040-01-01"}
ALIPAY = """又多了一行说明
---------支付宝电子回单---------
交易时间,交易分类,交易对方,商品说明,收/支,金额,收/付款方式,交易状态,交易订单号
2027-03-09 09:00:00,退款,衣舍,退款-外套,不计收支,60.00,花呗,退款成功,77_1
2027-03-08 09:00:00,退款,书屋,退款-画册,不计收支,30.00,花呗,退款成功,66_1
2027-03-07 09:00:00,文化休闲,书屋,画册,支出,30.00,花呗,交易关闭,66
2027-03-06 09:00:00,服饰装扮,衣舍,外套,支出,200.00,花呗,交易成功,77
2027-03-05 09:00:00,投资理财,余额宝,转入,/,500.00,余额,交易成功,55
"""
FARES = "日期,摘要,金额\n2027-03-09,地铁,-4.00\n2027-03-09,地铁,-4.00\n"


def bring(user, tmp_path, text, tool="import_file", **more):
    (path := tmp_path / "bill.csv").write_text(text, "utf-8")
    return user.call(f"ledger.{tool}", {"path": str(path), **more})


def rows(user):
    return user.call("ledger.query_transactions", EVER | {"order": "oldest"})["transactions"]


def test_every_row_is_accounted_for_and_one_undo_takes_the_file_back(talk, tmp_path):
    user = talk("zh")
    assert bring(user, tmp_path, ALIPAY, "preview_import")["added"] == 3
    assert rows(user) == []
    for added in (3, 0):
        done = bring(user, tmp_path, ALIPAY)
        assert (done["added"], done["duplicates"]) == (added, 3 - added)
        assert [skipped["line"] for skipped in done["skipped"]] == [5, 6]
    moved, coat, refund = rows(user)
    assert (moved["kind"], coat["payee"], coat["account"]) == ("transfer", "衣舍", "花呗")
    assert (refund["refund_of"], refund["category"]) == (coat["id"], "shopping")
    user.call("hub.undo")
    assert rows(user) == []


def test_an_order_closed_after_it_was_imported_gets_its_refund(talk, tmp_path):
    user = talk("zh")
    lines = ALIPAY.splitlines()
    bring(user, tmp_path, "\n".join([lines[2], lines[5].replace("交易关闭", "等待发货")]))
    bring(user, tmp_path, ALIPAY)
    assert user.call("ledger.summarize", {"payee": "书屋"})["net"] == {"CNY": "0.00"}


def test_equal_fares_stay_apart_and_a_typed_one_is_only_offered(talk, tmp_path):
    user = talk("zh")
    user.say("昨天地铁4")
    assert len(bring(user, tmp_path, FARES)["matches"]) == 1
    assert len(rows(user)) == 3
    assert user.say("合并重复的").steps[0].status == "done"
    assert bring(user, tmp_path, FARES)["added"] == 0
    assert len(rows(user)) == 2
    assert bring(user, tmp_path, FARES + "2027-03-09,地铁,-4.00")["added"] == 1


@pytest.mark.parametrize("step", [1, -1], ids=["wallet first", "card first"])
def test_what_a_card_paid_in_a_wallet_is_offered_as_a_match(talk, tmp_path, step):
    wallet = """交易时间,交易对方,商品,收/支,金额(元),支付方式
2027-03-08 12:00:00,面馆,牛肉面,支出,28.00,招商银行(1234)
2027-03-08 18:00:00,书屋,画册,支出,30.00,零钱
"""
    card = "日期,摘要,金额\n2027-03-09,财付通-面馆,-28.00\n2027-03-09,药房,-30.00\n"
    user = talk("zh")
    assert [len(bring(user, tmp_path, bill)["matches"]) for bill in (wallet, card)[::step]] == [
        0,
        1,
    ]
    assert user.say("合并重复的").steps[0].status == "done"
    assert sorted(row["amount"] for row in rows(user)) == ["28.00", "30.00", "30.00"]
    assert [bring(user, tmp_path, bill)["added"] for bill in (wallet, card)] == [0, 0]
    assert bring(user, tmp_path, card.replace("药房", "花店"))["matches"] == []


def test_a_path_does_not_decide_the_language_of_the_reply(talk, tmp_path):
    (path := tmp_path / "bank_statement_march.csv").write_text(FARES, "utf-8")
    assert talk().say(f"导入 {path}").reply.startswith("新增 2 笔")


def test_currencies_in_cells_stay_apart(talk, tmp_path):
    user = talk("zh")
    bring(user, tmp_path, "Date;Name;Amount\n2027-03-01;Hotel;-42.5 €\n2027-03-02;Ramen;-980 JPY")
    totals = user.call("ledger.query_transactions")["totals"]
    assert totals["expense"] == {"EUR": "42.50", "JPY": "980"}


def test_a_correction_teaches_later_imports(talk, tmp_path):
    user = talk()
    bring(user, tmp_path, "Date,Details,Amount\n2027-03-01,POS ZORBLAX #1234 LEEDS,-4.00")
    user.call("ledger.update_transaction", {"id": rows(user)[0]["id"], "category": "pets"})
    bring(user, tmp_path, "Date,Details,Amount\n2027-03-02,POS ZORBLAX #9876 YORK,-6.00")
    assert [(row["payee"], row["category"]) for row in rows(user)] == [("ZORBLAX", "pets")] * 2


def test_exported_text_is_never_a_formula(talk, tmp_path):
    user = talk()
    user.call("ledger.record_transaction", {"amount": "1", "note": "=1+1", "payee": "@x"})
    for name in ("out.csv", "out.xlsx"):
        user.call("ledger.export_file", {"path": str(tmp_path / name)})
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["note"], row["payee"]) == ("'=1+1", "'@x")
    with CalamineWorkbook.from_path(tmp_path / "out.xlsx") as book:
        assert "=1+1" in book.get_sheet_by_index(0, load_merged_cells=False).to_python()[1]
    assert (
        user.attempt("ledger.export_file", {"path": str(tmp_path / "out.csv")}).status == "refused"
    )


@pytest.mark.parametrize("text", ["export my food expenses as csv", "导出上个月的餐饮支出"])
def test_an_export_keeps_to_the_category_named(talk, text):
    assert talk().read(text).args["category"] == "food"


TEXTS = st.lists(
    st.sampled_from([*"=+-@'\",;\n\t /", "午饭", "é", "007", "_x0041_", "Opening balance"]),
    max_size=4,
).map("".join)
ENTRIES = st.fixed_dictionaries(
    {"amount": st.integers(1, 10**9).map(lambda n: f"{n / 1000:.3f}"), "currency": st.just("KWD")},
    optional={
        "kind": st.sampled_from(["income", "refund", "transfer"]),
        "note": TEXTS,
        "payee": TEXTS,
        "account": TEXTS,
        "tags": st.lists(TEXTS, max_size=2),
        "category": st.just("=pets"),
    },
)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_export_imports_back_without_loss(talk, tmp_path, suffix):
    old, new = talk(), talk()
    for text in ("boots 80 #trip, reimbursable", "returned the boots, got 30 back"):
        old.say(text)
    old.call("ledger.record_transaction", {"kind": "transfer", "amount": 5, "to_account": "b"})
    file = {"path": str(tmp_path / f"out.{suffix}")}

    @settings(
        derandomize=True, deadline=None, max_examples=12, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(ENTRIES, max_size=4))
    def check(entries):
        for entry in entries:
            old.call("ledger.record_transaction", entry)
        old.call("ledger.export_file", file | {"overwrite": True})
        new.call("ledger.import_file", file)
        assert rows(new) == rows(old)

    check()
    assert old.call("ledger.import_file", file)["added"] == 0
