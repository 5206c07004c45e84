import os
from datetime import datetime
from pathlib import Path

import pytest

from retinue.memory import folders

BOILER = "# Boiler\n\nServiced in May by Hartley\n"
SHOPPING = "# Shopping\n\n- [x] eggs\n"
RENOVATION = "# 装修\n\n瓷砖色号K12\n"


@pytest.fixture
def user(talk):
    user = talk()
    for text in (BOILER, SHOPPING, RENOVATION):
        user.call("notes.create_note", {"text": text})
    return user


def texts(user):
    return {path.stem: path.read_text("utf-8") for path in user.hub.home.path.glob("notes/*.md")}


@pytest.mark.parametrize(
    ("sentence", "name", "text"),
    [
        ("add 2 lemons to my shopping note", "shopping", f"{SHOPPING}- [ ] 2 lemons\n"),
        ("append to the note about the boiler: $90, 3pm", "boiler", f"{BOILER}\n$90, 3pm\n"),
        ("在装修的笔记里补充：地板200一平，明天送", "装修", f"{RENOVATION}\n地板200一平，明天送\n"),
        ("把美缝剂加到装修笔记里", "装修", f"{RENOVATION}\n美缝剂\n"),
        ("add white grout to that note", "装修", f"{RENOVATION}\nwhite grout\n"),
        ("tag the boiler note as house", "boiler", f"{BOILER}\n#house\n"),
        ("给装修笔记加个标签 家", "装修", f"{RENOVATION}\n#家\n"),
        ("in my boiler note, change may to June", "boiler", BOILER.replace("May", "June")),
        ("replace Hartley with Ng in the boiler note", "boiler", BOILER.replace("Hartley", "Ng")),
        ("把装修笔记里的K12改成K15", "装修", RENOVATION.replace("K12", "K15")),
        ("delete my note about the boiler", "boiler", None),
        ("把装修的笔记删掉", "装修", None),
        ("delete the last note", "装修", None),
    ],
)
def test_a_sentence_changes_one_note_and_is_undone(user, sentence, name, text):
    before = texts(user)
    assert [step.status for step in user.say(sentence).steps] == ["done"]
    assert texts(user) == {k: v for k, v in (before | {name: text}).items() if v}
    user.say("undo")
    assert texts(user) == before


def test_what_is_unclear_changes_nothing(user):
    user.call("notes.create_note", {"text": "boiler pressure is 1.5, never 1.50 or 1.5 more"})
    user.call("notes.create_note", {"text": "pressure cooker"})
    before = texts(user)
    for sentence, status in {
        "delete the pressure note": "question",
        "add rope to my camping note": "confirm",
        "in the boiler pressure note, change 1.5 to 2": "confirm",
        "in my shopping note, change ham to jam": "refused",
        "删除所有笔记": "refused",
    }.items():
        assert [step.status for step in user.say(sentence).steps] == [status], sentence
    assert texts(user) == before


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (["note: gate code 4417", "sorry, it's 4471"], ["gate code 4471"]),
        (["笔记：车位在B2层135号", "不是135，是153"], ["车位在B2层153号"]),
        (["note: room 12 on floor 3", "21 not 12"], ["room 21 on floor 3"]),
        (["note: room 12 on floor 3", "actually 4"], ["room 12 on floor 3"]),
        (["note: gate code 4417", "delete that"], []),
        (["笔记：门禁4417", "删了吧"], []),
        (["note: gate", "add oil it to that note", "delete that"], ["gate oil it"]),
    ],
)
def test_second_thoughts_about_the_note_just_written(talk, turns, left):
    user = talk()
    for text in turns:
        user.say(text)
    notes = user.hub.home.path.glob("notes/*.md")
    assert [" ".join(path.read_text("utf-8").split()) for path in notes] == left


def test_a_deleted_note_waits_in_the_bin(user):
    before = texts(user)
    user.say("删掉装修的笔记")
    assert user.call("notes.search_notes", {"query": "瓷砖"})["hits"] == []
    assert "装修" in user.say("show my deleted notes").reply
    user.say("恢复装修的笔记")
    assert (texts(user), user.call("notes.list_bin")["count"]) == (before, 0)


def test_an_outside_change_is_found_and_never_overwritten(user):
    opened = user.call("notes.read_note", {"path": "boiler.md"})
    Path(opened["path"]).write_text("Replaced by a heat pump")
    assert "heat pump" in user.say("search notes pump").reply
    user.call(
        "notes.edit_note", {"path": "boiler.md", "text": "mine", "version": opened["version"]}
    )
    assert texts(user)["boiler"] == "Replaced by a heat pump"
    assert texts(user)["boiler (my version)"] == "mine"


