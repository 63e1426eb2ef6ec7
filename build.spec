# pyinstaller build.spec
# It makes the single file dist/lexicade, the folder dist/lexicade-folder, and on macOS dist/Lexicade.app.
import runpy
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.insert(0, SPECPATH)

from tools.packaging import HERE, ROOT, Entry, data, details, notices, trimming

VERSION = runpy.run_path(ROOT / "game" / "__init__.py")["__version__"]
DIST, WORK = Path(DISTPATH), Path(workpath)

parser = ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--program", type=Path, help="freeze this script in the same way, without the game's data")
parser.add_argument("--with-data", action="store_true", help="give that script the game's data after all")
options = parser.parse_args()

analysis = Analysis(
    [str(options.program.resolve()) if options.program else "main.py"],
    excludes=trimming.unused_modules(),
    runtime_hooks=[str(HERE / "leftovers.py")],
    optimize=2,
)
found = [Entry(*row) for row in analysis.binaries + analysis.datas]
files = trimming.trimmed(found, WORK / "stand-ins")
if options.with_data or not options.program:
    files += data.game_data(WORK)

theirs = [file for file in files if not Path(file.source).is_relative_to(WORK / "stand-ins")]
notice = DIST / notices.NAME
notice.write_text(notices.notices(theirs, [name for name, *_ in analysis.pure]), "utf-8")

# The two programs have one name, and so share work files. An earlier build's must not pass for either's.
for record in [*WORK.glob("PKG-*.toc"), *WORK.glob("EXE-*.toc")]:
    record.unlink()
for folder in ("lexicade-folder", "Lexicade.app"):
    shutil.rmtree(DIST / folder, ignore_errors=True)

modules = PYZ(analysis.pure)
packing = {"strip": sys.platform == "linux", "upx": False}  # UPX upsets virus scanners
program = {"name": "lexicade", **packing, **(details.windows_details(VERSION) if sys.platform == "win32" else {})}
EXE(modules, analysis.scripts, data.without_deflating_twice(files), **program)

if sys.platform == "darwin":
    program["console"] = False
folder = COLLECT(
    EXE(modules, analysis.scripts, exclude_binaries=True, **program), files, name="lexicade-folder", **packing
)
shutil.copy(notice, DIST / "lexicade-folder")
if sys.platform == "darwin":
    inside = [(notices.NAME, str(notice), "DATA")]
    BUNDLE(folder, inside, name="Lexicade.app", **details.macos_details(VERSION, WORK))
