import json
from contextlib import closing
from multiprocessing.connection import Client

from retinue.link.client import app_answers
from retinue.link.server import Server


def test_a_command_that_is_suspended_while_it_connects_holds_up_no_other(talk):
    hub = talk().hub
    with closing(Server(hub, lambda: None)):
        address = json.loads(hub.home.app_address.read_text())["address"]
        with Client(address):
            assert app_answers(hub.home)


def test_the_key_of_an_earlier_run_is_turned_away(talk):
    hub = talk().hub
    with closing(Server(hub, lambda: None)):
        current = hub.home.app_address.read_text()
        hub.home.app_address.write_text(json.dumps(json.loads(current) | {"key": "00" * 32}))
        assert not app_answers(hub.home)
        hub.home.app_address.write_text(current)
        assert app_answers(hub.home)
