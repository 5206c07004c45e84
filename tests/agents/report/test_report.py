from pathlib import Path

import pytest

from retinue_agents.kit.tools import Tool


def test_money_is_net_of_refunds_compared_and_kept_apart_by_currency(author):
    me = author()
    me.spend(20, date="2027-03-02")
    me.spend(900, date="2027-03-06")  # later in its week than today is in this one
    me.spend(30, payee="Deli")
    me.spend(70, "transport")
    me.spend(60, "transport", kind="refund")
    me.spend(500, "other", kind="transfer")
    me.spend(980, currency="JPY")
    me.call("ledger.set_budget", {"amount": "900", "category": "food"})
    text = me.text()
    assert "Spending came to **$40.00**, up 100% from Mar 1 – 3." in text
    assert "| Food | $30.00 | 75% | 1 | up 50% |" in text
    assert "| Food (JPY) | JP¥980 | 100% | 1 |" in text
    assert "| Deli | $30.00 | 75% | 1 |" in text
    assert "| Food | $900.00 | $950.00 | $50.00 over |" in text


def test_an_unusual_expense_is_named(author):
    me = author()
    for _ in range(6):
        me.spend(10)
    me.spend(140, note="banquet")
    assert "- banquet · $140.00 · Tue, Mar 9 · the category's average is $10.00" in me.text()


def test_a_work_report_has_the_work_and_nothing_private(author):
    me = author("zh")
    me.spend(35)
    me.call("calendar.update_event", {"id": me.plan("上线修复", kind="todo"), "done": True})
    me.plan("写方案", kind="todo")
    me.plan("评审", "2027-03-11T10:00", end="2027-03-11T11:30")
    me.plan("看牙", "2027-03-12T10:00")
    me.plan("规划会", "2027-03-16T10:00")
    me.plan("妈妈生日", "2027-03-17")
    for note in ("迁移风险 #工作", "想换个城市", "涨薪谈话 #工作 #private"):
        me.note(note)
    report = me.report(topic="work")
    text = report["markdown"]
    sections = {part.split()[0]: part for part in text.split("## ")}
    assert "上线修复" in sections["已完成"]
    assert "写方案" in sections["进行中"]
    assert "规划会" in sections["下周安排"]
    assert "共 1 项日程，合计 **1.5 小时**" in text
    assert "迁移风险" in text
    assert [word for word in ("¥", "看牙", "生日", "城市", "涨薪") if word in text] == []
    assert report["remarks"] == ["按私事略去：看牙、妈妈生日"]
    assert "涨薪" not in me.text()


@pytest.mark.parametrize("topic", ["review", "spending", "work"])
def test_an_empty_period_says_so_in_one_line(author, topic):
    me = author()
    me.plan("some day", kind="todo")
    text = me.text(topic=topic, **{"from": "2026-05-01", "to": "2026-05-31"})
    assert text.splitlines()[1:] == ["", "Nothing was recorded in this period."]


@pytest.mark.parametrize(
    ("failing", "named", "lost"),
    [
        ("summarize", "Money", "$35"),
        ("review_period", "Time and todos", "Demo"),
        ("list_notes", "Notes", "Idea"),
    ],
)
def test_a_failed_agent_is_named_and_the_rest_is_shown(author, monkeypatch, failing, named, lost):
    me = author()
    me.spend(35)
    me.plan("Demo", "2027-03-11T10:00")
    me.note("Idea")
    loaded = Tool.loaded

    def unreliable(tool, *args):
        if tool.name == failing:
            raise OSError("the disk is gone")
        return loaded(tool, *args)

    monkeypatch.setattr(Tool, "loaded", unreliable)
    text = me.text()
    assert any(line.startswith(f"*{named}") and "missing" in line for line in text.splitlines())
    assert [part for part in ("$35", "Demo", "Idea") if part not in text] == [lost]


def test_the_whole_report_can_be_in_the_other_language(author):
    me = author()
    me.spend(35)
    assert "| 餐饮 | US$35.00 |" in me.text(language="zh")


