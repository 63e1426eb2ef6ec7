"""Why a game is not ranked. The names are stored; the words are shown."""

from enum import StrEnum

from game.i18n import N_, tr


class Practice(StrEnum):
    LETTERS = N_("letters chosen by hand")
    OTHER_LIST = N_("another word list")
    OWN_WORD = N_("a word added by hand")
    SEEN = N_("a deal seen before")
    UNDO = N_("a move undone")
    JUDGE = N_("you are the judge")
    HINT = N_("a hint taken")
    COPY = N_("continued from a copy")

    @property
    def label(self) -> str:
        return tr("Practice: {reason}", reason=tr(self.value))
