from pathlib import Path

import pytest


def after(user, note, *sentences):
    path = Path(user.call("notes.create_note", {"text": note})["path"])
    for sentence in sentences:
        user.say(sentence)
    return path.read_text("utf-8").strip()


@pytest.mark.parametrize(
    ("note", "sentence", "changed"),
    [
        ("gym: go to spin", "in my gym note, change go to spin to rest", "gym: rest"),
        ("gym: spin", "in my gym note, change spin to go to yoga", "gym: go to yoga"),
        ("wifi Ab_1!", "in my wifi note, change Ab_1! to Cd_2!", "wifi Cd_2!"),
        ("wifi Ab_1", "change Ab_1 to “Cd 2” in my wifi note, thanks!", "wifi Cd 2"),
        ('nails 5"', 'in my nails note, change 5" to 6"', 'nails 6"'),
        ("车位B2-117", "把车位笔记里的117修改为118吧", "车位B2-118"),
        ("tea list: sencha, mate, chai", "take sencha and chai off the tea list", "tea list: mate"),
        ("tea list: sencha, mate", "take sencha and chai off the tea list", None),
        (
            "food list: mac and cheese, mac",
            "take mac and cheese off the food list",
            "food list: mac",
        ),
        ("购物清单：鸡蛋、和牛、盐", "把鸡蛋和盐从购物清单里删掉", "购物清单：和牛"),
        ("lease", "tag the lease note as home and old stuff", "lease\n\n#home #old-stuff"),
        ("车位", "给车位笔记加个标签 车、家", "车位\n\n#车 #家"),
        ("lease", "tag the lease note as 2027", None),
        ("carpet colours", "delete my car note", None),
    ],
)
def test_a_change_takes_the_words_as_meant(talk, note, sentence, changed):
    assert after(talk(), note, sentence) == (changed or note)


def test_a_change_is_read_for_the_note_that_is_chosen(talk):
    user = talk()
    user.say("note: gym bag is in the long hall cupboard, under the coats")
    assert (
        after(user, "gym: go to spin", "in my gym note, change go to spin to rest", "1")
        == "gym: rest"
    )


@pytest.mark.parametrize(
    ("sentence", "query"),
    [
        ("show notes tagged #food", "#food"),
        ("show my notes tagged food and 家", "#food #家"),
        ("find notes with the tag food", "#food"),
        ("看看标签是家的笔记", "#家"),
        ("带家标签的笔记", "#家"),
        ("search notes tag heuer", "tag heuer"),
        ("搜笔记 衣服标签", "衣服标签"),
    ],
)
def test_a_tag_in_words_is_a_filter(talk, sentence, query):
    user = talk()
    user.say("note: pancakes #food #家")
    assert user.read(sentence).args["query"] == query


def test_a_half_typed_word_is_found(talk):
    user = talk()
    for text in ("passport is in the safe", "mountain pass", "Wang 13800138000"):
        user.call("notes.create_note", {"text": text})
    for query, title in {"passp": "passport", "pass": "mountain", "13800": "Wang"}.items():
        [hit] = user.call("notes.search_notes", {"query": query})["hits"]
        assert hit["title"].startswith(title)


@pytest.mark.parametrize("args", [{"query": "a" * 2001}, {"query": "a", "tags": ["t"] * 101}])
def test_an_oversize_search_is_refused(talk, args):
    assert talk().attempt("notes.search_notes", args).status == "failed"