def test_a_vault_keeps_its_ways(user, tmp_path):
    vault = tmp_path / "vault"
    files = {
        "Trips/Oslo.md": b"\xef\xbb\xbf---\r\ntags: [travel/2027]\r\n---\r\nFerry at nine\r\n",
        "old.md": "渡轮".encode("gbk"),
        ".obsidian/ferry.md": b"ferry",
    }
    for name, content in files.items():
        (vault / name).parent.mkdir(parents=True, exist_ok=True)
        (vault / name).write_bytes(content)
    user.call("hub.set_preference", {"notes": {"folder": str(vault)}})
    for query in ("ferry", "oslo", "#travel", "nine #Travel/2027"):
        [hit] = user.call("notes.search_notes", {"query": query})["hits"]
        assert hit["path"] == str(vault / "Trips/Oslo.md")
    user.say("add bring a coat to the oslo note")
    assert (vault / "Trips/Oslo.md").read_bytes() == files[
        "Trips/Oslo.md"
    ] + b"\r\nbring a coat\r\n"
    assert user.attempt("notes.append_note", {"path": "old.md", "text": "x"}).status == "refused"
    user.call("notes.delete_note", {"path": "old.md"})
    assert (vault / ".trash/old.md").read_bytes() == files["old.md"]
    assert user.attempt("notes.read_note", {"path": "../x.md"}).status == "refused"

    vault.rename(tmp_path / "unplugged")
    assert "is not there" in user.say("note: lost?").reply
    assert not vault.exists()


def test_filters(user):
    for day, text in ((2, "grout #work"), (9, "grout #work #私密"), (9, "grout at room #12")):
        stamp = datetime.fromisoformat(f"2027-03-0{day}T12:00Z").timestamp()
        os.utime(user.call("notes.create_note", {"text": text})["path"], (stamp, stamp))

    def found(sentence):
        return {hit["text"] for hit in user.say(sentence).steps[0].result["hits"]}

    assert found("search notes grout #work") == {"grout #work", "grout #work #私密"}
    assert found("search my notes for grout from last week") == {"grout #work"}
    assert found("找一下上周记的grout的笔记") == {"grout #work"}
    listed = user.call("notes.list_notes", {"tags": ["work"]})["notes"]
    assert [(n["tags"], n["private"]) for n in listed] == [
        (["work", "私密"], True),
        (["work"], False),
    ]


def test_with_no_model_the_passages_are_the_answer(user):
    [step] = user.say("ask my notes: who serviced the boiler?").steps
    assert "Hartley [1]" in step.reply
    assert [Path(source["path"]).name for source in step.result["sources"]] == ["boiler.md"]
    assert user.say("根据笔记，火星有多远").reply == "笔记里没有相关的内容。"


def test_the_model_answers_from_the_passages_and_cites_only_those(user, scripted):
    model = scripted("Hartley does [1][7].", "Your notes say nothing about that.")
    answer = user.call("notes.ask_notes", {"question": "who serviced the boiler?"})
    assert (answer["answer"], len(answer["sources"])) == ("Hartley does [1].", 1)
    assert "Serviced in May" in model.asked[0].text
    doubt = user.call("notes.ask_notes", {"question": "boiler price?"})["answer"]
    assert doubt.startswith(
        "Your notes do not seem to answer that. These come closest:\n· # Boiler"
    )
    assert user.call("notes.ask_notes", {"question": "Mars?"})["sources"] == []


def test_a_model_that_repeats_its_prompt_gives_way_to_the_notes_own_words(user, scripted):
    scripted(*[lambda asked: asked.messages[-1].content] * 2)
    assert user.say("ask my notes: who serviced the boiler?").reply.startswith("From your notes:")
    assert user.say("总结一下装修的笔记").reply.startswith("“装修”的要点摘录：")


def test_a_long_document_is_summarised_in_parts(user, scripted, tmp_path):
    lease = tmp_path / "lease.txt"
    lease.write_text("".join(f"Clause {n} binds the tenant. " for n in range(900)))
    assert user.say(f"summarize {lease}").reply.count("\n· Clause") == 5
    model = scripted(*[lambda asked: asked.messages[-1].content] * 30)
    assert user.say(f"总结一下 {lease}").steps[0].status == "done"
    asked = [each.messages[-1].content for each in model.asked]
    assert all(f"Clause {n} " in "".join(asked) for n in range(900))
    assert max(map(len, asked)) < 5000


def test_a_large_folder_is_followed_without_looking_at_every_file(user, monkeypatch):
    monkeypatch.setattr(folders, "_ALWAYS_SCANNED", 0)
    notes = user.hub.home.path / "notes"
    os.utime(notes, (1e9, 1e9))

    def found(query):
        return len(user.call("notes.search_notes", {"query": query})["hits"])

    assert found("boiler") == 1
    (notes / "boiler.md").write_text("heat pump")
    assert found("pump") == 0
    user.hub.index_memory()  # as the app does every minute
    assert found("pump") == 1
    (notes / "new.md").write_text("water pump")
    assert found("pump") == 2


