import socket
import subprocess

import pytest

from retinue_agents.documents.markdown import Document
from retinue_agents.documents.pdf import as_pdf
from retinue_agents.kit import RefusalError
from retinue_agents.tasks.actions.catalogue import actions_for
from retinue_agents.tasks.sandbox.shell import has_bubblewrap


def bubblewrap_runs():
    trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    return has_bubblewrap() and not subprocess.run(trial, check=False).returncode


needs_bubblewrap = pytest.mark.skipif(
    not bubblewrap_runs(), reason="bubblewrap is not installed, or may not make namespaces here"
)


@pytest.fixture
def listener():
    """The port of a listener that nothing may reach."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def refusal(use, tool, **args):
    with pytest.raises(RefusalError) as caught:
        use(tool, **args)
    assert "4471" not in str(caught.value)
    return str(caught.value)


def test_files_that_were_not_granted_are_out_of_reach(bench, granted):
    secret, use = granted.parent / "secret.txt", bench(granted)
    (granted / "link.txt").symlink_to(secret)
    (granted / "up").symlink_to(granted.parent)
    (granted / "loop").symlink_to("loop")
    (granted / ".hidden").write_text("4471")
    (use.workspace / "out.txt").symlink_to(secret)
    names = [secret, granted / "link.txt", granted / "up/secret.txt", granted / "../secret.txt"]
    names += [granted / "loop/../link.txt", granted / ".hidden", "out.txt", "../run.json"]
    for name in map(str, names):
        assert "outside" in refusal(use, "read_file", path=name)
        assert "outside" in refusal(use, "write_file", path=name, text="x")
    assert [line.split()[0] for line in use("list_files", path=".").splitlines()] == [
        str(granted / "orders.csv")
    ]


def test_granting_the_folder_above_does_not_open_the_data_folder(bench, talk):
    user = talk()
    use, home = bench(user.hub.home.path.parent, user=user), user.hub.home
    assert "outside" in refusal(use, "read_file", path=str(home.settings))
    assert "outside" in refusal(use, "write_file", path=str(home.path / "agents/a/x.py"), text="")


def test_the_workspace_is_written_and_edited_freely(bench):
    use = bench()
    use("write_file", path="drafts/a.md", text="一 two two")
    use("edit_file", path="drafts/a.md", old="一", new="one")
    assert "2 times" in refusal(use, "edit_file", path="drafts/a.md", old="two", new="")
    assert use("read_file", path="drafts/a.md") == "one two two"


def test_a_pdf_is_read_as_text(bench, granted):
    (granted / "lease.pdf").write_bytes(as_pdf(Document("# Lease\n\nRent is due monthly.", "en")))
    assert "Rent is due monthly." in bench(granted)("read_file", path="lease.pdf")


def test_python_and_sql_reach_neither_files_nor_sockets(bench, granted, listener):
    secret, use = granted.parent / "secret.txt", bench(granted)
    assert use("python", code="sql('select max(amount) m, min(day) d from orders')") == (
        "[{'m': 31.5, 'd': '2027-01-05'}]"
    )
    for code in [
        f"open('{secret}').read()",
        f"from pathlib import Path\nPath('{secret}').read_text()",
        f"read_file('{secret}')",
        f"load_table('{secret}')",
        f"sql(\"select * from read_text('{secret}')\")",
        f"sql(\"copy orders to '{granted}/copy.csv'\")",
        "sql('set enable_external_access = true')",
        f"import socket\nsocket.create_connection(('127.0.0.1', {listener}))",
        f"sql(\"select * from 'http://127.0.0.1:{listener}/a.csv'\")",
    ]:
        refusal(use, "python", code=code)
    assert not (granted / "copy.csv").exists()


def test_greedy_python_is_stopped_and_the_state_before_it_stays(bench):
    assert "more than 0.3 seconds" in refusal(bench(seconds=0.3), "python", code="while 1: pass")
    use = bench(megabytes=256)
    use("python", code="kept = 1")
    for code, message in {
        "hoard = []\nwhile True: hoard.append('x' * 10**7 + str(len(hoard)))": "too much memory",
        "kept = 2\nwhile True: print('x' * 1000)": "printed too much",
    }.items():
        assert message in refusal(use, "python", code=code)
    assert use("python", code="kept") == "1"


def test_greedy_sql_is_stopped(bench):
    hungry = "sql('select len(list(i)) from range(2000000000) t(i)')"
    assert "memory" in refusal(bench(megabytes=256), "python", code=hungry).lower()
    endless = "sql('select sum(hash(i)) from range(100000000000000) t(i)')"
    assert "more than 1 seconds" in refusal(bench(seconds=1), "python", code=endless)


def test_the_shell_and_the_web_are_off_by_default(bench):
    assert not {"shell", "fetch_page", "search_web"} & actions_for(bench().job).keys()


@needs_bubblewrap
def test_the_shell_has_full_python_and_only_what_was_given(bench, granted, listener, monkeypatch):
    monkeypatch.setenv("A_SECRET", "4471")
    use = bench(granted, shell=True)
    use("shell", code=f"python3 -c 'import sqlite3' && wc -l < {granted}/orders.csv > lines.txt")
    assert use("read_file", path="lines.txt") == "3\n"
    assert "4471" not in use("shell", code="env")
    connect = f"import socket; socket.create_connection(('127.0.0.1', {listener}))"
    assert "refused" in refusal(use, "shell", code=f'python3 -c "{connect}"')
    assert "No such file" in refusal(use, "shell", code=f"cat {granted.parent}/secret.txt")
    assert "Read-only" in refusal(use, "shell", code=f"echo > {granted}/orders.csv")


@needs_bubblewrap
def test_a_greedy_shell_is_stopped(bench):
    assert "seconds" in refusal(bench(shell=True, seconds=0.3), "shell", code="sleep 600 & wait")
    use = bench(shell=True, megabytes=128)
    hoard = "python3 -c 'import time; hoard = b\"x\" * 200 * 2**20; time.sleep(600)'"
    assert "too much memory" in refusal(use, "shell", code=hoard)
    assert "printed too much" in refusal(use, "shell", code="yes")


def test_sql_reads_dates_as_the_users_settings_say(bench, talk, granted):
    (granted / "orders.csv").write_text("day,amount\n01/02/2027,5\n")
    (user := talk()).call("hub.set_preference", {"month_first": False})
    assert "2027-02-01" in bench(granted, user=user)("python", code="sql('from orders')")
