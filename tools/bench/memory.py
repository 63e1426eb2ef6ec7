"""How much memory the game holds, frozen as it is for players."""

import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import long_sitting
from tools.bench.executable import freeze
from tools.bench.playing import SOUND
from tools.bench.row import Row
from tools.bench.screen import x_screen


def memory() -> list[Row]:
    with TemporaryDirectory() as name, x_screen() as screen:
        build = freeze(Path(name, "build"), "--program", long_sitting.__file__, "--with-data")
        command = [build / "lexicade-folder" / "lexicade", Path(name, "data")]
        printed = subprocess.check_output(command, env=screen.environment | SOUND, text=True)
    sizes = defaultdict(list)
    for stage, size, scene in map(str.split, printed.splitlines()[1:]):  # the first line is pygame's
        sizes[stage].append((int(size) / 1e6, scene))
    hour = [size for size, _ in sizes["hour"]]
    third = len(hour) // 3
    early, late = median(hour[:third]), median(hour[-third:])
    (most, scene), [(peak, _)] = max(sizes["tour"] + sizes["hour"]), sizes["peak"]
    return [
        Row("Memory after every game and activity", sizes["tour"][-1][0], 100, " MB"),
        Row(
            "Memory through those and a further hour, at most",
            most,
            100,
            " MB",
            f"in {scene}; {peak:.1f} for an instant",
        ),
        Row("Its growth in that hour", 100 * (late / early - 1), 3, "%", f"{early:.1f} to {late:.1f} MB"),
    ]
