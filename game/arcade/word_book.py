"""The words in play, and the ways in which the player can change them."""

from collections.abc import Callable

from game.arcade.notices import Notices
from game.i18n import tr
from game.online.answers import Answer
from game.online.verifier import Verifier
from game.storage.my_words import MyWords
from lexicon import AmendedLexicon, LexiconError


class WordBook:
    def __init__(self, lexicon: AmendedLexicon, my_words: MyWords, notices: Notices) -> None:
        self.lexicon = lexicon
        self.verifier = Verifier(my_words)
        self._my_words = my_words
        self._tell = notices.tell

    def add(self, word: str) -> None:
        shown = word.upper()
        if word in self.lexicon.banned:
            self._change(self._my_words.add, word, tr("{word} counts again.", word=shown))
        else:
            self._change(self._my_words.add, word, tr("{word} is added to your words.", word=shown))

    def ban(self, word: str) -> None:
        self._change(self._my_words.ban, word, tr("{word} is banned.", word=word.upper()))

    def check_online(self, word: str) -> Answer | None:
        """Call it until it gives an answer in place of None. A confirmed word joins the player's file."""
        if word in self.lexicon:
            return True
        answer = self.verifier.poll(word)
        try:
            if answer is True:
                self._my_words.confirm(word)
        except LexiconError as error:
            self._tell(tr("{word} counts, but could not be kept: {why}.", word=word.upper(), why=error))
        return answer

    def _change(self, change: Callable[[str], None], word: str, outcome: str) -> None:
        try:
            change(word)
            self._tell(outcome)
        except LexiconError as error:
            self._tell(tr("{outcome} That lasts only until you quit: {why}.", outcome=outcome, why=error))
