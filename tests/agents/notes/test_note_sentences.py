import pytest

NOTES = [
    (
        "note: the plumber charges $85, comes Tuesdays at 9",
        "the plumber charges $85, comes Tuesdays at 9",
    ),
    ("Note to self - don't buy the cheap tape", "don't buy the cheap tape"),
    ("NOTE: why does the tap drip?", "why does the tap drip?"),
    ("note: -5 degrees is the freezer's limit", "-5 degrees is the freezer's limit"),
    ("note: remind me to undo this; lunch 12", "remind me to undo this; lunch 12"),
    ("note: tell Bo to write that down", "tell Bo to write that down"),
    ("notes:\n- eggs\n- flour", "- eggs\n- flour"),
    ("idea: a map of quiet benches", "a map of quiet benches"),
    ("call notes: they can pay 3k, signing on Friday", "they can pay 3k, signing on Friday"),
    ("kickoff meeting notes: Ada owns design", "kickoff meeting notes: Ada owns design"),
    ("notes on Dune: slow start", "notes on Dune: slow start"),
    ("could you make a note that the lift is out until May 3", "the lift is out until May 3"),
    ("take a note, hinges are 75 mm", "hinges are 75 mm"),
    ("jot down that rent may rise to 1400 next year", "rent may rise to 1400 next year"),
    ("jot this down: fuse 7 is the kitchen", "fuse 7 is the kitchen"),
    ("write down Ola is vegetarian", "Ola is vegetarian"),
    ("remember that my bike lock code is 3301", "my bike lock code is 3301"),
    ("remember the attic key is in the drawer", "the attic key is in the drawer"),
    ("note the gate code is 7713", "the gate code is 7713"),
    ("add to my notes that Kim takes oat milk", "Kim takes oat milk"),
    ("add tyre pressure 2.4 bar to my notes", "tyre pressure 2.4 bar"),
    ("put in my notes: sand before painting", "sand before painting"),
    (
        "the ferry costs 14 and leaves at 8am, put that in my notes",
        "the ferry costs 14 and leaves at 8am",
    ),
    ("Raj isn't free on Mondays. Write that down please", "Raj isn't free on Mondays"),
    ("the hall fits 80, make a note of it", "the hall fits 80"),
    ("笔记：师傅报价3200，周六上午来", "师傅报价3200，周六上午来"),
    ("笔记 明天要是下雨就不去了", "明天要是下雨就不去了"),
    ("帮我记个笔记 滤芯半年换一次", "滤芯半年换一次"),
    ("记条笔记楼下快递柜满了", "楼下快递柜满了"),
    ("备忘 护照在第二个抽屉", "护照在第二个抽屉"),
    ("灵感：为什么不做个共享菜园？", "为什么不做个共享菜园？"),
    ("記個筆記：陽台要補漆", "陽台要補漆"),
    ("周会纪要：下周一上线，预算8万", "周会纪要：下周一上线，预算8万"),
    ("在备忘录里记一下，猫粮换成低敏的", "猫粮换成低敏的"),
    ("记到笔记里：面粉300克", "面粉300克"),
    ("记一下 wifi密码是 8842", "wifi密码是 8842"),
    ("记一下，老周不吃香菜", "老周不吃香菜"),
    ("记住我的工位号是417", "我的工位号是417"),
    ("客户说周五前不会回复，这条记下来", "客户说周五前不会回复"),
    ("取件码6621 帮我记一下", "取件码6621"),
    ("把窗帘宽2米4记到笔记里", "窗帘宽2米4"),
    ("把外婆的偏方记下来", "外婆的偏方"),
    ("番茄要先去皮，记个笔记", "番茄要先去皮"),
    ("孩子鞋码32，记下", "孩子鞋码32"),
]

SEARCHES = [
    ("Where did I say I left the bike pump? Look in my notes.", "bike pump"),
    ("门禁密码是多少？查一下笔记", "门禁密码"),
    ("search notes boiler", "boiler"),
    ("search my notes for open source licences", "open source licences"),
    ('search notes for "tile grout"', "tile grout"),
    ("can you find my note about the boiler?", "boiler"),
    ("what did I write about Lisbon", "Lisbon"),
    ("what did i jot down about the lease?", "lease"),
    ("did I write down the gate code", "gate code"),
    ("do I have any notes on sleep", "sleep"),
    ("notes about taxes", "taxes"),
    ("where's the note with the ferry times", "ferry times"),
    ("what do my notes say about the meeting", "meeting"),
    ("look up tyre pressure in my notes", "tyre pressure"),
    ("show me my packing notes", "packing"),
    ("find the recipe I wrote down", "recipe"),
    ("find the note I wrote about pruning", "pruning"),
    ("搜索笔记 滤芯", "滤芯"),
    ("在笔记里找一下护照", "护照"),
    ("笔记里有没有窗帘尺寸", "窗帘尺寸"),
    ("帮我查查备忘录里的取件码", "取件码"),
    ("装修的笔记", "装修"),
    ("找一下关于猫粮的那篇笔记", "猫粮"),
    ("有没有跟旅行有关的笔记", "旅行"),
    ("我记过护照号吗", "护照号"),
    ("我以前记的门禁密码是多少", "门禁密码"),
    ("上回记的偏方在哪儿", "偏方"),
    ("关于睡眠我写过什么", "睡眠"),
    ("哪条笔记提到保修", "保修"),
    ("wifi密码我记在哪了", "wifi密码"),
    ("search for pasta in notes", "pasta"),
    ("what was that idea I had about podcasts", "podcasts"),
]

