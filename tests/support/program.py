"""Lexicade as a separate process."""

import os
import subprocess
import sys
from pathlib import Path

MAIN = Path(__file__).parents[2] / "main.py"


def lexicade(*arguments, python=(), **environment):
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, *python, MAIN, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=variables, timeout=240, check=False
    )
