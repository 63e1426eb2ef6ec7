"""What Letter Swap tells the player during a game."""

from game.core.rules import Played, points_in_words
from game.core.words.letters import BLANK
from game.engine.input.actions import Button, Device
from game.i18n import N_, tr, tr_n
from game.modes.swap.board import State, values_in
from game.modes.swap.rules import MISSES_ALLOWED
from game.modes.swap.screen.claiming import Claiming
from game.ui.prompts import Prompt
from lexicon import Language

HOW_TO_CLAIM = {
    Device.MOUSE: N_("Drag along each word you made, then Done"),
    Device.KEYBOARD: N_("Type each word you made, then Done"),
    Device.PAD: N_("Trace each word you made, then Done"),
}


def mark_label(claiming: Claiming | None) -> str:
    if claiming is None:
        return tr("Mark")
    return tr("Cancel") if claiming.is_pending else tr("Done")


def prompts(claiming: Claiming | None, state: State, device: Device) -> list[Prompt]:
    back = Prompt(Button.BACK, tr("Back") if claiming else tr("Put back"))
    if claiming and not claiming.picked and device is Device.MOUSE and not state.is_played_out:
        back = Prompt(Button.BACK, mark_label(claiming))
    if claiming and claiming.is_naming:
        return [Prompt(Button.PICK, tr("Name the blank")), back]
    if claiming:
        submit = Prompt(Button.SUBMIT, tr("Claim") if claiming.picked else mark_label(claiming))
        other_tile = Prompt(Button.NEXT_LETTER, tr("Moved tiles"))
        return {
            Device.MOUSE: [
                Prompt(tr("Drag"), tr("Claim a word")),
                Prompt(Button.PICK, tr("Pick its ends")),
                back,
            ],
            Device.KEYBOARD: [Prompt(tr("A–Z"), tr("Type a word")), submit, back],
            Device.PAD: [Prompt(Button.PICK, tr("Hold, and steer along a word")), submit, back, other_tile],
        }[device]
    if device is Device.MOUSE:
        return [Prompt(tr("Drag"), tr("Swap two tiles")), Prompt(tr("Double-click"), tr("Mark")), back]
    jump = Prompt(Button.NEXT_LETTER, tr("Same letter"))
    find = jump if device is Device.PAD else Prompt(tr("A–Z"), tr("Find"))
    return [Prompt(Button.PICK, tr("Lift, then swap")), Prompt(Button.SUBMIT, tr("Mark")), back, find]


def about_claiming(claiming: Claiming, state: State, device: Device, is_tracing: bool) -> str:
    word = claiming.word.upper().replace(BLANK, "_")
    if is_tracing and claiming.has_a_word:
        return tr("Let go to claim {word}", word=word)
    if claiming.is_naming:
        return tr("Which letter is the blank in {word}?", word=word)
    if claiming.has_a_word:
        return tr("Claim {word}?", word=word)
    if word:
        return f"{word}…"
    if state.is_played_out:
        return tr("Claim your last words. Done ends the game")
    return tr("Show the word that this move makes") if state.is_all_red else tr(HOW_TO_CLAIM[device])


def about_a_dimmed_tile(claiming: Claiming) -> str:
    return tr("Claim along the lit lines, or press {button} to move again", button=mark_label(claiming))


def about_a_miss(played: Played) -> str:
    word, cost = played.move.word.text.upper(), played.before.score - played.after.score
    if cost:
        return tr("{word} is not in the list, and costs {points}", word=word, points=points_in_words(cost))
    return tr("{word} is not in the list", word=word)


def misses_left(state: State) -> str:
    return tr_n("{count} life", "{count} lives", MISSES_ALLOWED - state.misses)


def about_a_tile(letter: str, is_red: bool, language: Language) -> str:
    tile, points = (
        tr("A blank") if letter == BLANK else letter.upper(),
        points_in_words(values_in(language)[letter]),
    )
    if is_red:
        return tr("{tile} is worth {points}, and is red", tile=tile, points=points)
    return tr("{tile} is worth {points}", tile=tile, points=points)
