"""BLoggle's "Verify incorrect words on-line", for a seat that plays alone."""

from game.arcade.word_book import WordBook
from game.core.player.preferences import VERIFY_ONLINE
from game.core.rules import Refusal
from game.i18n import N_, tr
from game.modes.cubes.rules import Sent, Unconfirmed, Word
from game.modes.cubes.screen.controls import CubeControls
from game.online.answers import Answer, Unchecked
from game.ui import theme

BANNED = Refusal(N_("Banned in your word file"), is_about_the_list=True)


class OnlineCheck:
    def __init__(self, controls: CubeControls, word_book: WordBook) -> None:
        self._controls = controls
        self._word_book = word_book
        controls.on_unlisted = self._send

    def update(self) -> None:
        controls = self._controls
        for word in controls.state.awaited:
            if (answer := self._word_book.check_online(word.text)) is not None:
                self._settle(word, answer)
        if controls.state.stopped and controls.state.awaited:
            controls.say(tr("Waiting for the on-line check…"))

    def _send(self, refusal: Refusal) -> None:
        controls, chain = self._controls, self._controls.chain
        if chain.word in self._word_book.lexicon.banned:
            controls.show_refusal(BANNED)
        elif controls.settings[VERIFY_ONLINE]:
            controls.match.play(controls.seat, Sent(controls.rules.word_on(controls.state, chain.path)))
            controls.say(tr("Checking {word} on-line…", word=chain.word.upper()))
            chain.clear()
        else:
            controls.show_refusal(refusal)

    def _settle(self, word: Word, answer: Answer) -> None:
        controls, fields = self._controls, {"word": word.text.upper()}
        if answer is True:
            controls.match.play(controls.seat, word)
            controls.say(tr("{word} is confirmed, and added to your words", **fields), theme.TEXT)
            return
        controls.match.play(controls.seat, Unconfirmed(word.text))
        if isinstance(answer, Unchecked):
            refusal = Refusal(N_("Could not check {word}: {why}"), True, fields | {"why": answer.why})
        else:
            refusal = Refusal(N_("{word} is not in the word list, nor on-line"), True, fields)
        if controls.chain.word:  # the player has moved on, so leave their new word alone
            controls.say(refusal.text, theme.WARNING)
            controls.stage.audio.play("refused")
        else:
            controls.chain.path = word.path
            controls.show_refusal(refusal)
