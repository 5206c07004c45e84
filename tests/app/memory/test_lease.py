import shutil

from retinue.memory.lease import Lease


def test_the_holder_closes_only_when_another_asks(tmp_path):
    events = []
    first = Lease(tmp_path, lambda: events.append("first closed"))
    second = Lease(tmp_path, lambda: events.append("second closed"))
    for lease, name in [(first, "first"), (first, "first"), (second, "second"), (first, "first")]:
        with lease.held():
            events.append(name)
    assert events == ["first", "first", "first closed", "second", "second closed", "first"]


def test_a_deleted_lock_is_taken_anew(tmp_path):
    closed = []
    lease = Lease(tmp_path / "index", lambda: closed.append(True))
    with lease.held():
        shutil.rmtree(tmp_path / "index")
    with lease.held():
        assert closed == [True]
