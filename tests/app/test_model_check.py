"""A model that understood every built-in sentence would get full marks."""

from retinue.messages import Request
from retinue.model_check import check_model

RECORD = "record_transaction"
# For each sentence in turn: the agent, and then its call.
RIGHT_ANSWERS = f"""\
ledger | {RECORD} amount=十五块 date=昨天 note="配钥匙"
ledger | {RECORD} amount=一千二 kind=income note="稿费"
ledger | {RECORD} amount=199 kind=refund note="外套"
ledger | {RECORD} amount=48 note="干洗店"
ledger | {RECORD} note="加了油"
ledger | query_transactions period=上个月 category=health
ledger | set_budget amount=800 category=entertainment
calendar | create_event start=明早七点半 kind=reminder title="给花浇水"
calendar | create_event start=3月20号下午两点 title="师傅上门修空调"
calendar | list_events period=后天
calendar | find_free_time period=明天
notes | create_note text="路由器的密码贴在电视后面"
notes | search_notes query="签证"
report | generate_report period=上个月 topic=spending
general
several | split second="今晚八点喊我倒垃圾"
ledger | {RECORD} amount=12 note="停车"
calendar | create_event start=今晚八点 kind=reminder title="倒垃圾"
ledger | {RECORD} amount=22 date=yesterday note="heels"
ledger | {RECORD} amount=1450 kind=income note="client"
ledger | {RECORD} amount=60 kind=refund note="kettle"
ledger | {RECORD} amount=9 euros note="sandwich"
ledger | {RECORD} note="petrol"
ledger | query_transactions period=last month category=health
ledger | set_budget amount=150 category=entertainment
calendar | create_event start=tomorrow at 7:30am kind=reminder title="water the ferns"
calendar | create_event start=March 20 at 2pm title="boiler man"
calendar | list_events period=tomorrow
calendar | find_free_time period=March 12
notes | create_note text="the stopcock is behind the dryer"
notes | search_notes query="visas"
report | generate_report period=last month's topic=spending
general
several | split second="nudge me at 8pm about the bins"
ledger | {RECORD} amount=6 note="parking"
calendar | create_event start=8pm kind=reminder title="the bins"
"""


def test_full_marks_can_be_had(talk, scripted):
    hub = talk().hub
    model = scripted(*(part for line in RIGHT_ANSWERS.splitlines() for part in line.split(" | ")))

    def send(request):
        return hub.handle(Request(**request)).model_dump(mode="json")

    assert [result.text for result in check_model(send) if result.verdict != "right"] == []
    assert model.answers == []
