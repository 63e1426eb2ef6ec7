# One file, dist/lexicade, on every system. Build it with: pyinstaller build.spec
import runpy
import sys
from pathlib import Path

ROOT = Path(SPECPATH)
VERSION = runpy.run_path(ROOT / "game" / "__init__.py")["__version__"]
# The built data, without the lists that it is built from.
LANGUAGE_FILES = [
    path
    for path in sorted((ROOT / "lexicon" / "languages").rglob("*.*"))
    if "corrections" not in path.relative_to(ROOT).parts
]

# Modules that Lexicade never imports, but that PyInstaller finds in pygame and the standard library.
UNUSED_MODULES = [
    "numpy", "PIL", "pkg_resources", "setuptools", "tkinter", "unittest", "pydoc", "doctest", "pdb", "asyncio",
    "multiprocessing", "xml", "xmlrpc", "pyexpat", "readline", "curses", "lzma", "bz2",
    "_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw",
    "fsrs.optimizer", "torch", "pandas", "tqdm",
    "pygame.camera", "pygame.docs", "pygame.examples", "pygame.freetype", "pygame.midi", "pygame.tests",
]  # fmt: skip
# Every Linux has its own, and the builder's would demand the builder's glibc.
SYSTEM_LIBRARIES = ("libstdc++.", "libgcc_s.")


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "ProductName": "Lexicade",
        "FileDescription": "Lexicade",
        "CompanyName": "The Lexicade developers",
        "LegalCopyright": "MIT licence",
        "OriginalFilename": "lexicade.exe",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return {
        "console": False,
        "icon": str(ROOT / "tools" / "packaging" / "lexicade.ico"),
        "manifest": str(ROOT / "tools" / "packaging" / "lexicade.manifest"),
        "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]),
    }


analysis = Analysis(
    ["main.py"],
    datas=[("assets", "assets"), *((str(path), str(path.parent.relative_to(ROOT))) for path in LANGUAGE_FILES)],
    excludes=UNUSED_MODULES,
)

EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [binary for binary in analysis.binaries if not binary[0].startswith(SYSTEM_LIBRARIES)],
    analysis.datas,
    name="lexicade",
    strip=sys.platform == "linux",
    upx=False,  # it upsets virus scanners
    **(windows_details() if sys.platform == "win32" else {}),
)
