from datetime import time

import pytest

from retinue.reminders.notice import NoticeSettings


@pytest.mark.parametrize(
    ("sentences", "name", "value"),
    [
        (["pause notifications"], "paused", True),
        (["暂停通知", "恢复通知"], "paused", False),
        (["关掉今日简报"], "off", ("brief",)),
        (["turn off the morning brief", "turn on the morning brief"], "off", ()),
        (["don't disturb me after 9"], "quiet_from", time(21)),
        (["晚上9点半以后别打扰我"], "quiet_from", time(21, 30)),
        (["no notifications before 10am"], "quiet_until", time(10)),
    ],
)
def test_a_sentence_sets_when_notices_come(talk, sentences, name, value):
    user = talk("en")
    assert {user.say(each).steps[0].tool for each in sentences} == {"hub.set_preference"}
    assert getattr(NoticeSettings.of(user.hub.settings), name) == value


@pytest.mark.parametrize(
    ("text", "receipt"),
    [("pause notifications", "Notices are paused"), ("turn off the morning brief", "brief is off")],
)
def test_the_receipt_is_in_words(talk, text, receipt):
    assert receipt in talk("en").say(text).reply
