"""The words in play: what they mean, and the ways in which the player can change them."""

from collections.abc import Callable

from game.arcade.notices import Notices
from game.core.options import LANGUAGE
from game.core.player.preferences import FAMILY
from game.core.rules import Refusal
from game.i18n import N_, tr
from game.online.answers import Answer
from game.online.verifier import Verifier
from game.storage.my_words import MyWords
from game.storage.settings import Settings
from lexicon import AmendedLexicon, Language, LexiconError
from lexicon.definitions import Meaning, as_lines

NOT_FOR_FAMILIES = Refusal(N_("Family words is on, so that one does not count"))


class WordBook:
    """It follows the words language, so keep the book, and not its `lexicon`."""

    def __init__(self, my_words: MyWords, settings: Settings, notices: Notices) -> None:
        self.verifier = Verifier(my_words)
        self._my_words = my_words
        self._settings = settings
        self._tell = notices.tell

    @property
    def lexicon(self) -> AmendedLexicon:
        return self._my_words.lexicon

    @property
    def language(self) -> Language:
        return self._my_words.language

    @property
    def has_other_list(self) -> bool:
        return self._my_words.has_other_list

    def switch_to(self, code: str) -> None:
        """Games, records and cards are that language's from now on."""
        if code != self.language.code:
            self._my_words.open(code)
        self._settings[LANGUAGE] = code

    def follow(self, language: Language) -> None:
        """For a deal that came from elsewhere. The player is told if it changes anything."""
        if language is not self.language:
            self.switch_to(language.code)
            self._tell(tr("The language of the words is now {language}.", language=language.name))

    def veto(self, word: str) -> Refusal | None:
        return NOT_FOR_FAMILIES if self._settings[FAMILY] and self.lexicon.is_hidden(word) else None

    def meanings(self, word: str) -> list[str]:
        """A line for each sense: our own, or else those that were fetched, with their credit."""
        if lines := self.language.dictionary.lines(word):
            return lines
        fetched = self._my_words.kept_senses(word)
        return [*as_lines([Meaning(fetched)]), tr("From Wiktionary, under CC BY-SA 4.0")] if fetched else []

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
