"""How Windows and macOS show the program: its name, version and icon."""

import struct
from pathlib import Path
from typing import Any

from tools.packaging import HERE


def windows_details(version: str) -> dict[str, Any]:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    strings = {
        "ProductName": "Lexicade",
        "FileDescription": "Lexicade",
        "CompanyName": "The Lexicade developers",
        "LegalCopyright": "MIT licence",
        "OriginalFilename": "lexicade.exe",
        "FileVersion": version,
        "ProductVersion": version,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    parts = [info.StringFileInfo([table]), language]
    return {
        "console": False,
        "icon": str(HERE / "lexicade.ico"),
        "manifest": str(HERE / "lexicade.manifest"),
        "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts),
    }


def macos_details(version: str, work: Path) -> dict[str, Any]:
    # An .icns file can be just a wrapped PNG. "ic08" says that it is 256 pixels wide.
    png = (HERE / "lexicade.png").read_bytes()
    icon = work / "lexicade.icns"
    icon.write_bytes(struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8) + png)
    return {
        "icon": str(icon),
        "bundle_identifier": "lexicade.Lexicade",
        "version": version,
        "info_plist": {
            "CFBundleVersion": version,
            "LSApplicationCategoryType": "public.app-category.word-games",
            "NSHighResolutionCapable": True,
        },
    }