def test_regenerating_replaces_a_report_only_while_it_is_unedited(author):
    me = author()
    first = Path(me.report()["path"])
    me.spend(35)
    assert Path(me.report()["path"]) == first
    first.write_text("# Mine")
    assert "$35.00" in me.text()
    titles = {report["title"] for report in me.call("report.list_reports")["reports"]}
    assert titles == {"Mine", "Weekly review · Mar 8 – 14, 2027"}


def test_two_edits_of_one_text_are_both_kept(author):
    me = author()
    report = me.report()
    Path(report["path"]).write_text("# Theirs")
    edit = {"name": report["name"], "before": report["markdown"], "markdown": "# Mine"}
    assert Path(me.call("report.edit_report", edit)["path"]).read_text() == "# Mine"
    assert Path(report["path"]).read_text() == "# Theirs"


def test_an_edited_line_loses_its_links_and_the_others_keep_them(author):
    me = author()
    me.spend(35)
    report = me.report()
    Path(report["path"]).write_text("Hello\n\n" + report["markdown"].replace("**$35", "**$5"))
    linked = me.read(report)["linked"]
    assert "**$5.00**" in linked
    assert "| Food | [$35.00](#figure-" in linked


def test_deleting_can_be_undone(author):
    me = author()
    me.spend(35)
    report = me.report()
    before = me.read(report)
    me.call("report.delete_report", {"name": report["name"]})
    assert [path for path in me.folder.rglob("*") if path.is_file()] == []
    me.call("hub.undo")
    assert me.read(report) == before


def test_the_users_template_is_used_and_escapes_by_itself(author):
    me = author()
    me.plan("*a* <b>", "2027-03-11T10:00")
    folder = Path(me.call("report.copy_templates")["path"])
    mine = "# 团队\n{% for e in agenda.events.listed.items %}{{ e.title ~ '!' }}{% endfor %}"
    (folder / "work.md.jinja").write_text(mine, "utf-8-sig")
    me.call("report.copy_templates")
    assert me.text(topic="work") == "# 团队\n\\*a\\* \\<b\\>!\n"


def test_a_template_that_is_broken_or_leaves_the_sandbox_is_passed_over(author):
    me = author()
    folder = Path(me.call("report.copy_templates")["path"])
    for line in (
        "{{ say.__globals__ }}",
        "{{ title.__class__.__mro__ }}",
        "{% include '../../settings.toml' %}",
        "{{ 'a' * 99999999999 }}",
        "{% if %}",
    ):
        (folder / "review.md.jinja").write_text(f"# Mine\n{line}")
        report = me.report()
        assert report["title"].startswith("Weekly review")
        assert "review.md.jinja:2" in report["remarks"][0]


def test_an_export_never_replaces_a_file_unasked(author, tmp_path):
    me = author()
    report = me.report()
    (taken := tmp_path / "a.html").write_text("mine")
    for args in ({"path": str(taken)}, {"path": report["path"], "overwrite": True}):
        assert (
            me.user.attempt("report.export_report", args | {"format": "html"}).status == "refused"
        )
    assert taken.read_text() == "mine"
    paths = {me.call("report.export_report", {"format": "txt"})["path"] for _ in range(2)}
    assert len(paths) == 2


def test_bad_input_is_refused(author):
    user = author().user
    assert user.attempt("report.read_report", {"name": "../notes/a"}).status == "failed"
    step = user.attempt("report.generate_report", {"from": "0001-01-01", "to": "9999-12-31"})
    assert "at most 50 years" in step.reply


def test_a_work_note_is_found_behind_any_number_of_others(author, monkeypatch):
    monkeypatch.setattr("retinue_agents.report.notes._MOST_READ", 1)
    me = author()
    me.note("Migration risks #work")
    me.user.clock.set("2027-03-11T09:00")
    me.note("Soup recipe")
    assert "Migration risks" in me.text(topic="work")
