"""Where pictures to share are kept."""

from pathlib import Path

from game.storage.files import replacing, unused


class Album:
    def __init__(self, *folders: Path | None) -> None:
        """Each folder is tried in turn."""
        self.folders = [folder for folder in folders if folder]

    def add(self, name: str, png: bytes) -> Path:
        """As a new file. If no folder will take it, this raises the last one's OSError."""
        failure = OSError()
        for folder in self.folders:
            try:
                folder.mkdir(exist_ok=True)
                path = unused(folder / f"{name}.png")
                with replacing(path) as draft:
                    draft.write_bytes(png)
            except OSError as error:
                failure = error
            else:
                return path
        raise failure
