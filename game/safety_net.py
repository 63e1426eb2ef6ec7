"""Should an error escape, the game is saved, a log is written, and the player is told in plain words."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.engine.loop import Loop
from game.i18n import tr
from game.scenes.menus.menu import Menu
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Message
from game.storage.sqlite.database import timestamp
from lexicon import LexiconError

LOG_NAME = "lexicade.log"
FRAMES_THAT_SHOW_RECOVERY = 3


def run(app: App, loop: Loop, folder: Path | None) -> int:
    """Returns the exit status."""
    failed_at = -FRAMES_THAT_SHOW_RECOVERY
    while True:
        try:
            loop.run()
        except Exception as error:
            text = _report(app, error, folder)
            if loop.frames < failed_at + FRAMES_THAT_SHOW_RECOVERY:  # even the menu is failing
                print(f"lexicade: {text}", file=sys.stderr)
                app.stage.display.alert(tr("Lexicade has to close"), text)
                return 1
            failed_at = loop.frames
            _start_again(app, text)
        else:
            return 0


def _report(app: App, error: Exception, data_folder: Path | None) -> str:
    # Moves are saved as they are made. Suspending the scene saves its clock.
    with suppress(Exception):
        app.stage.stack.clear()
    sentences = [f"{str(error)[:1].upper()}{str(error)[1:]}."] if isinstance(error, LexiconError) else []
    if app.recorder.is_saving:
        sentences.append(tr("Your game is saved."))
    entry = (
        f"{timestamp()} Lexicade {__version__} on "
        f"{platform.platform()}\n{''.join(traceback.format_exception(error))}\n"
    )
    for folder in filter(None, (data_folder, Path(tempfile.gettempdir()))):
        with suppress(OSError), (folder / LOG_NAME).open("a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
            log.flush()
            return " ".join([*sentences, tr("The details are in {path}", path=folder / LOG_NAME)])
    return " ".join([*sentences, tr("No log could be written.")])


def _start_again(app: App, text: str) -> None:
    app.stage.input.capturing = None
    app.stage.stack.push(Menu(app))
    app.stage.stack.push(Message(app, tr("Something went wrong"), text))
