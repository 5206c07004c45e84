import random
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pandas
import pytest
import xlsxwriter

MESSY = """\
Corner Shop
Account:;4471

Day;Kind;Amount;Order no
13.01.2027;Tea;1.200,50 €;007
14.01.2027;Tea;n/a;008
Day;Kind;Amount;Order no
02.03.2027;Cups;(20,25 €);009
02.03.2027;Total;ask Ann;010
03.03.2027;Cups;5,00 €;011
Total;;1.185,25 €;
Exported by the till
"""


def figures(user, path, text=None):
    if text is not None:
        path.write_text(text)
    (table,) = user.call("tasks.analyze_table", {"path": str(path)})["tables"]
    return table["sheets"][0]


def totals(sheet):
    return {each["name"]: each["total"] and Decimal(each["total"]) for each in sheet["measures"]}


def test_figures_agree_with_pandas(talk, tmp_path):
    chance = random.Random(7)
    frame = pandas.DataFrame(
        {
            "day": [date(2026, 9, 1) + timedelta(chance.randrange(200)) for _ in range(300)],
            "shop": [chance.choice("ABC") for _ in range(300)],
            "amount": [round(chance.lognormvariate(3, 1), 2) for _ in range(300)],
            "drift": [chance.gauss(0, 1e-4) if n % 9 else None for n in range(300)],
        }
    )
    frame.to_csv(path := tmp_path / "t.csv")
    sheet = figures(talk(), path)
    assert [measure["name"] for measure in sheet["measures"]] == ["amount", "drift"]
    for measure in sheet["measures"]:
        column = frame[measure["name"]]
        low, high = column.quantile([0.25, 0.75])
        beyond = (column < low - 1.5 * (high - low)) | (column > high + 1.5 * (high - low))
        ours = [measure[key] for key in ("count", "total", "mean", "median", "deviation", "most")]
        theirs = column.agg(["count", "sum", "mean", "median", "std", "max"])
        assert list(map(float, ours)) == pytest.approx(list(theirs), rel=1e-9)
        assert measure["outlier_count"] == beyond.sum()
    by_month = frame.groupby(frame["day"].astype(str).str[:7])["amount"].sum()
    by_shop = frame.groupby("shop")["amount"].sum()
    for grouping, sums in (sheet["trends"][0], by_month), (sheet["breakdowns"][0], by_shop):
        found = {bucket["label"]: float(bucket["total"]) for bucket in grouping["buckets"]}
        assert found == pytest.approx(sums.to_dict())


