# One file, dist/lexicade. Build it with: pyinstaller build.spec
import sys

# Modules that Lexicade never imports, but that PyInstaller finds in pygame and the standard library.
UNUSED = [
    "numpy", "pkg_resources", "setuptools", "tkinter", "unittest", "pydoc", "doctest", "pdb", "asyncio",
    "multiprocessing", "xml", "xmlrpc", "readline", "curses", "lzma", "bz2", "decimal", "_decimal",
    "pygame.camera", "pygame.docs", "pygame.examples", "pygame.freetype", "pygame.midi", "pygame.tests",
]  # fmt: skip

analysis = Analysis(
    ["main.py"],
    datas=[("assets", "assets"), *((f"lexicon/{name}", f"lexicon/{name}") for name in ("data", "frozen", "meanings"))],
    excludes=UNUSED,
)

EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    analysis.datas,
    name="lexicade",
    strip=sys.platform == "linux",
    upx=False,  # it upsets virus scanners
)
