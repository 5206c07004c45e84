from collections import Counter

import pytest

from retinue_agents.language.data import word_list
from retinue_agents.ledger.categories import BUILT_IN, listed_category
from retinue_agents.ledger.vocabulary import key_of


@pytest.mark.parametrize(
    ("note", "category"),
    [
        ("uber", "transport"),
        ("Uber Eats", "food"),
        ("gas bill", "utilities"),
        ("coffee beans", "groceries"),
        ("dog food", "shopping"),
        ("a strawberry", "groceries"),
        ("sandwiches", "food"),
        ("McDonald's", "food"),
        ("grocries", "groceries"),
        ("resturant", "food"),
        ("taxi to the hospital", "transport"),
        ("hotel breakfast", "food"),
        ("snacks for the flight", "food"),
        ("shoes as a gift", "gifts"),
        ("parking fee", "transport"),
        ("打车去医院", "transport"),
        ("苹果手机", "shopping"),
        ("超市买洗发水", "shopping"),
        ("winner", None),
        ("business", None),
    ],
)
def test_the_most_specific_word_decides(note, category):
    assert listed_category(note, "expense") == category


def test_every_word_is_listed_once_under_a_built_in_category():
    keys = Counter()
    for language in ("en", "zh"):
        lists = word_list(f"categories_{language}")
        assert set(lists) == set(BUILT_IN)
        for ranks in lists.values():
            keys.update(key_of(word) for words in ranks.values() for word in words.split(","))
    assert [key for key, count in keys.items() if count > 1 or not key] == []


def test_a_correction_teaches_the_payee_until_it_is_undone(talk):
    user = talk()
    user.say("coffee at Joe's with Sam 5")
    user.say("make it entertainment")
    assert user.read("joe's 9").args["category"] == "entertainment"
    assert user.read("coffee 4").args["category"] == "food"
    user.call("hub.undo")
    assert user.read("joe's $9").args["category"] == "other"


def test_an_own_category_is_recognised_by_its_name(talk):
    user = talk("zh")
    user.say("猫粮80，分类毛孩子")
    assert user.say("这个月毛孩子花了多少").steps[0].result["count"] == 1
    assert user.read("毛孩子30").args["category"] == "毛孩子"


def test_meaning_places_what_the_lists_lack(talk, embedding_model):
    user = talk(embedding=embedding_model)
    assert listed_category("omelette", "expense") is None
    assert user.read("spent 14 on omelette").args["category"] == "food"
    assert user.read("spent 14 on xqz").args["category"] == "other"