def test_a_messy_table_is_cleaned_and_the_report_says_how(talk, tmp_path):
    sheet = figures(talk(), tmp_path / "till.csv", MESSY)
    assert totals(sheet) == {"Amount": Decimal("1185.25")}
    months = [(bucket["label"], bucket["total"]) for bucket in sheet["trends"][0]["buckets"]]
    assert months == [("2027-01", "1200.50"), ("2027-02", "0"), ("2027-03", "-15.25")]
    assert {each["what"]: each["lines"] for each in sheet["cleaned"]} == {
        "above": [1, 2],
        "header_again": [7],
        "sums": [11],
        "below": [12],
        "plain_number": [5, 8, 10],
        "empty": [6],
        "not_a_number": [9],
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what,cost\na,$5\nb,€7\nc,$1\n", {"cost ($)": 6, "cost (€)": 7}),
        ("cost,currency\n5,usd\n980,JPY\n1,USD\n", {"cost (USD)": 6, "cost (JPY)": 980}),
        ("2027-01-02,a,5\n2027-01-03,b,6\n", {"#3": 11}),
        ("shop,2025,2026\na,1,2\nb,3,4\n", {"2025": 4, "2026": 6}),
        ("sku,year,wait\nA101,2020,5s\nA102,2021,7s\n", {"year": None, "wait": 12}),
        ("date,cost\n46400,1\n46431,2\n", {"cost": 3}),
        ("a,b\nx,1\ny,1,234\nz,2\n", {"b": 3}),
        ("项目,金额（元）\n甲,１２\n乙,¥8\n合计,20\n", {"金额（元）": 20}),
        ("项目,金额\n甲,1.2万\n乙,3500\n丙,12元\n丁,¥8\n", {"金额": 15520}),
        ("who,revenue,depth\na,$1.2M,5m\nb,350k,7m\n", {"revenue": 1550000, "depth": 12}),
        ("a,weight\nx,5kg\ny,500 g\nz,2 KG\n", {"weight (kg)": 7, "weight (g)": 500}),
        ("收支,金额\n支出,30\n收入,500\n支出,4\n", {"金额 (支出)": 34, "金额 (收入)": 500}),
        ("Who,,Sums\nname,town,cost\na,b,5\n", {"Sums cost": 5}),
        ("shop,cost\n,EUR\na,5\n", {"cost EUR": 5}),
        ("type,amount\ndebit,-30\ncredit,500\n", {"amount": 470}),
        ("qty,cost,ccy\n1,5,USD\n2,9,JPY\n", {"qty": 3, "cost (USD)": 5, "cost (JPY)": 9}),
        (
            "CustomerID,OrderNo,cost\n7,101,5\n8,102,6\n",
            {"CustomerID": None, "OrderNo": None, "cost": 11},
        ),
        ("who,revenue\na,20100305\nb,19990101\n", {"revenue": 40090406}),
        ("a,cost\nx,5\ny,TBD\nz,pending\nw,7\n", {"cost": 12}),
        (",Q1,,Q2,\nshop,in,out,in,out\na,1,2,3,4\n", {"in": 1, "out": 2, "in #4": 3, "out #5": 4}),
        (
            "shop,Q1,,Q2,\n,in,out,in,out\na,1,2,3,4\n",
            {"Q1 in": 1, "Q1 out": 2, "Q2 in": 3, "Q2 out": 4},
        ),
    ],
)
def test_only_what_belongs_together_is_added(talk, tmp_path, text, expected):
    assert totals(figures(talk("zh"), tmp_path / "t.csv", text)) == expected


def test_rows_that_sum_up_others_are_told_from_rows_that_only_sound_so(talk, tmp_path):
    user = talk()
    for text, total in {
        "item,cost\na,5\nb,6\n,11": 11,
        "item,cost\na,5\nb,6\n,12": 23,
        "item,cost\na,5\nb,6\nTotal,11\nAverage,5.5\nMax,6": 11,
        "item,cost\na,5\nb,6\nAverage,5.5": 11,
        "grade,cost\nGood,5\nPoor,6\nAverage,9\nMax,9": 29,
        "shop,cost\na,5\nTotal Wine,7\nb,6\nTotal for the month,18": 18,
        "area,rep,cost\nN,a,5\nN,b,6\nN,Subtotal,11\nS,c,7\nS,Subtotal,7": 18,
        "day,shop,kind,cost\n2027-01-02,a,food,5\n2027-01-03,Total,,45": 50,
        "day,shop,cost\n2027-01-01,Opening balance,90\n2027-01-02,a,5\n2027-01-31,Total,5": 5,
        "a,b,c,d,e,cost\nx,x,x,x,x,1\ny,y,y,y,y,2\n,,,,Total,3": 3,
        "姓名,cost\n甲,50\n乙,60\n平均分,55\n最高分,60": 110,
    }.items():
        assert totals(figures(user, tmp_path / "t.csv", text)) == {"cost": total}, text


def test_a_table_beneath_another_is_analysed_apart(talk, tmp_path):
    costs, ages = "item,cost\na,5\nb,6\n", "who,age\nx,30\ny,40\n"
    (path := tmp_path / "t.csv").write_text(f"{costs}\n{costs}\nStaff\n{ages}")
    (table,) = talk().call("tasks.analyze_table", {"path": str(path)})["tables"]
    assert list(map(totals, table["sheets"])) == [{"cost": 22}, {"age": 70}]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Month,sales\nJan,5\nFeb,6\nJan,7", ["Jan", "Feb"]),
        ("year,month,sales\n2027,1,5\n2026,12,6\n2026,9,7", ["2026-9", "2026-12", "2027-1"]),
        ("birth date,day,sales\n1980-01-02,2027-01-02,5", ["2027-01"]),
    ],
)
def test_the_trend_follows_the_tables_own_periods(talk, tmp_path, text, labels):
    (trend,) = figures(talk(), tmp_path / "t.csv", text)["trends"]
    assert [bucket["label"] for bucket in trend["buckets"]] == labels


