"""What PyInstaller finds, but Lexicade never uses."""

import platform
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from tools.packaging import Entry

# The _codecs_* of China, Japan and Korea stay: under such a locale, Python cannot start without them.
UNUSED_MODULES = (
    "numpy", "PIL", "pkg_resources", "setuptools", "tkinter", "unittest", "pydoc", "doctest", "pdb",
    "asyncio", "multiprocessing", "xmlrpc", "readline", "curses", "lzma", "bz2", "compression.zstd",
    "tarfile", "ftplib", "tracemalloc", "pickle", "_uuid", "_codecs_iso2022",
    "fsrs.optimizer", "torch", "pandas", "tqdm",
    "pygame.camera", "pygame.docs", "pygame.examples", "pygame.freetype", "pygame._freetype", "pygame.ftfont",
    "pygame.midi", "pygame.sndarray", "pygame.surfarray", "pygame.tests",
)  # fmt: skip
# On macOS, truststore asks platform.mac_ver(), which reads the system's version from an XML file.
ONLY_FOR_MACOS = ("xml", "pyexpat")

# Libraries, by `library_name`. The game reads only SVG, WAV, Vorbis and TrueType, and writes only PNG.
UNUSED_DECODERS = {
    "brotlidec", "flac", "fluidsynth", "jpeg", "mpg123", "opusfile", "tiff", "wavpack", "webp", "webpdemux",
    "xmp",
}  # fmt: skip
THEIR_HELPERS = {"brotlicommon", "opus", "sharpyuv", "sndfile", "vorbisenc"}
UNUSED_LIBRARIES = {
    # Every Linux has its own libstdc++ and libgcc, and the builder's would demand the builder's glibc.
    "linux": {"stdc++", "gcc_s"},
    # There SDL loads a decoder only when it meets such a file, and Windows 10 has its own C library.
    "win32": UNUSED_DECODERS | THEIR_HELPERS | {"ogg", "freetype", "portmidi", "api", "ucrtbase"},
}
UNUSED_FILES = ("freesansbold.ttf",)  # pygame's default font, which is under the GPL


def unused_modules(system: str = sys.platform) -> list[str]:
    return [*UNUSED_MODULES, *(() if system == "darwin" else ONLY_FOR_MACOS)]


def library_name(file: str) -> str:
    """Alike on every system: libpng16-fefdc88d.so.16, libpng16.16.dylib and libpng16-16.dll are png16."""
    return re.split("[-.]", PureWindowsPath(file).name.lower().removeprefix("lib"))[0]


def trimmed(entries: Iterable[Entry], work: Path, system: str = sys.platform) -> list[Entry]:
    with_stand_ins = (system, platform.machine()) == ("linux", "x86_64")
    unused = UNUSED_LIBRARIES.get(system, set()) | (THEIR_HELPERS if with_stand_ins else set())
    kept = []
    for entry in entries:
        library = library_name(entry.name) if entry.kind in ("BINARY", "SYMLINK") else ""
        if library in unused or entry.name.endswith(UNUSED_FILES):
            continue
        # pygame's DLLs are also at the top. With two of SDL, game/engine/sdl.py would call the idle one.
        if system == "win32" and library and PureWindowsPath(entry.name).parent.name == "pygame":
            continue
        if with_stand_ins and entry.kind == "BINARY" and library in UNUSED_DECODERS:
            entry = entry._replace(source=str(stand_in(Path(entry.source), work)))
        kept.append(entry)
    return kept


def stand_in(library: Path, work: Path) -> Path:
    """A library with the same functions, which all return 0.

    On Linux, SDL's libraries will not load without every decoder that they were linked to: 7 MB to unpack.
    """
    table = subprocess.run(["objdump", "-T", library], capture_output=True, text=True, check=True).stdout
    code = [".text"]
    versions = defaultdict(list)
    for version, name in re.findall(
        r" DF \.text\s+\w+\s+(?:([\w.]+)\s+)?(?:\.protected )?(\w+)$", table, re.M
    ):
        code += [f".globl {name}", f".type {name}, @function", f"{name}:"]
        if version not in ("", "Base"):
            versions[version].append(name)
    code += ["xor %eax, %eax", "ret", ""]

    work.mkdir(parents=True, exist_ok=True)
    assembled, script, made = work / "code.o", work / "versions", work / library.name
    subprocess.run(["as", "-o", assembled], input="\n".join(code), text=True, check=True)
    script.write_text("".join(f"{each} {{ {'; '.join(names)}; }};\n" for each, names in versions.items()))
    link = ["ld", "-shared", "-z", "noexecstack", "-soname", library.name, "-o", str(made), str(assembled)]
    subprocess.run([*link, *([f"--version-script={script}"] if versions else [])], check=True)
    return made