LISTINGS = [
    ("notes", {}),
    ("show me all my notes", {}),
    ("read my last note", {"limit": 1}),
    ("my notes from last week", {"from": "2027-03-01", "to": "2027-03-07"}),
    ("what notes did I take yesterday?", {"from": "2027-03-09", "to": "2027-03-09"}),
    ("我的笔记", {}),
    ("看看最近的笔记", {}),
    ("今天记了什么笔记", {"from": "2027-03-10", "to": "2027-03-10"}),
]

OTHERS = [
    ("记一下 午饭35", "ledger.record_transaction"),
    ("记一下 早饭8块，地铁4块", "ledger.record_transaction"),
    ("记一笔 打车20", "ledger.record_transaction"),
    ("午饭35，帮我记一下", "ledger.record_transaction"),
    ("笔记本 35块", "ledger.record_transaction"),
    ("note down 12 dollars for lunch", "ledger.record_transaction"),
    ("记一下明天3点开会", "calendar.create_event"),
    ("记得明天9点交电费", "calendar.create_event"),
    ("明天9点提醒我做笔记", "calendar.create_event"),
    ("remember to call Jo at 6pm", "calendar.create_event"),
    ("remember that I have the dentist tomorrow at 3pm", "calendar.create_event"),
    ("remind me to check my notes at 5pm", "calendar.create_event"),
]


def say(talk, text, **options):
    return talk("en" if text.isascii() else "zh").say(text, **options)


@pytest.mark.parametrize(("text", "body"), NOTES)
def test_a_note_is_its_body(talk, text, body):
    [step] = say(talk, text).steps
    assert (step.tool, step.status, step.args) == ("notes.create_note", "done", {"text": body})


@pytest.mark.parametrize(("text", "query"), SEARCHES)
def test_a_query_is_clean(talk, text, query):
    [step] = say(talk, text).steps
    assert (step.tool, step.args.get("query")) == ("notes.search_notes", query)


@pytest.mark.parametrize(("text", "args"), LISTINGS)
def test_listing(talk, text, args):
    [step] = say(talk, text).steps
    assert (step.tool, step.status) == ("notes.list_notes", "done")
    assert args.items() <= step.args.items()


@pytest.mark.parametrize(("text", "tool"), OTHERS)
def test_shared_markers_are_left_to_others(talk, text, tool):
    assert {step.tool for step in say(talk, text).steps} == {tool}


@pytest.mark.parametrize(
    "text",
    [
        "don't save that to my notes",
        "did I add that to my notes?",
        "how do I take better notes",
        "remember when we went to Rome?",
        "write a note to my landlord",
        "记笔记有什么好方法",
        "不用记下来",
        "你记住了吗",
        "推荐一个做笔记的软件",
    ],
)
def test_talk_of_notes_writes_nothing(talk, text):
    assert not any(step.writes and step.status == "done" for step in say(talk, text).steps)


@pytest.mark.parametrize(
    "marker", ["new note", "save that to my notes", "记个笔记", "把这个记下来"]
)
def test_a_marker_alone_asks_for_the_text(talk, marker):
    user = talk("en")
    assert [step.status for step in user.say(marker).steps] == ["question"]
    [step] = user.say("the blue key opens the attic").steps
    assert (step.status, step.args) == ("done", {"text": "the blue key opens the attic"})


def test_a_search_for_nothing_asks_what_for(talk):
    user = talk("en")
    assert [step.status for step in user.say("search notes").steps] == ["question"]
    assert user.say("attic").steps[0].args["query"] == "attic"


def test_a_note_may_end_a_longer_sentence(talk):
    lunch, note = talk("en").say("lunch 12; note: try the soup, 9 on Fridays").steps
    assert (lunch.tool, note.args) == (
        "ledger.record_transaction",
        {"text": "try the soup, 9 on Fridays"},
    )


@pytest.mark.parametrize("text", ["The blue key opens the attic", "阳台的灯是暖光的"])
def test_plain_text_in_the_notes_window_is_a_note(talk, text):
    [step] = talk().say(text, agent="notes").steps
    assert (step.tool, step.status, step.args) == ("notes.create_note", "done", {"text": text})


def test_deleting_a_note_that_is_not_there_deletes_nothing_else(talk):
    user = talk("en")
    user.say("boiler service tomorrow at 3pm")
    [step] = user.say("delete my note about the boiler service").steps
    assert (step.tool, step.status) == ("notes.delete_note", "refused")
