"""The bundle's one program. Workers start it as they would start Python: `-P -m MODULE`."""

import os
import runpy
import sys
from pathlib import Path

(sandbox,) = Path(__file__).with_name("programs").glob("monty*")
os.environ["MONTY_BIN"] = str(sandbox)

match sys.argv[1:]:
    case ["-P", "-m", module, *arguments]:
        sys.argv[1:] = arguments
    case _:
        module = "retinue"
runpy.run_module(module, run_name="__main__")
