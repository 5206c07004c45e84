"""Tries the built bundle as a user would: away from the checkout, with no Python on the path.

    python packaging/check_bundle.py dist/retinue

It downloads the two small models if they are missing.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any


def check(program: Path, folder: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
    environment |= {"PATH": "", "LANG": "en_US.UTF-8", "RETINUE_HOME": str(folder / "home")}
    environment |= {"RETINUE_MODEL": "smollm2-135m"}

    def run(*words: str) -> bytes:
        ran = subprocess.run([program, *words], env=environment, cwd=folder, stdout=subprocess.PIPE)
        if ran.returncode:
            sys.exit(f"{words}: {ran.stdout.decode()}")
        return ran.stdout

    def done(command: str, *words: str, shows: str = "") -> Any:
        step = json.loads(run(command, "--json", *words))["steps"][0]
        if step["status"] != "done" or not step["reply"] or shows not in step["reply"]:
            sys.exit(f"{words}: {step}")
        print("ok", step["tool"])
        return step["result"]

    def call(tool: str, shows: str = "", **args: object) -> Any:
        return done("call", tool, json.dumps(args), shows=shows)

    run("models", "pull", "embedding")
    run("models", "pull", "smollm2-135m")
    done("ask", "lunch 12.50", shows="$12.50")
    done("ask", "note: the spare key is with Dana")
    call("notes.search_notes", query="备用钥匙在谁那里", shows="Dana")  # no word in common
    done("ask", "@general say hello")
    done("ask", "remind me to stretch tomorrow at 9am")

    # Each of the rest loads libraries of its own.
    (folder / "bill.csv").write_text("Date,Payee,Amount\n2027-01-13,Cafe,-4.50\n", "utf-8")
    call("ledger.import_file", path="bill.csv")
    call("ledger.export_file", path="ledger.xlsx")
    call("tasks.analyze_table", path="ledger.xlsx")
    call("calendar.export_file", path="calendar.ics")
    call("calendar.import_file", path="calendar.ics")
    done("ask", "make a report of this month")
    call("notes.import_file", path=call("report.export_report", format="pdf")["path"])
    call("notes.import_file", path=call("report.export_report", format="html")["path"])
    call("hub.back_up")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1], "retinue").resolve(), Path(scratch))
