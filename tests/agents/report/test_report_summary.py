from pathlib import Path

import pytest

from retinue.observer import Observer
from retinue_agents.language.time import Viewpoint
from retinue_agents.report.reviewer import holds
from retinue_agents.report.store import Origin

TRUE = {
    "en": [
        "You spent $40.00 this week.",
        "Spending was $40, up 100% from $20.00 last week.",
        "Food took 75% of spending, and transport cost 10 dollars.",
        "7-Eleven was the main payee, at $30.",
        "There were two events, taking 2.5 hours.",
        "March was calm, and food was one of the larger costs.",
    ],
    "zh": [
        "本周共支出40元，比上周增加100%。",
        "餐饮花了三十块，占75%。",
        "一共有两项日程，合计2.5小时。",
        "整体十分平稳，和平时一样。",
    ],
}
FALSE = {
    "en": [
        "You spent $41.00 this week.",
        "You spent $30.00 in total.",
        "You spent €40.00.",
        "You spent 40 hours on it.",
        "Food cost $10.00.",
        "Spending was down 100%.",
        "Spending rose 75%.",
        "You spent $20.00 this week.",
        "You spent $40.00 on March 8.",
        "You earned $40.00.",
        "There were three events.",
        "You finished two todos.",
        "There was one event.",
        "Spending doubled.",
        "You spent forty-two dollars.",
        "You spent $40k.",
        "You spent ４１ dollars.",
        "You spent ٤١ dollars.",
        "Spending peaked on March 12.",
        "Spending peaked on Thursday.",
        "The review starts at 2pm.",
        "Spending was $40.00 in 2024.",
        "Spending was $40.00 in January.",
        "You met on the fifteenth of each month.",
    ],
    "zh": [
        "本周共支出四十五元。",
        "交通花了30元。",
        "支出减少100%。",
        "支出占了三成。",
        "有一项日程。",
        "3月11日花得最多。",
        "支出40万元。",
        "收入40元。",
    ],
}


@pytest.fixture
def busy(author):
    def start(language="en"):
        me = author(language)
        me.spend(20, date="2027-03-02")
        me.spend(30, payee="7-Eleven")
        me.spend(10, "transport")
        me.plan("Demo", "2027-03-11T10:00", end="2027-03-11T11:30")
        me.plan("Review", "2027-03-12T10:00", end="2027-03-12T11:00")
        return me, me.report()

    return start


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_reviewer_passes_what_the_data_says_and_nothing_else(busy, language):
    me, report = busy(language)
    origin = me.folder / "assets" / report["name"] / "origin.json"
    evidence = Origin.model_validate_json(origin.read_bytes()).evidence
    viewpoint = Viewpoint(me.user.clock.now)
    sentences = TRUE[language] + FALSE[language]
    assert [each for each in sentences if holds(each, evidence, viewpoint)] == TRUE[language]


def test_an_invented_figure_never_reaches_the_report(busy, scripted):
    model = scripted("You spent $40.00. Rent was $1,200.00. It was <b>calm</b>. Food was $3")
    me, report = busy()
    assert model.asked == []  # the report did not wait for the model
    path, seen = Path(report["path"]), []
    summary = me.user.hub.look(
        "report.write_summary",
        {"name": report["name"]},
        Observer(on_text=seen.append, on_progress=lambda *_: seen.append(path.read_text("utf-8"))),
    )
    assert summary["dropped"] == 1
    assert "> You spent $40.00.\n" in seen[0]
    assert "> You spent $40.00. It was \\<b\\>calm\\</b\\>.\n\n## Money" in path.read_text("utf-8")
    assert not any("1,200" in text or "was $3" in text for text in seen)
    assert (me.read(report)["edited"], me.read(report)["awaits_summary"]) == (False, False)


def test_a_summary_gives_way_to_an_edit_made_meanwhile(busy, scripted):
    def edit_then_answer(_asked):
        Path(report["path"]).write_text("# Mine")
        return "A calm week."

    scripted(edit_then_answer)
    me, report = busy()
    assert me.user.attempt("report.write_summary", {"name": report["name"]}).status == "refused"
    assert Path(report["path"]).read_text() == "# Mine"
