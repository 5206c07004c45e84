import pytest

from retinue_agents.language.text import language_of

# The sentences, and then the ledger, newest first, as "note amount month-day category".
CONVERSATIONS = [
    (["午饭35", "不对，是53"], ["午饭 53.00 03-10 food"]),
    (["午饭35", "记错了", "53"], ["午饭 53.00 03-10 food"]),
    (["午饭35", "不是午饭，是晚饭"], ["晚饭 35.00 03-10 food"]),
    (["午饭35", "刚才那笔不要了"], []),
    (["lunch 12", "it was 15, not 12"], ["lunch 15.00 03-10 food"]),
    (["lunch 12", "that was yesterday"], ["lunch 12.00 03-09 food"]),
    (["lunch 12", "that was on feb 30", "march 2"], ["lunch 12.00 03-02 food"]),
    (["lunch 12", "pardon me, it was $21"], ["lunch 21.00 03-10 food"]),
    (["lunch 12", "make it groceries"], ["lunch 12.00 03-10 groceries"]),
    (["lunch 12", "that's travel, it was on the trip"], ["lunch 12.00 03-10 travel"]),
    (["lunch 12", "change the category to pets"], ["lunch 12.00 03-10 pets"]),
    (["lunch 12", "how much did I spend today", "delete that"], []),
    (
        ["昨天打车25", "打车30", "把昨天的打车改成28"],
        ["打车 30.00 03-10 transport", "打车 28.00 03-09 transport"],
    ),
    (["coffee 5", "lunch 12", "delete the coffee"], ["lunch 12.00 03-10 food"]),
    (["coffee 5", "coffee 4", "delete the $5 coffee"], ["coffee 4.00 03-10 food"]),
    (["coffee 5", "coffee 4", "delete the coffee", "2"], ["coffee 4.00 03-10 food"]),
    (["coffee 5", "coffee 5", "remove the duplicate coffee"], ["coffee 5.00 03-10 food"]),
    (["早饭8，打车23", "删掉今天所有的账", "是"], []),
    (["dinner 48", "split it with her, my half was 24"], ["dinner 24.00 03-10 food"]),
    (
        ["tea 3", "hotel 90, reimbursable", "delete all reimbursable expenses"],
        ["tea 3.00 03-10 food"],
    ),
    (["茶3，酒店400，机票900", "删除所有超过100的支出", "是"], ["茶 3.00 03-10 food"]),
    (["tea 3, bus 2", "delete all expenses except the tea", "yes"], ["tea 3.00 03-10 food"]),
    (["tea 3, bus 2", "delete all expenses and keep the tea", "yes"], ["tea 3.00 03-10 food"]),
    (["茶3，地铁2", "删除除了茶以外的所有支出", "是"], ["茶 3.00 03-10 food"]),
    (["tea 3", "actually dinner was 15"], ["dinner 15.00 03-10 food", "tea 3.00 03-10 food"]),
    (["tea 3", "oh wait also tea 4"], ["tea 4.00 03-10 food", "tea 3.00 03-10 food"]),
]


def ledger(user):
    rows = user.call("ledger.query_transactions")["transactions"]
    return [f"{r['note']} {r['amount']} {r['date'][5:]} {r['category']}" for r in rows]


@pytest.mark.parametrize(("sentences", "expected"), CONVERSATIONS)
def test_a_correction_changes_the_right_row(talk, sentences, expected):
    user = talk(language_of(sentences[0], "en"))
    for sentence in sentences:
        user.say(sentence)
    assert ledger(user) == expected


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("delete that", "question"),
        ("no, 21", "question"),
        ("those were yesterday", "confirm"),
        ("delete the coffee expense", "refused"),
        ("delete the coffee", None),
        ("delete everything", None),
        ("delete my food budget", "refused"),
        ("don't delete that", None),
        ("make it 4pm", None),
        ("move lunch to friday", None),
        ("cancel lunch with Sam tomorrow", None),
        ("that was delicious", None),
    ],
)
def test_in_doubt_nothing_changes(talk, text, status):
    user = talk()
    user.say("taxi 30, lunch 12")
    before = ledger(user)
    (step,) = user.say(text).steps
    assert (step.status if step.agent == "ledger" else None) == status
    assert ledger(user) == before


def test_kind_and_currency_can_be_corrected(talk):
    user = talk()
    for sentence in ("amazon 80", "that was a refund", "that was in euros"):
        user.say(sentence)
    totals = user.call("ledger.query_transactions")["totals"]
    assert (totals["expense"], totals["refund"]) == ({}, {"EUR": "80.00"})


def test_that_means_nothing_once_the_conversation_has_ended(talk):
    user = talk()
    user.say("lunch 12")
    user.clock.set("2027-03-10T18:00")
    user.say("delete that")
    assert len(ledger(user)) == 1
    user.say("delete my last expense")
    assert ledger(user) == []