def test_a_day_names_the_note_of_that_day_and_not_one_that_says_so(user):
    stamp = datetime.fromisoformat("2027-03-09T17:00Z").timestamp()
    os.utime(user.hub.home.path / "notes/boiler.md", (stamp, stamp))
    user.call("notes.create_note", {"text": "昨天很冷"})
    assert Path(user.read("删除昨天的笔记").args["path"]).name == "boiler.md"
    assert user.read("delete the note", conversation="fresh").status == "confirm"


@pytest.fixture
def vault(user, tmp_path):
    (vault := tmp_path / "vault").mkdir()
    user.call("hub.set_preference", {"notes": {"folder": str(vault)}})
    return vault


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_a_note_in_another_encoding_is_read_and_its_copy_can_be_edited(user, vault, encoding):
    text = "周五要把报销发票交给财务，下周一开会讨论明年的预算。 #私密\n"
    (vault / "old.md").write_text(text, encoding)
    assert text.strip() in user.say("搜索笔记 发票").reply
    assert user.call("notes.list_notes")["notes"][0]["private"]
    opened = user.call("notes.read_note", {"path": "old.md"})
    assert (opened["text"], opened["editable"]) == (text, False)
    assert user.call("notes.import_file", {"path": opened["path"]})["added"] == 1
    assert user.call("notes.read_note", {"path": "old (2).md"})["editable"]


def test_a_replacement_character_does_not_lock_a_note(user):
    path = user.call("notes.create_note", {"text": "Caf\ufffd Central"})["path"]
    user.call("notes.edit_note", {"path": path, "old": "\ufffd", "new": "é"})
    assert Path(path).read_text("utf-8") == "Café Central"


def test_odd_front_matter_in_one_note_stops_no_search(user, vault):
    (vault / "a.md").write_text('---\ntitle: "Trip \\ud83d\\ude00"\ntags: ["\\ud83d"]\n---\nferry')
    (vault / "b.md").write_text('---\ntitle: "\\U00ffffff"\n---\nferry')
    hits = user.call("notes.search_notes", {"query": "ferry"})["hits"]
    assert {hit["title"] for hit in hits} == {"Trip 😀", "---"}


def test_undo_waits_for_a_folder_that_is_away(user, vault, tmp_path):
    (vault / "heron.md").write_text("A heron")
    user.say("delete my heron note")
    vault.rename(tmp_path / "away")
    assert "is not there" in user.attempt("hub.undo", {"force": True}).reply
    assert not vault.exists()
    (tmp_path / "away").rename(vault)
    user.say("undo")
    assert (vault / "heron.md").read_text() == "A heron"


def test_a_number_is_not_replaced_within_a_longer_one(user):
    path = user.call("notes.create_note", {"text": "1.5 bar, 5.2 l, floor 5."})["path"]
    user.call("notes.edit_note", {"path": path, "old": "5", "new": "6"})
    assert Path(path).read_text() == "1.5 bar, 5.2 l, floor 6."


@pytest.mark.parametrize(
    ("sentence", "tool", "name"),
    [
        ("scrap the boiler note", "delete_note", "boiler"),
        ("装修那条笔记作废", "delete_note", "装修"),
        ("stick lemons onto the shopping note", "append_note", "shopping"),
        ("装修笔记里再写上地板", "append_note", "装修"),
    ],
)
def test_a_change_in_other_words_waits_for_a_yes(user, sentence, tool, name):
    step = user.read(sentence)
    assert (step.tool, step.status) == (f"notes.{tool}", "confirm")
    assert Path(step.args["path"]).stem == name


@pytest.mark.parametrize(
    ("sentences", "shown"),
    [
        (
            "packing list: oat milk, milk, tent|add 2 pegs to the packing list"
            "|take milk off my packing list|show my packing list",
            "packing list: oat milk, tent, 2 pegs",
        ),
        (
            "露营清单：头灯、帐篷|露营清单加上地钉|把头灯从露营清单里删掉|再补充一句：水|看看露营清单",
            "露营清单：帐篷、地钉、水",
        ),
        (
            "put tea on the shopping list|remove eggs from the shopping list"
            "|what's on my shopping list?",
            "# Shopping\n\n- [ ] tea",
        ),
    ],
)
def test_a_list_is_kept_by_its_name(user, sentences, shown):
    user.say("note: ask Jo for the packing list 和露营清单")
    for sentence in sentences.split("|"):
        [step] = user.say(sentence).steps
        assert step.status == "done", sentence
    assert step.reply.strip() == shown


def test_a_folder_inside_the_data_folder_cannot_be_chosen(user):
    def choose(name):
        folder = str(user.hub.home.path / name)
        return user.attempt("hub.set_preference", {"notes": {"folder": folder}})

    assert "choose a folder outside" in choose("ledger").reply
    assert choose("notes").status == "done"
