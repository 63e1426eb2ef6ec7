"""Where the files are, both in a checkout and inside the executable."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[1] / "assets"