def test_the_receipt_says_what_its_total_leaves_out_or_guesses(talk, tmp_path):
    (path := tmp_path / "t.csv").write_text("item;cost\na;1.234\nb;<b>ask\nc;5;6\nd;2\ne;3\n")
    reply = talk().attempt("tasks.analyze_table", {"path": str(path)}).reply
    assert all(part in reply for part in ("“1.234” can be read in two", "“<b>ask”", "line 4"))


def test_a_doubtful_date_is_named(talk, tmp_path):
    sheet = figures(talk(), tmp_path / "t.csv", "day,cost\n01/02/2027,5\n03/04/2027,6\n")
    assert [each["what"] for each in sheet["cleaned"]] == ["mdy"]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "analyse the CSVs in {} and write a report with charts"),
        ("zh", "分析{}里的表格，写一份带图表的报告"),
    ],
)
def test_a_sentence_reports_on_a_folder(talk, tmp_path, language, sentence):
    (folder := tmp_path / "my 数据").mkdir()
    (folder / "till.csv").write_text(MESSY.replace("Tea", "<b>|Tea"))
    (folder / "broken.xlsx").write_bytes(b"PK\x03\x04 no workbook")
    with xlsxwriter.Workbook(folder / "book.xlsx") as book:
        for name, amount in ("North", 111.5), ("South", 222.5):
            book.add_worksheet(name).write_column(2, 1, ["sales", amount, amount])
    (step,) = talk(language).say(sentence.format(folder)).steps
    markdown = step.result["markdown"]
    assert all(part in markdown for part in ("1,185.25", "223", "445", "broken.xlsx", r"\<b\>\|"))
    assert "data:image/svg+xml" in Path(step.result["path"]).read_text()


def test_a_file_that_is_not_there_is_asked_for(talk, granted):
    user = talk()
    assert user.say(f"analyse {granted}/order.csv").steps[0].status == "question"
    assert "42" in user.say(f"{granted}/orders.csv").reply
    assert "42" in user.say(f"分析一下{granted}/orders.csv并画图").reply


def test_the_models_remarks_may_hold_no_figure_of_its_own(talk, scripted, granted):
    scripted({"remarks": "Sales came to 99."}, {"remarks": "Sales came to 42."})
    user, path = talk(), granted / "orders.csv"
    result = user.call("tasks.analyze_table", {"path": str(path)})
    assert "Sales came to 42." in result["markdown"]
    path.write_text("shop,amount\nA,7\n")
    assert "42" not in user.call("tasks.replay_task", {"run": result["run"]})["markdown"]


@pytest.mark.parametrize("content", [b"", b"only,a,header\n", b"\x00\x01\x02\xff" * 50])
def test_what_is_no_table_is_refused(talk, tmp_path, content):
    (path := tmp_path / "t.csv").write_bytes(content)
    step = talk().attempt("tasks.analyze_table", {"path": str(path)})
    assert (step.status, "t.csv" in step.reply) == ("refused", True)


def test_other_requests_that_name_a_file_stay_with_their_agents(talk, granted):
    user, path = talk(), granted / "orders.csv"
    for sentence, agents in {
        f"分析一下 {path}，另外午饭35": ["tasks", "ledger"],
        "记一下：~/orders.csv 的报告要加图表": ["notes"],
        f"remind me to analyse {path} tomorrow at 3pm": ["calendar"],
    }.items():
        assert [step.agent for step in user.say(sentence, dry_run=True).steps] == agents
