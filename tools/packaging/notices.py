"""The third-party notices, made from what a build contains. libraries.toml says what each library is."""

import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PureWindowsPath

from tools.packaging import HERE, ROOT, Entry
from tools.packaging.trimming import library_name

NAME = "THIRD-PARTY-NOTICES.txt"
PARTS = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
OURS = {"game", "lexicon", "tools"}
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "LGPL")
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
REBUILDING = """The parts under the LGPL are unchanged, and their projects publish their source. In the folder
download their libraries are files that you can replace. Lexicade's own source and build.spec rebuild every
download with any other version of them."""


def notices(files: Iterable[Entry], modules: Iterable[str], system: str = sys.platform) -> str:
    """Ends the build if anything in it has no notice."""
    files = list(files)
    sections = [("Lexicade", f"{_text(ROOT / 'LICENSE')}\n{REBUILDING}")]
    sections += [(path.stem, _text(path)) for path in sorted((ROOT / "assets" / "licences").iterdir())]
    for title in sorted(_parts_in(files, system), key=str.lower):
        texts = [_text(HERE / "licences" / name) for name in PARTS[title].get("texts", ())]
        sections.append((title, "\n".join([PARTS[title].get("credit", ""), *texts])))
    extensions = (PureWindowsPath(file.name).parts for file in files if file.kind == "EXTENSION")
    packages = {name.partition(".")[0] for name in modules}
    packages |= {parts[0] for parts in extensions if len(parts) > 1 and "lib-dynload" not in parts}
    sections += _package_licences(packages - OURS - sys.stdlib_module_names)
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in sections)


def _parts_in(files: list[Entry], system: str) -> set[str]:
    titles = {name: title for title, part in PARTS.items() for name in part.get("files", ())}
    found = {"Python", "pygame-ce's own parts"}
    for file in files:
        if file.kind == "BINARY" or file.name.lower().endswith(FONTS):
            name = library_name(file.name)
            if not (title := titles.get(name) or titles.get(name.rstrip("0123456789"))):
                raise SystemExit(
                    f"{file.name} has no notice. Add {name!r} to tools/packaging/libraries.toml, "
                    "or leave it out in tools/packaging/trimming.py."
                )
            found.add(title)
    for title in list(found):
        found.update(PARTS[title].get("holds", {}).get(system, ()))
    return found


def _package_licences(packages: set[str]) -> Iterator[tuple[str, str]]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            yield f"Python {sys.version.split()[0]}", _text(path)
    providers = packages_distributions()
    names = {"pyinstaller"}  # its loader is in every build
    for package in packages:
        if package in providers:
            names.update(providers[package])
        elif not package.startswith(("_sysconfigdata", "_pyi", "pyimod")):
            raise SystemExit(f"{package} has no notice, as no installed package provides it.")
    for name in sorted(names):
        installed = distribution(name)
        files = [file for file in installed.files or () if file.name.upper().startswith(LICENCE_FILES)]
        if not files:
            raise SystemExit(f"{name} has no notice, as its package holds no licence file.")
        for file in files:
            yield f"{name} {installed.version}: {file.name}", file.read_binary().decode("utf-8", "replace")


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace")
