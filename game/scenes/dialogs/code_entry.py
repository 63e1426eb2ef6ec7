"""Taking up a friend's challenge."""

from game.arcade.challenge import ALPHABET, LONGEST, CodeError, code_in, read_code
from game.engine.input import clipboard
from game.i18n import tr
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.shell.app import App
from game.ui import theme


class CodeEntry(TextEntry):
    keys = (ALPHABET[:11], ALPHABET[11:22], ALPHABET[22:])
    limit = LONGEST

    def __init__(self, app: App) -> None:
        super().__init__(
            app,
            theme.VIOLET,
            tr("Challenge code"),
            tr("Play a friend’s deal, with their score to beat."),
            can_paste=True,
        )

    @property
    def shown(self) -> str:
        return "-".join(self.text[start : start + 4] for start in range(0, len(self.text), 4))

    def filtered(self, character: str) -> str:
        return code_in(character) if character.isascii() and character.isalnum() else ""

    def paste(self) -> None:
        code = code_in(clipboard.get())
        if code.isascii() and code.isalnum() and len(code) <= self.limit:
            self.set_text(code)
        else:
            self.complain(tr("The clipboard holds no code"))

    def submit(self) -> None:
        try:
            challenge = read_code(self.text, self.app.games)
        except CodeError as error:
            self.complain(str(error))
        else:
            self.app.play(self.app.dealer.accept(challenge))
